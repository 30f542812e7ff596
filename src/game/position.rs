//! A position without its past.

use std::fmt;

use super::any_rules::AnyRules;
use crate::board::{Color, Grid, Kind, Square, SquareSet};
use crate::notation::{Counters, PlyNumber};
use crate::rules::{Circumstances, GivenMove, NoEffects, PartialMove, Reason, Rules};
use crate::rules::{Scratch, Violation};

/// All that position text holds: the pieces, the side to move, the counters, and whatever else the variant tracks.
///
/// A [`Game`](crate::Game) lends out its [`current_position`](crate::Game::current_position). To keep one, keep its text, which [`Game::new`](crate::Game::new) reads.
///
/// ```
/// # use warchess_arbiter::{Color, Game, Variant};
/// let game = Game::new(Variant::find("chess").unwrap(), "7k/8/8/8/8/8/1q6/K7 w", &[])?;
/// let position = game.current_position();
/// assert_eq!(position.checkers().iter().collect::<Vec<_>>(), ["b2"]);
/// assert_eq!(position.attackers(Color::White, "b2".parse()?).len(), 1);
/// assert_eq!(position.to_string(), "7k/8/8/8/8/8/1q6/K7 w - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Searches use `Position<R>`, for one variant's `Rules`, which is cheap to copy. A reference to it coerces to `&Position`.
#[derive(Clone, PartialEq, Eq)]
pub struct Position<R: ?Sized = dyn AnyRules> {
    pub(crate) counters: Counters,
    /// All the rest, which is what counts for repetition.
    pub(crate) core: R,
}

impl Position {
    /// What stands on each square.
    pub fn board(&self) -> Grid {
        self.core.grid()
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.core.side()
    }

    /// The number of the move that is to be played, from 1.
    pub fn move_number(&self) -> u32 {
        self.counters.move_number
    }

    /// The same with the side to move.
    pub(crate) fn ply_number(&self) -> PlyNumber {
        PlyNumber::new(self.move_number(), self.turn())
    }

    /// The plies since the last capture or, in chess, Pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.counters.clock
    }

    /// The pieces that give check. There are none in a variant without check.
    pub fn checkers(&self) -> SquareSet {
        self.check().map(|(_, checkers)| checkers).unwrap_or_default()
    }

    /// The marks of the piece on a square, such as `suppressed` or `infected`.
    pub fn marks(&self, square: Square) -> Vec<&'static str> {
        self.core.details().marks_on(square).collect()
    }

    /// The pieces of `by` that could capture an enemy on the square, their own King's safety aside.
    /// Where no enemy stands, its King is imagined there.
    pub fn attackers(&self, by: Color, square: Square) -> SquareSet {
        self.attackers_on(&self.board(), by, square, None)
    }

    /// Every square on which `by` has attackers.
    pub fn attacks(&self, by: Color) -> SquareSet {
        let board = self.board();
        board.size().squares().filter(|&square| !self.attackers_on(&board, by, square, None).is_empty()).collect()
    }

    /// `board` is this position's. `victim` is imagined where no enemy stands.
    pub(crate) fn attackers_on(&self, board: &Grid, by: Color, square: Square, victim: Option<Kind>) -> SquareSet {
        if !board.size().contains(square) || board.is_missing(square) {
            return SquareSet::default();
        }
        let enemy = board.piece(square).filter(|piece| piece.color() != by).map(|piece| piece.kind());
        self.core.attackers(by, square, enemy.or(victim).unwrap_or(self.core.spec().royal))
    }

    /// Each piece of the side that is not to move, with the squares that it could go to after some reply.
    pub fn premoves(&self) -> Vec<(Square, SquareSet)> {
        let board = self.board();
        let premoves = board.pieces_of(!self.turn()).map(|(from, piece)| (from, self.core.premoves(from, piece)));
        premoves.filter(|(_, targets)| !targets.is_empty()).collect()
    }

    /// A hash for tables, equal for positions that count as the same for repetition. It may change between releases.
    pub fn key(&self) -> u64 {
        self.core.key()
    }

    /// The piece of the side to move that is in check, and those that give it.
    pub(crate) fn check(&self) -> Option<(Square, SquareSet)> {
        self.core.check()
    }

    /// Why `side` lacks the material to win.
    pub(crate) fn lacks_material(&self, side: Color) -> Option<Reason> {
        self.core.lacks_material(side)
    }

    /// The most work that one move can take, in units of the budget.
    pub(crate) fn move_cost(&self) -> u64 {
        self.core.move_cost()
    }

    pub(crate) fn text(&self) -> String {
        self.core.text(self.counters)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text())
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.core.spec().id == other.core.spec().id && self.text() == other.text()
    }
}

crate::board::shown_as_text!(Position);

impl<R: Rules> Position<R> {
    /// The position after a whole move. Its steps are left in `scratch`. Repetition and the move limit do not end a game here.
    pub(crate) fn after(
        &self,
        given: GivenMove,
        circumstances: Circumstances,
        scratch: &mut Scratch<R>,
    ) -> Result<Self, Violation> {
        let ended_by = Rules::board_outcome(&self.core).map(|outcome| outcome.finding.reason.rule());
        let circumstances = Circumstances { ended_by, ..circumstances };
        let played = PartialMove::whole(&self.core, given, circumstances, scratch, None)?;
        let mut counters = self.counters;
        counters.advance(self.core.side(), played.applied.resets_clock);
        Ok(Self { core: played.position, counters })
    }

    /// The position after the steps of a whole move, which have led to `core`.
    pub(crate) fn ended_in(&self, mut core: R, resets_clock: bool) -> Self {
        let mut counters = self.counters;
        counters.advance(core.side(), resets_clock);
        core.end_move();
        Self { core, counters }
    }

    /// The position after a whole move that is known to be legal.
    pub(crate) fn after_steps(&self, steps: impl IntoIterator<Item = R::Step>) -> Self {
        let (mut core, mut state) = (self.core.clone(), R::MoveState::default());
        let mut resets_clock = false;
        for step in steps {
            resets_clock |= core.apply(&mut state, step, &mut NoEffects).resets_clock;
        }
        self.ended_in(core, resets_clock)
    }

    /// Writes a whole move that is known to be legal, as people do.
    pub(crate) fn write_notation(&self, steps: &[R::Step], text: &mut String) {
        let Some((&first, later)) = steps.split_first() else { return };
        text.push_str(&self.core.notation(first));
        if !later.is_empty() {
            let (mut core, mut state) = (self.core.clone(), R::MoveState::default());
            for (&before, &step) in steps.iter().zip(later) {
                core.apply(&mut state, before, &mut NoEffects);
                text.extend(["/", &core.notation(step)]);
            }
        }
    }

    /// The position after a null move. There is none where the side to move is in check, since its King would be lost.
    pub(crate) fn after_a_pass(&self) -> Option<Self> {
        let mut passed = self.clone();
        passed.counters.advance(self.core.side(), false);
        passed.core.end_move();
        self.core.check().is_none().then_some(passed)
    }
}
