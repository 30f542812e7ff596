//! The command line: the service, and the commands that need none.

mod audit;
mod forced_win;
mod game_options;
mod healthcheck;
mod logging;
mod openapi;
mod ordered;
mod output;
mod perft;
mod positions;
mod printer;
mod serve;
mod terminal_json;
mod winnable;

use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use output::{COULD_NOT_RUN, fail, print};

use crate::game::Catalogue;

/// A referee for four modern-warfare chess variants, chess and Chess960. With no command it serves HTTP.
#[derive(Parser)]
#[command(name = "warchess-arbiter", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    service: serve::ServiceFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Audit PGN files. Exits with 0 if all games are valid, 1 if some are not, 2 if it could not run
    Audit(audit::Arguments),
    /// Tell whether a side can still win, with the other's help. Exits with 1 if a position is refused, 2 if it could not run
    Winnable(winnable::Arguments),
    /// Prove that a side can win by force, or cannot. Exits with 1 if a position is refused, 2 if it could not run
    ForcedWin(forced_win::Arguments),
    /// Count the lines of play of a given length
    Perft(perft::Arguments),
    /// Print the OpenAPI document
    Openapi,
    /// Ask a running service whether it is up. Exits with 0 if it is, 1 if not
    Healthcheck(serve::Address),
}

/// The binary's `main`. It is not part of the library's interface.
pub fn main() -> ExitCode {
    let arguments = match parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => return help.print().map_or(COULD_NOT_RUN.into(), |()| ExitCode::SUCCESS),
        Err(error) => return fail(&one_line(&error), COULD_NOT_RUN),
    };
    let catalogue = Catalogue::built_in();
    let done = match arguments.command {
        None => serve::run(&arguments.service, catalogue).map(|()| ExitCode::SUCCESS),
        Some(Command::Audit(arguments)) => audit::run(&arguments, catalogue),
        Some(Command::Winnable(arguments)) => winnable::run(&arguments, catalogue),
        Some(Command::ForcedWin(arguments)) => forced_win::run(&arguments, catalogue),
        Some(Command::Perft(arguments)) => {
            perft::run(&arguments, catalogue).and_then(|count| print(&format!("{count}\n")))
        }
        Some(Command::Openapi) => print(&openapi::document(arguments.service.config(catalogue))),
        Some(Command::Healthcheck(address)) => {
            healthcheck::run(&address).map_or_else(|error| Ok(fail(&error, 1)), |()| print("ok\n"))
        }
    };
    done.unwrap_or_else(|error| fail(&error, COULD_NOT_RUN))
}

/// A command reads only its own environment variables, and an empty one is not set.
fn parse() -> Result<Arguments, clap::Error> {
    fn keep_variable(wanted: bool) -> impl Fn(Arg) -> Arg + Copy {
        move |flag| {
            let is_empty = flag.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
            if wanted && !is_empty { flag } else { flag.env(None) }
        }
    }
    let command = Arguments::command();
    let serves = std::env::args_os().nth(1).is_none_or(|word| command.find_subcommand(word).is_none());
    let command = command.mut_args(keep_variable(serves)).mut_subcommands(|named| named.mut_args(keep_variable(true)));
    Arguments::from_arg_matches(&command.try_get_matches()?)
}

/// Clap's message and tips, without its usage block.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines =
        text.lines().map(str::trim).take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let words: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    format!("{} (see --help)", words.join(" ").trim_start_matches("error: ").replace(" tip:", ";"))
}
