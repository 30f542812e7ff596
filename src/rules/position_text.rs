//! Reading position text into a setup, and writing it from a position.

use super::position_error::PositionError;
use super::rule_set::Rules;
use super::spec::Spec;
use crate::board::{Color, Counters, Setup, SyntaxError, TagWriter};

/// Reads position text in a variant's letters and tags, and on its board.
#[inline(always)]
pub fn read_setup<'a>(text: &'a str, spec: &Spec) -> Result<Setup<'a>, PositionError> {
    let unreadable = |errors: Vec<SyntaxError>| PositionError::unreadable(spec, &errors);
    let setup = Setup::parse(text, spec.dialect.letters, spec.tags).map_err(unreadable)?;
    if !spec.any_board && setup.grid.size() != spec.size {
        return Err(unreadable(vec![SyntaxError::WrongSize { found: setup.grid.size(), wanted: spec.size }]));
    }
    if !spec.any_board && setup.placement.contains('*') {
        return Err(unreadable(setup.grid.missing().iter().map(SyntaxError::MissingSquare).collect()));
    }
    Ok(setup)
}

/// Pass `placement` if the position's placement is already at hand as text, to save writing it again.
pub fn write_position(position: &impl Rules, counters: Counters, placement: Option<&str>) -> String {
    let mut text = String::with_capacity(160);
    match placement {
        Some(placement) => text.push_str(placement),
        None => position.grid().write(&mut text),
    }
    text.push_str(if position.side() == Color::White { " w " } else { " b " });
    position.write_rights(&mut text);
    for counter in [counters.clock, counters.move_number] {
        text.push(' ');
        text.push_str(itoa::Buffer::new().format(counter));
    }
    position.write_tags(&mut TagWriter(&mut text));
    text
}
