//! The flags that name a game, and one for each option of each game.

use clap::{Arg, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::game::Variant;
use crate::text::{Lang, Localizer, Message};

pub fn english(message: Message) -> String {
    Localizer::common(Lang::En).format(&message)
}

/// Reads the value of `--variant`.
pub fn variant(name: &str) -> Result<&'static Variant, String> {
    Variant::named(name).map_err(english)
}

/// Reads the value of `--lang`.
pub fn language(text: &str) -> Result<Lang, &'static str> {
    Lang::parse(text).ok_or("use en or zh")
}

/// The options that were given, by name.
#[derive(Clone)]
pub struct GameOptions(pub Vec<(&'static str, String)>);

impl Args for GameOptions {
    fn augment_args(command: Command) -> Command {
        command.args(Variant::all_options().into_iter().map(|(variant, option)| {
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
        Ok(Self(Variant::option_names().iter().copied().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}
