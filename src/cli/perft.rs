use super::game_options::{GameOptions, variant};
use crate::game::Variant;
use crate::library::Game;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id
    #[arg(long, default_value = "mwchess", value_parser = variant)]
    variant: &'static Variant,
    /// How many moves each line has
    #[arg(long, value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,
    /// Position text
    #[arg(long, alias = "fen", default_value = "startpos")]
    position: String,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: &Arguments) -> Result<u64, String> {
    let options: Vec<_> = arguments.options.0.iter().map(|(name, value)| (*name, value.as_str())).collect();
    let game = Game::new(arguments.variant, &arguments.position, &options).map_err(|error| error.to_string())?;
    game.perft(arguments.depth).ok_or_else(|| {
        let id = arguments.variant.id();
        format!("perft cannot count {id}: one position has billions of whole turns. legal-moves lists its steps.")
    })
}
