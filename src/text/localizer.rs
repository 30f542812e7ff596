use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::lang::Lang;
use super::message::{Message, Value};

/// A message lists this many pieces or squares at most.
const MAX_LISTED: usize = 6;

type Bundle = FluentBundle<Arc<FluentResource>>;

/// One Fluent file for each language, in the order of [`Lang::ALL`].
pub type Files = [&'static str; 2];

pub(super) const COMMON_FILES: Files = [include_str!("en.ftl"), include_str!("zh.ftl")];

fn parse(file: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(file.into()).expect("the tests parse every Fluent file"))
}

/// A game's wording. Its files outrank the common ones, and later files outrank earlier ones.
pub struct Wording {
    pub(super) files: &'static [Files],
    bundles: [OnceLock<Bundle>; 2],
}

impl Wording {
    pub const fn new(files: &'static [Files]) -> Self {
        Self { files, bundles: [const { OnceLock::new() }; 2] }
    }

    pub fn localizer(&'static self, lang: Lang) -> Localizer {
        Localizer { wording: self, lang }
    }

    /// The files are parsed when their first message is needed.
    fn bundle(&self, lang: Lang) -> &Bundle {
        static COMMON: LazyLock<[Arc<FluentResource>; 2]> = LazyLock::new(|| COMMON_FILES.map(parse));
        self.bundles[lang as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![lang.id().parse().expect("the id is a language tag")]);
            // The marks that isolate arguments would show up in JSON and in terminals.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(Arc::clone(&COMMON[lang as usize]));
            self.files.iter().for_each(|files| bundle.add_resource_overriding(parse(files[lang as usize])));
            bundle
        })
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
        static COMMON: Wording = Wording::new(&[]);
        COMMON.localizer(lang)
    }

    /// The text of a key that takes no arguments.
    pub fn text(self, key: &str) -> Cow<'static, str> {
        self.fill(key, &FluentArgs::new())
    }

    pub fn format(self, message: &Message) -> String {
        self.format_within(message, &FluentArgs::new()).into_owned()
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
            Value::All(items) => self.list(items, "list-and"),
            Value::Any(items) => self.list(items, "list-or"),
        }
    }

    fn list<'a>(self, items: &'a [Value], conjunction: &str) -> Cow<'a, str> {
        let shown = if items.len() > MAX_LISTED { MAX_LISTED - 1 } else { items.len() };
        let mut texts: Vec<_> = items[..shown].iter().map(|item| self.value(item, &FluentArgs::new())).collect();
        if shown < items.len() {
            texts.push(self.format(&Message::new("list-more").with("count", items.len() - shown)).into());
        }
        let last = texts.pop().unwrap_or_default();
        if texts.is_empty() {
            return last;
        }
        let first = texts.join(&self.text("list-separator"));
        self.fill(conjunction, &FluentArgs::from_iter([("first", first.as_str()), ("last", &last)]))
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
