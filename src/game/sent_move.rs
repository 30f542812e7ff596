//! A move that is yet to be read.

/// A move as a client sent it.
#[derive(Clone, Copy)]
pub struct SentMove<'a> {
    pub text: &'a str,
    /// The piece that a board library names beside the two squares.
    pub promotion: Option<char>,
}

impl<'a> From<&'a str> for SentMove<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, promotion: None }
    }
}

impl SentMove<'_> {
    /// The work beyond that of any move: a long text has many steps, and a promotion has the legal ones listed.
    pub fn reading_cost(self) -> u64 {
        self.text.len() as u64 / 8 + 4 * u64::from(self.promotion.is_some())
    }
}
