//! Writes what happened beside a game's moves.

use super::{CLOCK, INCIDENT};
use crate::game::{Game, IncidentKind};
use crate::notation::ClockFace;
use crate::pgn::items::Item;
use crate::pgn::tags::{SIDES_TIME_CONTROLS, TIME_CONTROL};
use crate::rules::options::{self, NO_TIME_CONTROL};

/// For the start and then for each move, what is written after it.
pub struct Annotations(std::vec::IntoIter<Vec<Item<'static>>>);

impl Annotations {
    pub fn of(game: &Game) -> Self {
        if game.notes().log.is_empty() {
            return Self(Vec::new().into_iter());
        }
        let clock = |ms| command(CLOCK, ClockFace(ms));
        let of_each_move = game.clocks_after_moves().into_iter().map(|ms| ms.map(clock).into_iter().collect());
        let mut items: Vec<Vec<_>> = [Vec::new()].into_iter().chain(of_each_move).collect();

        let mut incidents = game.incidents().peekable();
        while let Some((ply, incident)) = incidents.next() {
            let is_an_offer = incident.kind == IncidentKind::DrawOffer;
            let is_to_move = incident.by == game.position_at(ply).turn();
            let comes_with_a_move = ply < game.plies() && incidents.peek().is_none_or(|&(next, _)| next > ply);
            // `(=)` is the offer of the side whose move it follows (FIDE C.12).
            match (is_an_offer, is_to_move) {
                (true, false) if ply > 0 => items[ply].push(Item::DrawOffer),
                (true, true) if comes_with_a_move => items[ply + 1].push(Item::DrawOffer),
                _ => items[ply].push(command(INCIDENT, incident)),
            }
        }
        Self(items.into_iter())
    }

    /// Those of the start when it is first asked, and then those of each move in turn.
    pub fn take_next(&mut self) -> Vec<Item<'static>> {
        self.0.next().unwrap_or_default()
    }
}

fn command(name: &str, value: impl std::fmt::Display) -> Item<'static> {
    Item::Comment(format!("[%{name} {value}]").into())
}

/// The tags that stand for the option `time_control`, if it is given.
pub fn control_tags(game: &Game) -> Vec<(&'static str, String)> {
    let is_given = game.options().given().any(|(name, _)| name == options::TIME_CONTROL.name);
    match game.time_control() {
        Some(control) => match control.of_each_side() {
            Some(controls) => SIDES_TIME_CONTROLS.into_iter().zip(controls).collect(),
            None => vec![(TIME_CONTROL, control.to_string())],
        },
        None if is_given => vec![(TIME_CONTROL, NO_TIME_CONTROL.into())],
        None => Vec::new(),
    }
}
