//! The flags that name a game, and one for each option of each game.

use clap::{Arg, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::analysis::Player;
use crate::game::{Catalogue, Game, Variant};
use crate::text::{Lang, Message, Value, keys};

/// The game that `--variant` names, if it is given.
pub fn named_variant(name: Option<&str>, catalogue: &'static Catalogue) -> Result<Option<&'static Variant>, String> {
    name.map(|name| catalogue.named(name)).transpose().map_err(|why| format!("--variant: {why}"))
}

/// For a position that was refused as the game that it was taken for: the games in which it is valid, if any.
pub fn hint_at_variant(position: &str, catalogue: &'static Catalogue) -> Option<Message> {
    let fits = |variant: &&'static Variant| Game::set_up(variant, Some(position), variant.default_options()).is_ok();
    let flags: Vec<_> =
        catalogue.bases().iter().filter(fits).map(|variant| format!("--variant {}", variant.id()).into()).collect();
    (!flags.is_empty()).then(|| Message::new(keys::HINT_VARIANT).with("flags", Value::Any(flags)))
}

/// Reads the value of `--lang`.
pub fn language(text: &str) -> Result<Lang, &'static str> {
    Lang::parse(text).ok_or("use en or zh")
}

/// Reads the value of `--level`.
pub fn level() -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=i64::from(Player::MAX_LEVEL))
}

/// The options that were given, by name.
#[derive(Clone)]
pub struct GameOptions(pub Vec<(&'static str, String)>);

impl GameOptions {
    /// As [`Game::new`] takes them.
    pub fn pairs(&self) -> Vec<(&str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str())).collect()
    }
}

impl Args for GameOptions {
    fn augment_args(command: Command) -> Command {
        command.args(Catalogue::built_in().options().into_iter().map(|(variant, option)| {
            let flag = Arg::new(option.name).long(option.name.replace('_', "-")).value_name("VALUE");
            let flag = if option.name.contains('_') { flag.alias(option.name) } else { flag };
            flag.help(variant.spec.localizer(Lang::En).format(&option.description())).help_heading("Game options")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = |name| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(Catalogue::built_in().option_names().iter().copied().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}
