//! Writes movetext in PGN's export format: numbered, and in lines that fit a screen.

use std::borrow::Cow;

use super::items::Item;
use super::read::words::{DRAW_OFFER, is_bare_move};
use super::tags;
use crate::board::Color;
use crate::game::Position;
use crate::notation::PlyNumber;
use crate::text::is_unprintable;

const MAX_COLUMNS: usize = 79;
/// The standard allows lines of 255 bytes. A comment's words are broken only where one would not fit in that.
const MAX_WORD_BYTES: usize = 250;

/// Where a line has got to.
#[derive(Clone, Copy)]
struct Line {
    next: PlyNumber,
    /// Where a variation that opens now begins.
    last: PlyNumber,
}

pub struct Movetext {
    text: String,
    column: usize,
    line: Line,
    /// The lines that the open variations branch from.
    outer: Vec<Line>,
    /// Whether a `(` waits to be written before the next word.
    is_opening: bool,
    /// Whether a move of Black's would not stand right after White's.
    is_interrupted: bool,
}

impl Movetext {
    /// It goes on from `text`, which is empty or ends a line.
    pub fn after(text: String, start: &Position) -> Self {
        let line = Line { next: start.ply_number(), last: start.ply_number() };
        Self { text, column: 0, line, outer: Vec::new(), is_opening: false, is_interrupted: true }
    }

    /// The number of the next move.
    pub fn number(&self) -> String {
        self.line.next.to_string()
    }

    /// `text` must be one word.
    pub fn add_move(&mut self, text: &str) {
        let count = self.line.next;
        if count.side() == Color::White || self.is_interrupted {
            // A number is not parted from its move.
            self.push([itoa::Buffer::new().format(count.move_number()), count.dots(), " ", text]);
        } else {
            self.push([text]);
        }
        (self.line, self.is_interrupted) = (Line { next: count.plus(1), last: count }, false);
    }

    pub fn add(&mut self, item: &Item) {
        match item {
            Item::Move { text, .. } => self.add_move(&as_one_word(text)),
            Item::Nag(nag) => self.push(["$", itoa::Buffer::new().format(*nag)]),
            Item::Blank => self.push(["?"]),
            Item::DrawOffer => self.push([DRAW_OFFER]),
            Item::Comment(text) => self.comment(text),
            Item::LineComment(text) => self.line_comment(text),
            Item::Open => {
                self.write_any_bracket();
                self.outer.push(self.line);
                (self.line.next, self.is_opening, self.is_interrupted) = (self.line.last, true, true);
            }
            Item::Close => {
                self.write_any_bracket();
                self.make_room(1);
                self.text.push(')');
                self.column += 1;
                (self.line, self.is_interrupted) = (self.outer.pop().unwrap_or(self.line), true);
            }
        }
    }

    /// Adds a comment at this point, unless it is blank. No text can close it.
    pub fn comment(&mut self, text: &str) {
        let text = tags::within_braces(text);
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        self.is_interrupted = true;
        if text.len() + "{}".len() < MAX_COLUMNS {
            return self.push(["{", text, "}"]);
        }
        for line in wrap(&["{", text, "}"].concat()) {
            // In the first column, these would begin an escape or a tag.
            self.push([if line.starts_with(['%', '[']) { " " } else { "" }, &line]);
        }
    }

    fn line_comment(&mut self, text: &str) {
        for line in wrap(tags::on_a_line(text).trim()).iter().filter(|line| !line.is_empty()) {
            self.push(["; ", line]);
            self.text.push('\n');
            (self.column, self.is_interrupted) = (0, true);
        }
    }

    /// Ends it with its result and a blank line.
    pub fn finish(mut self, result: &str) -> String {
        self.push([result]);
        self.text + "\n\n"
    }

    fn write_any_bracket(&mut self) {
        if self.is_opening {
            self.push([]);
        }
    }

    /// Adds a word that is made of these parts, on a new line unless it fits.
    /// A turn that is longer than a line stands alone: white space in it would end the move.
    fn push<const N: usize>(&mut self, parts: [&str; N]) {
        let length = usize::from(self.is_opening) + parts.iter().map(|part| part.len()).sum::<usize>();
        self.make_room(1 + length);
        if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        if std::mem::take(&mut self.is_opening) {
            self.text.push('(');
        }
        parts.into_iter().for_each(|part| self.text.push_str(part));
        self.column += length;
    }

    fn make_room(&mut self, columns: usize) {
        if self.column > 0 && self.column + columns > MAX_COLUMNS {
            self.text.push('\n');
            self.column = 0;
        }
    }
}

fn wrap(text: &str) -> Vec<Cow<'_, str>> {
    let options = textwrap::Options::new(MAX_COLUMNS - 1).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let has_an_overlong_word = text.len() > MAX_WORD_BYTES && text.split(' ').any(|word| word.len() > MAX_WORD_BYTES);
    textwrap::wrap(text, options.break_words(has_an_overlong_word))
}

/// Text that would not read back as the same one move is made an unreadable word, so that a bad move stays bad.
fn as_one_word(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"+#=-".contains(&byte);
    if matches!(text.as_bytes(), [b'A'..=b'z', .., b'1'..=b'9'] | [b'A'..=b'z', .., b'1'..=b'9', b'+'])
        && text.bytes().all(is_plain)
    {
        return text.into();
    }
    let text = match text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((played, piece)) => format!("{played}={piece}"),
        None => text.into(),
    };
    if is_bare_move(&text) && !text.starts_with('%') && !text.contains(is_unprintable) {
        return text.into();
    }
    let is_safe = |c: char| c.is_alphanumeric() || "+#=:>-".contains(c);
    format!("_{}_", text.replace(|c| !is_safe(c), "_")).into()
}
