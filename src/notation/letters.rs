//! The letters that other languages give the pieces of chess.

use arrayvec::ArrayString;

use super::token::Dialect;
use super::typeset::{half_width, plain_characters};

/// King, Queen, Rook, Bishop and Knight, in this order everywhere.
const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];
const FIGURINES: [char; 5] = ['♔', '♕', '♖', '♗', '♘'];

/// Each set, and the languages that use it.
pub const LANGUAGES: [(&[&str], &str); 15] = [
    (&["en"], "K Q R B N"),
    (&["de", "da", "no", "nb", "nn", "sv"], "K D T L S"),
    (&["fr"], "R D T F C"),
    (&["es", "it"], "R D T A C"),
    (&["pt"], "R D T B C"),
    (&["nl"], "K D T L P"),
    (&["cs", "sk"], "K D V S J"),
    (&["pl"], "K H W G S"),
    (&["hu"], "K V B F H"),
    (&["fi"], "K D T L R"),
    (&["is"], "K D H B R"),
    (&["et"], "K L V O R"),
    (&["ro"], "R D T N C"),
    (&["ru"], "Кр Ф Л С К"),
    (&["uk"], "Кр Ф Т С К"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters([ArrayString<4>; 5]);

impl Letters {
    /// Reads a language's code, or five different capitals.
    pub fn parse(text: &str) -> Option<Self> {
        let is_named = |codes: &[&str]| codes.iter().any(|code| code.eq_ignore_ascii_case(text));
        let symbols: Vec<&str> = match LANGUAGES.iter().find(|(codes, _)| is_named(codes)) {
            Some((_, symbols)) => symbols.split(' ').collect(),
            None if text.chars().all(char::is_uppercase) => text.split_inclusive(|_| true).take(6).collect(),
            None => return None,
        };
        let symbols: [&str; 5] = symbols.try_into().ok()?;
        let looks = symbols.map(|symbol| symbol.chars().map(as_latin).collect::<String>());
        let are_different = (1..5).all(|place| !looks[..place].contains(&looks[place]));
        are_different
            .then(|| Self(symbols.map(|symbol| ArrayString::from(symbol).expect("a character has four bytes at most"))))
    }

    /// Whether they change how a variant's moves are written: they are not English, and its pieces are those of chess.
    pub fn matter_in(self, dialect: &Dialect) -> bool {
        let has_chess_set = dialect.letters.iter().all(|kind| kind.0 == b'P' || ENGLISH.contains(&kind.letter()));
        has_chess_set && self.0.iter().flat_map(|symbol| symbol.chars()).ne(ENGLISH)
    }

    pub fn has(self, letter: char) -> bool {
        self.0.iter().any(|symbol| symbol.chars().eq([letter]))
    }

    /// English notation in these letters.
    pub fn write(self, notation: &str) -> String {
        let mut text = String::new();
        for character in notation.chars() {
            match ENGLISH.iter().position(|&letter| letter == character) {
                Some(piece) => text.push_str(&self.0[piece]),
                None => text.push(character),
            }
        }
        text
    }

    /// A move with figurines in place of these letters, which reads the same under any letters.
    /// `None` if it has a capital that is none of them.
    pub fn read(self, text: &str) -> Option<String> {
        let text: String = text.chars().map(as_latin).collect();
        let steps: Option<Vec<_>> = text.split('/').map(|step| self.read_step(step)).collect();
        Some(steps?.join("/"))
    }

    fn read_step(self, step: &str) -> Option<String> {
        let is_castling = plain_characters(step).contains("O-O");
        let is_all_capitals = !step.contains(|c: char| c.is_ascii_lowercase());
        let has_a_verb = step
            .split_once(':')
            .is_some_and(|(word, _)| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic()));
        if is_castling || is_canonical_promotion(step.trim()) {
            return Some(step.into());
        }
        let (mut read, mut rest) = (String::new(), step);
        while let Some(character) = rest.chars().next() {
            let after = &rest[character.len_utf8()..];
            // In `E2XD3` the capitals are files and a capture mark, and in `FIRE:C3` a verb.
            let is_no_piece =
                is_all_capitals && (character == 'X' || after.starts_with(|c: char| c.is_ascii_digit()) || has_a_verb);
            // After the last square, a small letter is a promotion too: `e8=d`, `e8d`.
            let is_small_promotion = character.is_lowercase()
                && read.ends_with(|c: char| c.is_ascii_digit() || c == '=' || c == '(')
                && !after.contains(|c: char| c.is_alphanumeric() || c == '?');
            let piece = if is_no_piece {
                None
            } else if is_small_promotion {
                self.leading_piece(&character.to_uppercase().to_string())
                    .map(|(piece, _)| (piece, character.len_utf8()))
            } else {
                self.leading_piece(rest)
            };
            match piece {
                Some((piece, length)) => {
                    read.push(FIGURINES[piece]);
                    rest = &rest[length..];
                }
                None if character.is_uppercase() && !is_no_piece => return None,
                None => {
                    read.push(character);
                    rest = after;
                }
            }
        }
        Some(read)
    }

    /// The piece whose symbol the text begins with, and the symbol's length. The King comes first, since `Кр` begins with `К`.
    fn leading_piece(self, text: &str) -> Option<(usize, usize)> {
        let length_of = |symbol: &ArrayString<4>| {
            let mut written = text.chars();
            let is_there = symbol.chars().all(|letter| written.next().map(as_latin) == Some(as_latin(letter)));
            is_there.then(|| text.len() - written.as_str().len())
        };
        self.0.iter().enumerate().find_map(|(piece, symbol)| Some((piece, length_of(symbol)?)))
    }

    /// What `parse` takes, in words.
    pub fn choices() -> String {
        let codes: Vec<_> = LANGUAGES.iter().flat_map(|(codes, _)| codes.iter().copied()).collect();
        format!("one of {}, or five different capitals for King, Queen, Rook, Bishop and Knight", codes.join(", "))
    }
}

/// `e7e8q`
fn is_canonical_promotion(step: &str) -> bool {
    matches!(step.as_bytes(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', b'q' | b'r' | b'b' | b'n'])
}

/// Full-width letters, and the Cyrillic ones that look like Latin ones. People type whichever their keyboard has.
fn as_latin(character: char) -> char {
    match character {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        'р' => 'p',
        'К' => 'K',
        'О' => 'O',
        'С' => 'C',
        'Т' => 'T',
        _ => half_width(character),
    }
}
