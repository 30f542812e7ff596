//! Puts messages into words.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::keys;
use super::lang::Lang;
use super::message::{Key, Message, Value};
use super::wording::{COMMON, Wording};

/// A message lists this many pieces or squares at most.
const MAX_LISTED: usize = 6;

impl Wording {
    pub fn localizer(&'static self, lang: Lang) -> Localizer {
        Localizer { wording: self, lang }
    }
}

impl Message {
    /// The words, in this language.
    pub fn text(&self, lang: Lang) -> String {
        Localizer::common(lang).format(self)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text(Lang::En))
    }
}

/// Puts messages into one language.
#[derive(Clone, Copy)]
pub struct Localizer {
    wording: &'static Wording,
    pub lang: Lang,
}

impl Localizer {
    /// For messages that concern no one game.
    pub fn common(lang: Lang) -> Self {
        COMMON.localizer(lang)
    }

    /// The text of a key that takes no arguments.
    pub fn text(self, key: Key) -> Cow<'static, str> {
        self.fill(key.0, &FluentArgs::new())
    }

    /// A message that has been given a variant's wording keeps it.
    pub fn format(self, message: &Message) -> String {
        Self { wording: message.wording.unwrap_or(self.wording), ..self }
            .format_within(message, &FluentArgs::new())
            .into_owned()
    }

    #[cfg(test)]
    pub fn has(self, key: &str) -> bool {
        self.wording.bundle(self.lang).has_message(key)
    }

    fn format_within<'a>(self, message: &'a Message, outer: &FluentArgs<'a>) -> Cow<'static, str> {
        if message.arguments.is_empty() {
            return self.fill(&message.key, outer);
        }
        let mut arguments = FluentArgs::with_capacity(message.arguments.len());
        for (name, value) in &message.arguments {
            let value = match value {
                Value::Count(count) => FluentValue::from(*count),
                other => self.value(other, &arguments).into(),
            };
            arguments.set(*name, value);
        }
        self.fill(&message.key, &arguments)
    }

    fn value<'a>(self, value: &'a Value, outer: &FluentArgs<'a>) -> Cow<'a, str> {
        match value {
            Value::Text(text) => Cow::Borrowed(text),
            Value::Count(count) => count.to_string().into(),
            Value::Message(message) => self.format_within(message, outer),
            Value::All(items) => self.list(items, keys::LIST_AND),
            Value::Any(items) => self.list(items, keys::LIST_OR),
        }
    }

    fn list<'a>(self, items: &'a [Value], conjunction: Key) -> Cow<'a, str> {
        let shown = if items.len() > MAX_LISTED { MAX_LISTED - 1 } else { items.len() };
        let mut texts: Vec<_> = items[..shown].iter().map(|item| self.value(item, &FluentArgs::new())).collect();
        if shown < items.len() {
            texts.push(self.format(&Message::new(keys::LIST_MORE).with("count", items.len() - shown)).into());
        }
        let last = texts.pop().unwrap_or_default();
        if texts.is_empty() {
            return last;
        }
        let first = texts.join(&self.text(keys::LIST_SEPARATOR));
        self.fill(conjunction.0, &FluentArgs::from_iter([("first", first.as_str()), ("last", &last)]))
    }

    fn fill(self, key: &str, arguments: &FluentArgs) -> Cow<'static, str> {
        let bundle = self.wording.bundle(self.lang);
        let pattern = match key.split_once('.') {
            Some((id, name)) => bundle.get_message(id).and_then(|message| Some(message.get_attribute(name)?.value())),
            None => bundle.get_message(key).and_then(|message| message.value()),
        };
        let pattern = pattern.unwrap_or_else(|| panic!("every key has words, and {key} has none"));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }
}
