//! Players tell a board the result by putting both Kings in the centre.

use crate::board::{Color, Grid, Sees, Sighting, Square};
use crate::game::GameResult;
use crate::rules::Spec;

/// The squares that change when each King pushes one piece aside.
const MAX_PUSHED_SQUARES: usize = 4;

/// The squares of White's and Black's King.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signal([Square; 2]);

impl Signal {
    /// The signal, if the board shows the grid with both Kings put in the centre. Pieces that stood there may have
    /// been taken off. Only this can be known where pieces look alike.
    pub fn alone(grid: &Grid, board: &Sighting, spec: &Spec) -> Option<Self> {
        let pairs = spec.centre.iter().flat_map(|&white| spec.centre.iter().map(move |&black| [white, black]));
        pairs
            .filter(|[white, black]| white != black)
            .map(Self)
            .find(|signal| signal.other_changes(grid, board, spec) == 0)
    }

    /// The signal, wherever the other pieces stand. No legal play leads to it, since the Kings stand side by side.
    pub fn seen(board: &Sighting, spec: &Spec) -> Option<Self> {
        let square_of = |color| {
            let squares = board.find(spec.royal.of(color));
            squares.first().filter(|square| squares.len() == 1 && spec.centre.contains(square))
        };
        Some(Self([square_of(Color::White)?, square_of(Color::Black)?]))
    }

    /// Whether the board is the grid but for the Kings and what they pushed aside.
    pub fn is_near(self, grid: &Grid, board: &Sighting, spec: &Spec) -> bool {
        self.other_changes(grid, board, spec) <= MAX_PUSHED_SQUARES
    }

    fn other_changes(self, grid: &Grid, board: &Sighting, spec: &Spec) -> usize {
        let (kings, mut signalled) = (Color::BOTH.map(|color| spec.royal.of(color)), grid.clone());
        for square in kings.into_iter().flat_map(|king| grid.find(king)) {
            signalled.take(square);
        }
        for (square, king) in self.0.into_iter().zip(kings) {
            signalled.put(square, king);
        }
        let is_cleared = |square| board.is_empty(square) && spec.centre.contains(&square) && !self.0.contains(&square);
        board.differences(&signalled).iter().filter(|&square| !is_cleared(square)).count()
    }

    /// What the board would show with the Kings back where the grid has them.
    pub fn undone(self, grid: &Grid, board: &Sighting, spec: &Spec) -> Option<Sighting> {
        let [white, black] = Color::BOTH.map(|color| grid.find(spec.royal.of(color)).first());
        let homes = [white?, black?];
        let are_free = homes.iter().all(|home| board.is_empty(*home) || self.0.contains(home));
        let place = |square| self.0.iter().position(|&king| king == square).map_or(square, |side| homes[side]);
        board.rearranged(place).filter(|_| are_free)
    }

    /// Two light squares are a win for White, two dark ones a win for Black, and one of each a draw.
    /// Only a board that tells the pieces apart shows for certain where the Kings stand.
    pub fn result(self, board: &Sighting, spec: &Spec) -> Option<GameResult> {
        let result = match self.0.map(|square| square.is_like_a1() == spec.look.a1_is_light) {
            [true, true] => GameResult::Win(Color::White),
            [false, false] => GameResult::Win(Color::Black),
            _ => GameResult::Draw,
        };
        (board.sees() == Sees::Pieces).then_some(result)
    }
}
