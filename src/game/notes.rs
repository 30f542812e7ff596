//! What an arbiter notes beside a game's moves.

use super::live::LogEntry;
use super::position::Position;
use super::stated_ending::StatedEnding;
use super::warning::{Warning, WarningKind};
use crate::board::Color;
use crate::notation::letters::Letters;
use crate::rules::FalseMark;
use crate::text::{Key, Message, keys, quote};

#[derive(Clone, Default)]
pub struct Notes {
    /// Whether the game began from a start that is our reconstruction, for want of a position.
    pub assumed_start: bool,
    /// Whether the option `laws` was not asked for, and a record's tags chose it.
    pub inferred_laws: bool,
    /// The piece letters that its moves are written in, unless they are the English ones.
    pub letters: Option<Letters>,
    /// The ending from outside the board, if it is what ended the game.
    pub ending: Option<StatedEnding>,
    /// What has happened beside the moves, in order.
    pub log: Vec<LogEntry>,
    pub warnings: Vec<Warning>,
    /// The warning about the first move whose `x`, `+` or `#` is not true, and how many such moves there are.
    false_marks: Option<(Warning, u32)>,
    /// What is wrong with the latest of them.
    last_false_mark: Option<Key>,
}

impl Notes {
    /// Those that held before the first move.
    pub(super) fn of_the_start(&self) -> Self {
        let Self { assumed_start, inferred_laws, letters, .. } = *self;
        Self { assumed_start, inferred_laws, letters, ..Self::default() }
    }

    /// `after` is the position after the move.
    #[cold]
    pub(super) fn add_false_mark(&mut self, mark: FalseMark, text: &str, after: &Position) {
        let why = match mark {
            FalseMark::Capture => keys::FALSE_MARK_CAPTURE,
            FalseMark::Check => keys::FALSE_MARK_CHECK,
            FalseMark::Mate => keys::FALSE_MARK_MATE,
        };
        self.last_false_mark = Some(why);
        let first = || {
            let (mover, number) = (!after.turn(), after.move_number() - u32::from(after.turn() == Color::White));
            let warning = Warning::new(WarningKind::MoveMarks, keys::WARNING_MOVE_MARKS)
                .with("side", mover)
                .with("number", number);
            (warning.with("text", quote(text)).with("why", Message::new(why)), 0)
        };
        self.false_marks.get_or_insert_with(first).1 += 1;
    }

    /// What is wrong with the latest move that had a false mark, if one has been played since this was last asked.
    pub fn take_false_mark(&mut self) -> Option<Message> {
        self.last_false_mark.take().map(Message::new)
    }

    /// One warning for all the moves with a false mark, if there were any.
    pub fn take_false_marks(&mut self) -> Option<Warning> {
        self.false_marks.take().map(|(first, count)| first.with("count", count))
    }
}
