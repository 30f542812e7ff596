//! What a board that fits no legal game may show instead.

use crate::board::{Color, Grid, Sees, Sighting, Size, Square};
use crate::game::GameResult;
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

/// The squares of White's and Black's King, if the board shows the grid with both put in the centre.
/// Pieces that stood there may have been taken off.
pub fn kings_in_the_centre(grid: &Grid, board: &Sighting, spec: &Spec) -> Option<[Square; 2]> {
    let kings = Color::BOTH.map(|color| spec.royal.of(color));
    let mut without_kings = grid.clone();
    for square in kings.into_iter().flat_map(|king| grid.find(king)) {
        without_kings.take(square);
    }
    let pairs = spec.centre.iter().flat_map(|&white| spec.centre.iter().map(move |&black| [white, black]));
    pairs.filter(|[white, black]| white != black).find(|&squares| {
        let mut signal = without_kings.clone();
        for (square, king) in squares.into_iter().zip(kings) {
            signal.put(square, king);
        }
        let differences = board.differences(&signal);
        differences
            .iter()
            .all(|square| board.is_empty(square) && spec.centre.contains(&square) && !squares.contains(&square))
    })
}

/// Two light squares are a win for White, two dark ones a win for Black, and one of each a draw.
/// Only a board that tells the pieces apart shows for certain where the Kings stand.
pub fn signalled_result(kings: [Square; 2], board: &Sighting, spec: &Spec) -> Option<GameResult> {
    let result = match kings.map(|square| square.is_like_a1() == spec.look.a1_is_light) {
        [true, true] => GameResult::Win(Color::White),
        [false, false] => GameResult::Win(Color::Black),
        _ => GameResult::Draw,
    };
    (board.sees() == Sees::Pieces).then_some(result)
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
