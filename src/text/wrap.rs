//! How the lines of each language are broken.

use textwrap::WordSeparator;
use textwrap::core::Word;

use super::lang::Lang;

const COLUMNS: usize = 78;

impl Lang {
    /// Breaks text into indented lines for a terminal, where a Chinese character takes two columns.
    pub(crate) fn wrap(self, text: &str, indent: &str) -> String {
        let separator = match self {
            Self::En => WordSeparator::AsciiSpace,
            Self::Zh => WordSeparator::Custom(unicode_words),
        };
        let layout = textwrap::Options::new(COLUMNS)
            .initial_indent(indent)
            .subsequent_indent(indent)
            .word_separator(separator)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(text, layout) + "\n"
    }
}

/// textwrap's own separator for this brings megabytes of dictionaries.
fn unicode_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    Box::new(
        unicode_linebreak::linebreaks(line)
            .map(move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end])),
    )
}
