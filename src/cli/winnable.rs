//! The `winnable` command.

use std::process::ExitCode;

use serde::Serialize;

use super::positions::{self, Finding, Found};
use crate::api::operations::winnable::Prospect;
use crate::board::Color;
use crate::game::{Catalogue, Game};

#[derive(clap::Args)]
pub struct Arguments {
    /// The side to ask about: white or black [default: both]
    #[arg(long)]
    color: Option<Color>,
    #[command(flatten)]
    positions: positions::PositionArguments,
}

#[derive(Serialize)]
struct Prospects {
    white: Option<Prospect>,
    black: Option<Prospect>,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    positions::run(&arguments.positions, catalogue, |game| ask(game, arguments))
}

fn ask(game: &Game, Arguments { color, positions }: &Arguments) -> Found<Prospects> {
    let prospects = Color::BOTH.map(|side| {
        color
            .is_none_or(|only| only == side)
            .then(|| Prospect::new(game.winnable(side, positions.max_nodes), positions.lang))
    });
    let line = |(side, prospect): (Color, &Option<Prospect>)| {
        let Prospect { verdict, message, notation, .. } = prospect.as_ref()?;
        Some(Finding {
            label: format!("{side} {verdict}"),
            sentence: message.clone(),
            moves: notation.clone().unwrap_or_default(),
        })
    };
    let lines = Color::BOTH.into_iter().zip(&prospects).filter_map(line).collect();
    let [white, black] = prospects;
    Found { fields: Prospects { white, black }, lines }
}
