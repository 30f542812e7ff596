//! The options that variants have, and the values that each takes. Requests name them as text; the rules read them through typed keys.

use std::borrow::Cow;

use strum::{VariantArray, VariantNames};

use super::time_control::TimeControl;
use crate::notation::MAX_COUNTER;
use crate::text::{Message, keys, quote};

pub const REPETITION: OptionKey<u32> = OptionKey::count("repetition", 2);
pub const NO_CAPTURE_LIMIT: OptionKey<u32> = OptionKey::count("no_capture_limit", 1);
pub const CLAIM_REPETITION: OptionKey<u32> = OptionKey::count("claim_repetition", 2);
pub const CLAIM_LIMIT: OptionKey<u32> = OptionKey::count("claim_limit", 1);
/// The name of the option that chooses one of a variant's laws.
pub const LAWS: &str = "laws";
pub const TIMEOUT: OptionKey<Timeout> = OptionKey::choice("timeout");
pub const RESIGNATION: OptionKey<Resignation> = OptionKey::choice("resignation");
pub const DEAD_POSITION: OptionKey<DeadPosition> = OptionKey::choice("dead_position");
pub const AFTER_END: OptionKey<AfterEnd> = OptionKey::choice("after_end");

pub const ILLEGAL_MOVES: OptionKey<IllegalMoves> = OptionKey::choice("illegal_moves");
pub const TIME_CONTROL: OptionKey<Option<TimeControl>> = OptionKey {
    name: "time_control",
    domain: Domain::TimeControl,
    decode: |value| if let OptionValue::TimeControl(control) = value { Some(control.clone()) } else { None },
};

/// The option `time_control`, as every variant has it.
pub const UNTIMED: OptionSpec =
    OptionSpec { name: TIME_CONTROL.name, domain: Domain::TimeControl, default: OptionValue::TimeControl(None) };
/// PGN's word for no time control.
pub const NO_TIME_CONTROL: &str = "-";

/// The most letters in an option that lists pieces: as many as an 8×8 board holds.
pub const MAX_LETTERS: usize = 64;

/// What a flag fall does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Timeout {
    Loss,
    /// It draws when the other side lacks the material to win.
    Material,
    /// It also draws when a search proves that the other side cannot win.
    Proof,
    /// Like `Material`, and one Knight or one Bishop never wins on time. Only chess has this one and the next.
    LoneMinor,
    /// It draws only against a bare King.
    BareKing,
}

/// The `timeout` option of the warfare variants: every choice before `LoneMinor`.
pub const WARFARE_TIMEOUT: OptionSpec = OptionSpec {
    domain: Domain::Choice(<Timeout as VariantNames>::VARIANTS.split_at(Timeout::LoneMinor as usize).0),
    name: TIMEOUT.name,
    default: OptionValue::Choice("proof"),
};

/// What a resignation does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Resignation {
    Loss,
    /// It draws when the other side lacks the material to win.
    Material,
    /// It draws when the other side cannot win.
    Proof,
}

/// Whether a position in which neither side can win is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum DeadPosition {
    Claim,
    Off,
}

/// What becomes of the moves that a record has after its game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum AfterEnd {
    Violation,
    Warn,
}

/// What becomes of an illegal move among those that have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum IllegalMoves {
    Violation,
    /// It is carried out as it is written, as in a rapid game in which nobody objected (FIDE A.5.2).
    Stand,
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Zero, which turns the rule off, or a number from `least` up.
    Count {
        least: u32,
    },
    Choice(&'static [&'static str]),
    /// Some of these capitals, each any number of times. Where the sides differ, Black's follow White's after a `/`.
    Letters(&'static str),
    TimeControl,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Count(u32),
    Choice(&'static str),
    /// In alphabetical order.
    Letters(Cow<'static, str>),
    TimeControl(Option<TimeControl>),
}

impl std::fmt::Display for OptionValue {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Count(count) => count.fmt(formatter),
            Self::Choice(choice) => choice.fmt(formatter),
            Self::Letters(letters) => letters.fmt(formatter),
            Self::TimeControl(Some(control)) => control.fmt(formatter),
            Self::TimeControl(None) => NO_TIME_CONTROL.fmt(formatter),
        }
    }
}

/// An option whose value the rules read as a `T`.
pub struct OptionKey<T> {
    pub name: &'static str,
    domain: Domain,
    pub(super) decode: fn(&OptionValue) -> Option<T>,
}

impl OptionKey<u32> {
    const fn count(name: &'static str, least: u32) -> Self {
        let decode = |value: &_| if let OptionValue::Count(count) = *value { Some(count) } else { None };
        Self { name, domain: Domain::Count { least }, decode }
    }

    pub const fn by_default(&self, count: u32) -> OptionSpec {
        OptionSpec { name: self.name, domain: self.domain, default: OptionValue::Count(count) }
    }
}

impl OptionKey<Cow<'static, str>> {
    pub const fn letters(name: &'static str, known: &'static str) -> Self {
        let decode =
            |value: &_| if let OptionValue::Letters(letters) = value { Some(Cow::clone(letters)) } else { None };
        Self { name, domain: Domain::Letters(known), decode }
    }

    pub const fn by_default(&self, letters: &'static str) -> OptionSpec {
        OptionSpec { name: self.name, domain: self.domain, default: OptionValue::Letters(Cow::Borrowed(letters)) }
    }
}

impl<T: VariantArray + VariantNames + Copy> OptionKey<T> {
    /// An option whose values are the variants of an enum.
    pub const fn choice(name: &'static str) -> Self {
        let decode = |value: &OptionValue| {
            let index = <T as VariantNames>::VARIANTS.iter().position(|&id| *value == OptionValue::Choice(id))?;
            Some(<T as VariantArray>::VARIANTS[index])
        };
        Self { name, domain: Domain::Choice(<T as VariantNames>::VARIANTS), decode }
    }

    /// `index` is the default as a number, such as `Timeout::Proof as usize`.
    pub const fn by_default_choice(&self, index: usize) -> OptionSpec {
        let default = OptionValue::Choice(<T as VariantNames>::VARIANTS[index]);
        OptionSpec { name: self.name, domain: self.domain, default }
    }
}

/// An option as one variant has it.
#[derive(Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub domain: Domain,
    pub(super) default: OptionValue,
}

impl OptionSpec {
    /// The option `laws`. The first is the default.
    pub const fn laws(ids: &'static [&'static str]) -> Self {
        Self { name: LAWS, domain: Domain::Choice(ids), default: OptionValue::Choice(ids[0]) }
    }
    /// The words that it takes, if it is a choice among words.
    pub fn choices(&self) -> Option<&'static [&'static str]> {
        match self.domain {
            Domain::Choice(choices) => Some(choices),
            Domain::Count { .. } | Domain::Letters(_) | Domain::TimeControl => None,
        }
    }

    pub fn description(&self) -> Message {
        Message::composed(["option-", self.name].concat())
    }

    pub fn label(&self) -> Message {
        Message::composed(["label-", self.name].concat())
    }

    pub(super) fn read(&self, text: &str) -> Result<OptionValue, Message> {
        let refuse = |key| Message::new(key).with("name", quote(self.name)).with("value", quote(text));
        let word = text.trim();
        match self.domain {
            Domain::Count { least } => {
                // Some JSON writers give every number a fraction.
                let count = word.strip_suffix(".0").unwrap_or(word).parse().ok();
                let count = count.filter(|count| *count == 0 || (least..=MAX_COUNTER).contains(count));
                let refusal = || refuse(keys::REFUSED_OPTION_COUNT).with("least", least).with("most", MAX_COUNTER);
                count.map(OptionValue::Count).ok_or_else(refusal)
            }
            Domain::Choice(choices) => match choices.iter().find(|choice| **choice == word) {
                Some(choice) => Ok(OptionValue::Choice(choice)),
                None => Err(refuse(keys::REFUSED_OPTION_CHOICE).with("choices", choices.join(", "))),
            },
            Domain::Letters(known) => {
                let is_known = |letter: char| known.contains(letter.to_ascii_uppercase());
                let is_a_list = |list: &str| (1..=MAX_LETTERS).contains(&list.len()) && list.chars().all(is_known);
                if !word.splitn(2, '/').all(is_a_list) {
                    return Err(refuse(keys::REFUSED_OPTION_LETTERS).with("letters", known).with("most", MAX_LETTERS));
                }
                let mut lists: Vec<_> = word.split('/').map(in_alphabetical_order).collect();
                lists.dedup();
                Ok(OptionValue::Letters(lists.join("/").into()))
            }
            Domain::TimeControl if word.is_empty() || word == NO_TIME_CONTROL => Ok(OptionValue::TimeControl(None)),
            Domain::TimeControl => match word.parse::<TimeControl>() {
                Ok(control) => Ok(OptionValue::TimeControl(Some(control))),
                Err(error) => Err(error.message),
            },
        }
    }
}

fn in_alphabetical_order(letters: &str) -> String {
    let mut letters: Vec<_> = letters.to_ascii_uppercase().chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}
