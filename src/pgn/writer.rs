//! Writes a game so that the reader gives the same verdict.

#[cfg(feature = "api")]
use super::read::words::is_bare_move;
use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, ROSTER, SET_UP, TERMINATION, VARIANT};
use super::user_tags::{TagError, UserTags};
use crate::arbiter::{ResultCheck, Verdict};
use crate::board::Color;
use crate::game::{Ending, Game, GameResult, OutcomeReason, WrittenResult};
use crate::notation::numbered;
use crate::rules::Played;
use crate::rules::options::LAWS;
use crate::text::{Lang, Message, echo, keys};

const MAX_COLUMNS: usize = 79;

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
    side: Color,
    move_number: u32,
    movetext: String,
    column: usize,
    /// Whether a move of Black's would not stand right after White's.
    is_interrupted: bool,
    has_unplayed_moves: bool,
    is_cut_short: bool,
}

impl Scoresheet {
    /// Begins at the game's present position.
    pub fn new(game: &Game) -> Self {
        let (side, move_number) = (game.turn(), game.current_position().move_number());
        Self {
            start: game.position(),
            side,
            move_number,
            movetext: String::new(),
            column: 0,
            is_interrupted: true,
            has_unplayed_moves: false,
            is_cut_short: false,
        }
    }

    /// With all the moves that the game has had.
    pub fn of(game: &Game) -> Self {
        let (mut again, mut played) = (game.rewound(), Played::blank());
        let mut scoresheet = Self::new(&again);
        for next in game.moves() {
            again.make((&next).into(), Some(&mut played)).expect("the game has played these moves");
            scoresheet.add(&played.notation, None);
        }
        scoresheet
    }

    pub fn add(&mut self, notation: &str, comment: Option<&str>) {
        if self.side == Color::White || self.is_interrupted {
            self.push(&numbered(self.move_number, self.side), notation.len());
        }
        self.push(notation, 0);
        self.is_interrupted = false;
        self.comment(comment.unwrap_or_default());
        self.move_number += u32::from(self.side == Color::Black);
        self.side = !self.side;
    }

    /// Adds a refused move and those after it. Text that would not read back as one move is made an unreadable word.
    #[cfg(feature = "api")]
    pub fn add_unplayed(&mut self, moves: impl Iterator<Item = (impl AsRef<str>, Option<String>)>) {
        let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '♔'..='♟') || "+#!?=:/>-".contains(c);
        for (text, comment) in moves {
            let text = text.as_ref().trim();
            let is_one_move = text.chars().all(is_plain) && is_bare_move(text);
            let word =
                if is_one_move { text.into() } else { format!("_{}", echo(text).replace(|c| !is_plain(c), "_")) };
            self.add(&word, comment.as_deref());
        }
        self.has_unplayed_moves = true;
    }

    /// Ends the record here, with no result, and says why.
    pub fn cut_short(&mut self, game: &Game, why: Message) {
        let number = numbered(self.move_number, self.side);
        self.remark(game, &Message::new(keys::PGN_CUT_SHORT).with("number", number).with("why", why));
        self.is_cut_short = true;
    }

    /// PGN is the same in every language, so our own comments are in English.
    fn remark(&mut self, game: &Game, message: &Message) {
        self.comment(&game.spec().localizer(Lang::En).format(message));
    }

    /// Adds a comment at this point, unless it is blank.
    pub fn comment(&mut self, text: &str) {
        if text.trim().is_empty() {
            return;
        }
        self.is_interrupted = true;
        let options = textwrap::Options::new(MAX_COLUMNS - 1).word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&format!("{{{}}}", tags::as_comment(text)), options) {
            // In the first column, these would begin an escape or a tag.
            let indent = if line.starts_with(['%', '[']) { " " } else { "" };
            self.push(&[indent, &line].concat(), 0);
        }
    }

    /// Adds a word, on a new line unless it fits together with the `kept_with` columns after it.
    /// A turn that is longer than a line stands alone: white space in it would end the move.
    fn push(&mut self, word: &str, kept_with: usize) {
        if self.column > 0 {
            let fits = self.column + 1 + word.len() + if kept_with > 0 { 1 + kept_with } else { 0 } <= MAX_COLUMNS;
            self.movetext.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.movetext.push_str(word);
        self.column += word.len();
    }

    pub fn finish(mut self, game: &Game, verdict: &Verdict, UserTags(extra): &UserTags) -> String {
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
        let mut text = String::new();
        for (name, unknown) in ROSTER {
            let value = extra.iter().find(|(given, _)| given == name).map_or(unknown, |(_, value)| value);
            tags::write(name, value, &mut text);
        }
        tags::write(RESULT, result, &mut text);
        let mut others = self.own_tags(game, verdict);
        let beyond_the_roster = extra.iter().filter(|(name, _)| ROSTER.iter().all(|(roster, _)| roster != name));
        others.extend(beyond_the_roster.map(|(name, value)| (name.as_str(), value.clone())));
        // The standard asks for ASCII order.
        others.sort();
        for (name, value) in others {
            tags::write(name, &value, &mut text);
        }
        self.push(last_word, 0);
        text.extend(["\n", &self.movetext, "\n\n"]);
        text
    }

    /// The tags beyond the roster that the service writes itself.
    fn own_tags<'t>(&self, game: &Game, verdict: &Verdict) -> Vec<(&'t str, String)> {
        let spec = game.spec();
        let is_set_up = spec.pgn.always_fen || self.start != spec.start;
        // Laws that the other tags chose are chosen by them again.
        let options = game.options().given().filter(|&(name, _)| name != LAWS || !game.notes().inferred_laws);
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
        match game.notes().ending.as_ref() {
            _ if self.is_cut_short => Some("unterminated"),
            _ if outcome.is_some_and(|outcome| outcome.reason == OutcomeReason::DeadPosition) => Some("normal"),
            Some(Ending::Timeout { .. }) => Some("time forfeit"),
            Some(Ending::Forfeit { .. } | Ending::IllegalMove { .. }) => Some("rules infraction"),
            Some(Ending::Adjudication { .. }) => Some("adjudication"),
            Some(Ending::NoShow { .. } | Ending::DoubleForfeit) => Some("abandoned"),
            _ if outcome.is_some() => Some("normal"),
            _ => verdict.check.is_none().then_some("unterminated"),
        }
    }
}
