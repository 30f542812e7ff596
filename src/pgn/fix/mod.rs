//! Hands back a corrected file. A correction is a list of spans with their new text, so all else keeps its bytes.

mod change;
mod export;
mod fixer;
mod mend;
mod proved;
mod splicer;
mod splices;
mod strip;

use std::io::{self, Read, Write};

pub use change::{Change, ChangeKind};
#[cfg(feature = "api")]
pub use fixer::{Fixed, NoFix};
pub use fixer::{Fixer, Fixes};
#[cfg(feature = "server")]
pub use splicer::Patch;
pub use splicer::Splicer;
pub use strip::Strip;

use super::audit::{Extras, MAX_MOVES};
use super::header::Defaults;
use super::read::reader::{Keeps, Reader, Reading};
use crate::game::Catalogue;
use crate::text::Message;

/// What [`fix`] did with one game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FixedGame {
    /// Where it starts in the input, counted from 1.
    pub line: usize,
    /// Whether it audits as valid now.
    pub is_valid: bool,
    /// Whether it was left out, under [`Fixes::drop_invalid`].
    pub is_dropped: bool,
    /// Why a game with a bad move got no repair, under [`Fixes::repair`].
    pub unrepaired: Option<Message>,
    /// In the order of their lines.
    pub changes: Vec<Change>,
}

/// Copies a file with the corrections that are proved, and with any others that `fixes` asks for. It tells `see` of each game.
///
/// ```
/// use warchess_arbiter::{Catalogue, pgn};
///
/// let (file, mut fixed, mut changes) = ("1. f3 {Weak} e5 2. g4 Qxh4# 1-0", Vec::new(), 0);
/// let count = |game: pgn::FixedGame| changes += game.changes.len();
/// pgn::fix(file.as_bytes(), &mut fixed, Catalogue::built_in(), pgn::Fixes::default(), count)?;
/// assert_eq!(fixed, b"1. f3 {Weak} e5 2. g4 Qh4# {was Qxh4#} {result was 1-0} 0-1");
/// assert_eq!(changes, 2);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn fix(
    input: impl Read,
    mut output: impl Write,
    catalogue: &'static Catalogue,
    fixes: Fixes,
    mut see: impl FnMut(FixedGame),
) -> io::Result<()> {
    let reading = Reading { keeps: Keeps::Bytes, ..Reading::new(catalogue.specs(), MAX_MOVES) };
    let fixer = Fixer { defaults: Defaults::new(catalogue, None), reading, extras: Extras::default(), fixes };
    let (mut reader, mut splicer, mut bytes) = (Reader::new(input, reading), Splicer::new(fixes.normalize), Vec::new());
    while let Some(record) = reader.next().transpose()? {
        let fixed =
            fixer.fix_freely(record).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error.to_string()))?;
        let (line, is_valid) = (fixed.record.line, fixed.is_valid());
        splicer.write(reader.take_source(), &[fixed.patch], &mut bytes);
        output.write_all(&bytes)?;
        bytes.clear();
        see(FixedGame {
            line,
            is_valid,
            is_dropped: fixed.is_dropped,
            unrepaired: fixed.unrepaired,
            changes: fixed.changes,
        });
    }
    Ok(())
}
