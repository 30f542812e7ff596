//! The `winnable` command.

use std::process::ExitCode;

use serde_json::{Value, json};

use super::positions::{self, Question, Verdict, color};
use crate::board::Color;

#[derive(clap::Args)]
pub struct Arguments {
    /// The side to ask about: white or black [default: both]
    #[arg(long, value_parser = color)]
    color: Option<Color>,
    #[command(flatten)]
    positions: positions::PositionArguments,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let fields = json!({"color": arguments.color.map(Color::id)});
    let question = Question { operation: "winnable", fields, printed: &["position", "white", "black"], lines };
    positions::run(&arguments.positions, &question)
}

fn lines(answer: &Value) -> Vec<Verdict> {
    let of_side = |side: Color| {
        let prospect = &answer[side.id()];
        let moves = prospect["notation"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Some(Verdict {
            label: format!("{} {}", side.id(), prospect["verdict"].as_str()?),
            sentence: prospect["message"].as_str()?.into(),
            moves: moves.flat_map(|text| [" ", text]).collect(),
        })
    };
    Color::BOTH.into_iter().filter_map(of_side).collect()
}
