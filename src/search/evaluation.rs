//! What a game brings to the choice of a move. All of it is opinion, and no ruling or proof rests on it.

use crate::board::Color;
use crate::rules::Rules;

/// In hundredths of the game's weakest piece.
pub type Score = i32;

/// A term may count in part, such as more and more as the board empties. This part is all of it.
pub const WHOLE: u32 = 16;

/// Something that can be counted in a position, and what each one is worth.
#[derive(Clone, Copy)]
pub struct Term {
    pub name: &'static str,
    pub weight: Score,
}

/// Declares a constant [`Term`] for each line, in the form in which benches/tune.rs prints them.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident = $weight:literal,)*) => {
        $($(#[$doc])* const $name: $crate::search::Term = $crate::search::Term { name: stringify!($name), weight: $weight };)*
    };
}
pub(crate) use terms;

/// Takes the terms of one side. A search only sums them, and the tuner keeps them apart.
pub trait Tally {
    fn add_part(&mut self, term: Term, count: u32, part: u32);

    fn add(&mut self, term: Term, count: u32) {
        self.add_part(term, count, WHOLE);
    }
}

struct Sum(Score);

impl Tally for Sum {
    fn add_part(&mut self, term: Term, count: u32, part: u32) {
        self.0 += term.weight * (count * part) as Score;
    }
}

pub trait Evaluation: Rules {
    /// Listing and ranking this many steps takes as long as a node.
    const LISTED_STEPS_PER_NODE: usize = 32;

    /// Counts what one side has for it and against it.
    fn weigh(&self, side: Color, tally: &mut impl Tally);

    /// What a step wins at first sight, if it captures or does as much. It is negative for a capture that costs more.
    fn gain(&self, step: Self::Step) -> Option<Score>;

    /// Whether the side to move loses unless it answers a threat, such as a check.
    fn is_pressed(&self) -> bool {
        false
    }

    /// Whether the side to move surely has a move that is as good as a pass.
    fn has_spare_move(&self) -> bool;

    /// Whether the steps that may still follow in this move are worth a search. Any others are filled in at the end.
    fn has_weighty_steps_left(_state: &Self::MoveState) -> bool {
        false
    }

    /// How the position looks for the side to move.
    fn evaluate(&self) -> Score {
        let of = |side| {
            let mut sum = Sum(0);
            self.weigh(side, &mut sum);
            sum.0
        };
        (of(self.side()) - of(!self.side())) / WHOLE as Score
    }
}
