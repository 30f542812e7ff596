//! The `audit` command: files of any size in constant memory, on all cores, in order.

use std::cell::RefCell;
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::ordered;
use super::output::cannot_read;
use super::pgn_files::{self, PgnFiles};
use super::printer::Printer;
use super::terminal_json;
use crate::api::answer::report::{PgnSummary, Report};
use crate::api::answer::streamed::Streamed;
use crate::api::{Context, Limits};
use crate::budget::Budget;
use crate::game::{Catalogue, WarningKind};
use crate::pgn::{Defaults, Extras, Keeps, Portion};
use crate::text::{Localizer, Message, keys, printable};

const IS_PLAIN_DATA: &str = "a report is plain data";

#[derive(clap::Args)]
pub struct Arguments {
    /// Print every game's report as JSON, in the shape of /v1/pgn
    #[arg(long)]
    json: bool,
    /// Print every warning, and not only the first of each kind in a file
    #[arg(long)]
    warnings: bool,
    /// List the valid games whose result is unverified, each with the reason
    #[arg(long)]
    unverified: bool,
    /// Propose a repair under each game that has a bad move; it changes no verdict
    #[arg(long)]
    repair: bool,
    /// List the points at which a draw could have been claimed
    #[arg(long)]
    claims: bool,
    #[command(flatten)]
    input: PgnFiles,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    let (defaults, printer) = (arguments.input.defaults(catalogue)?, Printer::new(arguments.input.progress_bar()?));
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
    audit.printer.print(&if arguments.json { "\n".into() } else { summary.line(arguments.input.lang) + "\n" })?;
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
        for path in &self.arguments.input.files {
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
        let keeps = if arguments.json || arguments.repair || arguments.input.extras().clocks {
            Keeps::Text
        } else {
            Keeps::Moves
        };
        let portions = pgn_files::open(path, arguments.input.reading(keeps, defaults.catalogue), &printer.progress)?;
        let judge = |portion| judge_portion(portion, path, defaults, arguments);
        let mut warnings = Tally::default();
        ordered::map(portions, arguments.input.threads(), judge, |judged| {
            let Judged { text, games, counts, tally } = judged?;
            tally.0.into_iter().for_each(|(code, count, first)| warnings.add(code, count, first));
            *summary.borrow_mut() += counts;
            games.into_iter().for_each(&mut *add);
            printer.print(&text)
        })?;
        let name = printable(&path.to_string_lossy());
        for (_, count, first) in warnings.0 {
            let line = Message::new(keys::AUDIT_WARNINGS).with("first", first).with("count", count);
            printer.print(&format!("{name}:{}\n", Localizer::common(arguments.input.lang).format(&line)))?;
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
    let (file, lang) = (printable(&path.to_string_lossy()), arguments.input.lang);
    let mut judged = Judged::default();
    let extras = Extras { claims: arguments.claims, ..arguments.input.extras() };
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
            if arguments.warnings || arguments.input.strict {
                judged.text += &format!("{file}:{line}\n");
            } else {
                judged.tally.add(code, 1, line);
            }
        }
    }
    Ok(judged)
}
