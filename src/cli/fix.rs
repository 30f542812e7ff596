//! The `fix` command: files of any size in constant memory, on all cores, in order.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use encoding_rs::Encoding;
use indicatif::ProgressBar;

use super::destination::Destination;
use super::ordered;
use super::output::cannot_read;
use super::pgn_files::{self, PgnFiles};
use crate::api::answer::report::Report;
use crate::game::Catalogue;
use crate::pgn::{Fixer, Fixes, Keeps, Patch, Portion, Source, Splicer, Strip};
use crate::text::{Lang, Message, keys, printable};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write, which may be the one that is read. It is replaced only when all is done [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Also apply a repair where one reading is complete and well ahead of all others
    #[arg(long)]
    repair: bool,
    /// Leave out the games that are still invalid
    #[arg(long)]
    drop_invalid: bool,
    /// Leave out any of comments, clocks, nags and variations; use commas
    #[arg(long, value_name = "LIST", value_parser = |list: &str| list.parse::<Strip>().map(|_| list.to_owned()))]
    strip: Vec<String>,
    /// Write every game in PGN's export format, in UTF-8 and English letters
    #[arg(long)]
    normalize: bool,
    #[command(flatten)]
    input: PgnFiles,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    let &Arguments { repair, drop_invalid, normalize, ref input, .. } = arguments;
    let strip = arguments.strip.join(",").parse::<Strip>().map_err(|error| error.to_string())?;
    let (fixes, reading) = (Fixes { repair, drop_invalid, strip, normalize }, input.reading(Keeps::Bytes, catalogue));
    let fixer = Fixer { defaults: input.defaults(catalogue)?, reading, extras: input.extras(), fixes };
    let progress = input.progress_bar()?;
    let name = arguments.output.as_ref().map_or("the output".into(), |path| printable(&path.to_string_lossy()));
    let cannot_write = |error: io::Error| format!("cannot write {name}: {error}");
    let destination = Destination::open(arguments.output.as_deref()).map_err(cannot_write)?;

    let mut output =
        Output { destination, progress: progress.clone(), encoding: None, has_begun: false, is_valid: true };
    let mut splicer = Splicer::new(normalize);
    for path in &input.files {
        splicer = splicer.for_the_next_file();
        let mut is_first = true;
        let fix = |portion| fix_portion(portion, path, &fixer, input.lang);
        ordered::map(pgn_files::open(path, reading, &progress)?, input.threads(), fix, |fixed| {
            let FixedPortion { source, patches, report, is_valid } = fixed?;
            let mut bytes = Vec::with_capacity(source.bytes.len());
            splicer.write(source, &patches, &mut bytes);
            if !normalize {
                output.check_encoding(splicer.encoding(), is_first, path)?;
            }
            // A file may end in the middle of a line.
            if std::mem::take(&mut is_first) && output.has_begun {
                output.write(&splicer.encode("\n\n"), "", true).map_err(cannot_write)?;
                // Other programs take a byte-order mark in the middle of a file for text.
                bytes.drain(..Encoding::for_bom(&bytes).map_or(0, |(_, length)| length));
            }
            output.write(&bytes, &report, is_valid).map_err(cannot_write)
        })?;
        if is_first {
            return Err(format!("no game was found in {}", printable(&path.to_string_lossy())));
        }
    }
    progress.finish_and_clear();
    output.destination.finish().map_err(cannot_write)?;
    Ok(u8::from(!output.is_valid).into())
}

/// What has been written so far.
struct Output {
    destination: Destination,
    progress: ProgressBar,
    /// `None` while all has been ASCII.
    encoding: Option<&'static Encoding>,
    has_begun: bool,
    is_valid: bool,
}

impl Output {
    /// Files keep their own bytes, so those of different encodings would make one that nobody could read.
    fn check_encoding(
        &mut self,
        encoding: Option<&'static Encoding>,
        is_first: bool,
        path: &Path,
    ) -> Result<(), String> {
        let fits = match (self.encoding, encoding) {
            (Some(earlier), Some(present)) => earlier == present,
            (Some(earlier), None) => earlier.is_ascii_compatible(),
            (None, Some(present)) => present.is_ascii_compatible() || !(is_first && self.has_begun),
            (None, None) => true,
        };
        if !fits {
            let name = printable(&path.to_string_lossy());
            return Err(format!(
                "{name} is in another encoding than the files before it. Fix each on its own, or add --normalize"
            ));
        }
        self.encoding = self.encoding.or(encoding);
        Ok(())
    }

    /// Writes some games, and the lines about them to standard error.
    fn write(&mut self, bytes: &[u8], report: &str, is_valid: bool) -> io::Result<()> {
        self.has_begun |= !bytes.is_empty();
        self.is_valid &= is_valid;
        if report.is_empty() && !self.destination.is_a_terminal() {
            return self.destination.write(bytes);
        }
        // A change that could not be reported must not be made.
        self.progress.suspend(|| io::stderr().write_all(report.as_bytes()).and_then(|()| self.destination.write(bytes)))
    }
}

/// What one thread made of one portion of a file.
struct FixedPortion {
    source: Source,
    patches: Vec<Patch>,
    /// A line for each change, and for each game that is still invalid.
    report: String,
    /// Whether all the games that are written are.
    is_valid: bool,
}

fn fix_portion(mut portion: Portion, path: &Path, fixer: &Fixer, lang: Lang) -> Result<FixedPortion, String> {
    let (file, source) = (printable(&path.to_string_lossy()), std::mem::take(&mut portion.source));
    let mut done = FixedPortion { source, patches: Vec::new(), report: String::new(), is_valid: true };
    for record in portion {
        let record = record.map_err(|error| cannot_read(path, &error))?;
        let mut fixed = fixer.fix_freely(record).map_err(|error| format!("{file}: {}", error.text(lang)))?;
        done.is_valid &= fixed.is_valid() || fixed.is_dropped;
        done.patches.push(std::mem::take(&mut fixed.patch));
        if fixed.is_valid() && fixed.changes.is_empty() {
            continue;
        }
        let (mut changes, line) = (std::mem::take(&mut fixed.changes), fixed.record.line);
        // The line of a game that is left out says why.
        let lead = changes
            .pop_if(|_| fixed.is_dropped)
            .map_or(Message::new(keys::FIX_STILL_INVALID), |dropped| dropped.message);
        let (report, fault) = Report::of_fixed(fixed, lang);
        let findings = changes.into_iter().map(|change| (change.line, change.message));
        for (line, message) in findings.chain(fault.map(|fault| (line, lead.then(Message::verbatim(fault))))) {
            done.report += &format!("{file}:{}\n", report.about_line(line, &message.text(lang)));
        }
    }
    Ok(done)
}
