//! Users' text within our own.

use super::keys;
use super::message::Message;

const MAX_ECHO: usize = 80;
/// More known names than this are listed only if none is near.
const MAX_KNOWN: usize = 15;

/// Whether the character could drive a terminal, reorder a line or forge a new one.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

/// A user's text, printable and cut short.
pub fn echo(text: &str) -> String {
    let mut ends = text.char_indices().map(|(at, _)| at).skip(MAX_ECHO - 1);
    match (ends.next(), ends.next()) {
        (Some(cut), Some(_)) => printable(&text[..cut]) + "…",
        _ => printable(text),
    }
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", echo(text))
}

/// The known name that `name` is a slip of: one that is a third of its letters away at most, or else the only
/// one that begins with it.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = echo(name).to_lowercase();
    let distances = known.iter().map(|&known| (strsim::damerau_levenshtein(&typed, &known.to_lowercase()), known));
    let (distance, nearest) = distances.min_by_key(|(distance, _)| *distance)?;
    let mut begun = known.iter().copied().filter(|known| typed.len() >= 3 && known.starts_with(&typed));
    if distance <= nearest.len() / 3 { Some(nearest) } else { begun.next().filter(|_| begun.next().is_none()) }
}

/// Says that `name` is none of the `known` ones, and which is near if one is. `what` is the kind of thing that it names.
pub fn unknown(what: Message, name: &str, known: &[&str]) -> Message {
    let nearest = nearest(name, known);
    let key = match known.len() {
        0 => keys::UNKNOWN_NONE,
        _ if nearest.is_none() => keys::UNKNOWN,
        1..=MAX_KNOWN => keys::UNKNOWN_FEW,
        _ => keys::UNKNOWN_NEAR,
    };
    let message = Message::new(key).with("what", what).with("name", quote(name)).with("known", known.join(", "));
    message.with_some("nearest", nearest.map(|nearest| nearest.to_string()))
}
