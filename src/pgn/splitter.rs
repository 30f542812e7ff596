//! Splits text into games. It holds one game at a time, and nothing in it recurses.

use super::record::{PgnError, PgnErrorKind, Record, Tag};
use super::tags::{self, EVENT, MAX_TAG_BYTES, MAX_TAGS};
use super::words::{self, SPACES, WORD_ENDS, Word};
use crate::board::token::MAX_MOVE_BYTES;
use crate::text::{Message, quote};

const USUAL_MOVETEXT_BYTES: usize = 512;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    BeforeGame,
    Tags,
    Moves,
    AfterResult,
}

struct Comment {
    line: usize,
    has_move: bool,
}

#[derive(Default)]
pub struct Splitter {
    max_moves: usize,
    line: usize,
    place: Place,
    record: Record,
    pub finished: Option<Record>,
    any_finished: bool,
    comment: Option<Comment>,
    skips_line: bool,
    /// How deep the variations are, and the line of the outermost.
    depth: usize,
    variation_line: usize,
    /// Whether a blank line has come since the last tag or result. Among tags, a comment counts too.
    after_gap: bool,
    /// The line of the latest word of movetext.
    movetext_line: usize,
    /// A broken tag on a line of its own in a game with no result. What follows tells whose it is.
    stray_tag: Option<PgnError>,
    /// The start of the comment that the file begins with.
    preamble: Option<(usize, String)>,
    /// Whether a comment that runs to the end of the first line holds the end of a game.
    first_line_hides_game: bool,
    /// Text that was skipped as a title since the last game: its line and its start.
    title: Option<(usize, String)>,
}

impl Splitter {
    pub fn new(max_moves: usize) -> Self {
        Self { max_moves, ..Self::default() }
    }

    pub fn begin_line(&mut self, number: usize, text: &str) {
        let text = SPACES.skip(text);
        self.line = number;
        self.after_gap |= text.is_empty();
        self.skips_line = false;
        if self.comment.is_none() && text.starts_with('%') {
            self.skip_line_comment(text);
        }
        if self.comment.is_some() && tags::read(text).is_some() {
            self.close_game();
        }
    }

    fn skip_line_comment(&mut self, text: &str) {
        self.skips_line = true;
        self.first_line_hides_game |= self.line == 1 && words::ends_a_game(text);
    }

    fn claim_stray_tag(&mut self) {
        if let Some(error) = self.stray_tag.take() {
            self.record.spoil(error);
        }
    }

    fn spoil(&mut self, line: usize, cause: Message) {
        if self.place == Place::BeforeGame {
            self.record.line = line;
            self.place = Place::Moves;
        }
        self.record.spoil(PgnError::syntax(line, cause));
    }

    fn close_game(&mut self) {
        self.claim_stray_tag();
        if let Some(comment) = self.comment.take() {
            self.spoil(comment.line, Message::new("pgn-open-comment"));
        }
        if std::mem::take(&mut self.depth) > 0 {
            self.spoil(self.variation_line, Message::new("pgn-open-variation"));
        }
        if std::mem::take(&mut self.place) != Place::BeforeGame {
            self.finished = Some(std::mem::take(&mut self.record));
            self.any_finished = true;
        }
    }

    fn open_game(&mut self, place: Place) {
        let stray_tag = self.stray_tag.take();
        self.close_game();
        self.record.line = stray_tag.as_ref().map_or(self.line, |error| error.line);
        self.record.error = stray_tag;
        self.record.movetext.reserve(USUAL_MOVETEXT_BYTES);
        self.place = place;
        self.title = None;
    }

    pub fn finish(&mut self) -> Option<Record> {
        if std::mem::take(&mut self.first_line_hides_game) && self.line == 1 {
            self.spoil(1, Message::new("pgn-lost-line-ends"));
        }
        let has_no_game = !self.any_finished && self.place == Place::BeforeGame && self.comment.is_none();
        if let Some((line, text)) = self.preamble.take().or(self.title.take()).filter(|_| has_no_game) {
            let key = match text {
                _ if text.contains('\u{fffd}') => "pgn-no-game.binary",
                _ if text.starts_with("\"{") => "pgn-no-game.json",
                _ => "pgn-no-game",
            };
            self.spoil(line, Message::new(key).with("text", text));
        }
        self.close_game();
        self.finished.take()
    }

    /// Reads one thing from the start of `text`, and returns the rest.
    pub fn step<'a>(&mut self, text: &'a str) -> &'a str {
        if self.skips_line {
            return "";
        }
        if self.comment.is_some() {
            return self.read_comment(text);
        }
        let text = SPACES.skip(text);
        match text.as_bytes().first() {
            None => return text,
            Some(b'[') => return self.read_tag(text),
            Some(b';') => self.skip_line_comment(text),
            Some(b'{') => {
                self.comment = Some(Comment { line: self.line, has_move: false });
                self.after_gap |= self.place == Place::Tags;
                if self.place == Place::BeforeGame && !self.any_finished {
                    self.preamble.get_or_insert_with(|| (self.line, quote(text)));
                }
            }
            Some(_) if matches!(self.place, Place::BeforeGame | Place::AfterResult) => return self.read_outside(text),
            Some(b'(') => {
                self.place = Place::Moves;
                self.variation_line = if self.depth == 0 { self.line } else { self.variation_line };
                self.depth += 1;
            }
            Some(b')') if self.depth > 0 => self.depth -= 1,
            Some(b')') => self.spoil(self.line, Message::new("pgn-stray-parenthesis")),
            Some(b'}') => self.spoil(self.line, Message::new("pgn-stray-brace")),
            Some(b'$') => return text[1..].trim_start_matches(|c: char| c.is_ascii_digit()),
            Some(_) => return self.read_words(text),
        }
        &text[1..]
    }

    fn read_comment<'a>(&mut self, text: &'a str) -> &'a str {
        let brace = memchr::memchr2(b'{', b'}', text.as_bytes());
        let (inside, rest) = text.split_at(brace.unwrap_or(text.len()));
        if rest.starts_with('}') {
            self.comment = None;
        } else if let Some(comment) = &mut self.comment {
            comment.has_move = comment.has_move || words::has_move(inside);
            // Either the comment holds a brace, or it was left open and has swallowed moves.
            if comment.has_move && !rest.is_empty() && self.record.error.is_none() && self.place != Place::BeforeGame {
                let (line, here) = (comment.line, self.line);
                self.spoil(line, Message::new("pgn-comment-holds-moves").with("line", here));
            }
        }
        rest.get(1..).unwrap_or_default()
    }

    fn read_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let among_moves = self.place == Place::Moves && self.movetext_line == self.line;
        let Some((name, value, rest)) = tags::read(text) else {
            self.read_broken_tag(text, among_moves);
            return "";
        };
        if among_moves {
            self.spoil(self.line, Message::new("pgn-tag-among-moves").with("name", quote(name)));
        }
        if self.place != Place::Tags || self.follows_a_game_of_tags_alone(name) {
            self.open_game(Place::Tags);
        }
        self.after_gap = false;
        self.add_tag(Tag { name: tags::usual_name(name).into(), value, line: self.line });
        rest
    }

    fn follows_a_game_of_tags_alone(&self, name: &str) -> bool {
        let tags = &self.record.tags;
        let repeats_first = tags.first().is_some_and(|tag| tag.name.eq_ignore_ascii_case(name));
        repeats_first && (self.after_gap || (tags[0].name == EVENT && tags.len() > 1))
    }

    fn read_broken_tag(&mut self, text: &str, among_moves: bool) {
        let cause = Message::new("pgn-broken-tag").with("text", quote(text));
        let may_open_game = text[1..].starts_with(char::is_alphabetic)
            && !among_moves
            && !text.split_once(']').is_some_and(|(_, after)| words::has_move(after));
        self.skips_line = true;
        self.after_gap = false;
        match self.place {
            Place::Moves if may_open_game => {
                self.stray_tag.get_or_insert(PgnError::syntax(self.line, cause));
                return;
            }
            Place::Moves | Place::Tags => {}
            Place::BeforeGame | Place::AfterResult => self.open_game(Place::Tags),
        }
        self.spoil(self.line, cause);
    }

    fn add_tag(&mut self, tag: Tag) {
        let record = &mut self.record;
        if record.tags.len() >= MAX_TAGS || record.weight() + tag.weight() > 2 * MAX_TAG_BYTES {
            let cause = Message::new("pgn-too-many-tags").with("tags", MAX_TAGS).with("bytes", 2 * MAX_TAG_BYTES);
            return record.spoil(PgnError { kind: PgnErrorKind::TooLarge, ..PgnError::syntax(tag.line, cause) });
        }
        match record.tag(&tag.name) {
            None => record.tags.push(tag),
            Some(earlier) if earlier.value == tag.value => {}
            Some(earlier) => {
                let cause = Message::new("pgn-repeated-tag").with("name", quote(&tag.name)).with("line", earlier.line);
                record.spoil(PgnError::syntax(tag.line, cause));
            }
        }
    }

    /// Text before a game or after its result: a title, a game without tags, or moves out of place.
    fn read_outside<'a>(&mut self, text: &'a str) -> &'a str {
        let after_result = self.place == Place::AfterResult;
        let stops = |&(at, c): &(usize, char)| match c {
            '[' => tags::opening(&text[at..]).is_some(),
            '{' | ';' => after_result,
            _ => false,
        };
        let (stretch, rest) = text.split_at(text.char_indices().find(stops).map_or(text.len(), |(at, _)| at));
        let result_line = self.record.result.map(|(_, line)| line);
        // The closer to a result, the less it takes for text to count as moves.
        let holds_moves = words::is_movetext(stretch)
            || (after_result && !self.after_gap && words::has_move(stretch))
            || (after_result && result_line == Some(self.line) && words::has_readable_word(stretch));
        if !holds_moves {
            self.title.get_or_insert_with(|| (self.line, quote(stretch.trim_end())));
            return rest;
        }
        if after_result
            && (result_line == Some(self.line) || !(self.record.tags.is_empty() || words::opens_a_game(text)))
        {
            self.spoil(self.line, Message::new("pgn-after-result").with("text", quote(stretch.trim_end())));
            self.skips_line = rest.is_empty();
            return rest;
        }
        let title = self.title.take().filter(|_| !words::opens_a_game(text));
        self.open_game(Place::Moves);
        if let Some((line, title)) = title {
            self.spoil(line, Message::new("pgn-title-or-moves").with("text", title));
        }
        text
    }

    /// Reads a word, and those that plainly follow it.
    fn read_words<'a>(&mut self, mut text: &'a str) -> &'a str {
        self.place = Place::Moves;
        self.movetext_line = self.line;
        self.claim_stray_tag();
        loop {
            let (word, rest) = WORD_ENDS.split(text);
            match words::classify(word) {
                Word::Move(text) if self.depth == 0 => self.add_move(text),
                Word::Result(result) if self.depth == 0 => {
                    self.record.result = Some((result, self.line));
                    self.place = Place::AfterResult;
                    self.after_gap = false;
                    return rest;
                }
                _ => {}
            }
            match rest.as_bytes() {
                [b' ', next, ..] if next.is_ascii_alphanumeric() => text = &rest[1..],
                _ => return rest,
            }
        }
    }

    fn add_move(&mut self, text: &str) {
        let record = &mut self.record;
        record.move_count += 1;
        if record.move_count <= self.max_moves {
            // A move that is cut here is still too long, and is reported as that.
            record.movetext.push_str(&text[..text.ceil_char_boundary(MAX_MOVE_BYTES + 1)]);
            record.movetext.push(' ');
        } else if record.error.is_none() {
            let cause = Message::new("pgn-too-many-moves").with("limit", self.max_moves);
            record.spoil(PgnError { kind: PgnErrorKind::TooLarge, ..PgnError::syntax(self.line, cause) });
        }
    }
}
