//! The languages of messages, and how their lines are broken.

use textwrap::WordSeparator;
use textwrap::core::Word;

const COLUMNS: usize = 78;

/// A language that messages can be shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Chinese, in simplified characters.
    Zh,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// `en` or `zh`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// Reads a language tag such as `zh-CN` by its first part.
    pub fn parse(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|lang| primary.eq_ignore_ascii_case(lang.id()))
    }

    /// Breaks text into indented lines for a terminal, where a Chinese character takes two columns.
    #[cfg(feature = "api")]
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
