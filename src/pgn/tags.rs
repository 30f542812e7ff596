//! Tag pairs: their names, and their text in both directions.

use std::borrow::Cow;

use crate::notation::{Breaks, byte_set};

pub const WHITE: &str = "White";
pub const BLACK: &str = "Black";
pub const PLY_COUNT: &str = "PlyCount";
pub const EVENT: &str = "Event";
pub const SITE: &str = "Site";
pub const DATE: &str = "Date";
pub const LINK: &str = "Link";
pub const RESULT: &str = "Result";
pub const VARIANT: &str = "Variant";
pub const SET_UP: &str = "SetUp";
pub const FEN: &str = "FEN";
pub const OPTIONS: &str = "Options";
pub const ENDING: &str = "Ending";
pub const TERMINATION: &str = "Termination";
pub const TIME_CONTROL: &str = "TimeControl";
/// Engine runners write these where the sides' times differ.
pub const SIDES_TIME_CONTROLS: [&str; 2] = ["WhiteTimeControl", "BlackTimeControl"];

/// The seven-tag roster without `Result`, and what stands for an unknown value.
pub const ROSTER: [(&str, &str); 6] =
    [(EVENT, "?"), (SITE, "?"), (DATE, "????.??.??"), ("Round", "?"), (WHITE, "?"), (BLACK, "?")];
/// The tags that the service writes itself.
pub const RESERVED: [&str; 7] = [RESULT, VARIANT, SET_UP, FEN, OPTIONS, ENDING, TERMINATION];

/// The tags with which a pairing may begin.
pub const OF_A_PAIRING: [&str; 7] = [EVENT, SITE, DATE, "Round", "Board", WHITE, BLACK];

pub const MAX_TAGS: usize = 202;
pub const MAX_TAG_BYTES: usize = 64 * 1024;

/// A known name in the case that the standard gives it, and any other as it is.
pub fn standard_case(name: &str) -> &str {
    let mut known = ROSTER.iter().map(|(name, _)| *name).chain(RESERVED);
    known.find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// The tag that this name is one slip away from, where ignoring it would change the verdict unseen.
/// The tags that nearly every game has are passed over, since measuring them would take a twentieth of an audit's time.
pub fn misspelling_of(name: &str) -> Option<&'static str> {
    if matches!(name, EVENT | "Round" | "Opening" | TIME_CONTROL) {
        return None;
    }
    let known = match name.bytes().next()?.to_ascii_uppercase() {
        b'V' => VARIANT,
        b'O' => OPTIONS,
        b'R' => RESULT,
        b'E' => ENDING,
        b'T' => TERMINATION,
        _ => return None,
    };
    let distance = || strsim::osa_distance(&name.to_lowercase(), &known.to_lowercase());
    (name != known && name.len().abs_diff(known.len()) <= 1 && distance() == 1).then_some(known)
}

static IS_IN_NAMES: [bool; 256] = byte_set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-");

pub fn is_name_character(c: char) -> bool {
    c.is_ascii() && IS_IN_NAMES[c as usize]
}

static WHITE_SPACE: Breaks = Breaks::new(b"", &[]);

/// Splits `[Name "rest` into the name, the opening quote and the rest.
pub fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = WHITE_SPACE.skip(text.strip_prefix('[')?);
    let (name, rest) = text.split_at(text.bytes().position(|byte| !IS_IN_NAMES[usize::from(byte)])?);
    let mut rest = WHITE_SPACE.skip(rest).chars();
    let quote = rest.next().filter(|quote| matches!(quote, '"' | '“' | '”' | '„'))?;
    (!name.is_empty()).then_some((name, quote, rest.as_str()))
}

/// Whether the text opens a tag and has no bracket to close it.
pub fn may_go_on(text: &str) -> bool {
    text[1..].trim_start().starts_with(is_name_character) && !text.trim_end().ends_with(']')
}

/// Reads the tag at the start of `text`: its name, its value and its length.
pub fn read(text: &str) -> Option<(&str, Cow<'_, str>, usize)> {
    let (name, opening_quote, rest) = opening(text)?;
    let plain = memchr::memchr2(b'"', b'\\', rest.as_bytes())
        .filter(|&end| opening_quote == '"' && rest[end..].starts_with("\"]"));
    let (value, after) = match plain {
        Some(end) => (rest[..end].into(), &rest[end + 2..]),
        // A Windows path, or half of a character in Big5 or GBK, may end in a backslash that escapes nothing.
        None => read_value(rest, opening_quote, true).or_else(|| read_value(rest, opening_quote, false))?,
    };
    Some((name, value, text.len() - after.len()))
}

/// A quote that was not escaped is part of the value, unless the closing bracket follows it.
fn read_value(text: &str, opening_quote: char, has_escapes: bool) -> Option<(Cow<'_, str>, &str)> {
    let is_quote = |c: char| c == '"' || (opening_quote != '"' && matches!(c, '“' | '”' | '„'));
    let (mut value, mut characters) = (String::new(), text.chars());
    let mut has_bracket = false;
    loop {
        let mut character = characters.next()?;
        if has_escapes && character == '\\' && characters.as_str().starts_with(['"', '\\']) {
            character = characters.next()?;
        } else if is_quote(character) {
            if let Some(after) = characters.as_str().trim_start().strip_prefix(']') {
                return Some((value.into(), after));
            }
            // With both a bracket and a bare quote, the value has most likely run into the next tag.
            if has_bracket {
                return None;
            }
        }
        has_bracket |= character == '[';
        value.push(character);
    }
}

/// Text that can stand between braces, on one line.
pub fn as_comment(text: &str) -> String {
    let plain = |c: char| match c {
        '{' => '(',
        '}' => ')',
        _ => printable(c),
    };
    text.replace("\r\n", " ").chars().map(plain).collect()
}

/// The same for a comment that was read, which keeps any `{` that it has.
pub fn within_braces(text: &str) -> Cow<'_, str> {
    match on_a_line(text) {
        text if text.contains('}') => text.replace('}', ")").into(),
        text => text,
    }
}

/// The text with a space in place of each character that would end its line or drive a terminal.
pub fn on_a_line(text: &str) -> Cow<'_, str> {
    // With no early exit, the compiler looks at many bytes at once.
    if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        text.into()
    } else {
        text.chars().map(printable).collect()
    }
}

/// A space in place of a character that would end the line or drive a terminal.
fn printable(c: char) -> char {
    if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c }
}

pub fn write(name: &str, value: &str, out: &mut String) {
    let mut value = on_a_line(value);
    if memchr::memchr2(b'\\', b'"', value.as_bytes()).is_some() {
        value = value.replace('\\', "\\\\").replace('"', "\\\"").into();
    }
    out.extend(["[", name, " \"", &value, "\"]\n"]);
}

/// Writes the roster, and then the other tags in ASCII order, as the standard asks. A blank line follows.
pub fn write_all(mut tags: Vec<(&str, &str)>, out: &mut String) {
    for (name, unknown) in ROSTER.into_iter().chain([(RESULT, "*")]) {
        let place = tags.iter().position(|(given, _)| *given == name);
        write(name, place.map_or(unknown, |place| tags.remove(place).1), out);
    }
    tags.sort_unstable();
    for (name, value) in tags {
        write(name, value, out);
    }
    out.push('\n');
}
