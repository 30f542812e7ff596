//! A board whose sensors miss one piece for some moves.

use super::explain::Explainer;
use super::games::{NodeId, distinct};
use crate::board::{Piece, Sighting, Square};
use crate::search::{Prospects, Stop};

/// The nodes that show the board but for one piece. With `earlier`, only a piece that this earlier board lacked too.
pub fn with_a_piece_unseen<R: Prospects>(
    explainer: &mut Explainer<R>,
    node: NodeId,
    board: &Sighting,
    earlier: Option<&Sighting>,
) -> Result<Vec<NodeId>, Stop> {
    let is_lacking = |square| board.is_empty(square) && earlier.is_none_or(|earlier| earlier.is_empty(square));
    let lacking: Vec<_> = explainer.games.grid(node).pieces().filter(|&(square, _)| is_lacking(square)).collect();
    let reached = with_one_of(explainer, node, board, earlier, &lacking)?;
    if !reached.is_empty() || earlier.is_none() {
        return Ok(reached);
    }
    // The piece may have moved while it was not seen.
    let core = &explainer.games[node].position.core;
    let elsewhere =
        lacking.iter().flat_map(|&(from, piece)| core.premoves(from, piece).iter().map(move |to| (to, piece)));
    let elsewhere: Vec<_> = elsewhere.filter(|&(square, _)| board.is_empty(square)).collect();
    with_one_of(explainer, node, board, earlier, &elsewhere)
}

/// The nodes that the fewest moves lead to, if one of these pieces is added to the board.
fn with_one_of<R: Prospects>(
    explainer: &mut Explainer<R>,
    node: NodeId,
    board: &Sighting,
    earlier: Option<&Sighting>,
    pieces: &[(Square, Piece)],
) -> Result<Vec<NodeId>, Stop> {
    // Two whole turns of many steps are too much to search for each piece that may be unseen.
    let most = if R::SPEC.countable { explainer.max_gap } else { 1 };
    for moves in 1..=most {
        let mut reached = Vec::new();
        for &(square, piece) in pieces {
            let mended = board.with(square, piece);
            reached.extend(explainer.after_moves(node, &mended, moves)?);
            // The earlier board was taken for a move in progress, and may have shown a whole one.
            if let Some(earlier) = earlier.filter(|_| moves == most) {
                for between in explainer.after_moves(node, &earlier.with(square, piece), 1)? {
                    reached.extend(explainer.after_moves(between, &mended, moves)?);
                }
            }
        }
        if !reached.is_empty() {
            return Ok(distinct(reached));
        }
    }
    Ok(Vec::new())
}
