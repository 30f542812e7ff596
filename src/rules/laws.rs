//! Whose rules a game is played under: an edition of the FIDE Laws, a site's practice or a program's.

use std::ops::RangeInclusive;

use super::option_spec::OptionSpec;

/// A year, and a month from 1 to 12.
pub type Month = (u16, u8);

/// One value of the option `laws`.
#[derive(Debug, PartialEq, Eq)]
pub struct Laws {
    pub id: &'static str,
    /// The options whose defaults differ from the variant's own.
    pub defaults: &'static [OptionSpec],
    /// What a site did before it changed its practice. Its records do not say which of the two they were played under.
    pub former_defaults: &'static [OptionSpec],
    pub origin: Origin,
    /// Up to this month, only repetitions in a row drew a game without a claim.
    pub repetitions_in_a_row_until: Option<Month>,
    /// Whether the game is drawn as soon as neither side could force a mate with its Knights and Bishops.
    pub minor_pieces_draw: bool,
    /// Whether a record has the move that was made after the flag had fallen.
    pub records_late_move: bool,
    /// Whether a draw may be agreed only once both sides have moved (FIDE 5.2.3).
    pub bars_early_agreement: bool,
}

/// What shows, in a record's tags, that it was played under some laws.
#[derive(Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was played over the board in one of these months.
    Period(RangeInclusive<Month>),
    /// Its `Site` or `Link` names this host.
    Site {
        host: &'static str,
        /// The parts of the site that only show games that were played elsewhere.
        relays: &'static [&'static str],
    },
    /// It has one of the tags that this program writes.
    Program { tags: &'static [&'static str] },
}

impl Laws {
    /// Laws that differ from the variant's own in nothing.
    pub const fn new(id: &'static str, origin: Origin) -> Self {
        Self {
            id,
            defaults: &[],
            former_defaults: &[],
            origin,
            repetitions_in_a_row_until: None,
            minor_pieces_draw: false,
            records_late_move: false,
            bars_early_agreement: false,
        }
    }
}
