use crate::board::MAX_COUNTER;

const MAX_OPTIONS: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub enum Domain {
    /// Zero, which turns the rule off, or a number from `least` up.
    Count {
        least: u32,
    },
    Choice(&'static [&'static str]),
}

#[derive(Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub domain: Domain,
    /// The count, or the place of the choice.
    pub default: u32,
}

impl OptionSpec {
    pub const REPETITION: &'static str = "repetition";
    pub const NO_CAPTURE_LIMIT: &'static str = "no_capture_limit";

    pub const fn repetition(default: u32) -> Self {
        Self { name: Self::REPETITION, domain: Domain::Count { least: 2 }, default }
    }

    pub const fn no_capture_limit(default: u32) -> Self {
        Self { name: Self::NO_CAPTURE_LIMIT, domain: Domain::Count { least: 1 }, default }
    }

    /// The first choice is the default.
    pub const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self { name, domain: Domain::Choice(choices), default: 0 }
    }

    /// The name of a value, if this option is a choice.
    pub fn choice_name(&self, value: u32) -> Option<&'static str> {
        match self.domain {
            Domain::Count { .. } => None,
            Domain::Choice(choices) => choices.get(value as usize).copied(),
        }
    }

    fn read(&self, text: &str) -> Option<u32> {
        match self.domain {
            Domain::Count { least } => {
                // Some JSON writers give every number a fraction.
                let count = text.strip_suffix(".0").unwrap_or(text).parse().ok()?;
                (count == 0 || (least..=MAX_COUNTER).contains(&count)).then_some(count)
            }
            Domain::Choice(choices) => (0..).zip(choices).find(|(_, name)| **name == text).map(|(place, _)| place),
        }
    }
}

#[derive(Debug)]
pub enum OptionFault {
    Unknown,
    Repeated,
    Value(&'static OptionSpec),
}

/// The options of one game, and which of them were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    specs: &'static [OptionSpec],
    given: [Option<u32>; MAX_OPTIONS],
}

impl Options {
    pub const fn defaults(specs: &'static [OptionSpec]) -> Self {
        Self { specs, given: [None; MAX_OPTIONS] }
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), OptionFault> {
        let mut slots = self.specs.iter().zip(&mut self.given);
        let (spec, slot) = slots.find(|(spec, _)| spec.name == name).ok_or(OptionFault::Unknown)?;
        if slot.is_some() {
            return Err(OptionFault::Repeated);
        }
        *slot = Some(spec.read(text.trim()).ok_or(OptionFault::Value(spec))?);
        Ok(())
    }

    /// Takes from `defaults` whatever was not asked for here.
    pub fn or(mut self, defaults: &Self) -> Self {
        self.given.iter_mut().zip(defaults.given).for_each(|(slot, default)| *slot = slot.or(default));
        self
    }

    /// The same options, with every default spelled out.
    pub fn in_full(mut self) -> Self {
        for (spec, slot) in self.specs.iter().zip(&mut self.given) {
            slot.get_or_insert(spec.default);
        }
        self
    }

    pub fn given(self) -> impl Iterator<Item = (&'static OptionSpec, u32)> {
        self.specs.iter().zip(self.given).filter_map(|(spec, value)| Some((spec, value?)))
    }

    pub fn value(&self, name: &str) -> u32 {
        let mut values = self.specs.iter().zip(self.given);
        values.find(|(spec, _)| spec.name == name).map_or(0, |(spec, given)| given.unwrap_or(spec.default))
    }

    pub fn is(&self, option: &OptionSpec, choice: &str) -> bool {
        option.choice_name(self.value(option.name)) == Some(choice)
    }
}
