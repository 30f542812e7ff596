//! The command line: the service, and the commands that need none.

mod audit;
mod destination;
mod fix;
mod forced_win;
mod game_options;
mod games_file;
mod healthcheck;
mod logging;
mod openapi;
mod ordered;
mod output;
mod perft;
mod pgn_files;
mod positions;
mod printer;
mod selfplay;
mod serve;
mod terminal_json;
mod uci;
mod winnable;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use output::{COULD_NOT_RUN, fail, print};

use crate::game::Catalogue;
use crate::http::document::with_house_games;

/// A referee for four modern-warfare chess variants, chess and Chess960. With no command it serves HTTP.
#[derive(Parser)]
#[command(name = "warchess-arbiter", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A TOML file of house games, which have a club's own starts and options
    #[arg(long, global = true, env = "ARBITER_GAMES", value_name = "FILE")]
    games: Option<PathBuf>,
    #[command(flatten)]
    service: serve::ServiceFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Audit PGN files. Exits with 0 if all games are valid, 1 if some are not, 2 if it could not run
    Audit(audit::Arguments),
    /// Write PGN files out again, corrected. Exits with 0 if all the games written are valid, 1 if some are not, 2 if it could not run
    Fix(fix::Arguments),
    /// Tell whether a side can still win, with the other's help. Exits with 1 if a position is refused, 2 if it could not run
    Winnable(winnable::Arguments),
    /// Prove that a side can win by force, or cannot. Exits with 1 if a position is refused, 2 if it could not run
    ForcedWin(forced_win::Arguments),
    /// Play any of the games as a UCI engine
    Uci(uci::Arguments),
    /// Play a game against itself many times, and tell how the games ended
    Selfplay(selfplay::Arguments),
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
    run(arguments).unwrap_or_else(|error| fail(&error, COULD_NOT_RUN))
}

fn run(Arguments { command, games, service }: Arguments) -> Result<ExitCode, String> {
    let catalogue = || games_file::load(games.as_deref());
    match command {
        None => serve::run(&service, catalogue()?).map(|()| ExitCode::SUCCESS),
        Some(Command::Audit(arguments)) => audit::run(&arguments, catalogue()?),
        Some(Command::Fix(arguments)) => fix::run(&arguments, catalogue()?),
        Some(Command::Winnable(arguments)) => winnable::run(&arguments, catalogue()?),
        Some(Command::ForcedWin(arguments)) => forced_win::run(&arguments, catalogue()?),
        Some(Command::Uci(arguments)) => uci::run(&arguments, catalogue()?),
        Some(Command::Selfplay(arguments)) => selfplay::run(&arguments, catalogue()?),
        Some(Command::Perft(arguments)) => print(&format!("{}\n", perft::run(&arguments, catalogue()?)?)),
        Some(Command::Openapi) => {
            let (catalogue, document) = (catalogue()?, openapi::document(service.config(Catalogue::built_in())));
            print(&with_house_games(&document, catalogue))
        }
        // The service read the file when it started, so a later edit says nothing of its health.
        Some(Command::Healthcheck(address)) => {
            healthcheck::run(&address).map_or_else(|error| Ok(fail(&error, 1)), |()| print("ok\n"))
        }
    }
}

/// A command takes none of the service's flags and reads none of its variables. An empty variable is not set.
fn parse() -> Result<Arguments, clap::Error> {
    fn keep_variable(wanted: bool) -> impl Fn(Arg) -> Arg + Copy {
        move |flag| {
            let is_empty = flag.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
            if (wanted || flag.is_global_set()) && !is_empty { flag } else { flag.env(None) }
        }
    }
    let with_variables = |of_the_service| {
        let command = Arguments::command().mut_args(keep_variable(of_the_service));
        command.mut_subcommands(|named| named.mut_args(keep_variable(true)))
    };
    let mut command = with_variables(false);
    let of_a_command = command.try_get_matches_from_mut(std::env::args_os()).ok();
    let Some((matches, name)) = of_a_command.as_ref().and_then(|matches| Some((matches, matches.subcommand_name()?)))
    else {
        return Arguments::from_arg_matches(&with_variables(true).try_get_matches()?);
    };
    let is_given = |flag: &&Arg| matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine);
    let of_the_service = Arguments::command();
    if let Some(flag) = of_the_service.get_arguments().filter(|flag| !flag.is_global_set()).find(is_given) {
        let why = format!(
            "--{} is a flag of the service, and {name} takes its own after its name",
            flag.get_long().unwrap_or_default()
        );
        return Err(command.error(ErrorKind::ArgumentConflict, why));
    }
    Arguments::from_arg_matches(matches)
}

/// Clap's message and tips, without its usage block.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines =
        text.lines().map(str::trim).take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let words: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    format!("{} (see --help)", words.join(" ").trim_start_matches("error: ").replace(" tip:", ";"))
}
