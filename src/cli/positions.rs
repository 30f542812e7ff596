//! What the commands that search share: they take positions as arguments, or one on each line of standard input.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::game_options::{GameOptions, hint_at_variant, language, named_variant};
use super::ordered;
use super::output::cannot_write;
use super::serve::cores;
use crate::analysis::DEFAULT_MAX_NODES;
use crate::api::{Code, Error, Problem};
use crate::game::{Catalogue, Game, Variant};
use crate::pgn::{OverlongLine, text_lines};
use crate::rules::Options;
use crate::text::{Lang, Message, keys};

#[derive(clap::Args)]
pub struct PositionArguments {
    /// Position text [default: one on each line of standard input]
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// The game's id [default: chess]
    #[arg(long)]
    variant: Option<String>,
    /// Steps that each search may apply
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_NODES, value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    pub max_nodes: u64,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    /// The language of messages: en or zh
    #[arg(long, default_value = "en", value_parser = language)]
    pub lang: Lang,
    #[command(flatten)]
    options: GameOptions,
}

/// What a command has found of one position.
pub struct Found<T> {
    /// What `--json` prints.
    pub fields: T,
    /// What is printed otherwise.
    pub lines: Vec<Finding>,
}

pub struct Finding {
    /// Such as `white winnable`.
    pub label: String,
    pub sentence: String,
    /// The moves that show it.
    pub moves: Vec<String>,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Printed<T> {
    /// That of the input.
    line: usize,
    variant: &'static str,
    #[serde(flatten)]
    rest: T,
}

#[derive(Serialize)]
struct Answered<T> {
    position: String,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct Refused {
    error: Box<Problem>,
}

type InputLine = Result<String, OverlongLine>;

pub fn run<T: Serialize>(
    arguments: &PositionArguments,
    catalogue: &'static Catalogue,
    ask: impl Fn(&Game) -> Found<T> + Sync,
) -> Result<ExitCode, String> {
    let named = named_variant(arguments.variant.as_deref(), catalogue)?;
    // A bad option is the command's fault, and not that of each position.
    arguments.options_of(named.unwrap_or_else(|| catalogue.assumed_for(None))).map_err(|why| why.to_string())?;
    let is_piped = arguments.positions.is_empty() || arguments.positions == ["-"];
    let lines: Box<dyn Iterator<Item = io::Result<InputLine>> + Send> = if is_piped {
        Box::new(text_lines(io::stdin()))
    } else {
        Box::new(arguments.positions.iter().cloned().map(Ok).map(Ok))
    };
    let lines =
        lines.zip(1..).filter(|(line, _)| !(is_piped && matches!(line, Ok(Ok(text)) if text.trim().is_empty())));
    let answer = |(line, number): (io::Result<InputLine>, usize)| {
        let line = line.map_err(|error| format!("cannot read standard input: {error}"))?;
        let variant = named.unwrap_or_else(|| catalogue.assumed_for(line.as_deref().ok()));
        Ok::<_, String>(match arguments.set_up(variant, &line) {
            Ok(game) => (true, arguments.report(number, &game, ask(&game))),
            Err(error) => {
                let hint = line.ok().filter(|_| named.is_none()).and_then(|text| hint_at_variant(&text, catalogue));
                (false, arguments.refusal(number, variant, error, hint))
            }
        })
    };

    let (mut any_asked, mut all_answered) = (false, true);
    ordered::map(lines, cores(), answer, |answered| {
        let (is_answered, text) = answered?;
        any_asked = true;
        all_answered &= is_answered;
        io::stdout().write_all(text.as_bytes()).map_err(cannot_write)
    })?;
    if !any_asked {
        return Err("no position was found in standard input".into());
    }
    Ok(u8::from(!all_answered).into())
}

impl PositionArguments {
    fn options_of(&self, variant: &Variant) -> Result<Options, Message> {
        let mut options = variant.default_options();
        for (name, value) in &self.options.0 {
            options.set(name, value)?;
        }
        Ok(options)
    }

    fn set_up(&self, variant: &'static Variant, line: &InputLine) -> Result<Game, Error> {
        let position = line.as_ref().map_err(|&OverlongLine(bytes)| {
            Code::InvalidPosition.saying("position", &Message::new(keys::LINE_TOO_LONG).with("bytes", bytes), self.lang)
        })?;
        let options = self.options_of(variant).map_err(|why| Code::InvalidOption.saying("options", &why, self.lang))?;
        Game::set_up(variant, Some(position), options)
            .map_err(|error| Error::invalid_position(&error, variant.spec.localizer(self.lang)))
    }

    /// Every line names the variant, since a position of one is often valid in another.
    fn report(&self, number: usize, game: &Game, found: Found<impl Serialize>) -> String {
        let variant = game.variant().id();
        if self.json {
            return json_line(number, variant, Answered { position: game.position(), fields: found.fields });
        }
        let line = |Finding { label, sentence, moves }| {
            let (words, stop) = sentence.split_at(sentence.trim_end_matches(['.', '。']).len());
            let moves: String = moves.iter().flat_map(|text| [" ", text]).collect();
            format!("{number}: {label}: {words} ({variant}){stop}{moves}\n")
        };
        found.lines.into_iter().map(line).collect()
    }

    fn refusal(&self, number: usize, variant: &Variant, error: Error, hint: Option<Message>) -> String {
        if self.json {
            return json_line(number, variant.id(), Refused { error: error.into_problem() });
        }
        let hint = hint.map(|hint| format!(" {}", hint.text(self.lang))).unwrap_or_default();
        format!("{number}: {error} ({}){hint}\n", variant.id())
    }
}

fn json_line(line: usize, variant: &'static str, rest: impl Serialize) -> String {
    serde_json::to_string(&Printed { line, variant, rest }).expect("a report is plain data") + "\n"
}
