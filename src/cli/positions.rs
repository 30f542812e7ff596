//! What the commands that search share: they take positions as arguments, or one on each line of standard input,
//! and put each to an operation.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::{Map, Value, json};

use super::game_options::{GameOptions, english, hint_at_variant, language, variant};
use super::ordered;
use super::output::cannot_write;
use super::serve::cores;
use crate::api::{self, Code, Context, Limits};
use crate::board::Color;
use crate::budget::Budget;
use crate::game::{DEFAULT_MAX_NODES, Variant};
use crate::pgn::{OverlongLine, text_lines};
use crate::text::{Lang, Localizer, Message};

#[derive(clap::Args)]
pub struct PositionArguments {
    /// Position text [default: one on each line of standard input]
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// The game's id [default: chess]
    #[arg(long, value_parser = variant)]
    pub variant: Option<&'static Variant>,
    /// Steps that each search may apply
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

/// Reads the value of `--color`.
pub fn color(text: &str) -> Result<Color, &'static str> {
    Color::parse(text).ok_or("use white or black")
}

/// One command's question, and how it prints the answer.
pub struct Question {
    /// The last part of the operation's path.
    pub operation: &'static str,
    /// The request's fields, beside those that the arguments give.
    pub fields: Value,
    /// The fields of the answer that `--json` prints. There `line` is the number of the input's line, so an answer's
    /// own `line` is printed as `winning_line`.
    pub printed: &'static [&'static str],
    /// What is printed of an answer otherwise: for each line, its parts.
    pub lines: fn(&Value) -> Vec<Verdict>,
}

pub struct Verdict {
    /// Such as `white winnable`.
    pub label: String,
    pub sentence: String,
    /// The moves that show it, each after a space.
    pub moves: String,
}

struct Answered {
    /// That of the input's line.
    number: usize,
    variant: &'static Variant,
    answer: api::Result<Value>,
    hint: Option<Message>,
}

type Line = io::Result<Result<String, OverlongLine>>;

pub fn run(arguments: &PositionArguments, question: &Question) -> Result<ExitCode, String> {
    // A bad option is the command's fault, and not that of each position.
    let mut options = arguments.variant.unwrap_or_else(Variant::untagged).default_options();
    for (name, value) in &arguments.options.0 {
        options.set(name, value).map_err(english)?;
    }
    let is_piped = arguments.positions.is_empty() || arguments.positions == ["-"];
    let lines: Box<dyn Iterator<Item = Line> + Send> = if is_piped {
        Box::new(text_lines(io::stdin()))
    } else {
        Box::new(arguments.positions.iter().cloned().map(Ok).map(Ok))
    };
    let is_blank = |line: &Line| is_piped && matches!(line, Ok(Ok(text)) if text.trim().is_empty());
    let answer = |(line, number): (Line, usize)| {
        line.map(|position| {
            let variant = arguments.variant.unwrap_or_else(|| Variant::assumed_for(position.as_deref().ok()));
            let answer = ask(variant, position.as_deref(), arguments, question);
            let is_refused_as_assumed = arguments.variant.is_none() && answer.is_err();
            let hint = position.ok().filter(|_| is_refused_as_assumed).and_then(|position| hint_at_variant(&position));
            Answered { number, variant, answer, hint }
        })
    };

    let (mut any_asked, mut any_refused) = (false, false);
    ordered::map(lines.zip(1..).filter(|(line, _)| !is_blank(line)), cores(), answer, |answered| {
        let answered = answered.map_err(|error| format!("cannot read standard input: {error}"))?;
        any_asked = true;
        any_refused |= answered.answer.is_err();
        io::stdout().write_all(report(answered, arguments, question).as_bytes()).map_err(cannot_write)
    })?;
    if !any_asked {
        return Err("no position was found in standard input".into());
    }
    Ok(u8::from(any_refused).into())
}

fn ask(
    variant: &Variant,
    position: Result<&str, &OverlongLine>,
    arguments: &PositionArguments,
    question: &Question,
) -> api::Result<Value> {
    let position = position.map_err(|&OverlongLine(bytes)| {
        Code::InvalidPosition.saying("position", &Message::new("line-too-long").with("bytes", bytes), arguments.lang)
    })?;
    let mut request = question.fields.clone();
    request["position"] = position.into();
    request["max_nodes"] = arguments.max_nodes.into();
    request["options"] = arguments.options.0.iter().map(|(name, value)| (*name, value.as_str())).collect();
    let limits = Limits { max_nodes: usize::MAX, max_request_nodes: usize::MAX, ..Limits::DEFAULT };
    let mut context = Context { lang: arguments.lang, ..Context::new(limits, Budget::unlimited()) };
    let path = format!("{}/{}", variant.id(), question.operation);
    let answer = api::answer(&path, &request.to_string(), &mut context)?;
    Ok(serde_json::from_str(&answer).expect("an answer is JSON"))
}

/// Every line names the game, since a position of one game is often valid in another.
fn report(answered: Answered, arguments: &PositionArguments, question: &Question) -> String {
    let Answered { number, variant, answer, hint } = answered;
    let variant = variant.id();
    match answer {
        Ok(mut answer) if arguments.json => {
            let mut printed: Map<_, _> =
                question.printed.iter().map(|&name| (name.into(), answer[name].take())).collect();
            if let Some(moves) = printed.remove("line") {
                printed.insert("winning_line".into(), moves);
            }
            printed.extend([("line".into(), number.into()), ("variant".into(), variant.into())]);
            format!("{}\n", Value::Object(printed))
        }
        Ok(answer) => {
            let line = |Verdict { label, sentence, moves }| {
                let (words, stop) = sentence.split_at(sentence.trim_end_matches(['.', '。']).len());
                format!("{number}: {label}: {words} ({variant}){stop}{moves}\n")
            };
            (question.lines)(&answer).into_iter().map(line).collect()
        }
        Err(error) if arguments.json => {
            format!("{}\n", json!({"line": number, "variant": variant, "error": error.into_problem()}))
        }
        Err(error) => {
            let hint = hint.map(|hint| format!(" {}", Localizer::common(arguments.lang).format(&hint)));
            format!("{number}: {error} ({variant}){}\n", hint.unwrap_or_default())
        }
    }
}
