//! Position text to a validated position, and back.

use super::options::Options;
use super::position_error::PositionError;
use super::rule_set::Rules;
use crate::board::{Color, Counters, Setup, SyntaxError, TagWriter};

pub fn read_position<'a, R: Rules>(text: &'a str, options: &Options) -> Result<(R, Setup<'a>), PositionError> {
    let spec = R::SPEC;
    let unreadable = |errors: Vec<SyntaxError>| PositionError::unreadable(spec, &errors);
    let setup = Setup::parse(text, spec.dialect.letters, spec.tags).map_err(unreadable)?;
    if !spec.any_board && setup.grid.size() != spec.size {
        return Err(unreadable(vec![SyntaxError::WrongSize { found: setup.grid.size(), wanted: spec.size }]));
    }
    if !spec.any_board && setup.placement.contains('*') {
        return Err(unreadable(setup.grid.missing().iter().map(SyntaxError::MissingSquare).collect()));
    }
    match R::validate(&setup, options) {
        Ok(position) => Ok((position, setup)),
        Err(faults) => Err(PositionError::refused(spec, &setup, &faults)),
    }
}

/// `placement` is that of the position, where it is at hand.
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
