//! What a board that fits no legal game may show instead.

use crate::board::{Grid, Sighting, Size, Square};
use crate::rules::Spec;

/// The text of the move that would lead from the grid to the board, if one piece has moved or a King has castled.
pub fn attempted_move(grid: &Grid, board: &Sighting, spec: &Spec) -> Option<String> {
    let (left, reached): (Vec<_>, Vec<_>) = board.differences(grid).iter().partition(|&square| board.is_empty(square));
    let has_gone = |from, to| grid.piece(from).is_some_and(|piece| board.fits(to, piece));
    match (&left[..], &reached[..]) {
        (&[from], &[to]) if has_gone(from, to) => Some(format!("{from}{to}")),
        (&[from], &[to]) => {
            let became = board.piece(to).filter(|piece| Some(piece.color()) == grid.color(from))?;
            Some(format!("{from}{to}={}", became.kind().letter()))
        }
        // The victim of a capture en passant stands beside the captor, and behind the square that it goes to.
        (&[one, other], &[to]) => [(one, other), (other, one)].into_iter().find_map(|(from, victim)| {
            let is_passed = victim == Square::new(to.file(), from.rank()) && grid.color(victim) != grid.color(from);
            (spec.dialect.en_passant && is_passed && has_gone(from, to)).then(|| format!("{from}{to}"))
        }),
        // In castling the King and its partner end side by side, and in the other order.
        (&[west, east], &[new_west, new_east]) => {
            let have_crossed = [east, new_west, new_east].iter().all(|square| square.rank() == west.rank())
                && new_west.distance(new_east) == 1
                && grid.color(west) == grid.color(east)
                && has_gone(west, new_east)
                && has_gone(east, new_west);
            let castlings = [(west, "O-O"), (east, "O-O-O")];
            let (_, text) = castlings.into_iter().find(|&(king, _)| grid.kind(king) == Some(spec.royal))?;
            have_crossed.then(|| text.into())
        }
        _ => None,
    }
}

/// What the board would show if it were turned or mirrored, in each way that changes it.
pub fn other_ways_round(board: &Sighting, size: Size) -> impl Iterator<Item = Sighting> {
    // Each bit of the number is a way of flipping the board: its files, its ranks, or the two with each other.
    let flipped = move |flips: u8| {
        board.rearranged(|square| {
            let file = if flips & 1 == 0 { square.file() } else { size.files - 1 - square.file() };
            let rank = if flips & 2 == 0 { square.rank() } else { size.ranks - 1 - square.rank() };
            if flips & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }
        })
    };
    (1..8).filter_map(flipped).filter(move |other| other != board)
}
