//! Splitting text into words, quickly.

/// For each byte, whether it is one of these.
pub const fn byte_set(mut bytes: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [byte, rest @ ..] = bytes {
        set[*byte as usize] = true;
        bytes = rest;
    }
    set
}

/// The characters that end a word: white space and some more. ASCII is looked up in a table,
/// since splitting by `char` took a tenth of an audit.
pub struct Breaks {
    /// For each byte, whether a break could start with it.
    may_start_break: [bool; 256],
    beyond_ascii: &'static [char],
}

impl Breaks {
    pub const fn new(ascii: &[u8], beyond_ascii: &'static [char]) -> Self {
        let mut may_start_break = byte_set(ascii);
        let mut byte = 0;
        while byte < 256 {
            may_start_break[byte] |= byte >= 128 || (byte as u8 as char).is_whitespace();
            byte += 1;
        }
        Self { may_start_break, beyond_ascii }
    }

    fn has(&self, c: char) -> bool {
        if c.is_ascii() {
            self.may_start_break[c as usize]
        } else {
            c.is_whitespace() || self.beyond_ascii.contains(&c)
        }
    }

    /// The text before the first break, and the rest.
    pub fn split<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let mut end = text.bytes().position(|byte| self.may_start_break[usize::from(byte)]).unwrap_or(text.len());
        if text.as_bytes().get(end).is_some_and(|byte| !byte.is_ascii()) {
            end = self.first_break(text);
        }
        text.split_at(end)
    }

    #[cold]
    fn first_break(&self, text: &str) -> usize {
        text.find(|c| self.has(c)).unwrap_or(text.len())
    }

    /// The text without its leading breaks. No break and a single space are by far the most common, so they go first.
    pub fn skip<'a>(&self, text: &'a str) -> &'a str {
        let is_plain = |byte: u8| !self.may_start_break[usize::from(byte)];
        match *text.as_bytes() {
            [] => text,
            [first, ..] if is_plain(first) => text,
            [b' ', second, ..] if is_plain(second) => &text[1..],
            _ => self.skip_many(text),
        }
    }

    #[inline(never)]
    fn skip_many<'a>(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c| self.has(c))
    }

    pub fn words<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            let (word, rest) = self.split(self.skip(text));
            text = rest;
            (!word.is_empty()).then_some(word)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_at_breaks_within_ascii_and_beyond() {
        let words: Vec<_> = Breaks::new(b",", &['，']).words(" a,,é1\u{b}王\u{3000}b，c\u{85}").collect();
        assert_eq!(words, ["a", "é1", "王", "b", "c"]);
    }
}
