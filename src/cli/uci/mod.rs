//! The `uci` command: the player as an engine, for chess programs and tournament runners.

mod go;

use std::io::{self, BufRead};
use std::process::ExitCode;

use go::{Limits, Thinking};

use super::game_options::{GameOptions, level, named_variant};
use super::output::say;
use crate::analysis::Player;
use crate::game::{Catalogue, Game, Variant};
use crate::text::echo;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id, until UCI_Variant names another [default: chess]
    #[arg(long)]
    variant: Option<String>,
    /// The level, until Skill Level names another
    #[arg(long, default_value_t = Player::MAX_LEVEL, value_parser = level())]
    level: u8,
    /// Varies the choice among moves that are about as good
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    options: GameOptions,
}

struct Engine<'a> {
    catalogue: &'static Catalogue,
    options: &'a GameOptions,
    /// `Err` after a name that we do not have, since a move in another game would be a guess.
    variant: Result<&'static Variant, String>,
    is_960: bool,
    player: Player,
    /// The words of the last `position`. They are read at `go`, so the order of the commands does not matter.
    position: Vec<String>,
    thinking: Option<Thinking>,
}

pub fn run(arguments: &Arguments, catalogue: &'static Catalogue) -> Result<ExitCode, String> {
    let variant = named_variant(arguments.variant.as_deref(), catalogue)?.unwrap_or(catalogue.assumed_for(None));
    let mut engine = Engine {
        catalogue,
        options: &arguments.options,
        variant: Ok(variant),
        is_960: false,
        player: Player { level: arguments.level, seed: arguments.seed, ..Player::default() },
        position: Vec::new(),
        thinking: None,
    };
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        match String::from_utf8_lossy(&line).split_whitespace().collect::<Vec<_>>()[..] {
            ["uci", ..] => say(&engine.introduction(variant)),
            ["isready", ..] => say("readyok"),
            ["setoption", "name", ref words @ ..] => engine.set_option(words).unwrap_or_else(|why| complain(&why)),
            ["position", ref words @ ..] => engine.position = words.iter().map(|&word| word.into()).collect(),
            ["ucinewgame", ..] => engine.position.clear(),
            ["go", ref words @ ..] => engine.go(words),
            ["stop" | "ponderhit", ..] => engine.stop(),
            ["quit", ..] => {
                engine.stop();
                break;
            }
            [] | ["debug" | "register", ..] => {}
            [word, ..] => complain(&format!("{} is no command of UCI.", echo(word))),
        }
    }
    // Commands that were piped in still get their answer.
    engine.finish();
    Ok(ExitCode::SUCCESS)
}

fn complain(why: &str) {
    say(&format!("info string {}", why.replace('\n', " ")));
}

impl Engine<'_> {
    fn introduction(&self, variant: &Variant) -> String {
        let ids: String = self.catalogue.variants().iter().map(|variant| format!(" var {}", variant.id())).collect();
        [
            format!("id name warchess-arbiter {}", env!("CARGO_PKG_VERSION")),
            "id author the warchess-arbiter project".into(),
            format!("option name UCI_Variant type combo default {}{ids}", variant.id()),
            "option name UCI_Chess960 type check default false".into(),
            format!("option name Skill Level type spin default {} min 1 max {}", self.player.level, Player::MAX_LEVEL),
            "uciok".into(),
        ]
        .join("\n")
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let mut parts = words.splitn(2, |&word| word == "value").map(|part| part.join(" "));
        let (name, value) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        match name.to_lowercase().as_str() {
            "uci_variant" => {
                self.variant = self.catalogue.named(&value).map_err(|why| why.to_string());
                self.variant.clone()?;
            }
            "uci_chess960" => self.is_960 = value.eq_ignore_ascii_case("true"),
            "skill level" => {
                let level = value.parse().ok().filter(|level| (1..=Player::MAX_LEVEL).contains(level));
                self.player.level = level.ok_or(format!("Skill Level is from 1 to {}.", Player::MAX_LEVEL))?;
            }
            _ => return Err(format!("There is no option {}.", echo(&name))),
        }
        Ok(())
    }

    fn game(&self) -> Result<Game, String> {
        let variant = match self.variant.clone()? {
            chess if self.is_960 && chess.id() == "chess" => self.catalogue.named("chess960").unwrap_or(chess),
            variant => variant,
        };
        let mut parts = self.position.splitn(2, |word| word == "moves");
        let start = match parts.next().unwrap_or_default() {
            [] => "startpos".into(),
            [first, text @ ..] if first == "fen" => text.join(" "),
            words => words.join(" "),
        };
        let mut game = Game::new(variant, &start, &self.options.pairs()).map_err(|error| error.to_string())?;
        for text in parts.flatten() {
            game.play(text).map_err(|violation| format!("{}: {violation}", echo(text)))?;
        }
        Ok(game)
    }

    fn go(&mut self, words: &[&str]) {
        self.finish();
        match self.game() {
            Ok(game) => self.thinking = Some(Thinking::start(self.player, Limits::read(words, game.turn()), game)),
            Err(why) => {
                complain(&why);
                say(go::NO_MOVE);
            }
        }
    }

    fn stop(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            thinking.stop();
        }
    }

    fn finish(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            thinking.finish();
        }
    }
}
