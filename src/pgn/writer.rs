//! Writes a game so that the reader gives the same verdict.

use super::items::Item;
use super::live::{Annotations, control_tags};
use super::movetext::Movetext;
use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, SET_UP, TERMINATION, VARIANT};
use super::user_tags::{TagError, UserTags};
use crate::arbiter::{ResultCheck, Verdict};
use crate::game::{Ending, Game, GameResult, OutcomeReason, WrittenResult};
use crate::rules::options::{LAWS, TIME_CONTROL};
use crate::text::{Lang, Message, echo, keys};

impl Game {
    /// The game as PGN, with these tags beside those that say how it was set up and how it ended.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let mut game = Game::start(Variant::find("chess").unwrap());
    /// game.play("e2e4")?;
    /// let pgn = game.pgn(&[("White", "Ann")])?;
    /// assert!(pgn.contains("[White \"Ann\"]") && pgn.contains("1. e4 *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pgn(&self, tags: &[(&str, &str)]) -> Result<String, TagError> {
        Ok(self.pgn_with(&UserTags::new(tags.iter().copied())?))
    }

    pub(crate) fn pgn_with(&self, tags: &UserTags) -> String {
        Scoresheet::of(self).finish(self, &Verdict::without_a_claim(self), tags)
    }
}

/// The record of a game, kept as it is played.
pub struct Scoresheet {
    start: String,
    movetext: Movetext,
    pub(super) has_unplayed_moves: bool,
    is_cut_short: bool,
}

impl Scoresheet {
    /// Begins at the game's first position.
    pub fn new(game: &Game) -> Self {
        let start = game.position_at(0);
        Self {
            start: start.text(),
            movetext: Movetext::after(String::new(), start),
            has_unplayed_moves: false,
            is_cut_short: false,
        }
    }

    /// With all the moves that the game has had.
    pub fn of(game: &Game) -> Self {
        let (mut scoresheet, mut annotations) = (Self::new(game), Annotations::of(game));
        scoresheet.add_items(&annotations.take_next());
        for notation in game.notations() {
            scoresheet.movetext.add_move(&notation);
            scoresheet.add_items(&annotations.take_next());
        }
        scoresheet
    }

    /// Adds moves and annotations.
    pub fn add_items(&mut self, items: &[Item]) {
        items.iter().for_each(|item| self.movetext.add(item));
    }

    /// Ends the record here, with no result, and says why.
    pub fn cut_short(&mut self, game: &Game, why: Message) {
        let number = self.movetext.number();
        self.remark(game, &Message::new(keys::PGN_CUT_SHORT).with("number", number).with("why", why));
        self.is_cut_short = true;
    }

    /// PGN is the same in every language, so our own comments are in English.
    fn remark(&mut self, game: &Game, message: &Message) {
        self.movetext.comment(&tags::as_comment(&game.spec().localizer(Lang::En).format(message)));
    }

    pub fn finish(mut self, game: &Game, verdict: &Verdict, user_tags: &UserTags) -> String {
        match (&verdict.bad_move, &verdict.set_aside) {
            _ if self.has_unplayed_moves => {}
            (Some(bad), _) => {
                let why = bad.violation.message.clone();
                self.cut_short(
                    game,
                    Message::new(keys::PGN_CUT_SHORT_REFUSED).with("move", echo(&bad.text)).with("why", why),
                );
            }
            (None, Some(why)) => self.remark(game, why),
            (None, None) => {}
        }
        let outcome = game.outcome();
        let result = match (verdict.claimed, outcome) {
            _ if self.is_cut_short => WrittenResult::Open,
            (WrittenResult::Open, Some(outcome)) => WrittenResult::Score(outcome.result),
            (WrittenResult::Forfeit(result), _) => WrittenResult::Score(result),
            (claimed, _) => claimed,
        };
        let last_word = if result.is_standard() { result.id() } else { "*" };
        // Other programs read `0-0` as castling. Only the tag has it, and only to keep a false claim on record.
        let is_false = verdict.check == Some(ResultCheck::Contradicted);
        let result = if result.result() == Some(GameResult::DoubleForfeit) && !is_false { "*" } else { result.id() };
        let (mut own, mut text) = (self.own_tags(game, verdict), String::new());
        // A user's own tag for the time control stays as it is written.
        own.extend(control_tags(game).into_iter().filter(|(name, _)| user_tags.get(name).is_none()));
        let own = own.iter().map(|(name, value)| (*name, value.as_str())).chain([(RESULT, result)]);
        tags::write_all(
            own.chain(user_tags.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))).collect(),
            &mut text,
        );
        text + &self.movetext.finish(last_word)
    }

    /// The tags beyond the roster that the service writes itself.
    fn own_tags<'t>(&self, game: &Game, verdict: &Verdict) -> Vec<(&'t str, String)> {
        let spec = game.spec();
        let is_set_up = spec.pgn.always_fen || self.start != spec.start;
        // Laws that the other tags chose are chosen by them again, and the time control has a tag of its own.
        let is_elsewhere = |name| name == TIME_CONTROL.name || (name == LAWS && game.notes().inferred_laws);
        let options = game.options().given().filter(|&(name, _)| !is_elsewhere(name));
        let options = options.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ");
        let ending = game.notes().ending.as_ref().or(verdict.ending.as_ref().filter(|_| self.has_unplayed_moves));
        let tags = [
            (VARIANT, spec.pgn.variant_tag.map(String::from)),
            (SET_UP, is_set_up.then(|| "1".into())),
            (FEN, is_set_up.then(|| self.start.clone())),
            (OPTIONS, (!options.is_empty()).then_some(options)),
            (ENDING, ending.map(|ending| ending.parts().to_string())),
            (TERMINATION, self.termination(game, verdict).map(String::from)),
        ];
        tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    fn termination(&self, game: &Game, verdict: &Verdict) -> Option<&'static str> {
        let outcome = game.outcome();
        match game.ended_by() {
            _ if self.is_cut_short => Some("unterminated"),
            _ if outcome.is_some_and(|outcome| outcome.reason == OutcomeReason::DeadPosition) => Some("normal"),
            Some(Ending::Timeout { .. }) => Some("time forfeit"),
            Some(Ending::Forfeit { .. } | Ending::IllegalMove { .. }) => Some("rules infraction"),
            Some(Ending::Adjudication { .. }) => Some("adjudication"),
            Some(Ending::NoShow { .. } | Ending::DoubleForfeit | Ending::Disconnect { .. }) => Some("abandoned"),
            Some(Ending::Abort) => Some("unterminated"),
            _ if outcome.is_some() => Some("normal"),
            _ => verdict.check.is_none().then_some("unterminated"),
        }
    }
}
