//! The languages of messages.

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

    /// The language that most of a text is in. A Chinese character counts as much as an English word.
    #[cfg(feature = "api")]
    pub(crate) fn of_text(text: &str) -> Self {
        let characters = text.matches(|c| ('\u{4e00}'..='\u{9fff}').contains(&c)).count();
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).count();
        if characters > words { Self::Zh } else { Self::En }
    }

    /// Reads a language tag such as `zh-CN` by its first part.
    pub fn parse(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|lang| primary.eq_ignore_ascii_case(lang.id()))
    }
}
