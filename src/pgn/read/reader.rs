//! Tokens to records. A game is its tags, its movetext, and whatever stands before the next game.
//! It holds one game at a time, and nothing in it recurses.

use std::io::{self, Read};

use encoding_rs::Encoding;

use super::boundary::{Owner, Start, add_tag, names_both_players, whose};
#[cfg(feature = "server")]
use super::lines::Place;
use super::lines::{BUFFER_BYTES, Lines};
use super::numbering::DoubtfulComment;
use super::prose::{self, MoveSpotter};
use super::record::{Record, Tag, VariationToken, cut_short};
use super::tokenizer::{Next, Tokenizer};
use super::words::{self, Word};
#[cfg(feature = "api")]
use crate::budget::{Budget, Interrupted};
use crate::game::{GameResult, WrittenResult};
use crate::notation::letters::Letters;
use crate::pgn::tags::{self, RESULT};
use crate::rules::Spec;
use crate::text::{Message, keys, quote};

/// So much of a comment is searched for moves.
const MAX_DOUBTED_BYTES: usize = 64 * 1024;

/// So much text may stand between two games. Each word of it is tried as a move of every game, which is slow.
const MAX_PROSE_BYTES: usize = 256 * 1024;

/// How a file is to be read.
#[derive(Clone, Copy)]
pub struct Reading {
    /// A game with more moves is refused.
    pub max_moves: usize,
    pub encoding: Option<&'static Encoding>,
    pub letters: Option<Letters>,
    pub keeps_comments: bool,
    pub keeps_variations: bool,
    pub buffer_bytes: usize,
    pub spotter: MoveSpotter,
}

impl Reading {
    /// `variants` are those whose moves must not be passed over as prose.
    pub const fn new(variants: &'static [&'static Spec], max_moves: usize) -> Self {
        Self {
            spotter: MoveSpotter(variants),
            max_moves,
            encoding: None,
            letters: None,
            keeps_comments: false,
            keeps_variations: false,
            buffer_bytes: BUFFER_BYTES,
        }
    }
}

/// The games of a file, in order. A game that cannot be read carries its error and spoils no other.
pub struct Reader<R> {
    tokens: Tokenizer<R>,
    pub(super) reading: Reading,
    /// Whether the text before the first game has been read.
    is_started: bool,
    next: Option<Start>,
    /// Room for the text of a long comment.
    doubted: String,
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.next = self.find_game(None);
        }
        let mut record = self.next.take().map(|start| self.read_record(start));
        if self.next.is_none()
            && self.tokens.take_comment_to_the_end().is_some_and(|text| self.reading.spotter.ends_a_game(&text))
        {
            record.get_or_insert_with(|| Record::at(1)).set_error(1, Message::new(keys::PGN_LOST_LINE_ENDS));
        }
        if let Some(error) = self.tokens.failure.take() {
            self.next = None;
            return Some(Err(error));
        }
        record.map(Ok)
    }
}

/// Text in memory can fail to be read in only one way: the budget runs out.
#[cfg(feature = "api")]
impl<'a> Reader<&'a [u8]> {
    pub fn next_within(&mut self, budget: &mut Budget) -> Result<Option<Record>, Interrupted> {
        std::mem::swap(&mut self.tokens.budget, budget);
        let next = self.next();
        std::mem::swap(&mut self.tokens.budget, budget);
        next.transpose().map_err(interruption)
    }

    /// Reads the moves of one game, as people paste them.
    pub fn movetext_alone(text: &'a str, reading: Reading, budget: &mut Budget) -> Result<Record, Interrupted> {
        let mut reader = Self::new(text.as_bytes(), Reading { encoding: Some(encoding_rs::UTF_8), ..reading });
        let mut record = Record::at(1);
        std::mem::swap(&mut reader.tokens.budget, budget);
        if reader.read_movetext(&mut record).is_some() {
            record.set_error(reader.tokens.line_number(), Message::new(keys::PGN_MORE_THAN_MOVES));
        } else if reader.tokens.take_comment_to_the_end().is_some_and(|text| reading.spotter.has_move(&text)) {
            record.set_error(1, Message::new(keys::PGN_COMMENT_HIDES_MOVES));
        }
        std::mem::swap(&mut reader.tokens.budget, budget);
        reader.tokens.failure.map_or(Ok(record), |error| Err(interruption(error)))
    }
}

#[cfg(feature = "api")]
fn interruption(error: io::Error) -> Interrupted {
    error.downcast().expect("bytes in memory can always be read, and a decoder replaces those that it does not know")
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, reading: Reading) -> Self {
        Self::over(Lines::new(input, reading.encoding, reading.buffer_bytes), reading)
    }

    fn over(lines: Lines<R>, reading: Reading) -> Self {
        Self { tokens: Tokenizer::new(lines), reading, is_started: false, next: None, doubted: String::new() }
    }

    #[cfg(feature = "server")]
    pub(super) fn block(&self) -> &str {
        self.tokens.lines().block()
    }

    /// Where the next game begins, if it does with a tag and owes nothing to the text before it.
    #[cfg(feature = "server")]
    pub(super) fn place_between_games(&self) -> Option<Place> {
        let is_blank = |game: &Record| game.tags().len() == 0 && game.error.is_none();
        self.tokens.place_of_a_tag().filter(|_| matches!(&self.next, Some(Start::Game(game)) if is_blank(game)))
    }

    /// Goes on with a game that begins at this place.
    #[cfg(feature = "server")]
    pub(super) fn go_to(&mut self, place: Place) {
        self.tokens.go_to(place);
        self.is_started = true;
        self.next = Some(Start::Game(Record::at(place.line)));
    }

    /// Another reader, of the block from this place on.
    #[cfg(feature = "server")]
    pub(super) fn fork(&self, place: Place) -> Reader<io::Empty> {
        let mut fork = Reader::over(self.tokens.lines().fork(), self.reading);
        fork.go_to(place);
        fork
    }

    fn read_record(&mut self, start: Start) -> Record {
        self.tokens.guess = None;
        let (mut record, slip) = match start {
            Start::Game(record) => (record, None),
            Start::Pairing(record, slip) => (record, Some(slip)),
            Start::Damage(record) => {
                self.tokens.skip_to_a_tag();
                self.next = self.begin_at_a_tag(None);
                return record;
            }
        };
        self.next = self.read_tags(&mut record).or_else(|| self.read_movetext(&mut record));
        if let Some(slip) = slip.filter(|_| !names_both_players(&record)) {
            record.set_error(record.line, slip);
        }
        if record.result.is_none() {
            record.guessed_encoding = self.tokens.guess;
            read_a_score_of_zeros(&mut record);
        }
        record
    }

    /// `broken` is a game that has begun with a broken tag.
    fn begin_at_a_tag(&mut self, broken: Option<Record>) -> Option<Start> {
        let has_more = self.tokens.peek() != Next::End;
        has_more.then(|| Start::Game(broken.unwrap_or_else(|| Record::at(self.tokens.line_number()))))
    }

    /// Gives the next record's start if this game has tags alone.
    fn read_tags(&mut self, record: &mut Record) -> Option<Start> {
        // The first of the tags that stand together, with no blank line or comment among them.
        let mut block = 0;
        loop {
            let (next, line) = (self.tokens.peek(), self.tokens.line_number());
            if self.tokens.after_gap || next == Next::Comment {
                block = record.tags().len();
            }
            match next {
                Next::Tag => {
                    match self.tokens.take_tag(|name, value| add_tag(record, Tag { name, value, line }, block)) {
                        Some(None) => {}
                        Some(start) => return start,
                        None => record.set_error(line, self.skip_broken_tag()),
                    }
                }
                Next::Comment if !self.read_comment(record, true) => return self.begin_at_a_tag(None),
                Next::Comment => {}
                Next::LineComment => self.tokens.take_line_comment(|_| {}),
                _ => return None,
            }
        }
    }

    fn skip_broken_tag(&mut self) -> Message {
        let cause = Message::new(keys::PGN_BROKEN_TAG).with("text", quote(self.tokens.rest()));
        self.tokens.take(0);
        self.tokens.skip_line();
        cause
    }

    /// Reads the moves, and finds the next record's start.
    fn read_movetext(&mut self, record: &mut Record) -> Option<Start> {
        // The depth of variations, the line of the outermost, and that of the latest word.
        let (mut depth, mut variation_line, mut word_line) = (0usize, 0, 0);
        // A broken tag on a line of its own. What follows tells whether it is this game's or the next one's.
        let mut stray: Option<(usize, Message)> = None;
        let reading @ Reading { max_moves, keeps_comments, keeps_variations, .. } = self.reading;
        let stop = loop {
            let (next, line) = (self.tokens.peek(), self.tokens.line_number());
            let suffix = match next {
                Next::Word if depth == 0 && word_line != line && self.is_at_a_title(record) => {
                    return self.find_game(Some(record));
                }
                Next::Word => None,
                Next::Fence if self.tokens.take_fence() || record.move_count > 0 => break next,
                Next::Fence => continue,
                Next::Sign(b'(') if let Some(length) = words::bracketed_suffix(self.tokens.rest()) => Some(length),
                Next::Sign(sign) => {
                    self.tokens.take(1);
                    if keeps_variations {
                        let token = if sign == b'(' { VariationToken::Open } else { VariationToken::Close };
                        record.add_to_variations(token, line, max_moves);
                    }
                    match sign {
                        b'(' => {
                            if depth == 0 {
                                variation_line = line;
                            }
                            depth += 1;
                        }
                        b')' if depth > 0 => depth -= 1,
                        b')' => record.set_error(line, Message::new(keys::PGN_STRAY_PARENTHESIS)),
                        _ => record.set_error(line, Message::new(keys::PGN_STRAY_BRACE)),
                    }
                    continue;
                }
                Next::Comment | Next::LineComment => {
                    self.read_comment(record, depth == 0);
                    continue;
                }
                Next::Tag if self.tokens.is_at_a_tag() => break next,
                Next::Tag => {
                    let may_open_a_game =
                        word_line != line && self.reading.spotter.may_be_meant_as_a_tag(self.tokens.rest());
                    let cause = self.skip_broken_tag();
                    if may_open_a_game {
                        stray.get_or_insert((line, cause));
                    } else {
                        record.set_error(line, cause);
                    }
                    continue;
                }
                Next::End => break next,
            };
            word_line = line;
            if let Some((line, cause)) = stray.take() {
                record.set_error(line, cause);
            }
            match suffix {
                _ if depth > 0 && keeps_variations => {
                    let word = self.tokens.take(suffix.unwrap_or_else(|| words::length(self.tokens.rest())));
                    add_variation_word(record, word, line, &reading);
                }
                Some(length) if depth == 0 => add_word(record, self.tokens.take(length), line, &reading),
                Some(length) => _ = self.tokens.take(length),
                None if depth > 0 => self.tokens.skip_words(),
                None if self.tokens.take_fast_plies(!keeps_comments, |ply| record.add_ply(ply, line, max_moves)) => {}
                None => add_word(record, self.tokens.take_word(), line, &reading),
            }
            if record.result.is_some() {
                record.guessed_encoding = self.tokens.guess;
                return self.find_game(Some(record));
            }
        };
        if depth > 0 {
            record.set_error(variation_line, Message::new(keys::PGN_OPEN_VARIATION));
        }
        if stop == Next::Fence && stray.is_none() {
            return self.find_game(Some(record));
        }
        if let Some((name, ..)) = tags::read(self.tokens.rest()).filter(|_| word_line == self.tokens.line_number()) {
            record.set_error(word_line, Message::new(keys::PGN_TAG_AMONG_MOVES).with("name", quote(name)));
        }
        match stray {
            Some((line, cause)) if stop == Next::End => record.set_error(line, cause),
            _ => return self.begin_at_a_tag(stray.map(|(line, cause)| Record::with_error(line, cause))),
        }
        None
    }

    /// Whether the game has ended without a result, and the next one's title has begun.
    fn is_at_a_title(&mut self, record: &Record) -> bool {
        let spotter = self.reading.spotter;
        // A garbled last move must not pass for one, so it has to stand apart or begin as no move does.
        let stands_apart = (self.tokens.after_gap && record.move_count > 0) || self.tokens.rest().starts_with('#');
        stands_apart && self.tokens.is_above_a_tag(|line| spotter.is_title(line))
    }

    /// Reads a comment of either kind. False if it is never closed.
    fn read_comment(&mut self, record: &mut Record, is_on_main_line: bool) -> bool {
        let keeps = self.reading.keeps_comments && is_on_main_line;
        if self.tokens.rest().starts_with(';') {
            self.tokens.take_line_comment(|text| {
                if keeps {
                    record.add_comment(text)
                }
            });
            return true;
        }
        match self.tokens.take_plain_comment() {
            Some(text) if keeps => record.add_comment(text),
            Some(_) => {}
            None => return self.read_long_comment(record, keeps),
        }
        true
    }

    /// A comment over several lines, or one with a `{` in it, which may have lost its `}`.
    fn read_long_comment(&mut self, record: &mut Record, keeps: bool) -> bool {
        let (line, ply) = (self.tokens.line_number(), record.move_count);
        // The text since the last `{`. Moves that were swallowed would be near its start.
        let (before, spotter) = (&mut self.doubted, self.reading.spotter);
        before.clear();
        let is_closed = self.tokens.take_comment(|text, here| {
            if keeps {
                record.add_comment(text);
            }
            let brace = memchr::memrchr(b'{', text.as_bytes());
            if before.len() < MAX_DOUBTED_BYTES {
                before.extend([&text[..brace.unwrap_or(text.len())], " "]);
            }
            if brace.is_some() && record.error.is_none() {
                if spotter.has_move(before) {
                    let first_number = spotter.first_number(before);
                    record.numbering.doubt(DoubtfulComment { ply, line, inner_brace_line: here, first_number });
                }
                before.clear();
            }
        });
        if !is_closed {
            record.set_error(line, Message::new(keys::PGN_OPEN_COMMENT));
        }
        is_closed
    }

    /// Reads what stands after a result, or before the first game: comments, titles, and moves out of place.
    fn find_game(&mut self, mut previous: Option<&mut Record>) -> Option<Start> {
        // The first text that was passed over, and the first title, each with its line.
        let (mut skipped, mut title) = (None, None);
        let (mut after_gap, mut bytes) = (false, 0);
        loop {
            let (next, line) = (self.tokens.peek(), self.tokens.line_number());
            after_gap |= self.tokens.after_gap;
            if next == Next::Tag && self.tokens.is_at_a_tag() {
                return self.begin_at_a_tag(None);
            }
            // Each word of prose is tried as a move of every game, which takes about a unit of work for each byte.
            let length =
                if next == Next::Fence { 0 } else { prose::stretch(self.tokens.rest(), previous.is_some()).len() };
            if bytes > MAX_PROSE_BYTES && next != Next::End {
                let mut damage = Record::default();
                damage.line = line;
                damage
                    .refuse_as_too_large(line, || Message::new(keys::PGN_TOO_MUCH_TEXT).with("bytes", MAX_PROSE_BYTES));
                self.tokens.skip_line();
                return Some(Start::Damage(damage));
            }
            bytes += length.max(1);
            if !self.tokens.spend(length) {
                return None;
            }
            let stretch = &self.tokens.rest()[..length];
            match next {
                Next::End => break,
                Next::Fence => _ = self.tokens.take_fence(),
                _ if self.reading.spotter.is_unreadable(stretch) => {
                    let key = if previous.is_some() { keys::PGN_UNREADABLE } else { keys::PGN_UNREADABLE_FILE };
                    self.tokens.skip_line();
                    return Some(Start::Damage(Record::with_error(line, Message::new(key))));
                }
                Next::Tag => return self.begin_at_a_tag(None),
                Next::LineComment => self.tokens.take_line_comment(|_| {}),
                Next::Comment => {
                    skipped.get_or_insert_with(|| (line, quote(self.tokens.rest())));
                    let mut nobody = Record::at(line);
                    if !self.read_comment(previous.as_deref_mut().unwrap_or(&mut nobody), false) && previous.is_none() {
                        return Some(Start::Damage(nobody));
                    }
                }
                Next::Word | Next::Sign(_) => {
                    let text = || quote(stretch.trim_end());
                    let opens_a_game = prose::opens_a_game(stretch);
                    match (whose(stretch, line, after_gap, previous.as_deref(), self.reading.spotter), &mut previous) {
                        (Owner::Nobody, _) => {
                            title.get_or_insert_with(|| (line, text()));
                        }
                        (Owner::Previous, Some(game)) => {
                            game.set_error(line, Message::new(keys::PGN_AFTER_RESULT).with("text", text()))
                        }
                        _ => {
                            let mut record = Record::at(line);
                            if let Some((line, text)) = title.filter(|_| !opens_a_game) {
                                record.set_error(line, Message::new(keys::PGN_TITLE_OR_MOVES).with("text", text));
                            }
                            return Some(Start::Game(record));
                        }
                    }
                    self.tokens.take(length);
                }
            }
        }
        let (line, text) = skipped.or(title).filter(|_| previous.is_none())?;
        let key = if text.starts_with("\"{") { keys::PGN_NO_GAME_JSON } else { keys::PGN_NO_GAME };
        Some(Start::Damage(Record::with_error(line, Message::new(key).with("text", text))))
    }
}

/// Adds a word of the main line.
fn add_word(record: &mut Record, word: &str, line: usize, reading: &Reading) {
    let max_moves = reading.max_moves;
    match words::classify(word) {
        Word::Play(number, text) => {
            record.add_number(number);
            if let Some(text) = text {
                record.add_move(text, line, max_moves);
            }
        }
        Word::Choice(letter) => add_choice(record, word, letter, line, reading),
        Word::Result(result) => record.result = Some((result, line)),
        Word::Aside if words::is_a_lone_question_mark(word) && record.question_marks.len() <= max_moves => {
            record.question_marks.push(record.move_count as u32);
        }
        Word::Aside => {}
    }
}

fn add_variation_word(record: &mut Record, word: &str, line: usize, reading: &Reading) {
    match (words::classify(word), record.variations.last_mut()) {
        (Word::Play(_, Some(text)), _) => {
            record.add_to_variations(
                VariationToken::Move { text: cut_short(text).into(), line },
                line,
                reading.max_moves,
            );
        }
        (Word::Choice(letter), Some((_, VariationToken::Move { text, .. })))
            if words::chooses(text, letter, reading.letters) =>
        {
            *text = cut_short(&[text, word].concat()).into();
        }
        _ => {}
    }
}

#[cold]
fn add_choice(record: &mut Record, word: &str, letter: char, line: usize, reading: &Reading) {
    if let Some(last) = record.take_last_move() {
        let chosen = if words::chooses(&last, letter, reading.letters) { word } else { "" };
        record.add_move(&[&last, chosen].concat(), line, reading.max_moves);
    }
}

/// Movetext ends in its result, so where the tag is `0-0`, a last `0-0` is no castling.
fn read_a_score_of_zeros(record: &mut Record) {
    let is_zeros = |text| WrittenResult::parse(text).and_then(WrittenResult::result) == Some(GameResult::DoubleForfeit);
    if record.tag(RESULT).is_some_and(|tag| is_zeros(tag.value)) && record.last_move().is_some_and(is_zeros) {
        record.take_last_move();
    }
}
