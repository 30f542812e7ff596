//! The `winnable` command: positions from the arguments, or one on each line of standard input.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;

use super::game_options::{GameOptions, english, language, variant};
use super::ordered;
use super::output::cannot_write;
use super::serve::cores;
use crate::api::winnable::prospects;
use crate::api::{Context, Error, Limits};
use crate::board::Color;
use crate::budget::Budget;
use crate::game::{DEFAULT_MAX_NODES, Variant};
use crate::pgn::text_lines;
use crate::rules::Options;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Arguments {
    /// Position text [default: one on each line of standard input]
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// The game's id
    #[arg(long, default_value = "mwchess", value_parser = variant)]
    variant: &'static Variant,
    /// The side to ask about: white or black [default: both]
    #[arg(long, value_parser = |text: &str| Color::parse(text).ok_or("use white or black"))]
    color: Option<Color>,
    /// Steps that the search for each side may apply
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_NODES, value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    max_nodes: u64,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    /// The language of messages: en or zh
    #[arg(long, default_value = "en", value_parser = language)]
    lang: Lang,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let mut options = arguments.variant.default_options();
    arguments.options.0.iter().try_for_each(|(name, value)| options.set(name, value)).map_err(english)?;
    let positions: Box<dyn Iterator<Item = io::Result<String>> + Send> = match &arguments.positions[..] {
        given if given.is_empty() || given == ["-"] => Box::new(text_lines(io::stdin())),
        given => Box::new(given.iter().cloned().map(Ok)),
    };
    let answer = |(index, line): (usize, io::Result<String>)| {
        let text = line.map_err(|error| format!("cannot read standard input: {error}"))?;
        Ok((
            index + 1,
            if text.trim().is_empty() { Ok(String::new()) } else { report(index + 1, &text, &options, arguments) },
        ))
    };
    let mut any_refused = false;
    ordered::map(positions.enumerate(), cores(), answer, |answered: Result<_, String>| {
        let (number, report) = answered?;
        any_refused |= report.is_err();
        let text = report.unwrap_or_else(|error| match error {
            Error::Refused(problem) if arguments.json => format!("{}\n", json!({"line": number, "error": problem})),
            error => format!("{number}: {error}\n"),
        });
        io::stdout().write_all(text.as_bytes()).map_err(cannot_write)
    })?;
    Ok(u8::from(any_refused).into())
}

fn report(number: usize, position: &str, options: &Options, arguments: &Arguments) -> Result<String, Error> {
    let Arguments { variant, color, max_nodes, lang, .. } = *arguments;
    let game = variant.start(Some(position), options.clone());
    let game = game.map_err(|error| Error::invalid_position(&error, variant.spec.localizer(lang)))?;
    let limits = Limits { max_nodes: usize::MAX, max_request_nodes: usize::MAX, ..Limits::DEFAULT };
    let [white, black] =
        prospects(&*game, color, max_nodes, &mut Context { lang, ..Context::new(limits, Budget::unlimited()) })?;
    if arguments.json {
        return Ok(format!(
            "{}\n",
            json!({"line": number, "position": game.position(), "white": white, "black": black})
        ));
    }
    let lines = Color::BOTH.into_iter().zip([white, black]).filter_map(|(side, prospect)| {
        let prospect = prospect?;
        let moves: String = prospect.line.iter().flatten().flat_map(|text| [" ", text]).collect();
        Some(format!("{number}: {} {}: {}{moves}\n", side.id(), prospect.verdict, prospect.message))
    });
    Ok(lines.collect())
}
