//! The `audit` command: files of any size in constant memory, on all cores, in order.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::game_options::{GameOptions, language, named_variant};
use super::ordered;
use super::output::cannot_read;
use super::printer::Printer;
use super::serve::cores;
use super::terminal_json;
use crate::api::answer::report::{PgnSummary, Report};
use crate::api::answer::streamed::Streamed;
use crate::api::{Context, Limits};
use crate::budget::Budget;
use crate::game::{Catalogue, WarningKind};
use crate::notation::letters::Letters;
use crate::pgn::{Defaults, Extras, Portion, Reader, Reading, encoding_named, portions};
use crate::text::{Lang, Localizer, Message, keys, printable};

/// About how many bytes of games go to a thread at once.
const PORTION_BYTES: usize = 256 * 1024;
const IS_PLAIN_DATA: &str = "a report is plain data";

#[derive(clap::Args)]
pub struct Arguments {
    /// PGN files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print every game's report as JSON, in the shape of /v1/pgn
    #[arg(long)]
    json: bool,
    /// Print every warning, and not only the first of each kind in a file
    #[arg(long)]
    warnings: bool,
    /// Count a game with a warning as invalid, and print every warning
    #[arg(long)]
    strict: bool,
    /// List the valid games whose result is unverified, each with the reason
    #[arg(long)]
    unverified: bool,
    /// Propose a repair under each game that has a bad move; it changes no verdict
    #[arg(long)]
    repair: bool,
    /// The piece letters of the moves: a language such as de or fr, or five capitals for K, Q, R, B and N [default: en]
    #[arg(long, value_parser = |text: &str| Letters::parse(text).ok_or_else(|| format!("use {}", Letters::choices())))]
    letters: Option<Letters>,
    /// List the points at which a draw could have been claimed
    #[arg(long)]
    claims: bool,
    /// Judge the variations too; an illegal move in one is a warning
    #[arg(long)]
    variations: bool,
    /// Where a side lost on time and the last move is that side's, leave that move unplayed, whatever the laws
    #[arg(long)]
    late_moves: bool,
    /// The files' encoding, such as latin1 or gbk [default: detected]
    #[arg(long, value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The game of records that have no Variant tag
    #[arg(long)]
    variant: Option<String>,
    /// The language of rulings: en or zh
    #[arg(long, default_value = "en", value_parser = language)]
    lang: Lang,
    /// Threads that judge games; more than there are cores are not started [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
    /// Moves in a game
    #[arg(long, env = "ARBITER_MAX_MOVES", value_name = "N", default_value_t = Limits::DEFAULT.max_moves)]
    max_moves: usize,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    let mut defaults = Defaults::new(catalogue, named_variant(arguments.variant.as_deref(), catalogue)?);
    defaults.letters = arguments.letters;
    arguments
        .options
        .0
        .iter()
        .try_for_each(|(name, value)| defaults.set(name, value))
        .map_err(|why| why.to_string())?;
    // A wrong name is found before the first line of output, not after an hour of it.
    let sizes = arguments.files.iter().map(|path| size_of_file(path)).collect::<Result<Vec<_>, _>>()?;
    let printer = Printer::new(progress_bar(sizes.into_iter().sum()));
    let audit = Audit { arguments, defaults, printer, summary: RefCell::default() };

    let mut without_games = Ok(Vec::new());
    if arguments.json {
        let games = Streamed::new(|add| without_games = audit.judge_files(add));
        terminal_json::write(&audit.printer, &JsonReport { games, summary: &audit.summary }).expect(IS_PLAIN_DATA);
    } else {
        without_games = audit.judge_files(&mut |_| {});
    }
    let (without_games, summary) = (without_games?, audit.summary.into_inner());
    audit.printer.progress.finish_and_clear();
    audit.printer.print(&if arguments.json { "\n".into() } else { summary.line(arguments.lang) + "\n" })?;
    if !without_games.is_empty() {
        return Err(format!("no game was found in {}", without_games.join(", ")));
    }
    Ok(u8::from(summary.invalid > 0).into())
}

/// What `--json` prints. It has the shape of the answer of `/v1/pgn`.
#[derive(Serialize)]
struct JsonReport<'a> {
    games: Streamed<'a, Box<RawValue>>,
    // The games are counted into it while they are written, so it must come after them.
    summary: &'a RefCell<PgnSummary>,
}

/// One run of the command.
struct Audit<'a> {
    arguments: &'a Arguments,
    defaults: Defaults,
    printer: Printer,
    summary: RefCell<PgnSummary>,
}

impl Audit<'_> {
    /// Prints the findings, or with `--json` hands each game to `add`. It gives the names of the files that have no game.
    fn judge_files(&self, add: &mut dyn FnMut(Box<RawValue>)) -> Result<Vec<String>, String> {
        let mut without_games = Vec::new();
        for path in &self.arguments.files {
            let games_before = self.summary.borrow().games;
            self.judge_file(path, add)?;
            if self.summary.borrow().games == games_before {
                without_games.push(printable(&path.to_string_lossy()));
            }
        }
        Ok(without_games)
    }

    fn judge_file(&self, path: &Path, add: &mut dyn FnMut(Box<RawValue>)) -> Result<(), String> {
        let Self { arguments, defaults, printer, summary } = self;
        let input = printer.progress.wrap_read(open(path).map_err(|error| cannot_read(path, &error))?);
        let reading = Reading {
            encoding: arguments.encoding,
            letters: arguments.letters,
            buffer_bytes: PORTION_BYTES,
            keeps_variations: arguments.variations,
            ..Reading::new(defaults.catalogue.specs(), arguments.max_moves)
        };
        let threads = arguments.threads.map_or(usize::MAX, usize::from).min(cores());
        let judge = |portion| judge_portion(portion, path, defaults, arguments);
        let mut warnings = Tally::default();
        ordered::map(portions(Reader::new(input, reading)), threads, judge, |judged| {
            let Judged { text, games, counts, tally } = judged?;
            tally.0.into_iter().for_each(|(code, count, first)| warnings.add(code, count, first));
            *summary.borrow_mut() += counts;
            games.into_iter().for_each(&mut *add);
            printer.print(&text)
        })?;
        let name = printable(&path.to_string_lossy());
        for (_, count, first) in warnings.0 {
            let line = Message::new(keys::AUDIT_WARNINGS).with("first", first).with("count", count);
            printer.print(&format!("{name}:{}\n", Localizer::common(arguments.lang).format(&line)))?;
        }
        Ok(())
    }
}

/// What one thread made of one portion of a file.
#[derive(Default)]
struct Judged {
    /// The findings, as lines to print.
    text: String,
    /// With `--json`, in their place: each game's report. It is serialized here, so that all the cores share that work.
    games: Vec<Box<RawValue>>,
    counts: PgnSummary,
    tally: Tally,
}

/// Each code of warning, how often it was given, and its first line.
#[derive(Default)]
struct Tally(Vec<(WarningKind, usize, String)>);

impl Tally {
    fn add(&mut self, code: WarningKind, count: usize, line: String) {
        match self.0.iter_mut().find(|(known, ..)| *known == code) {
            Some((_, total, _)) => *total += count,
            None => self.0.push((code, count, line)),
        }
    }
}

fn judge_portion(records: Portion, path: &Path, defaults: &Defaults, arguments: &Arguments) -> Result<Judged, String> {
    let (file, lang) = (printable(&path.to_string_lossy()), arguments.lang);
    let mut judged = Judged::default();
    let extras = Extras { claims: arguments.claims, late_moves: arguments.late_moves, strict: arguments.strict };
    for record in records {
        let record = record.map_err(|error| cannot_read(path, &error))?;
        let mut context = Context { lang, ..Context::new(defaults.catalogue, Limits::DEFAULT, Budget::unlimited()) };
        let mut nodes_for_repairs = context.budget.nodes;
        let mut report = Report::new(record, defaults, extras, &mut context).map_err(|error| error.to_string())?;
        if arguments.repair {
            report.add_repairs(&mut nodes_for_repairs, &mut context).map_err(|error| error.to_string())?;
        }
        judged.counts += report.summary();
        if arguments.json {
            judged.games.push(to_raw_value(&report.into_json(Some(&file), false, lang)).expect(IS_PLAIN_DATA));
            continue;
        }
        let doubt = if arguments.unverified { report.doubt(lang) } else { None };
        for line in [report.fault(lang), report.best_repair(lang), doubt, report.claims(lang)].into_iter().flatten() {
            judged.text += &format!("{file}:{line}\n");
        }
        for (code, line) in report.warnings(lang) {
            if arguments.warnings || arguments.strict {
                judged.text += &format!("{file}:{line}\n");
            } else {
                judged.tally.add(code, 1, line);
            }
        }
    }
    Ok(judged)
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// `None` for a pipe.
fn size_of_file(path: &Path) -> Result<Option<u64>, String> {
    if is_standard_input(path) {
        return Ok(None);
    }
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => Err(cannot_read(path, &io::ErrorKind::IsADirectory.into())),
        Ok(metadata) => Ok(metadata.is_file().then_some(metadata.len())),
        Err(error) => Err(cannot_read(path, &error)),
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(total_bytes: Option<u64>) -> ProgressBar {
    let (bar, template) = match total_bytes {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is well formed"))
}
