//! Move text, read without a position. docs/notation.md lists what is forgiven.

use super::token::{Dialect, Form, Marks, Token, Verb, Wing};
use super::typeset::{CROSS, plain_characters};
use crate::board::Kind;
use crate::board::Size;
use crate::board::Square;

pub const MAX_MOVE_BYTES: usize = 2 * 1024;
/// What a player writes beside a move with which a draw was offered.
const DRAW_OFFER: &[u8] = b"(=)";
pub const EN_PASSANT_MARKS: [&str; 5] = ["e.p.", "e.p", "ep", "(ep)", "(e.p.)"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    Null,
    TooLong,
    Syntax,
    OffBoard,
    NeedsOrigin,
    UnknownLetter,
    /// It has a capital that is none of the piece letters in use.
    OtherLetters,
    SmallLetter,
    UnknownVerb,
    VerbShape(&'static Verb),
}

/// The step that could not be read, its place in the move, and why.
#[derive(Debug)]
pub struct MoveParseError {
    pub step: usize,
    pub text: String,
    pub why: Unreadable,
}

/// Reads every step of a move into `tokens`.
pub fn read_move(text: &str, dialect: &Dialect, size: Size, tokens: &mut Vec<Token>) -> Result<(), MoveParseError> {
    tokens.clear();
    if let Some(token) = read_step_fast(text, dialect, size) {
        tokens.push(token);
        return Ok(());
    }
    scan_move(text, dialect, size, tokens)
}

fn scan_move(text: &str, dialect: &Dialect, size: Size, tokens: &mut Vec<Token>) -> Result<(), MoveParseError> {
    if text.len() > MAX_MOVE_BYTES {
        return Err(MoveParseError { step: 0, text: text.into(), why: Unreadable::TooLong });
    }
    let refuse = |why| Err(MoveParseError { step: 0, text: text.trim().into(), why });
    if text.contains(CROSS as char) {
        return refuse(Unreadable::Syntax);
    }
    let text = plain_characters(text);
    let text = without_number(text.trim_ascii_start());
    if is_null_move(text.trim_ascii()) {
        return refuse(Unreadable::Null);
    }
    for (step, bytes) in text.as_bytes().split(|&byte| byte == b'/').enumerate() {
        match read_step(bytes, dialect, size) {
            Ok(token) => tokens.push(token),
            Err(why) => {
                let text = String::from_utf8_lossy(bytes.trim_ascii()).replace(CROSS as char, "×");
                return Err(MoveParseError { step, text, why });
            }
        }
    }
    Ok(())
}

/// The move of `1. e4`, `1...e5` or `... e5`.
fn without_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…', ' ']);
    if after_digits.starts_with(['.', '…']) && !rest.is_empty() { rest } else { text }
}

/// The ways in which programs write a pass.
pub fn is_null_move(text: &str) -> bool {
    ["Z0", "0000", "@@@@", "<>"].contains(&text)
        || (!text.is_empty() && plain_characters(text).bytes().all(|byte| byte == b'-'))
}

/// `e2e4`, `e4`, `exd5`, `Nxe4+` and `Nbd2`: most moves of a game, read at a tenth of the scanner's cost.
#[inline(always)] // See `judge_move_fast`.
pub fn read_step_fast(text: &str, dialect: &Dialect, size: Size) -> Option<Token> {
    if text.len() > MAX_MOVE_BYTES {
        return None;
    }
    // A byte below `a` or `1` wraps around to a large number, so one comparison checks both ends of the range.
    let file = |letter: u8| Some(letter.wrapping_sub(b'a')).filter(|file| *file < size.files);
    let square = |letter: u8, digit: u8| {
        let rank = Some(digit.wrapping_sub(b'1')).filter(|rank| *rank < size.ranks.min(9));
        Some(Square::new(file(letter)?, rank?))
    };
    let mut marks = Marks::default();
    let text = take_marks(text.as_bytes(), &mut marks);
    let [before @ .., to_file, to_rank] = text else { return None };
    if matches!(text, b"O-O" | b"O-O-O") {
        let wing = if text.len() == 3 { Wing::King } else { Wing::Queen };
        return Some(Token { marks, ..Token::new(Form::Castling(wing)) });
    }
    let to = square(*to_file, *to_rank)?;
    marks.capture = before.ends_with(b"x");
    let piece = |letter| Some(Kind(letter)).filter(|kind| dialect.letters.iter().any(|known| known == kind));
    let (named, file) = match *before {
        [letter, digit @ b'1'..=b'9'] | [letter, digit @ b'1'..=b'9', b'-' | b'x'] => {
            return Some(Token { marks, ..Token::new(Form::Plain { from: square(letter, digit)?, to }) });
        }
        [] => (None, None),
        [letter @ b'a'..=b'p', b'x'] => (None, Some(file(letter)?)),
        [letter] | [letter, b'x'] => (Some(piece(letter)?), None),
        [letter, hint] | [letter, hint, b'x'] => (Some(piece(letter)?), Some(file(hint)?)),
        _ => return None,
    };
    let form = Form::Short { file, rank: None, to };
    dialect.short_forms.then_some(Token { form, named, becomes: None, marks })
}

/// Takes `+`, `#`, `!` and `?` off the end of a step, and notes the first two.
fn take_marks<'a>(mut step: &'a [u8], marks: &mut Marks) -> &'a [u8] {
    while let [rest @ .., mark @ (b'+' | b'#' | b'!' | b'?')] = step {
        marks.check |= *mark == b'+';
        marks.mate |= *mark == b'#';
        step = rest;
    }
    step
}

fn read_step(step: &[u8], dialect: &Dialect, size: Size) -> Result<Token, Unreadable> {
    let mut step = step.trim_ascii();
    if step.is_empty() {
        return Err(Unreadable::Empty);
    }
    let mut marks = Marks::default();
    step = take_marks(step, &mut marks);
    if let Some(before_offer) = step.strip_suffix(DRAW_OFFER) {
        step = take_marks(before_offer.trim_ascii_end(), &mut marks);
    }
    let before_mark = EN_PASSANT_MARKS.iter().find_map(|mark| step.strip_suffix(mark.as_bytes()));
    if let Some(capture) = before_mark.filter(|_| dialect.en_passant) {
        step = take_marks(capture.trim_ascii_end(), &mut marks);
    }
    // German and Russian sheets put the capture mark last: `Sd5:`, `ed:`. After a longer word, a colon ends a verb.
    if let [capture @ .., b':' | CROSS] = step
        && matches!(capture, [_, _] | [.., b'0'..=b'9'] | [.., b'0'..=b'9' | b'=', _])
    {
        (step, marks.capture) = (capture, true);
    }
    let token = if let [b'O' | b'o' | b'0', b'-', ..] = step {
        read_castling(step)?
    } else if step.iter().any(u8::is_ascii_lowercase) {
        Scanner { rest: step, dialect, size, has_capture_mark: false }.step()?
    } else {
        read_capitals(step, dialect, size)?
    };
    Ok(Token { marks: Marks { capture: marks.capture || token.marks.capture, ..marks }, ..token })
}

fn read_castling(step: &[u8]) -> Result<Token, Unreadable> {
    match step.to_ascii_uppercase().as_slice() {
        b"O-O" | b"0-0" => Ok(Token::new(Form::Castling(Wing::King))),
        b"O-O-O" | b"0-0-0" => Ok(Token::new(Form::Castling(Wing::Queen))),
        _ => Err(Unreadable::Syntax),
    }
}

/// Reads a step that is all in capitals, such as `E2E4`. Short forms with a piece or file in front are refused,
/// since the `B` of `BXC3` could be a Bishop or the b-file.
fn read_capitals(step: &[u8], dialect: &Dialect, size: Size) -> Result<Token, Unreadable> {
    let mut folded = step.to_ascii_lowercase();
    if let [piece, b'a'..=b'p', b'1'..=b'9', ..] = folded.as_mut_slice() {
        piece.make_ascii_uppercase();
    }
    let token = Scanner { rest: &folded, dialect, size, has_capture_mark: false }.step()?;
    match token.form {
        Form::Files { .. } => Err(Unreadable::Syntax),
        Form::Short { file, rank, .. } if token.named.is_some() || file.or(rank).is_some() => Err(Unreadable::Syntax),
        _ => Ok(token),
    }
}

struct Scanner<'a> {
    rest: &'a [u8],
    dialect: &'a Dialect,
    size: Size,
    has_capture_mark: bool,
}

/// A file and a rank from zero, which may be off any board.
type Coordinates = (u8, u8);

impl Scanner<'_> {
    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let (&byte, rest) = self.rest.split_first().filter(|(byte, _)| wanted(**byte))?;
        self.rest = rest;
        Some(byte)
    }

    fn file(&mut self) -> Option<u8> {
        self.take(|byte| byte.is_ascii_lowercase() && byte != b'x').map(|byte| byte - b'a')
    }

    /// `0` and numbers with a leading zero give a rank that is off any board.
    fn rank(&mut self) -> Option<u8> {
        let mut number = self.take(|byte| byte.is_ascii_digit())? - b'0';
        while let Some(digit) = self.take(|byte| byte.is_ascii_digit()) {
            let leading_zero = number == 0;
            number = if leading_zero { 99 } else { number.saturating_mul(10).saturating_add(digit - b'0') };
        }
        Some(number.wrapping_sub(1))
    }

    fn coordinates(&mut self) -> Option<Coordinates> {
        let before = self.rest;
        let found = self.file().and_then(|file| Some((file, self.rank()?)));
        if found.is_none() {
            self.rest = before;
        }
        found
    }

    fn separator(&mut self) -> Option<u8> {
        let separator = self.take(|byte| matches!(byte, b'-' | b'x' | b':' | b'>' | CROSS));
        self.has_capture_mark |= matches!(separator, Some(b'x' | b':' | CROSS));
        separator
    }

    /// Between two whole squares there may be white space too: `e2 e4`, `e2 - e4`.
    fn spaced_separator(&mut self) -> Option<u8> {
        let is_spaced = self.rest.first().is_some_and(u8::is_ascii_whitespace);
        if !is_spaced {
            return self.separator();
        }
        self.rest = self.rest.trim_ascii_start();
        let separator = self.separator();
        self.rest = self.rest.trim_ascii_start();
        separator.or(Some(b'-'))
    }

    fn square(&self, (file, rank): Coordinates) -> Result<Square, Unreadable> {
        let on_board = file < self.size.files && rank < self.size.ranks;
        if on_board { Ok(Square::new(file, rank)) } else { Err(Unreadable::OffBoard) }
    }

    /// What may follow the last square: the victim (`xH`), then a new piece (`=B`, `(B)` or `b`).
    fn suffix(&mut self) -> Result<Option<Kind>, Unreadable> {
        if let [b'x' | CROSS, victim, rest @ ..] = self.rest
            && victim.is_ascii_alphabetic()
        {
            self.rest = rest;
            self.has_capture_mark = true;
        }
        let is_piece = |letter: u8| self.dialect.letters.contains(&Kind(letter)) || b"QRBN".contains(&letter);
        match *self.rest {
            [] => Ok(None),
            [b'=', letter] | [b'(', letter, b')'] if letter.is_ascii_alphabetic() => {
                Ok(Some(Kind(letter.to_ascii_uppercase())))
            }
            [letter] if letter != b'x' && is_piece(letter.to_ascii_uppercase()) => {
                Ok(Some(Kind(letter.to_ascii_uppercase())))
            }
            _ => Err(Unreadable::Syntax),
        }
    }

    fn step(mut self) -> Result<Token, Unreadable> {
        // A colon after a word ends a verb. After a piece or a square, as in `Nb:d2`, it is a capture mark.
        let word = self.rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        if word > 2 && self.rest.get(word) == Some(&b':') {
            return self.special(word);
        }
        let named = self.take(|byte| byte.is_ascii_uppercase()).map(Kind);
        let (file, rank) = (self.file(), self.rank());
        let separator = if file.and(rank).is_some() { self.spaced_separator() } else { self.separator() };
        let (origin, to) = match (self.coordinates(), file.zip(rank)) {
            (Some(to), _) => ((file, rank), to),
            (None, Some(only)) if separator.is_none() => ((None, None), only),
            (None, None) if let (None, Some(from), None | Some(b'x' | b':' | CROSS)) = (named, file, separator) => {
                return self.capture_between_files(from);
            }
            _ => return Err(Unreadable::Syntax),
        };
        let becomes = self.suffix()?;
        let to = self.square(to)?;
        let form = match (origin, separator) {
            ((Some(file), Some(rank)), Some(b'>')) => {
                let verb = self.dialect.arrow.ok_or(Unreadable::Syntax)?;
                Form::Special { verb, first: self.square((file, rank))?, second: Some(to) }
            }
            ((Some(file), Some(rank)), _) => Form::Plain { from: self.square((file, rank))?, to },
            ((None, Some(_)), _) if named.is_none() => return Err(Unreadable::Syntax),
            (_, Some(b'>')) | ((None, None), Some(b'-')) => return Err(Unreadable::Syntax),
            _ if !self.dialect.short_forms => return Err(Unreadable::NeedsOrigin),
            _ if named.is_some_and(|kind| !self.dialect.letters.contains(&kind)) => {
                return Err(Unreadable::UnknownLetter);
            }
            ((Some(file), None), _)
                if named.is_none() && file >= self.size.files && self.dialect.letters.contains(&Kind(b'A' + file)) =>
            {
                return Err(Unreadable::SmallLetter);
            }
            ((file, rank), _) => {
                self.square((file.unwrap_or(0), rank.unwrap_or(0)))?;
                Form::Short { file, rank, to }
            }
        };
        Ok(self.token(form, named, becomes))
    }

    /// The rest of `ed`, `exd` or `ed=Q`, once its first file is read.
    fn capture_between_files(mut self, from: u8) -> Result<Token, Unreadable> {
        let to = self.file().ok_or(Unreadable::Syntax)?;
        let becomes = self.suffix()?;
        if !self.dialect.short_forms || from.abs_diff(to) != 1 || from.max(to) >= self.size.files {
            return Err(Unreadable::Syntax);
        }
        Ok(self.token(Form::Files { from, to }, None, becomes))
    }

    fn token(&self, form: Form, named: Option<Kind>, becomes: Option<Kind>) -> Token {
        Token { form, named, becomes, marks: Marks { capture: self.has_capture_mark, ..Marks::default() } }
    }

    fn special(mut self, colon: usize) -> Result<Token, Unreadable> {
        let name = &self.rest[..colon];
        let verb = self.dialect.verbs.iter().find(|verb| verb.name.as_bytes().eq_ignore_ascii_case(name));
        let verb = verb.ok_or(Unreadable::UnknownVerb)?;
        let misshapen = Unreadable::VerbShape(verb);
        self.rest = &self.rest[colon + 1..];
        let first = self.coordinates().ok_or(misshapen)?;
        let separator = self.separator();
        let second = self.coordinates();
        let becomes = self.suffix().map_err(|_| misshapen)?;
        let chosen = verb.choices.is_empty() || becomes.is_some_and(|kind| verb.choices.contains(&kind.0));
        let dangling = separator.is_some() && second.is_none();
        if dangling || !chosen || !verb.squares.contains(&(1 + usize::from(second.is_some()))) {
            return Err(misshapen);
        }
        let second = second.map(|second| self.square(second)).transpose()?;
        let form = Form::Special { verb, first: self.square(first)?, second };
        Ok(self.token(form, None, becomes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    #[test]
    fn the_fast_path_reads_a_step_as_the_scanner_does() {
        let longer = |texts: &Vec<String>| {
            Some(texts.iter().flat_map(|text| "abhix0189+#!-NO".chars().map(move |c| format!("{text}{c}"))).collect())
        };
        let mut read_fast = 0;
        for text in std::iter::successors(Some(vec![String::new()]), longer).take(6).flatten() {
            for spec in Variant::all().iter().map(|variant| variant.spec) {
                let Some(token) = read_step_fast(&text, &spec.dialect, spec.size) else { continue };
                let mut tokens = Vec::new();
                scan_move(&text, &spec.dialect, spec.size, &mut tokens).unwrap();
                assert_eq!(tokens, [token], "{text}");
                read_fast += 1;
            }
        }
        assert!(read_fast > 500);
    }
}
