//! Position text as people paste it: in a PGN tag, after `fen`, with a closing `/` or `;`, or as EPD.

use super::breaks::Breaks;

/// Operations that are known without the `;` that should end them.
const COMMON_OPCODES: [&str; 9] = ["am", "bm", "c0", "ce", "dm", "fmvn", "hmvc", "id", "pv"];

pub struct Pasted<'a> {
    pub position: &'a str,
    /// The operands of EPD's `hmvc` and `fmvn`.
    pub clock: Option<&'a str>,
    pub move_number: Option<&'a str>,
}

impl<'a> Pasted<'a> {
    /// Whatever is not understood stays in `position`, and is refused there.
    pub fn read(text: &'a str, spaces: &Breaks) -> Self {
        let text = unwrapped(spaces.skip(text).trim_end(), spaces);
        let (position, operations) = text.split_at(start_of_operations(text, spaces));
        let mut pasted = Self { position: position.trim_end().trim_end_matches('/'), clock: None, move_number: None };
        // Text between quotes is an operand, whatever it holds.
        for operation in operations.split('"').step_by(2).flat_map(|outside| outside.split(';')) {
            let mut words = spaces.words(operation);
            match words.next() {
                Some("hmvc") => pasted.clock = words.next(),
                Some("fmvn") => pasted.move_number = words.next(),
                // Ignoring UCI's moves or a tag would mean judging another position, so keep them to be refused.
                Some("moves") => pasted.position = text,
                _ if has_tag(operation) => pasted.position = text,
                _ => {}
            }
        }
        pasted
    }
}

/// Whether a colon follows a letter, as in `moved:d2`. The colon of a time, such as `1:30`, does not.
fn has_tag(text: &str) -> bool {
    let mut before_colons = text.split(':').rev().skip(1);
    before_colons.any(|name| name.ends_with(char::is_alphabetic))
}

/// The position inside `[FEN "..."]`, `position fen ...` and the like.
fn unwrapped<'a>(text: &'a str, spaces: &Breaks) -> &'a str {
    let mut text = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text).trim();
    for label in ["position", "fen", "epd"] {
        let (word, rest) = spaces.split(text);
        if word.trim_end_matches(':').eq_ignore_ascii_case(label) {
            text = spaces.skip(rest);
        }
    }
    text.strip_prefix(['"', '“']).and_then(|text| text.strip_suffix(['"', '”'])).unwrap_or(text)
}

/// Operations begin at a `;`, or with an opcode after the four fields of EPD.
fn start_of_operations(text: &str, spaces: &Breaks) -> usize {
    let semicolon = text.find(';');
    let mut rest = &text[..semicolon.unwrap_or(text.len())];
    let end = rest.len();
    for place in 0.. {
        rest = spaces.skip(rest);
        let (word, after) = spaces.split(rest);
        let is_name =
            word.len() > 1 && word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric);
        if word.is_empty() || (place >= 4 && is_name && (semicolon.is_some() || COMMON_OPCODES.contains(&word))) {
            break;
        }
        rest = after;
    }
    end - rest.len()
}
