//! Reading position text into a setup, and writing it from a position.

use super::position_error::PositionError;
use super::rule_set::Rules;
use super::spec::Spec;
use crate::board::{Color, Kind, Sees, Sighting, Size, SquareSet};
use crate::notation::{Counters, Setup, StateWriter, SyntaxError, parse_placement};
use crate::text::{Message, keys};

/// Reads position text in a variant's letters and tags, and on its board.
pub fn read_setup<'a>(text: &'a str, spec: &Spec) -> Result<Setup<'a>, PositionError> {
    let unreadable = |errors: Vec<SyntaxError>| PositionError::unreadable(spec, &errors);
    let setup = Setup::parse(text, spec.dialect.letters, spec.tags).map_err(unreadable)?;
    if !spec.any_board && setup.grid.size() != spec.size {
        return Err(unreadable(vec![SyntaxError::WrongSize { found: setup.grid.size(), wanted: spec.size }]));
    }
    if !spec.any_board && !setup.grid.missing().is_empty() {
        return Err(unreadable(setup.grid.missing().iter().map(SyntaxError::MissingSquare).collect()));
    }
    Ok(setup)
}

/// Reads a placement of any size in a variant's letters. It need not be a valid position.
#[cfg(feature = "api")]
pub fn read_diagram(text: &str, spec: &Spec) -> Result<crate::board::Grid, PositionError> {
    parse_placement(text, spec.dialect.letters).map_err(|errors| PositionError::unreadable(spec, &errors))
}

/// Reads what a board of this size shows. It need not be a valid position.
/// Where the board cannot tell the kinds of piece apart, any letter will do.
pub fn read_sighting(text: &str, spec: &Spec, size: Size, sees: Sees) -> Result<Sighting, PositionError> {
    let unreadable = |errors: Vec<SyntaxError>| PositionError::unreadable(spec, &errors);
    if text.trim().is_empty() {
        return Err(PositionError(vec![(Message::new(keys::POSITION_EMPTY_BOARD), SquareSet::default())]));
    }
    let alphabet: [Kind; 26] = std::array::from_fn(|index| Kind(b'A' + index as u8));
    let letters = if sees == Sees::Pieces { spec.dialect.letters } else { &alphabet };
    let grid = parse_placement(text, letters).map_err(unreadable)?;
    if grid.size() != size {
        return Err(unreadable(vec![SyntaxError::WrongSize { found: grid.size(), wanted: size }]));
    }
    if !spec.any_board && !grid.missing().is_empty() {
        return Err(unreadable(grid.missing().iter().map(SyntaxError::MissingSquare).collect()));
    }
    Ok(Sighting::new(&grid, sees))
}

pub fn write_position(position: &impl Rules, counters: Counters) -> String {
    let mut state = StateWriter::default();
    position.write_state(&mut state);
    let mut text = position.grid().placement();
    text.push_str(if position.side() == Color::White { " w " } else { " b " });
    text.push_str(if state.rights.is_empty() { "- -" } else { &state.rights });
    for counter in [counters.clock, counters.move_number] {
        text.push(' ');
        text.push_str(itoa::Buffer::new().format(counter));
    }
    text + &state.tags
}
