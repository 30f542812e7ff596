//! The `forced-win` command.

use std::process::ExitCode;

use serde_json::{Value, json};

use super::positions::{self, Finding, Found};
use crate::api::operations::forced_win::{DEFAULT_WITHIN, ForcedWinFields, MAX_WITHIN};
use crate::board::Color;
use crate::game::{Catalogue, Game};

#[derive(clap::Args)]
pub struct Arguments {
    /// The side that is to win: white or black [default: the side to move]
    #[arg(long)]
    color: Option<Color>,
    /// Moves of that side that the win may take
    #[arg(long, value_name = "N", default_value_t = DEFAULT_WITHIN, value_parser = clap::value_parser!(u8).range(1..=MAX_WITHIN as i64))]
    within: u8,
    #[command(flatten)]
    positions: positions::PositionArguments,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    positions::run(&arguments.positions, catalogue, |game| ask(game, arguments))
}

fn ask(game: &Game, Arguments { color, within, positions }: &Arguments) -> Found<Value> {
    let side = color.unwrap_or(game.turn());
    let found = game.forced_win(side, *within, positions.max_nodes);
    let label = format!("{side} {}", <&str>::from(&found.verdict));
    let lines = vec![Finding { label, sentence: found.message.text(positions.lang), moves: Vec::new() }];
    let mut fields = json!(ForcedWinFields::new(side, found, positions.lang));
    // In the command's output, `line` is the number of the input's line.
    fields["winning_line"] = fields.as_object_mut().and_then(|fields| fields.remove("line")).into();
    Found { fields, lines }
}
