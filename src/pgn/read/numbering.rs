//! The written move numbers, held against the moves. They are what shows that moves were lost.

use super::words::Number;
use crate::board::Color;
use crate::game::{Game, Warning, WarningKind};
use crate::notation::PlyNumber;
use crate::text::keys;

/// A comment with moves in it, and then a `{`. Either that is a slip, or a lost `}` has swallowed moves.
#[derive(Clone, Debug)]
pub struct DoubtfulComment {
    /// How many moves come before it.
    pub ply: usize,
    pub line: usize,
    pub inner_brace_line: usize,
    /// With how many of its moves come before it.
    pub first_number: Option<(usize, Number)>,
}

#[derive(Clone, Debug, Default)]
pub struct Numbering {
    /// Each with how many moves come before it.
    numbers: Vec<(u32, Number)>,
    doubtful: Vec<DoubtfulComment>,
}

impl Numbering {
    pub fn with_room_for(numbers: usize) -> Self {
        Self { numbers: Vec::with_capacity(numbers), doubtful: Vec::new() }
    }

    pub fn add(&mut self, ply: usize, number: Number) {
        let Ok(ply) = u32::try_from(ply) else { return };
        if self.numbers.last().is_none_or(|&(last, _)| last != ply) {
            self.numbers.push((ply, number));
        }
    }

    pub fn doubt(&mut self, comment: DoubtfulComment) {
        if self.doubtful.last().is_none_or(|last| last.ply != comment.ply) {
            self.doubtful.push(comment);
        }
    }
}

/// Whether the number may stand before that move. Black's often lacks its ellipsis.
fn fits(number: Number, due: PlyNumber) -> bool {
    due.move_number() == u64::from(number.value) && (due.side() == Color::Black || !number.has_ellipsis)
}

impl Numbering {
    /// `start` is the game before its first move. The error is a comment that has swallowed moves.
    pub fn check(&self, start: &Game, is_set_up: bool) -> Result<Option<Warning>, &DoubtfulComment> {
        let Self { numbers, doubtful } = self;
        // People leave a position's number at 1, or number its moves from 1, whatever the other says.
        let first = match numbers.first() {
            Some(&(0, first)) if is_set_up && (first.value == 1 || start.current_position().move_number() == 1) => {
                first.value
            }
            _ => start.current_position().move_number(),
        };
        let due = |ply| PlyNumber::new(first, start.turn()).plus(ply);
        let mut numbers = numbers.iter().map(|&(ply, number)| (ply as usize, number));

        let mut later = numbers.clone().peekable();
        for comment in doubtful {
            while later.next_if(|&(ply, _)| ply < comment.ply).is_some() {}
            // With no number after it, the comment's own first one tells: it would be the game's next.
            let is_next = |(moves, number): (usize, Number)| {
                let ply = comment.ply + moves;
                fits(number, due(ply)) && number.has_ellipsis == (due(ply).side() == Color::Black)
            };
            let tells = |&(ply, number): &(usize, Number)| ply > comment.ply || !fits(number, due(ply));
            let swallowed_moves = match later.clone().find(tells) {
                Some((ply, number)) => !fits(number, due(ply)),
                None => comment.first_number.is_some_and(is_next),
            };
            if swallowed_moves {
                return Err(comment);
            }
        }
        Ok(numbers.find(|&(ply, number)| !fits(number, due(ply))).map(|(ply, number)| {
            let written = PlyNumber::new(number.value, if number.has_ellipsis { Color::Black } else { Color::White });
            Warning::new(WarningKind::MoveNumber, keys::WARNING_MOVE_NUMBER)
                .with("written", written.to_string())
                .with("expected", due(ply).to_string())
        }))
    }
}
