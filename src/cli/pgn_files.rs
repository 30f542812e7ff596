//! What the commands that read PGN files share: their flags, the files and the progress bar.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};

use super::game_options::{GameOptions, language, named_variant};
use super::output::cannot_read;
use super::serve::cores;
use crate::api::Limits;
use crate::game::Catalogue;
use crate::notation::letters::Letters;
use crate::pgn::{Defaults, Extras, Keeps, Portion, Reader, Reading, encoding_named, portions};
use crate::text::Lang;

/// About how many bytes of games go to a thread at once.
const PORTION_BYTES: usize = 256 * 1024;

#[derive(clap::Args)]
pub struct PgnFiles {
    /// PGN files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Count a game with a warning as invalid
    #[arg(long)]
    pub strict: bool,
    /// The piece letters of the moves: a language such as de or fr, or five capitals for K, Q, R, B and N [default: en]
    #[arg(long, value_parser = |text: &str| Letters::parse(text).ok_or_else(|| format!("use {}", Letters::choices())))]
    letters: Option<Letters>,
    /// Judge the variations too; an illegal move in one is a warning
    #[arg(long)]
    variations: bool,
    /// Where a side lost on time and the last move is that side's, leave that move unplayed, whatever the laws
    #[arg(long)]
    late_moves: bool,
    /// Warn of a clock that gains more than the time control allows, and of a move made after a clock ran out
    #[arg(long)]
    clocks: bool,
    /// The files' encoding, such as latin1 or gbk [default: detected]
    #[arg(long, value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The game of records that have no Variant tag
    #[arg(long)]
    variant: Option<String>,
    /// The language of rulings: en or zh
    #[arg(long, default_value = "en", value_parser = language)]
    pub lang: Lang,
    /// Threads that judge games; more than there are cores are not started [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
    /// Moves in a game
    #[arg(long, env = "ARBITER_MAX_MOVES", value_name = "N", default_value_t = Limits::DEFAULT.max_moves)]
    max_moves: usize,
    #[command(flatten)]
    options: GameOptions,
}

impl PgnFiles {
    pub fn defaults(&self, catalogue: &'static Catalogue) -> Result<Defaults, String> {
        let mut defaults = Defaults::new(catalogue, named_variant(self.variant.as_deref(), catalogue)?);
        defaults.letters = self.letters;
        for (name, value) in &self.options.0 {
            defaults.set(name, value).map_err(|why| why.to_string())?;
        }
        Ok(defaults)
    }

    pub fn reading(&self, keeps: Keeps, catalogue: &'static Catalogue) -> Reading {
        let Self { encoding, letters, variations, .. } = *self;
        let usual = Reading::new(catalogue.specs(), self.max_moves);
        Reading { encoding, letters, keeps, judges_variations: variations, buffer_bytes: PORTION_BYTES, ..usual }
    }

    pub fn extras(&self) -> Extras {
        let Self { variations, late_moves, clocks, strict, .. } = *self;
        Extras { claims: false, variations, late_moves, clocks, strict }
    }

    pub fn threads(&self) -> usize {
        self.threads.map_or(usize::MAX, usize::from).min(cores())
    }

    /// It draws on standard error, and only if that is a terminal.
    /// A wrong name is found here, before the first line of output and not after an hour of it.
    pub fn progress_bar(&self) -> Result<ProgressBar, String> {
        let sizes = self.files.iter().map(|path| size_of_file(path)).collect::<Result<Vec<_>, _>>()?;
        let (bar, template) = match sizes.into_iter().sum() {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {bytes} read"),
        };
        Ok(bar.with_style(ProgressStyle::with_template(template).expect("the template is well formed")))
    }
}

/// The games of one file, in portions for the threads.
pub fn open(
    path: &Path,
    reading: Reading,
    progress: &ProgressBar,
) -> Result<impl Iterator<Item = Portion> + Send, String> {
    let input: Box<dyn Read + Send> = if is_standard_stream(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| cannot_read(path, &error))?)
    };
    Ok(portions(Reader::new(progress.wrap_read(input), reading)))
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// `None` for a pipe.
fn size_of_file(path: &Path) -> Result<Option<u64>, String> {
    if is_standard_stream(path) {
        return Ok(None);
    }
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => Err(cannot_read(path, &io::ErrorKind::IsADirectory.into())),
        Ok(metadata) => Ok(metadata.is_file().then_some(metadata.len())),
        Err(error) => Err(cannot_read(path, &error)),
    }
}
