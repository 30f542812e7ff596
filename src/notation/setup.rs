//! Position text, read without any variant's rules and written back.

use super::breaks::Breaks;
use super::pasted::Pasted;
use super::placement::read_placement;
use super::syntax_error::SyntaxError;
use crate::board::Grid;
use crate::board::Label;
use crate::board::Size;
use crate::board::Square;
use crate::board::SquareSet;
use crate::board::{Color, Kind};

/// The limit on position text without its tags.
const MAX_BYTES: usize = 8 * 1024;
/// Tags grow as a game is played. They have a limit of their own, so that any position we write can be read back.
const MAX_BYTES_WITH_TAGS: usize = 40 * 1024;
pub const MAX_COUNTER: u32 = 1_000_000;
static SPACES: Breaks = Breaks::new(b"_+", &['\u{feff}']);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// Plies since the last move that reset it, such as a capture.
    pub clock: u32,
    pub move_number: u32,
}

impl Counters {
    /// Both stop at the largest value that is read, so every position written can be sent back.
    pub fn advance(&mut self, mover: Color, resets_clock: bool) {
        self.clock = if resets_clock { 0 } else { (self.clock + 1).min(MAX_COUNTER) };
        self.move_number = (self.move_number + u32::from(mover == Color::Black)).min(MAX_COUNTER);
    }
}

/// A position that is well formed, but that no variant has checked yet.
#[derive(Clone)]
pub struct Setup<'a> {
    pub grid: Grid,
    pub turn: Color,
    /// The letters of the castling field. A variant without castling ignores them.
    pub castling: &'a str,
    pub en_passant: Option<Square>,
    pub counters: Counters,
    tags: Vec<(&'static str, &'a str)>,
}

impl<'a> Setup<'a> {
    pub fn parse(text: &'a str, letters: &[Kind], known_tags: &[&'static str]) -> Result<Self, Vec<SyntaxError>> {
        let mut read = Self::parse_plain(text, letters, known_tags);
        if read.as_ref().is_err_and(|errors| !matches!(errors[..], [SyntaxError::TooLong { .. }])) {
            read = Self::parse_pasted(text, letters, known_tags);
        }
        read
    }

    #[cold]
    fn parse_pasted(text: &'a str, letters: &[Kind], known_tags: &[&'static str]) -> Result<Self, Vec<SyntaxError>> {
        let pasted = Pasted::read(text, &SPACES);
        let mut setup = Self::parse_plain(pasted.position, letters, known_tags)?;
        let counters = [(3, pasted.clock), (4, pasted.move_number)];
        for (place, text) in counters.into_iter().filter_map(|(place, text)| Some((place, text?))) {
            setup.read_field(place, text).map_err(|error| vec![error])?;
        }
        Ok(setup)
    }

    fn parse_plain(text: &'a str, letters: &[Kind], known_tags: &[&'static str]) -> Result<Self, Vec<SyntaxError>> {
        let within =
            |bytes, limit| if bytes > limit { Err(vec![SyntaxError::TooLong { bytes, limit }]) } else { Ok(()) };
        if text.len() > MAX_BYTES {
            within(text.len(), MAX_BYTES_WITH_TAGS)?;
            let tags = SPACES.words(text).filter(|field| field.contains(':'));
            within(text.len() - tags.map(str::len).sum::<usize>(), MAX_BYTES)?;
        }
        let mut fields = SPACES.words(text);
        let placement = fields.next().ok_or_else(|| vec![SyntaxError::Empty])?;
        let placement = placement.strip_suffix('/').unwrap_or(placement);
        let (grid, mut errors) = match read_placement(placement, letters) {
            Ok(grid) => (grid, Vec::new()),
            // The other fields are still read, so that all errors are told at once.
            Err(errors) => (Grid::empty(Size::new(0, 0)), errors),
        };
        let counters = Counters { clock: 0, move_number: 1 };
        let mut setup = Self { grid, turn: Color::White, castling: "", en_passant: None, counters, tags: Vec::new() };
        match fields.next() {
            Some("w" | "W") => {}
            Some("b" | "B") => setup.turn = Color::Black,
            Some(other) => errors.push(SyntaxError::Side(other.into())),
            None => errors.push(SyntaxError::NoSide),
        }
        let mut place = 0;
        for field in fields {
            let read = match field.bytes().position(|byte| byte == b':') {
                Some(colon) => setup.read_tag(&field[..colon], &field[colon + 1..], known_tags),
                None => {
                    place += 1;
                    setup.read_field(place, field)
                }
            };
            if let Err(error) = read {
                errors.push(error);
            }
        }
        if errors.is_empty() { Ok(setup) } else { Err(errors) }
    }

    fn read_tag(&mut self, name: &str, values: &'a str, known: &[&'static str]) -> Result<(), SyntaxError> {
        let &name = known.iter().find(|known| **known == name).ok_or_else(|| SyntaxError::UnknownTag(name.into()))?;
        if self.tag(name).is_some() {
            return Err(SyntaxError::RepeatedTag(name));
        }
        self.tags.push((name, values));
        Ok(())
    }

    /// Reads the nth field after the side. The castling and en passant fields are checked even in variants that have
    /// neither. Otherwise a clock written in their place would be dropped silently.
    fn read_field(&mut self, place: usize, field: &'a str) -> Result<(), SyntaxError> {
        let counter = || {
            let digits = field.bytes().all(|byte| byte.is_ascii_digit());
            field.parse().ok().filter(|value| digits && *value <= MAX_COUNTER)
        };
        let is_castling_letter = |byte: u8| matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h');
        match place {
            1 | 2 if matches!(field, "-" | "–" | "—") => {}
            1 if field.len() <= 4 && field.bytes().all(is_castling_letter) => self.castling = field,
            1 => return Err(SyntaxError::Castling(field.into())),
            2 => self.en_passant = Some(Square::parse(field).ok_or_else(|| SyntaxError::EnPassant(field.into()))?),
            3 => self.counters.clock = counter().ok_or_else(|| SyntaxError::Clock(field.into()))?,
            4 => {
                self.counters.move_number =
                    counter().map(|number: u32| number.max(1)).ok_or_else(|| SyntaxError::MoveNumber(field.into()))?
            }
            _ => return Err(SyntaxError::ExtraField(field.into())),
        }
        Ok(())
    }

    /// A tag's text after the colon.
    pub fn tag(&self, tag: &str) -> Option<&'a str> {
        self.tags.iter().find(|(name, _)| *name == tag).map(|(_, values)| *values)
    }

    fn values(&self, tag: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tag(tag).into_iter().flat_map(|values| values.split(','))
    }

    /// A tag's values as squares of this board.
    pub fn squares(&self, tag: &'static str, errors: &mut Vec<SyntaxError>) -> SquareSet {
        let mut squares = SquareSet::default();
        for value in self.values(tag) {
            match Square::parse(value) {
                Some(square) if self.grid.size().contains(square) => squares.insert(square),
                _ => errors.push(SyntaxError::TagSquare { tag, value: value.into() }),
            }
        }
        squares
    }

    /// A tag's values as indices into the `known` list.
    pub fn choices(
        &self,
        tag: &'static str,
        known: &'static [&'static str],
        errors: &mut Vec<SyntaxError>,
    ) -> Vec<usize> {
        let mut indices = Vec::new();
        for value in self.values(tag) {
            match known.iter().position(|known| *known == value) {
                Some(index) => indices.push(index),
                None => errors.push(SyntaxError::TagValue { tag, value: value.into(), known }),
            }
        }
        indices
    }
}

/// Reads a placement, alone or at the start of position text. The other fields are not looked at.
pub fn parse_placement(text: &str, letters: &[Kind]) -> Result<Grid, Vec<SyntaxError>> {
    if text.len() > MAX_BYTES_WITH_TAGS {
        return Err(vec![SyntaxError::TooLong { bytes: text.len(), limit: MAX_BYTES_WITH_TAGS }]);
    }
    let parse = |text| {
        let mut fields = SPACES.words(text);
        let placement = fields.next().ok_or_else(|| vec![SyntaxError::Empty])?;
        let grid = read_placement(placement.strip_suffix('/').unwrap_or(placement), letters)?;
        // A second placement would be lost in silence.
        match fields.next().filter(|field| field.contains('/')) {
            Some(field) => Err(vec![SyntaxError::Side(field.into())]),
            None => Ok(grid),
        }
    };
    parse(text).or_else(|_| parse(Pasted::read(text, &SPACES).position))
}

/// Takes what a variant's position text has beside the pieces, the side and the counters.
#[derive(Default)]
pub struct StateWriter {
    /// The castling and en passant fields. Empty in a variant that has neither.
    pub rights: Label,
    /// Each after a space. The variant gives them in alphabetical order.
    pub tags: String,
}

impl StateWriter {
    pub fn values(&mut self, tag: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            if index == 0 {
                self.tags.extend([" ", tag, ":"]);
            } else {
                self.tags.push(',');
            }
            self.tags.push_str(value.as_ref());
        }
    }

    pub fn squares(&mut self, tag: &str, squares: SquareSet) {
        if !squares.is_empty() {
            self.values(tag, squares.iter().map(Square::label));
        }
    }
}
