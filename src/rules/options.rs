//! A variant's options. Requests name them as text; the rules read them through typed keys.

use std::borrow::Cow;

use strum::{VariantArray, VariantNames};

use crate::board::MAX_COUNTER;
use crate::text::{Message, quote, unknown};

pub const REPETITION: OptionKey<u32> = OptionKey::count("repetition", 2);
pub const NO_CAPTURE_LIMIT: OptionKey<u32> = OptionKey::count("no_capture_limit", 1);
pub const CLAIM_REPETITION: OptionKey<u32> = OptionKey::count("claim_repetition", 2);
pub const CLAIM_LIMIT: OptionKey<u32> = OptionKey::count("claim_limit", 1);
pub const TIMEOUT: OptionKey<Timeout> = OptionKey::choice("timeout");
pub const RESIGNATION: OptionKey<Resignation> = OptionKey::choice("resignation");
pub const DEAD_POSITION: OptionKey<DeadPosition> = OptionKey::choice("dead_position");
pub const AFTER_END: OptionKey<AfterEnd> = OptionKey::choice("after_end");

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
    /// Like `Material`, and one Knight or one Bishop never wins on time. Only chess has it, so it comes last.
    LoneMinor,
}

/// The `timeout` option of the warfare variants: every choice before `LoneMinor`.
pub const WARFARE_TIMEOUT: OptionSpec = OptionSpec {
    domain: Domain::Choice(<Timeout as VariantNames>::VARIANTS.split_at(Timeout::LoneMinor as usize).0),
    name: TIMEOUT.name,
    default: OptionValue::Choice("material"),
};

/// What a resignation does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Resignation {
    Loss,
    /// It draws when the other side cannot win.
    Proof,
}

/// Whether a draw may be claimed where neither side can win.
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

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Zero, which turns the rule off, or a number from `least` up.
    Count {
        least: u32,
    },
    Choice(&'static [&'static str]),
    /// Some of these capitals, each any number of times.
    Letters(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Count(u32),
    Choice(&'static str),
    /// In alphabetical order.
    Letters(Cow<'static, str>),
}

impl std::fmt::Display for OptionValue {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Count(count) => count.fmt(formatter),
            Self::Choice(choice) => choice.fmt(formatter),
            Self::Letters(letters) => letters.fmt(formatter),
        }
    }
}

/// An option whose value the rules read as a `T`.
pub struct OptionKey<T> {
    name: &'static str,
    domain: Domain,
    decode: fn(&OptionValue) -> Option<T>,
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
    default: OptionValue,
}

impl OptionSpec {
    /// The words that it takes, if it is a choice among words.
    pub fn choices(&self) -> Option<&'static [&'static str]> {
        match self.domain {
            Domain::Choice(choices) => Some(choices),
            Domain::Count { .. } | Domain::Letters(_) => None,
        }
    }

    pub fn description(&self) -> Message {
        Message::new(["option-", self.name].concat())
    }

    pub fn label(&self) -> Message {
        Message::new(["label-", self.name].concat())
    }

    fn read(&self, text: &str) -> Result<OptionValue, Message> {
        let refuse = |key| Message::new(key).with("name", quote(self.name)).with("value", quote(text));
        let word = text.trim();
        match self.domain {
            Domain::Count { least } => {
                // Some JSON writers give every number a fraction.
                let count = word.strip_suffix(".0").unwrap_or(word).parse().ok();
                let count = count.filter(|count| *count == 0 || (least..=MAX_COUNTER).contains(count));
                let refusal = || refuse("refused-option-count").with("least", least).with("most", MAX_COUNTER);
                count.map(OptionValue::Count).ok_or_else(refusal)
            }
            Domain::Choice(choices) => match choices.iter().find(|choice| **choice == word) {
                Some(choice) => Ok(OptionValue::Choice(choice)),
                None => Err(refuse("refused-option-choice").with("choices", choices.join(", "))),
            },
            Domain::Letters(known) => {
                let is_known = |letter: char| known.contains(letter.to_ascii_uppercase());
                if !(1..=MAX_LETTERS).contains(&word.len()) || !word.chars().all(is_known) {
                    return Err(refuse("refused-option-letters").with("letters", known).with("most", MAX_LETTERS));
                }
                let mut letters: Vec<_> = word.to_ascii_uppercase().chars().collect();
                letters.sort_unstable();
                Ok(OptionValue::Letters(letters.into_iter().collect()))
            }
        }
    }
}

/// The options of one variant, and which of them were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    variant_id: &'static str,
    specs: &'static [OptionSpec],
    /// Empty until an option is set, so that the defaults cost no allocation. Then it has a slot for each spec.
    given: Vec<Option<OptionValue>>,
}

impl Options {
    pub const fn defaults(variant_id: &'static str, specs: &'static [OptionSpec]) -> Self {
        Self { variant_id, specs, given: Vec::new() }
    }

    #[inline(always)]
    pub fn get<T>(&self, key: &OptionKey<T>) -> T {
        let index = self.index_of(key.name).expect("the rules read only their own game's options");
        let value = self.given_at(index).unwrap_or(&self.specs[index].default);
        (key.decode)(value).expect("a value is checked against its domain when it is set")
    }

    pub fn has(&self, name: &str) -> bool {
        self.index_of(name).is_some()
    }

    /// Whether the variant has this option, and takes this value for it.
    pub fn takes(&self, name: &str, text: &str) -> bool {
        self.index_of(name).is_some_and(|index| self.specs[index].read(text).is_ok())
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Message> {
        let index = self.index_of(name).ok_or_else(|| {
            let known: Vec<_> = self.specs.iter().map(|spec| spec.name).collect();
            unknown(Message::new("what-option.of-game").with("game", self.variant_id), name, &known)
        })?;
        if self.given_at(index).is_some() {
            return Err(Message::new("refused-option-repeated").with("name", quote(name)));
        }
        let value = self.specs[index].read(text)?;
        self.given.resize(self.specs.len(), None);
        self.given[index] = Some(value);
        Ok(())
    }

    /// Takes from `other` whatever was not asked for here.
    pub fn or(&self, other: &Self) -> Self {
        if other.given.is_empty() {
            return self.clone();
        }
        let given = (0..self.specs.len()).map(|index| self.given_at(index).or(other.given_at(index)).cloned());
        Self { given: given.collect(), ..*self }
    }

    /// The same options, with every default spelled out.
    pub fn in_full(&self) -> Self {
        self.or(&Self { given: self.specs.iter().map(|spec| Some(spec.default.clone())).collect(), ..*self })
    }

    /// The options that were asked for, by name.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &OptionValue)> {
        self.specs.iter().zip(&self.given).filter_map(|(spec, value)| Some((spec.name, value.as_ref()?)))
    }

    #[inline(always)]
    fn index_of(&self, name: &str) -> Option<usize> {
        self.specs.iter().position(|spec| spec.name == name)
    }

    fn given_at(&self, index: usize) -> Option<&OptionValue> {
        self.given.get(index)?.as_ref()
    }
}
