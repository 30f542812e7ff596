//! The moves of a game whose capture, check or mate mark is not true.

use super::warning::Warning;
use crate::board::Color;
use crate::rules::FalseMark;
use crate::text::{Message, quote};

/// The first such move, and how many there are.
#[derive(Clone)]
pub struct FalseMarks {
    pub mark: FalseMark,
    pub text: String,
    pub mover: Color,
    pub move_number: u32,
    pub count: u32,
}

impl FalseMarks {
    pub fn warning(&self) -> Warning {
        let why = match self.mark {
            FalseMark::Capture => "false-mark.capture",
            FalseMark::Check => "false-mark.check",
            FalseMark::Mate => "false-mark.mate",
        };
        let warning = Warning::new("move-marks").with("side", self.mover).with("number", self.move_number);
        warning.with("text", quote(&self.text)).with("why", Message::new(why)).with("count", self.count)
    }
}
