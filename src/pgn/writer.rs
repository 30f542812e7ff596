//! Writes a game so that the reader gives the same verdict.

use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, ROSTER, SET_UP, TERMINATION, VARIANT};
use super::words::is_bare_move;
use crate::board::{Color, numbered};
use crate::game::{Game, GameResult, OutsideEnding, ResultCheck, Verdict, WrittenResult};
use crate::text::echo;

const MAX_COLUMNS: usize = 79;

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
}

impl Scoresheet {
    /// Begins at the game's present position.
    pub fn new(game: &dyn Game) -> Self {
        let (side, move_number) = (game.board().turn(), game.board().move_number());
        Self {
            start: game.board().position(),
            side,
            move_number,
            movetext: String::new(),
            column: 0,
            is_interrupted: true,
            has_unplayed_moves: false,
        }
    }

    pub fn add(&mut self, notation: &str, comment: Option<&str>) {
        if self.side == Color::White || self.is_interrupted {
            self.push(&numbered(self.move_number, self.side), notation.len());
        }
        self.push(notation, 0);
        let comment = comment.filter(|text| !text.trim().is_empty());
        if let Some(text) = comment {
            self.push(&format!("{{{}}}", tags::as_comment(text)), 0);
        }
        self.is_interrupted = comment.is_some();
        self.move_number += u32::from(self.side == Color::Black);
        self.side = !self.side;
    }

    /// Adds a refused move and those after it. Text that would not read back as one move is made an unreadable word.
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

    /// `extra` are the user's tags, with known names in their standard case and none that is reserved.
    pub fn finish(mut self, game: &dyn Game, verdict: &Verdict, extra: &[(String, String)]) -> String {
        let outcome = game.outcome();
        let result = match (verdict.claimed, outcome) {
            (WrittenResult::Open, Some(outcome)) => WrittenResult::Score(outcome.result),
            (WrittenResult::Forfeit(result), _) => WrittenResult::Score(result),
            (claimed, _) => claimed,
        };
        let last_word = if result.is_standard() { result.id() } else { "*" };
        // Other programs read `0-0` as castling. Only the tag has it, and only to keep a false claim on record.
        let is_false = verdict.check == Some(ResultCheck::Contradicted);
        let result = if result.result() == Some(GameResult::DoubleForfeit) && !is_false { "*" } else { result.id() };
        let mut text = String::new();
        let mut tag = |name: &str, value: &str| tags::write(name, value, &mut text);
        for (name, unknown) in ROSTER {
            tag(name, extra.iter().find(|(given, _)| given == name).map_or(unknown, |(_, value)| value));
        }
        tag(RESULT, result);
        let spec = game.spec();
        if let Some(name) = spec.pgn.variant_tag {
            tag(VARIANT, name);
        }
        if spec.pgn.always_fen || self.start != spec.start {
            tag(SET_UP, "1");
            tag(FEN, &self.start);
        }
        let options = game.options().given().map(|(name, value)| format!("{name}={value}"));
        let options = options.collect::<Vec<_>>().join(" ");
        if !options.is_empty() {
            tag(OPTIONS, &options);
        }
        if let Some(ending) =
            game.notes().ending.as_ref().or(verdict.ending.as_ref().filter(|_| self.has_unplayed_moves))
        {
            tag(ENDING, &ending.parts().to_string());
        }
        match game.notes().ending.as_ref() {
            Some(OutsideEnding::Timeout(_)) => tag(TERMINATION, "time forfeit"),
            Some(OutsideEnding::Forfeit(_) | OutsideEnding::IllegalMove(..)) => tag(TERMINATION, "rules infraction"),
            Some(OutsideEnding::Adjudication(..)) => tag(TERMINATION, "adjudication"),
            Some(OutsideEnding::NoShow(_) | OutsideEnding::DoubleForfeit) => tag(TERMINATION, "abandoned"),
            _ if outcome.is_some() => tag(TERMINATION, "normal"),
            _ if verdict.check.is_none() => tag(TERMINATION, "unterminated"),
            _ => {}
        }
        let mut others: Vec<_> =
            extra.iter().filter(|(name, _)| ROSTER.iter().all(|(roster, _)| roster != name)).collect();
        others.sort();
        for (name, value) in others {
            tag(name, value);
        }
        self.push(last_word, 0);
        text.extend(["\n", &self.movetext, "\n\n"]);
        text
    }
}
