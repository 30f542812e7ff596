//! Holds a record's clocks against its time control.

use super::CLOCK;
use crate::game::{Game, Warning, WarningKind};
use crate::notation::ClockFace;
use crate::pgn::items::Item;
use crate::pgn::tree::commands;
use crate::rules::Origin;
use crate::text::{Key, Message, keys, quote};

pub struct ClockCheck<'a> {
    game: &'a Game,
    /// The record rounds its times to this, so a smaller difference shows nothing.
    resolution_ms: u64,
    /// Why the time control is not known, if it was given and cannot be read.
    bad_control: Option<Message>,
    /// How many moves come before the one that is being read, and how long it could take.
    ply: usize,
    time_ms: Option<u64>,
    /// The move after which a clock first showed zero.
    at_zero: Option<usize>,
    /// The first warning of each kind, and how many there were.
    found: Vec<(Warning, usize)>,
}

impl<'a> ClockCheck<'a> {
    pub fn new(items: &[Item], game: &'a Game, bad_control: Option<Message>) -> Self {
        let clocks = items.iter().filter_map(Item::comment).flat_map(commands).filter(|command| command.name == CLOCK);
        let resolution = |ClockFace(ms)| [1000, 100, 10].into_iter().find(|&unit| ms.is_multiple_of(unit)).unwrap_or(1);
        let resolution_ms =
            clocks.filter_map(|clock| ClockFace::parse(clock.value)).map(resolution).min().unwrap_or(1000);
        Self { game, resolution_ms, bad_control, ply: 0, time_ms: None, at_zero: None, found: Vec::new() }
    }

    pub fn begin_move(&mut self, ply: usize, time_ms: Option<u64>) {
        (self.ply, self.time_ms) = (ply, time_ms);
        if let Some(earlier) = self.at_zero.take() {
            self.warn(self.about(earlier, WarningKind::ClockRanOut, keys::WARNING_CLOCK_RAN_OUT_ZERO));
        }
    }

    /// `most_ms` is what the clock would show if the move had taken no time.
    pub fn clock_shown(&mut self, text: &str, most_ms: Option<u64>) {
        let warning = match (ClockFace::parse(text), most_ms) {
            (None, _) if text.strip_prefix('-').and_then(ClockFace::parse).is_some() => {
                self.about(self.ply, WarningKind::ClockRanOut, keys::WARNING_CLOCK_RAN_OUT)
            }
            (None, _) => self.about(self.ply, WarningKind::ClockUnchecked, keys::WARNING_CLOCK_UNCHECKED),
            (Some(_), None) => {
                let warning =
                    self.about(self.ply, WarningKind::ClockUnchecked, keys::WARNING_CLOCK_UNCHECKED_NO_CONTROL);
                Warning { message: warning.message.then_some(self.bad_control.clone()), ..warning }
            }
            (Some(ClockFace(ms)), Some(most_ms)) if ms >= most_ms.saturating_add(self.resolution_ms) => self
                .about(self.ply, WarningKind::ClockGain, keys::WARNING_CLOCK_GAIN)
                .with("most", ClockFace(most_ms).to_string()),
            (Some(ClockFace(0)), Some(_)) if !self.is_from_a_site() => return self.at_zero = Some(self.ply),
            (Some(_), Some(_)) => return,
        };
        self.warn(warning.with("shown", quote(text)));
    }

    pub fn time_used(&mut self, text: &str) {
        if let (Some(ClockFace(used_ms)), Some(time_ms)) = (ClockFace::parse(text), self.time_ms)
            && used_ms >= time_ms.saturating_add(1000)
        {
            let warning = self.about(self.ply, WarningKind::ClockRanOut, keys::WARNING_CLOCK_RAN_OUT_USED);
            self.warn(
                warning.with("used", ClockFace(used_ms).to_string()).with("most", ClockFace(time_ms).to_string()),
            );
        }
    }

    pub fn warnings(self) -> Vec<Warning> {
        let with_count = |(first, count): (Warning, usize)| {
            let has_others = count > 1 && first.kind != WarningKind::ClockUnchecked;
            let others = has_others.then(|| Message::new(keys::WARNING_CLOCK_MORE).with("count", count - 1));
            Warning { message: first.message.then_some(others), ..first }
        };
        self.found.into_iter().map(with_count).collect()
    }

    /// A site ends the game itself when a flag falls, so its zero is a fraction of a second.
    fn is_from_a_site(&self) -> bool {
        self.game.options().laws().is_some_and(|laws| matches!(laws.origin, Origin::Site { .. }))
    }

    fn about(&self, ply: usize, kind: WarningKind, key: Key) -> Warning {
        let before = self.game.position_at(ply);
        Warning::new(kind, key).with("side", before.turn()).with("number", before.move_number())
    }

    fn warn(&mut self, warning: Warning) {
        match self.found.iter_mut().find(|(first, _)| first.kind == warning.kind) {
            Some((_, count)) => *count += 1,
            None => self.found.push((warning, 1)),
        }
    }
}
