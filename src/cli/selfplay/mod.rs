//! The `selfplay` command: the player against itself, to learn how a game tends to go.

mod summary;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use summary::Summary;

use super::destination::Destination;
use super::game_options::{GameOptions, level, named_variant};
use super::ordered;
use super::output::print;
use crate::analysis::Player;
use crate::game::{Catalogue, Ending, Game, Variant};
use crate::search::Key;

/// For so many plies both sides play at `OPENING_LEVEL`, whose doubts make the games differ.
const OPENING_PLIES: usize = 6;
const OPENING_LEVEL: u8 = 3;
const CHESS960_ARRAYS: u64 = 960;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id
    #[arg(long)]
    variant: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// Write the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// From 1 to 8
    #[arg(long, default_value_t = Player::MAX_LEVEL, value_parser = level())]
    level: u8,
    /// How much the search may do for each move
    #[arg(long, value_name = "N", default_value_t = Player::default().max_nodes, value_parser = clap::value_parser!(u64).range(1..=u32::MAX.into()))]
    max_nodes: u64,
    /// A game that reaches this length is left unfinished
    #[arg(long, value_name = "N", default_value_t = 400)]
    max_plies: usize,
    /// Another seed gives other games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Position text [default: the game's start; in chess960, an array for each game]
    #[arg(long, alias = "fen")]
    position: Option<String>,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    let variant = named_variant(Some(&arguments.variant), catalogue)?.unwrap_or(catalogue.assumed_for(None));
    arguments.start(variant, 0)?;
    let cannot_write = |error| format!("--pgn: {error}");
    let mut file =
        arguments.pgn.as_deref().map(|path| Destination::open(Some(path))).transpose().map_err(cannot_write)?;

    let style =
        ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left").map_err(|why| why.to_string())?;
    let (bar, mut summary) = (ProgressBar::new(arguments.rounds).with_style(style), Summary::default());
    bar.tick();
    let threads = arguments.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let play = |round| arguments.play(variant, round).map(|game| (round, game)).inspect(|_| bar.inc(1));
    ordered::map(1..=arguments.rounds, threads.min(arguments.rounds as usize), play, |played| {
        let (round, game) = played?;
        summary.add(&game);
        let Some(file) = &mut file else { return Ok(()) };
        file.write(format!("{}\n", arguments.record(&game, round)?).as_bytes()).map_err(cannot_write)
    })?;
    bar.finish_and_clear();
    file.map(Destination::finish).transpose().map_err(cannot_write)?;
    let (name, Arguments { level, max_nodes, .. }) = (variant.name(), arguments);
    print(&format!("{name}, as one program plays it at level {level} with {max_nodes} nodes a move\n{summary}"))
}

impl Arguments {
    fn start(&self, variant: &'static Variant, seed: u64) -> Result<Game, String> {
        let usual = if variant.id() == "chess960" { (seed % CHESS960_ARRAYS).to_string() } else { "startpos".into() };
        Game::new(variant, self.position.as_ref().unwrap_or(&usual), &self.options.pairs())
            .map_err(|why| why.to_string())
    }

    /// A draw is claimed as soon as it may be, since the player has counted it as one.
    fn play(&self, variant: &'static Variant, round: u64) -> Result<Game, String> {
        let seed = Key::of(&(self.seed, round)).short();
        let mut game = self.start(variant, seed)?;
        while game.plies() < self.max_plies {
            let level = if game.plies() < OPENING_PLIES { self.level.min(OPENING_LEVEL) } else { self.level };
            let opinion = game.suggest(Player { level, seed, max_nodes: self.max_nodes }, 1);
            let Some(best) = opinion.suggestions.first() else { break };
            game.play_move(best.first_move()).map_err(|why| why.to_string())?;
            if !game.claimable().is_empty() {
                game.end(Ending::DrawClaim).map_err(|why| why.to_string())?;
            }
        }
        Ok(game)
    }

    fn record(&self, game: &Game, round: u64) -> Result<String, String> {
        let (player, round) = (format!("warchess-arbiter, level {}", self.level), round.to_string());
        let tags = [("Event", "Self-play"), ("Round", &round), ("White", &player), ("Black", &player)];
        game.pgn(&tags).map_err(|why| why.to_string())
    }
}
