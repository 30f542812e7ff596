//! The `perft` command.

use super::game_options::{GameOptions, hint_at_variant, named_variant};
use crate::game::{Catalogue, Game};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id [default: chess]
    #[arg(long)]
    variant: Option<String>,
    /// How many plies deep to count
    #[arg(long, value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,
    /// Position text
    #[arg(long, alias = "fen", default_value = "startpos")]
    position: String,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<u64, String> {
    let options = arguments.options.pairs();
    let variant = named_variant(arguments.variant.as_deref(), catalogue)?
        .unwrap_or_else(|| catalogue.assumed_for(Some(&arguments.position)));
    let game = Game::new(variant, &arguments.position, &options).map_err(|error| {
        // Another variant is suggested only if we chose this one, and the position is at fault and not an option.
        let is_refused_as_assumed =
            arguments.variant.is_none() && Game::new(variant, &arguments.position, &[]).is_err();
        match hint_at_variant(&arguments.position, catalogue).filter(|_| is_refused_as_assumed) {
            Some(hint) => format!("{error} {hint}"),
            None => error.to_string(),
        }
    })?;
    game.perft(arguments.depth).ok_or_else(|| {
        let id = variant.id();
        format!("perft cannot count {id}: one position has billions of whole turns. legal-moves lists its steps.")
    })
}
