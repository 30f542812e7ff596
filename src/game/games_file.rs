//! Reads a games file, in which a club gives games its own starts and options.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::play::Game;
use super::variant::{Changes, Variant, squeezed};
use crate::rules::Options;
use crate::text::{Key, Message, echo, is_unprintable, keys, nearest, quote, unknown};

pub const MAX_GAMES_BYTES: usize = 1 << 20;
const MAX_GAMES: usize = 100;
const MAX_ID_BYTES: usize = 40;
const MAX_NAME_CHARS: usize = 60;
const KEYS: [&str; 4] = ["base", "name", "position", "options"];
/// Other routes, the metrics and the `Variant` tag have a meaning for these already.
const RESERVED: [&str; 5] = ["variants", "batch", "pgn", "none", "fromposition"];

/// The first fault of a games file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct GamesError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub message: Message,
}

/// A fault, and the byte of the file at which it begins.
struct Fault(usize, Message);

/// A key of the file, with its value.
#[derive(Clone, Copy)]
struct Entry<'f> {
    key: &'f Spanned<DeString<'f>>,
    value: &'f Spanned<DeValue<'f>>,
}

/// The built-in variants as the file changes them, and then its new games.
pub(super) fn read(text: &str, built_in: &'static [Variant]) -> Result<Vec<Variant>, GamesError> {
    let text = text.trim_start_matches('\u{feff}');
    read_games(text, built_in).map_err(|Fault(at, message)| {
        let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        GamesError { line, message }
    })
}

fn read_games(text: &str, built_in: &'static [Variant]) -> Result<Vec<Variant>, Fault> {
    if text.len() > MAX_GAMES_BYTES {
        return Err(Fault(MAX_GAMES_BYTES, Message::new(keys::GAMES_TOO_LARGE).with("limit", MAX_GAMES_BYTES)));
    }
    let file = DeTable::parse(text).map_err(|error| not_toml(text, error.span().unwrap_or(0..0), error.message()))?;
    let games = entries(file.get_ref());
    if let Some(game) = games.get(MAX_GAMES) {
        return Err(game.fault(Message::new(keys::GAMES_TOO_MANY).with("limit", MAX_GAMES)));
    }
    let place_of = |game: &Entry| built_in.iter().position(|variant| variant.id() == game.key());

    // A new game has its base as the file leaves it, wherever in the file that is changed.
    let mut bases = built_in.to_vec();
    for (game, place) in games.iter().filter_map(|game| Some((game, place_of(game)?))) {
        bases[place] = change(*game, &built_in[place])?;
    }
    let bases: &'static [Variant] = bases.leak();
    let mut variants = bases.to_vec();
    for game in games.into_iter().filter(|game| place_of(game).is_none()) {
        variants.push(add(game, bases, &variants)?);
    }
    Ok(variants)
}

fn not_toml(text: &str, span: Range<usize>, cause: &str) -> Fault {
    let message = Message::new(keys::GAMES_NOT_TOML).with("cause", echo(cause));
    let line =
        text.get(..span.start).and_then(|before| text[before.rfind('\n').map_or(0, |end| end + 1)..].lines().next());
    let has_curly_quotes = line.is_some_and(|line| line.contains(['“', '”', '„', '‘', '’']));
    Fault(span.start, message.then_some(has_curly_quotes.then(|| Message::new(keys::GAMES_CURLY_QUOTES))))
}

/// A built-in variant with the file's defaults and start.
fn change(game: Entry, variant: &'static Variant) -> Result<Variant, Fault> {
    let [base, name, position, options] = fields(game, variant)?;
    if let Some(field) = base.or(name) {
        return Err(
            field.fault(Message::new(keys::GAMES_BUILT_IN).with("id", variant.id()).with("key", quote(field.key())))
        );
    }
    if let Some(field) = position.filter(|_| !variant.spec.reconstructed) {
        return Err(field.fault(Message::new(keys::GAMES_KNOWN_START).with("id", variant.id())));
    }
    made_from(variant, None, position, options)
}

/// A game with a new id. `earlier` are all those that its id and name must differ from.
fn add(game: Entry, bases: &'static [Variant], earlier: &[Variant]) -> Result<Variant, Fault> {
    let (id, base_ids) = (game.key(), bases.iter().map(Variant::id).collect::<Vec<_>>());
    let named_base = game.table(keys::GAMES_NO_TABLE)?.into_iter().find(|field| field.key() == "base");
    check_is_free(game, id, earlier)?;
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    if id.len() > MAX_ID_BYTES || !id.starts_with(char::is_alphanumeric) || !id.bytes().all(is_plain) {
        return Err(game.fault(Message::new(keys::GAMES_BAD_ID).with("id", quote(id)).with("limit", MAX_ID_BYTES)));
    }
    let Some(named_base) = named_base else {
        // A misspelt `base` is the likelier fault.
        fields(game, &bases[0])?;
        let message = Message::new(keys::GAMES_NO_BASE).with("id", quote(id)).with("known", base_ids.join(", "));
        let hint = nearest(id, &base_ids).map(|id| Message::new(keys::NEAREST).with("nearest", id));
        return Err(game.fault(message.then_some(hint)));
    };
    let wanted = named_base.text()?;
    let base = bases.iter().find(|base| base.names().any(|name| squeezed(name) == squeezed(&wanted)));
    let base = base.ok_or_else(|| named_base.fault(unknown(Message::new(keys::WHAT_BASE), &wanted, &base_ids)))?;

    let [_, name, position, options] = fields(game, base)?;
    let name = name.map_or(Ok(id.into()), |field| read_name(field, earlier))?;
    made_from(base, Some((id.into(), name)), position, options)
}

fn read_name(field: Entry, earlier: &[Variant]) -> Result<String, Fault> {
    let name = field.text()?.trim().to_owned();
    if name.chars().count() > MAX_NAME_CHARS || name.contains(is_unprintable) || squeezed(&name).is_empty() {
        return Err(field.fault(Message::new(keys::GAMES_BAD_NAME).with("limit", MAX_NAME_CHARS)));
    }
    check_is_free(field, &name, earlier).map(|()| name)
}

/// A `Variant` tag finds a game by the letters and digits of its id or name alone, so those must be its own.
fn check_is_free(entry: Entry, name: &str, earlier: &[Variant]) -> Result<(), Fault> {
    let plain = squeezed(name);
    if RESERVED.contains(&plain.as_str()) {
        return Err(entry.fault(Message::new(keys::GAMES_RESERVED).with("name", quote(name))));
    }
    match earlier.iter().find(|other| other.names().any(|known| squeezed(known) == plain)) {
        Some(other) => {
            Err(entry.fault(Message::new(keys::GAMES_TAKEN).with("name", quote(name)).with("id", other.id())))
        }
        None => Ok(()),
    }
}

/// A game's keys, in the order of [`KEYS`].
fn fields<'f>(game: Entry<'f>, base: &Variant) -> Result<[Option<Entry<'f>>; 4], Fault> {
    let fields = game.table(keys::GAMES_NO_TABLE)?;
    if let Some(field) = fields.iter().find(|field| !KEYS.contains(&field.key())) {
        let hint = match field.key() {
            option if base.default_options().has(option) => {
                Message::new(keys::GAMES_IS_AN_OPTION).with("name", echo(option))
            }
            _ => Message::new(keys::GAMES_NO_NEW_RULES),
        };
        return Err(field.fault(unknown(Message::new(keys::WHAT_KEY), field.key(), &KEYS).then(hint)));
    }
    Ok(KEYS.map(|key| fields.iter().copied().find(|field| field.key() == key)))
}

/// The house game is set up once here, so that no request can find a fault in it.
fn made_from(
    base: &'static Variant,
    naming: Option<(String, String)>,
    position: Option<Entry>,
    options: Option<Entry>,
) -> Result<Variant, Fault> {
    let chosen = options.map_or(Ok(base.default_options()), |field| read_options(field, base))?;
    let Some(blamed) = position.or(options) else {
        return Ok(base.with(Changes { naming, start: None, options: chosen }));
    };
    let refuse = |why: Message| blamed.fault(base.spec.in_its_words(Message::new(keys::GAMES_BAD_START).then(why)));
    let text = position.map(Entry::text).transpose()?;
    let game = Game::set_up(base, text.as_deref(), chosen).map_err(|error| refuse(error.first().clone()))?;
    if let Some(warning) = game.warnings().first() {
        return Err(refuse(warning.message.clone()));
    }
    if let Some(outcome) = game.outcome() {
        return Err(refuse(Message::new(keys::GAMES_OVER_AT_ONCE).then(outcome.message.clone())));
    }
    let start = text.filter(|text| !text.trim().eq_ignore_ascii_case("startpos")).map(|_| game.position());
    Ok(base.with(Changes { naming, start, options: game.options().clone() }))
}

fn read_options(field: Entry, base: &Variant) -> Result<Options, Fault> {
    let mut options = base.default_options();
    for option in field.table(keys::GAMES_OPTIONS_SHAPE)? {
        options.set(option.key(), &option.text()?).map_err(|why| option.fault(why))?;
    }
    Ok(options)
}

/// In the order of the file.
fn entries<'f>(table: &'f DeTable<'f>) -> Vec<Entry<'f>> {
    let mut entries: Vec<_> = table.iter().map(|(key, value)| Entry { key, value }).collect();
    entries.sort_by_key(|entry| entry.key.span().start);
    entries
}

impl<'f> Entry<'f> {
    fn key(self) -> &'f str {
        self.key.get_ref()
    }

    fn fault(self, message: Message) -> Fault {
        Fault(self.key.span().start, message)
    }

    fn table(self, refusal: Key) -> Result<Vec<Self>, Fault> {
        let refuse = || self.fault(Message::new(refusal).with("key", quote(self.key())));
        self.value.get_ref().as_table().map(entries).ok_or_else(refuse)
    }

    /// A string, or the digits of a number.
    fn text(self) -> Result<String, Fault> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.to_string()),
            _ => Err(self.fault(Message::new(keys::GAMES_NOT_TEXT).with("key", quote(self.key())))),
        }
    }
}
