//! Turns a finding into a message. The arguments named here are those that the Fluent files may use.

use super::finding::{Argument, Finding};
use super::spec::Spec;
use crate::board::{Color, Grid, Kind, Square};
use crate::text::{Message, Value};

impl Finding {
    /// `grid` is the board that its squares refer to, and `side` the one that it speaks of.
    pub fn message(&self, spec: &Spec, grid: &Grid, side: Color) -> Message {
        let piece_on = |square: Option<Square>| Some(spec.piece(grid.kind(square?)?));
        let name_on = |square| piece_on(square).map(|piece| piece.name());
        let named = |kind: Kind| match spec.find_piece(kind) {
            Some(piece) => Value::from(piece.name()),
            None => format!("\"{}\"", kind.letter()).into(),
        };
        let placed = |square: Square| match name_on(Some(square)) {
            Some(name) => Value::from(Message::new("placed-piece").with("piece", name).with("square", square)),
            None => square.into(),
        };
        let others = (!self.others.is_empty()).then_some(self.others);
        let message = Message::new(self.reason.0)
            .with("side", side)
            .with("enemy", !side)
            .with("count", self.count)
            .with_some("from", self.from)
            .with_some("to", self.to)
            .with_some("focus", self.focus)
            .with_some("piece", name_on(self.from))
            .with_some("gait", piece_on(self.from).map(|piece| piece.gait()))
            .with_some("target", name_on(self.to))
            .with_some("focus_piece", name_on(self.focus))
            .with_some("named", self.named.map(named))
            .with_some("others", others.map(|others| Value::All(others.iter().map(placed).collect())))
            .with_some("squares", others.map(|others| Value::All(others.iter().map(Value::from).collect())));
        self.arguments.iter().fold(message, |message, &(name, argument)| match argument {
            Argument::Term(id) => message.with(name, Message::term(id)),
            Argument::Literal(text) => message.with(name, text),
        })
    }
}
