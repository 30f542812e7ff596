//! The scores of games that are won and lost.

use crate::search::Score;

/// A win at once. A later one scores a point less for each ply.
pub const WIN: Score = 30_000;
/// More than any score.
pub const INFINITE: Score = WIN + 1;
/// No evaluation is beyond this, however crowded the board.
pub const MAX_EVALUATION: Score = 25_000;

/// How many plies off the search sees the end, if the score is that of a win or a loss.
pub fn plies_to_the_end(score: Score) -> Option<u32> {
    is_decisive(score).then(|| WIN.abs_diff(score.abs()))
}

pub fn is_decisive(score: Score) -> bool {
    score.abs() > WIN - 1000
}
