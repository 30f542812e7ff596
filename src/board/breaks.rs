/// The characters that end a word: white space and some more. ASCII is looked up in a table,
/// since splitting by `char` took a tenth of an audit.
pub struct Breaks {
    /// For each byte, whether a break could start with it.
    suspects: [bool; 256],
    beyond_ascii: &'static [char],
}

impl Breaks {
    pub const fn new(ascii: &[u8], beyond_ascii: &'static [char]) -> Self {
        let mut suspects = [true; 256];
        let mut byte = 0;
        while byte < 128 {
            suspects[byte] = (byte as u8 as char).is_whitespace();
            byte += 1;
        }
        let mut index = 0;
        while index < ascii.len() {
            suspects[ascii[index] as usize] = true;
            index += 1;
        }
        Self { suspects, beyond_ascii }
    }

    fn has(&self, c: char) -> bool {
        if c.is_ascii() { self.suspects[c as usize] } else { c.is_whitespace() || self.beyond_ascii.contains(&c) }
    }

    /// The text before the first break, and the rest.
    #[inline(always)]
    pub fn split<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let mut end = text.bytes().position(|byte| self.suspects[usize::from(byte)]).unwrap_or(text.len());
        if text.as_bytes().get(end).is_some_and(|byte| !byte.is_ascii()) {
            end = self.first_break(text);
        }
        text.split_at(end)
    }

    #[cold]
    fn first_break(&self, text: &str) -> usize {
        text.find(|c| self.has(c)).unwrap_or(text.len())
    }

    pub fn skip<'a>(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c| self.has(c))
    }

    pub fn words<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            let word;
            (word, text) = self.split(self.skip(text));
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
