//! Reads a record's time control, clocks, offers and incidents into its game.

use super::check::ClockCheck;
use super::{CLOCK, INCIDENT};
use crate::game::{Ending, Game, Happening, Incident, IncidentKind, LOSING_ILLEGAL_MOVE, Live, LogEntry, Warning};
use crate::notation::ClockFace;
use crate::pgn::items::{Item, main_line};
use crate::pgn::read::record::Record;
use crate::pgn::tags::{SIDES_TIME_CONTROLS, TIME_CONTROL};
use crate::pgn::tree::commands;
use crate::rules::TimeControl;
use crate::rules::options::NO_TIME_CONTROL;
use crate::text::Message;

/// What some tags say of the time control: nothing, that there was none, or which it was. The error is one that cannot be read.
pub fn tagged_control<'t>(tag: impl Fn(&str) -> Option<&'t str>) -> Result<Option<Option<TimeControl>>, Message> {
    if let [Some(white), Some(black)] = SIDES_TIME_CONTROLS.map(&tag) {
        return TimeControl::of_sides(white, black).map(|control| Some(Some(control)));
    }
    match tag(TIME_CONTROL).map(str::trim) {
        None | Some("" | "?") => Ok(None),
        Some(NO_TIME_CONTROL) => Ok(Some(None)),
        Some(text) => text.parse::<TimeControl>().map(|control| Some(Some(control))).map_err(|error| error.message),
    }
}

/// `game` has played the record's moves, as far as they are legal. It gives the warnings that its clocks call for.
pub fn read_back(record: &Record, game: &mut Game) -> Vec<Warning> {
    let tagged = tagged_control(|name| record.tag(name).map(|tag| tag.value));
    if let Ok(Some(control)) = &tagged {
        game.options_mut().set_time_control(control.clone());
    }
    let (items, control) = (record.items(), game.time_control());
    let mut reader = Reader {
        game,
        live: Live::at_the_start(control.as_ref()),
        check: ClockCheck::new(&items, game, tagged.err()),
        control,
        ply: 0,
        is_shown: [true; 2],
        log: Vec::new(),
    };
    for (_, item) in main_line(&items).filter(|(is_on_main_line, _)| *is_on_main_line) {
        match item {
            Item::Move { .. } if reader.ply == game.plies() => break,
            Item::Move { .. } => reader.add_move(),
            Item::DrawOffer if reader.ply > 0 => {
                reader
                    .add_incident(Incident { kind: IncidentKind::DrawOffer, by: !game.position_at(reader.ply).turn() });
            }
            _ => item.comment().into_iter().for_each(|comment| reader.read_comment(comment)),
        }
    }
    if reader.is_shown != [true; 2] && reader.live.clock.take().is_some() {
        reader.note(Happening::Resumed);
    }
    let Reader { log, check, .. } = reader;
    let warnings = check.warnings();
    game.notes_mut().log = log;
    warnings
}

struct Reader<'a> {
    game: &'a Game,
    control: Option<TimeControl>,
    check: ClockCheck<'a>,
    /// How many moves have been read.
    ply: usize,
    /// How the game stands, if no move took more time than the clocks show.
    live: Live,
    /// For each side, whether its clock has been shown since it last moved.
    is_shown: [bool; 2],
    log: Vec<LogEntry>,
}

impl Reader<'_> {
    fn add_move(&mut self) {
        let mover = self.game.position_at(self.ply).turn();
        let time_ms =
            self.live.clock.zip(self.control.as_ref()).map(|(clock, control)| clock.timing(mover, control).flag_ms);
        self.check.begin_move(self.ply, time_ms);
        self.live.add_move(mover, self.control.as_ref());
        self.is_shown[mover as usize] = false;
        self.ply += 1;
    }

    fn read_comment(&mut self, comment: &str) {
        for command in commands(comment) {
            match command.name {
                CLOCK if self.ply > 0 => self.read_clock(command.value),
                "emt" if self.ply > 0 => self.check.time_used(command.value),
                INCIDENT => command.value.parse().into_iter().for_each(|incident| self.add_incident(incident)),
                _ => {}
            }
        }
    }

    fn read_clock(&mut self, text: &str) {
        let mover = !self.game.position_at(self.ply).turn();
        if self.is_shown[mover as usize] {
            return;
        }
        self.check.clock_shown(text, self.live.clock.map(|clock| clock.left_ms(mover)));
        if let (Some(clock), Some(ClockFace(ms))) = (&mut self.live.clock, ClockFace::parse(text)) {
            clock.set(mover, ms);
            self.is_shown[mover as usize] = true;
            self.note(Happening::ClockShown);
        }
    }

    fn add_incident(&mut self, incident: Incident) {
        // One that ends the game brings no penalty. The record's `Ending` has ended it already.
        let ended_by = self.game.ended_by().filter(|_| self.ply == self.game.plies());
        let ends_the_game = match (incident.kind, ended_by) {
            (IncidentKind::IllegalMove, _) => self.live.illegal_moves[incident.by as usize] + 1 == LOSING_ILLEGAL_MOVE,
            (IncidentKind::DrawClaim, Some(Ending::DrawClaim)) => true,
            (IncidentKind::DrawClaim, Some(Ending::Agreement)) => self.live.draw_offer == Some(!incident.by),
            _ => false,
        };
        if !ends_the_game {
            self.live.add_incident(incident, self.control.as_ref());
        }
        self.note(Happening::Incident(incident));
    }

    fn note(&mut self, happening: Happening) {
        self.log.push(LogEntry { ply: self.ply, happening, live: self.live });
    }
}
