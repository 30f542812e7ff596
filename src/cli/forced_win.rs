//! The `forced-win` command.

use std::process::ExitCode;

use serde_json::{Value, json};

use super::positions::{self, Question, Verdict, color};
use crate::api::forced_win::{DEFAULT_WITHIN, MAX_WITHIN};
use crate::board::Color;

#[derive(clap::Args)]
pub struct Arguments {
    /// The side that is to win: white or black [default: the side to move]
    #[arg(long, value_parser = color)]
    color: Option<Color>,
    /// Moves of that side that the win may take
    #[arg(long, value_name = "N", default_value_t = DEFAULT_WITHIN, value_parser = clap::value_parser!(u8).range(1..=MAX_WITHIN as i64))]
    within: u8,
    #[command(flatten)]
    positions: positions::PositionArguments,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let fields = json!({"color": arguments.color.map(Color::id), "within": arguments.within});
    let printed = &[
        "position", "color", "verdict", "moves", "shortest", "keys", "line", "notation", "refuted", "nodes", "message",
    ];
    positions::run(&arguments.positions, &Question { operation: "forced-win", fields, printed, lines })
}

fn lines(answer: &Value) -> Vec<Verdict> {
    let text = |field| answer[field].as_str().unwrap_or_default();
    vec![Verdict {
        label: format!("{} {}", text("color"), text("verdict")),
        sentence: text("message").into(),
        moves: String::new(),
    }]
}
