//! Tag pairs: their names, and their text in both directions.

pub const EVENT: &str = "Event";
pub const RESULT: &str = "Result";
pub const VARIANT: &str = "Variant";
pub const SET_UP: &str = "SetUp";
pub const FEN: &str = "FEN";
pub const OPTIONS: &str = "Options";
pub const ENDING: &str = "Ending";
pub const TERMINATION: &str = "Termination";

/// The seven-tag roster without `Result`, and what stands for an unknown value.
pub const ROSTER: [(&str, &str); 6] =
    [(EVENT, "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];
/// The tags that the service writes itself.
pub const RESERVED: [&str; 7] = [RESULT, VARIANT, SET_UP, FEN, OPTIONS, ENDING, TERMINATION];

pub const MAX_TAGS: usize = 200;
pub const MAX_TAG_BYTES: usize = 64 * 1024;

/// A known name in its usual case, and any other as it is.
pub fn usual_name(name: &str) -> &str {
    let mut known = ROSTER.iter().map(|(name, _)| *name).chain(RESERVED);
    known.find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// The tag that this name is one slip away from, where ignoring it would change the verdict unseen.
pub fn misspelling_of(name: &str) -> Option<&'static str> {
    let is_slip = |known: &&str| {
        name.len().abs_diff(known.len()) <= 1
            && name.as_bytes().first().map(u8::to_ascii_uppercase) == known.bytes().next()
            && !name.eq_ignore_ascii_case(known)
            && strsim::damerau_levenshtein(&name.to_lowercase(), &known.to_lowercase()) == 1
    };
    [VARIANT, OPTIONS, RESULT, ENDING, TERMINATION].into_iter().find(is_slip)
}

pub fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
}

/// Splits `[Name "rest` into the name, the opening quote and the rest.
pub(super) fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, rest) = text.split_at(text.find(|c| !is_name_character(c))?);
    let mut rest = rest.trim_start().chars();
    let quote = rest.next().filter(|quote| matches!(quote, '"' | '“' | '”' | '„'))?;
    (!name.is_empty()).then_some((name, quote, rest.as_str()))
}

/// Reads the tag at the start of `text`: its name, its value and the text after it.
/// A quote that was not escaped is part of the value, unless the closing bracket follows it.
pub(super) fn read(text: &str) -> Option<(&str, String, &str)> {
    let (name, opening_quote, rest) = opening(text)?;
    let is_quote = |c: char| c == '"' || (opening_quote != '"' && matches!(c, '“' | '”'));
    let (mut value, mut characters) = (String::new(), rest.chars());
    let mut has_bare_quote = false;
    loop {
        let mut character = characters.next()?;
        if character == '\\' && characters.as_str().starts_with(['"', '\\']) {
            character = characters.next()?;
        } else if is_quote(character) {
            if let Some(after) = characters.as_str().trim_start().strip_prefix(']') {
                // With both, the value has most likely swallowed the next tag.
                return (!(has_bare_quote && value.contains('['))).then_some((name, value, after));
            }
            has_bare_quote = true;
        }
        value.push(character);
    }
}

pub(super) fn write(name: &str, value: &str, out: &mut String) {
    out.extend(["[", name, " \"", &value.replace('\\', "\\\\").replace('"', "\\\""), "\"]\n"]);
}
