//! Standard output, standard error and exit codes.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::text::printable;

/// The exit code of a command that could not run. 1 is left for one that ran and found fault.
pub const COULD_NOT_RUN: u8 = 2;

pub fn print(text: &str) -> Result<ExitCode, String> {
    io::stdout().write_all(text.as_bytes()).map(|()| ExitCode::SUCCESS).map_err(cannot_write)
}

pub fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", printable(&path.to_string_lossy()))
}

pub fn cannot_write(error: io::Error) -> String {
    format!("cannot write the output: {error}")
}

pub fn fail(message: &str, code: u8) -> ExitCode {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "error: {message}");
    code.into()
}

pub fn fail_to_start(cause: &str) {
    // Other threads may be failing too, and the lock keeps their lines out.
    let _only_line = io::stderr().lock();
    fail(&format!("cannot start, perhaps for want of threads or open files: {cause}"), COULD_NOT_RUN);
    std::process::exit(COULD_NOT_RUN.into());
}

/// One line for a program that talks with us. If it has stopped reading, our input will end too.
pub fn say(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}
