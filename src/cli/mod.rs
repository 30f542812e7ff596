//! The command line: the service, and the commands that need none.

mod audit;
mod game_options;
mod healthcheck;
mod ordered;
mod perft;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::http::{self, Address, Config};

/// The exit code of a command that could not run. 1 is left for one that ran and found fault.
const COULD_NOT_RUN: u8 = 2;

/// A referee for four modern-warfare chess variants. With no command it serves HTTP.
#[derive(Parser)]
#[command(name = "warchess-arbiter", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Audit PGN files. Exits with 0 if all games are valid, 1 if some are not, 2 if it could not run
    Audit(audit::Arguments),
    /// Count the lines of play of a given length
    Perft(perft::Arguments),
    /// Print the OpenAPI document
    Openapi,
    /// Ask a running service whether it is up. Exits with 0 if it is, 1 if not
    Healthcheck(Address),
}

/// The binary's `main`. It is not part of the library's interface.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => return help.print().map_or(COULD_NOT_RUN.into(), |()| ExitCode::SUCCESS),
        Err(error) => return fail(&one_line(&error), COULD_NOT_RUN),
    };
    let done = match arguments.command {
        None => serve(arguments.config),
        Some(Command::Audit(arguments)) => audit::run(&arguments),
        Some(Command::Perft(arguments)) => perft::run(&arguments).and_then(|count| print(&format!("{count}\n"))),
        Some(Command::Openapi) => print(&http::openapi::document()),
        Some(Command::Healthcheck(address)) => {
            healthcheck::run(&address).map_or_else(|error| Ok(fail(&error, 1)), |()| print("ok\n"))
        }
    };
    done.unwrap_or_else(|error| fail(&error, COULD_NOT_RUN))
}

fn serve(config: Config) -> Result<ExitCode, String> {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("info,actix_server=warn"));
    http::serve(config).map(|()| ExitCode::SUCCESS)
}

fn print(text: &str) -> Result<ExitCode, String> {
    io::stdout().write_all(text.as_bytes()).map(|()| ExitCode::SUCCESS).map_err(cannot_write)
}

fn cannot_write(error: io::Error) -> String {
    format!("cannot write the output: {error}")
}

fn fail(message: &str, code: u8) -> ExitCode {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "error: {message}");
    code.into()
}

/// Clap's message and tips, without its usage block.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines =
        text.lines().map(str::trim).take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let words: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    format!("{} (see --help)", words.join(" ").trim_start_matches("error: ").replace(" tip:", ";"))
}
