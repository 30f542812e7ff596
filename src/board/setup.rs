//! Position text, read without any game's rules and written back.

use super::{Breaks, Color, Fault, Grid, Kind, Square, SquareSet};

pub const MAX_POSITION_BYTES: usize = 8 * 1024;
pub const MAX_COUNTER: u32 = 1_000_000;
static SPACES: Breaks = Breaks::new(b"_+", &['\u{feff}']);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// Plies since a piece was destroyed.
    pub clock: u32,
    pub move_number: u32,
}

impl Counters {
    /// Both stop at the largest value that is read, so every position written can be sent back.
    pub fn advance(&mut self, mover: Color, destroyed: bool) {
        self.clock = if destroyed { 0 } else { (self.clock + 1).min(MAX_COUNTER) };
        self.move_number = (self.move_number + u32::from(mover == Color::Black)).min(MAX_COUNTER);
    }
}

/// A position that is well formed, but that no game has checked yet.
pub struct Setup<'a> {
    pub grid: Grid,
    /// The text of the grid. A grid has only one, so this is canonical.
    pub placement: &'a str,
    pub turn: Color,
    pub counters: Counters,
    tags: Vec<(&'static str, &'a str)>,
}

impl<'a> Setup<'a> {
    pub fn parse(text: &'a str, letters: &[Kind], known_tags: &[&'static str]) -> Result<Self, Vec<Fault>> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(vec![Fault::TooLong(text.len())]);
        }
        let mut fields = SPACES.words(text);
        let placement = fields.next().ok_or_else(|| vec![Fault::Empty])?;
        let (grid, mut faults) = match Grid::parse(placement, letters) {
            Ok(grid) => (Some(grid), Vec::new()),
            Err(faults) => (None, faults),
        };
        let turn = match fields.next() {
            Some("w" | "W") => Ok(Color::White),
            Some("b" | "B") => Ok(Color::Black),
            Some(other) => Err(Fault::Side(other.into())),
            None => Err(Fault::NoSide),
        };
        let turn = turn.map_err(|fault| faults.push(fault)).ok();

        let mut counters = Counters { clock: 0, move_number: 1 };
        let mut tags = Vec::new();
        let mut places = 0..;
        for field in fields {
            let read = match field.bytes().position(|byte| byte == b':') {
                Some(colon) => read_tag(&field[..colon], &field[colon + 1..], known_tags, &mut tags),
                None => read_field(places.next().unwrap_or_default(), field, &mut counters),
            };
            faults.extend(read.err());
        }
        match (grid, turn) {
            (Some(grid), Some(turn)) if faults.is_empty() => Ok(Self { grid, placement, turn, counters, tags }),
            _ => Err(faults),
        }
    }

    /// A tag's text after the colon.
    pub fn tag(&self, tag: &str) -> Option<&'a str> {
        self.tags.iter().find(|(name, _)| *name == tag).map(|(_, values)| *values)
    }

    fn values(&self, tag: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tag(tag).into_iter().flat_map(|values| values.split(','))
    }

    /// A tag's values as squares of this board.
    pub fn squares(&self, tag: &'static str, faults: &mut Vec<Fault>) -> SquareSet {
        let read = |value: &str| {
            let square = Square::parse(value).filter(|&square| self.grid.size().contains(square));
            if square.is_none() {
                faults.push(Fault::TagSquare { tag, value: value.into() });
            }
            square
        };
        self.values(tag).filter_map(read).collect()
    }

    /// A tag's values as places in the `known` list.
    pub fn choices(&self, tag: &'static str, known: &'static [&'static str], faults: &mut Vec<Fault>) -> Vec<usize> {
        let read = |value: &str| {
            let place = known.iter().position(|known| *known == value);
            if place.is_none() {
                faults.push(Fault::TagValue { tag, value: value.into(), known });
            }
            place
        };
        self.values(tag).filter_map(read).collect()
    }
}

fn read_tag<'a>(
    name: &str,
    values: &'a str,
    known: &[&'static str],
    tags: &mut Vec<(&'static str, &'a str)>,
) -> Result<(), Fault> {
    let &name = known.iter().find(|known| **known == name).ok_or_else(|| Fault::UnknownTag(name.into()))?;
    if tags.iter().any(|(seen, _)| *seen == name) {
        return Err(Fault::RepeatedTag(name));
    }
    tags.push((name, values));
    Ok(())
}

/// The castling and en passant fields are ignored, but must look like what they are:
/// a clock in their place would otherwise be lost without a word.
fn read_field(place: usize, field: &str, counters: &mut Counters) -> Result<(), Fault> {
    let counter = |least: u32| {
        let digits = field.bytes().all(|byte| byte.is_ascii_digit());
        field.parse().ok().filter(|value| digits && (least..=MAX_COUNTER).contains(value))
    };
    let is_dash = matches!(field, "-" | "–" | "—");
    let is_right = |byte: u8| matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h');
    match place {
        0 if is_dash || (field.len() <= 4 && field.bytes().all(is_right)) => {}
        0 => return Err(Fault::Castling(field.into())),
        1 if is_dash || Square::parse(field).is_some() => {}
        1 => return Err(Fault::EnPassant(field.into())),
        2 => counters.clock = counter(0).ok_or_else(|| Fault::Clock(field.into()))?,
        3 => counters.move_number = counter(1).ok_or_else(|| Fault::MoveNumber(field.into()))?,
        _ => return Err(Fault::ExtraField(field.into())),
    }
    Ok(())
}

/// Appends tags to position text. The caller gives them in alphabetical order.
pub struct TagWriter<'a>(&'a mut String);

impl TagWriter<'_> {
    pub fn values(&mut self, tag: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            if index == 0 {
                self.0.extend([" ", tag, ":"]);
            } else {
                self.0.push(',');
            }
            self.0.push_str(value.as_ref());
        }
    }

    pub fn squares(&mut self, tag: &str, squares: SquareSet) {
        self.values(tag, squares.iter().map(Square::label));
    }
}

/// Appends all that follows the placement in position text.
pub fn write_fields(text: &mut String, turn: Color, counters: Counters, write_tags: impl FnOnce(&mut TagWriter)) {
    text.push_str(if turn == Color::White { " w - - " } else { " b - - " });
    text.push_str(itoa::Buffer::new().format(counters.clock));
    text.push(' ');
    text.push_str(itoa::Buffer::new().format(counters.move_number));
    write_tags(&mut TagWriter(text));
}
