//! Squares, their names, and the directions between them.

use std::fmt;
use std::str::FromStr;

use super::as_text::{ParseError, read_from_text, shown_as_text};

/// The text of a square or of one step. The longest is `infiltrate:p16`.
pub type Label = arrayvec::ArrayString<16>;

/// Files to the right and ranks up, as White sees them.
pub type Offset = (i8, i8);

pub const ORTHOGONAL: [Offset; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
pub const DIAGONAL: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
#[rustfmt::skip]
pub const KING_STEPS: [Offset; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
#[rustfmt::skip]
pub const KNIGHT_LEAPS: [Offset; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A square of a board of up to 16×16. Squares sort by file, then by rank.
///
/// ```
/// # use warchess_arbiter::Square;
/// let square: Square = "e4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// assert_eq!(square.distance("h8".parse()?), 4);
/// # Ok::<(), warchess_arbiter::ParseError>(())
/// ```
// The high four bits are the file and the low four the rank: e2 is `0x41`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Both coordinates count from zero and are below 16.
    pub const fn new(file: u8, rank: u8) -> Self {
        Self((file << 4) | (rank & 15))
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// Reads exactly one square, such as `e4` or `a10`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (file, rank) = match *text.as_bytes() {
            [file @ b'a'..=b'p', rank @ b'1'..=b'9'] => (file, rank - b'1'),
            [file @ b'a'..=b'p', b'1', units @ b'0'..=b'6'] => (file, units - b'0' + 9),
            _ => return None,
        };
        Some(Self::new(file - b'a', rank))
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// From zero, which is the a-file.
    pub const fn file(self) -> u8 {
        self.0 >> 4
    }

    /// From zero, which is White's first rank.
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// Whether the square has the colour of a1.
    pub(crate) const fn is_like_a1(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    pub(crate) const fn offset_to(self, other: Self) -> Offset {
        (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
    }

    /// The distance in King steps.
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// The single step that leads toward `other`, if the two share a rank, file or diagonal.
    pub(crate) fn direction_to(self, other: Self) -> Option<Offset> {
        let (files, ranks) = self.offset_to(other);
        let in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        (in_line && self != other).then_some((files.signum(), ranks.signum()))
    }

    pub(crate) fn is_knight_leap_from(self, other: Self) -> bool {
        let (files, ranks) = self.offset_to(other);
        matches!((files.abs(), ranks.abs()), (1, 2) | (2, 1))
    }

    pub(crate) fn write_rank(self, out: &mut Label) {
        let number = self.rank() + 1;
        if number >= 10 {
            out.push('1');
        }
        out.push((b'0' + number % 10) as char);
    }

    pub(crate) fn write(self, out: &mut Label) {
        out.push(self.file_letter());
        self.write_rank(out);
    }

    pub(crate) fn label(self) -> Label {
        let mut label = Label::new();
        self.write(&mut label);
        label
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.label())
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text).ok_or(ParseError("a square from a1 to p16"))
    }
}

shown_as_text!(Square);
read_from_text!(Square);
