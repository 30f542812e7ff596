//! The options that one game is played under.

use super::laws::Laws;
pub use super::option_spec::*;
use super::time_control::TimeControl;
use crate::text::{Message, keys, quote, unknown};

/// The options of one variant. What was asked for comes first, then a house game's own, then the defaults of the laws in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    variant_id: &'static str,
    specs: &'static [OptionSpec],
    all_laws: &'static [Laws],
    /// Empty until an option is set, so that the defaults cost no allocation. Then it has a slot for each spec.
    asked: Vec<Option<OptionValue>>,
    /// Those of a house game, in the same slots. They count as given, so that all that we write spells them out.
    house: &'static [Option<OptionValue>],
}

impl Options {
    pub const fn defaults(variant_id: &'static str, specs: &'static [OptionSpec], all_laws: &'static [Laws]) -> Self {
        Self { variant_id, specs, all_laws, asked: Vec::new(), house: &[] }
    }

    /// The defaults of a house game that is played under these options. They are kept until the process ends.
    pub fn into_house_defaults(self, variant_id: &'static str) -> Self {
        let house: Vec<_> = (0..self.specs.len()).map(|index| self.given_at(index).cloned()).collect();
        Self { variant_id, asked: Vec::new(), house: house.leak(), ..self }
    }

    pub fn get<T>(&self, key: &OptionKey<T>) -> T {
        let index = self.index_of(key.name).expect("the rules read only their own game's options");
        (key.decode)(self.value_at(index)).expect("a value is checked against its domain when it is set")
    }

    /// No variant has one by default, so a game without options need not look.
    pub fn time_control(&self) -> Option<TimeControl> {
        if self.asked.is_empty() && self.house.is_empty() { None } else { self.get(&TIME_CONTROL) }
    }

    /// Puts a record's own time control in the place of any other.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        if let Some(index) = self.index_of(TIME_CONTROL.name).filter(|_| control != self.time_control()) {
            self.give(index, OptionValue::TimeControl(control));
        }
    }

    pub fn lets_illegal_moves_stand(&self) -> bool {
        self.has(ILLEGAL_MOVES.name) && self.get(&ILLEGAL_MOVES) == IllegalMoves::Stand
    }

    pub fn all_laws(&self) -> &'static [Laws] {
        self.all_laws
    }

    /// The laws in use. `None` in a variant that has only its own.
    pub fn laws(&self) -> Option<&'static Laws> {
        self.given_laws().or(self.all_laws.first())
    }

    /// The laws that were given, if any were.
    pub fn given_laws(&self) -> Option<&'static Laws> {
        if self.asked.is_empty() && self.house.is_empty() {
            return None;
        }
        let given = self.given_at(self.index_of(LAWS)?)?;
        self.all_laws.iter().find(|laws| *given == OptionValue::Choice(laws.id))
    }

    /// The same options under these laws. What was asked for still outranks them.
    pub fn under(&self, laws: &Laws) -> Self {
        let mut options = self.clone();
        options.suggest(LAWS, OptionValue::Choice(laws.id));
        options
    }

    /// The same options, with these defaults for whatever was not asked for.
    pub fn with_defaults(&self, defaults: &[OptionSpec]) -> Self {
        let mut options = self.clone();
        for spec in defaults {
            options.suggest(spec.name, spec.default.clone());
        }
        options
    }

    /// Sets an option as if it had been asked for, unless it is given already or has this value anyway.
    fn suggest(&mut self, name: &str, value: OptionValue) {
        if self.index_of(name).is_some_and(|index| self.given_at(index).is_none()) {
            self.take_from_position(name, value);
        }
    }

    /// The same for a value that a position shows, which outranks a house game's too.
    pub fn take_from_position(&mut self, name: &str, value: OptionValue) {
        if let Some(index) = self.index_of(name)
            && self.asked_at(index).is_none()
            && *self.value_at(index) != value
        {
            self.give(index, value);
        }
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
            unknown(Message::new(keys::WHAT_OPTION_OF_GAME).with("game", self.variant_id), name, &known)
        })?;
        if self.asked_at(index).is_some() {
            return Err(Message::new(keys::REFUSED_OPTION_REPEATED).with("name", quote(name)));
        }
        self.give(index, self.specs[index].read(text)?);
        Ok(())
    }

    /// Takes from `other` whatever was not asked for here.
    pub fn or(&self, other: &Self) -> Self {
        if other.asked.is_empty() {
            return self.clone();
        }
        let asked = (0..self.specs.len()).map(|index| self.asked_at(index).or(other.asked_at(index)).cloned());
        Self { asked: asked.collect(), ..*self }
    }

    /// The same options, with every default spelled out.
    pub fn in_full(&self) -> Self {
        Self { asked: (0..self.specs.len()).map(|index| Some(self.value_at(index).clone())).collect(), ..*self }
    }

    /// The same values, as they must be asked for where these are the defaults: each that is given there is spelled out.
    #[cfg(feature = "api")]
    pub fn against(&self, defaults: &Self) -> Self {
        let is_needed = |&index: &usize| self.given_at(index).or(defaults.given_at(index)).is_some();
        let asked = (0..self.specs.len()).map(|index| is_needed(&index).then(|| self.value_at(index).clone()));
        Self { asked: asked.collect(), ..*self }
    }

    /// The options that were asked for or are a house game's, by name.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &OptionValue)> {
        self.specs.iter().enumerate().filter_map(|(index, spec)| Some((spec.name, self.given_at(index)?)))
    }

    fn give(&mut self, index: usize, value: OptionValue) {
        self.asked.resize(self.specs.len(), None);
        self.asked[index] = Some(value);
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.specs.iter().position(|spec| spec.name == name)
    }

    fn asked_at(&self, index: usize) -> Option<&OptionValue> {
        self.asked.get(index)?.as_ref()
    }

    fn given_at(&self, index: usize) -> Option<&OptionValue> {
        self.asked_at(index).or_else(|| self.house.get(index)?.as_ref())
    }

    fn value_at(&self, index: usize) -> &OptionValue {
        let own = &self.specs[index];
        let of_laws = || self.given_laws()?.defaults.iter().find(|spec| spec.name == own.name);
        self.given_at(index).unwrap_or_else(|| &of_laws().unwrap_or(own).default)
    }
}
