//! Text outside any game: a title may be passed over, but moves and unreadable text may not.

use super::words::{INVISIBLE, Number, Word, classify, fence};
use crate::board::Size;
use crate::notation::Breaks;
use crate::notation::move_text::read_move;
use crate::notation::shorthand;
use crate::notation::typeset::plain_characters;
use crate::pgn::tags;
use crate::rules::Spec;

const LARGEST_BOARD: Size = Size::new(16, 16);
const MAX_TITLE_BYTES: usize = 255;
static BREAKS: Breaks = Breaks::new(b"\x1a{}();$", INVISIBLE);

/// Tells moves from prose, before it is known which variant they would be of.
#[derive(Clone, Copy)]
pub struct MoveSpotter(pub &'static [&'static Spec]);

impl MoveSpotter {
    /// The word without its move number, if some variant could read it as a move.
    fn readable(self, word: &str) -> Option<&str> {
        let Word::Play(_, Some(text)) = classify(word) else { return None };
        // Nearly all words of prose stop here. So does a capture by files alone, since `de` is far more likely a word.
        if !text.contains(char::is_numeric) && !plain_characters(text).to_ascii_uppercase().starts_with("O-O") {
            return None;
        }
        let reads_as = |text: &str, spec: &Spec| read_move(text, &spec.dialect, LARGEST_BOARD, &mut Vec::new()).is_ok();
        let reads =
            |spec: &&Spec| reads_as(text, spec) || (!text.is_ascii() && reads_as(&spec.with_letters(text), spec));
        // A piece may have another language's letter, as in `Sf3` or `Крe2`.
        let after_the_letter = text.strip_prefix(char::is_uppercase).map(|rest| rest.trim_start_matches('р'));
        let in_other_letters = |spec: &&Spec| after_the_letter.is_some_and(|rest| reads_as(&format!("♔{rest}"), spec));
        (self.0.iter().any(reads) || self.0.iter().any(in_other_letters)).then_some(text)
    }

    /// `B2` is more likely a group or a room, and `0-0` a score.
    fn is_move(self, word: &str) -> bool {
        self.readable(word).is_some_and(|text| text.len() > 3 || text.contains(char::is_lowercase) || text == "O-O")
    }

    pub fn has_readable_word(self, text: &str) -> bool {
        BREAKS.words(text).any(|word| self.readable(word).is_some())
    }

    pub fn has_move(self, text: &str) -> bool {
        BREAKS.words(text).any(|word| self.is_move(word))
    }

    /// Whether the text holds moves and ends in a result.
    pub fn ends_a_game(self, text: &str) -> bool {
        let ends_in_a_result = ["*", "1-0", "0-1", "1/2", "½"].iter().any(|result| text.trim_end().ends_with(result));
        ends_in_a_result && self.has_move(text)
    }

    /// The first move number in the text, and how many moves come before it.
    pub fn first_number(self, text: &str) -> Option<(usize, Number)> {
        let mut moves = 0;
        for word in BREAKS.words(text) {
            match classify(word) {
                Word::Play(Some(number), _) if word.contains(['.', '…', '．']) => return Some((moves, number)),
                _ => moves += usize::from(self.is_move(word)),
            }
        }
        None
    }

    /// Whether the text is moves, rather than a title.
    pub fn is_movetext(self, text: &str) -> bool {
        let first = BREAKS.words(text).find(|word| !matches!(classify(word), Word::Aside | Word::Play(_, None)));
        let moves = BREAKS.words(text).filter(|word| self.is_move(word)).take(2).count();
        // A row of stars is an ornament.
        let is_result = |word| matches!(classify(word), Word::Result(_)) && text.matches('*').count() < 2;
        let begins_readably = || first.is_some_and(|word| self.readable(word).is_some() || self.is_descriptive(word));
        first.is_some_and(|word| self.is_move(word) || is_result(word))
            || moves >= 2
            || (self.first_number(text).is_some() && (moves == 1 || begins_readably()))
    }

    /// No referee reads `P-K4`, but a game of such moves is no title, and a repair can convert it.
    fn is_descriptive(self, word: &str) -> bool {
        let Word::Play(_, Some(text)) = classify(word) else { return false };
        self.0.iter().flat_map(|spec| shorthand::read(text, &spec.dialect)).any(|pattern| pattern.is_descriptive)
    }

    /// Whether a line that follows moves has nothing of movetext in it, so that it could be the next game's title.
    pub fn is_title(self, line: &str) -> bool {
        let is_result = |word| matches!(classify(word), Word::Result(_));
        line.len() <= MAX_TITLE_BYTES
            && !line.contains(['{', '[', '*'])
            && !BREAKS.words(line).any(is_result)
            && !self.has_readable_word(line)
            && self.first_number(line).is_none()
    }

    /// Whether the line is binary data, or text in another encoding than the one in which it was read.
    pub fn is_unreadable(self, line: &str) -> bool {
        let is_binary =
            |c: char| c == '\u{fffd}' || (c.is_ascii_control() && !c.is_whitespace() && !"\x1a\x1b".contains(c));
        // Two bytes of plain text make a character of at least this value.
        let may_be_misread = line.contains(|c: char| c >= '\u{0909}');
        let byte_orders = [u16::to_le_bytes, u16::to_be_bytes];
        line.contains(is_binary) || (may_be_misread && byte_orders.iter().any(|order| self.hides_a_game(line, *order)))
    }

    /// Plain text that is appended to a UTF-16 file is read two bytes to a character, and then looks like a Chinese
    /// title. This turns the line back into its bytes, and looks for a game in them.
    fn hides_a_game(self, line: &str, to_bytes: fn(u16) -> [u8; 2]) -> bool {
        let bytes: Vec<_> = line.encode_utf16().flat_map(to_bytes).collect();
        let text = String::from_utf8_lossy(&bytes);
        let has_tag =
            text.match_indices('[').any(|(at, _)| tags::opening(&text[at..]).is_some_and(|(name, ..)| name.len() > 2));
        has_tag || self.ends_a_game(&text) || (self.first_number(&text).is_some() && self.has_move(&text))
    }

    /// Whether a line that begins with `[`, and is no tag, looks like a try at one.
    pub fn may_be_meant_as_a_tag(self, line: &str) -> bool {
        line[1..].starts_with(char::is_alphabetic)
            && !line.split_once(']').is_some_and(|(_, after)| self.has_move(after))
    }
}

/// Whether the text begins with White's first move number.
pub fn opens_a_game(text: &str) -> bool {
    text.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(['.', '…', '．']))
}

/// As much of a line as is judged as one title or one run of moves: up to a tag or, after a game, up to a comment.
pub fn stretch(line: &str, ends_at_a_comment: bool) -> &str {
    let stops = |&(at, c): &(usize, char)| match c {
        '[' => at > 0 && (tags::opening(&line[at..]).is_some() || fence(&line[at..]).is_some()),
        '{' | ';' => ends_at_a_comment || at == 0,
        _ => false,
    };
    &line[..line.char_indices().find(stops).map_or(line.len(), |(at, _)| at)]
}
