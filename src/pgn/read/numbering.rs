//! The written move numbers, held against the moves. They are what shows that moves were lost.

use super::words::Number;
use crate::board::Color;
use crate::game::{Game, Warning, WarningKind};
use crate::notation::numbered;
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

/// Counts plies from White's move number 0.
#[derive(Clone, Copy)]
struct Count(u64);

impl Count {
    fn number_at(self, ply: usize) -> u64 {
        (self.0 + ply as u64) / 2
    }

    fn is_blacks_move(self, ply: usize) -> bool {
        (self.0 + ply as u64) % 2 == 1
    }

    fn fits(self, ply: usize, number: Number) -> bool {
        self.number_at(ply) == u64::from(number.value) && (self.is_blacks_move(ply) || !number.has_ellipsis)
    }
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
        let count = Count(2 * u64::from(first) + u64::from(start.turn() == Color::Black));
        let mut numbers = numbers.iter().map(|&(ply, number)| (ply as usize, number));

        let mut later = numbers.clone().peekable();
        for comment in doubtful {
            while later.next_if(|&(ply, _)| ply < comment.ply).is_some() {}
            // With no number after it, the comment's own first one tells: it would be the game's next.
            let is_next = |(moves, number): (usize, Number)| {
                let ply = comment.ply + moves;
                count.fits(ply, number) && number.has_ellipsis == count.is_blacks_move(ply)
            };
            let tells = |&(ply, number): &(usize, Number)| ply > comment.ply || !count.fits(ply, number);
            let swallowed_moves = match later.clone().find(tells) {
                Some((ply, number)) => !count.fits(ply, number),
                None => comment.first_number.is_some_and(is_next),
            };
            if swallowed_moves {
                return Err(comment);
            }
        }
        Ok(numbers.find(|&(ply, number)| !count.fits(ply, number)).map(|(ply, number)| {
            let side = |is_black| if is_black { Color::Black } else { Color::White };
            let expected = numbered(count.number_at(ply), side(count.is_blacks_move(ply)));
            let written = numbered(number.value, side(number.has_ellipsis));
            Warning::new(WarningKind::MoveNumber, keys::WARNING_MOVE_NUMBER)
                .with("written", written)
                .with("expected", expected)
        }))
    }
}
