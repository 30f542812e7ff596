//! One `go`: its limits, the thread that thinks, and the lines that it answers with.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::analysis::{Asking, Opinion, Player, suggest};
use crate::board::Color;
use crate::budget::Budget;
use crate::cli::output::say;
use crate::game::Game;

pub const NO_MOVE: &str = "bestmove (none)";
/// More than any machine searches. A limit of time becomes one of nodes by it, which sizes the table.
const NODES_PER_MS: u64 = 10_000;
/// Without `movestogo`, the time that is left is spread over so many moves.
const MOVES_AHEAD: u64 = 30;
/// What is kept back on the clock for the answer to arrive.
const LAG_MS: u64 = 30;

pub struct Limits {
    ms: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u8>,
    /// Whether the move may be given only after `stop`.
    is_infinite: bool,
}

impl Limits {
    pub fn read(words: &[&str], side: Color) -> Self {
        let number = |name: &str| {
            let value: i64 = words.windows(2).find(|pair| pair[0] == name)?[1].parse().ok()?;
            Some(value.max(0) as u64)
        };
        let [time, increment] = if side == Color::White { ["wtime", "winc"] } else { ["btime", "binc"] };
        let from_the_clock = number(time).map(|left| {
            let moves = number("movestogo").map_or(MOVES_AHEAD, |moves| moves.saturating_add(1).clamp(2, MOVES_AHEAD));
            (left / moves + number(increment).unwrap_or(0) / 2).min(left / 2).min(left.saturating_sub(LAG_MS))
        });
        Self {
            ms: [number("movetime"), from_the_clock].into_iter().flatten().min(),
            nodes: number("nodes"),
            depth: number("depth").map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            is_infinite: words.iter().any(|&word| word == "infinite" || word == "ponder"),
        }
    }

    fn max_nodes(&self, player: Player) -> u64 {
        let is_open_ended = self.is_infinite || self.depth.is_some();
        let most = self.nodes.or(self.ms.map(|ms| ms.max(1).saturating_mul(NODES_PER_MS)));
        let most =
            most.unwrap_or(if is_open_ended { u32::MAX.into() } else { player.max_nodes }).clamp(1, u32::MAX.into());
        // More time must not make a lower level stronger.
        if player.level < Player::MAX_LEVEL { most.min(player.max_nodes) } else { most }
    }
}

pub struct Thinking {
    /// A message on it, or its end, stops the search.
    alarm: Sender<()>,
    is_infinite: bool,
    thread: JoinHandle<()>,
}

impl Thinking {
    pub fn start(player: Player, limits: Limits, game: Game) -> Self {
        let (began, is_infinite) = (Instant::now(), limits.is_infinite);
        let ((alarm, rung), stopped) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let mut budget = Budget::unlimited().until(stopped.clone());
        let time = limits.ms.filter(|_| !is_infinite).map_or(Duration::MAX, Duration::from_millis);
        let timer = thread::spawn(move || {
            _ = rung.recv_timeout(time);
            stopped.store(true, Relaxed);
        });
        let thread = thread::spawn(move || {
            let player = Player { max_nodes: limits.max_nodes(player), ..player };
            let opinion =
                suggest(&game, Asking { player, count: 1, about: None, max_depth: limits.depth }, &mut budget);
            let answer = opinion.ok().and_then(|opinion| answer(&opinion, began.elapsed()));
            if is_infinite {
                _ = timer.join();
            }
            say(answer.as_deref().unwrap_or(NO_MOVE));
        });
        Self { alarm, is_infinite, thread }
    }

    pub fn stop(self) {
        drop(self.alarm);
        _ = self.thread.join();
    }

    /// Waits for the move, unless only `stop` would bring it.
    pub fn finish(self) {
        if self.is_infinite { self.stop() } else { _ = self.thread.join() }
    }
}

fn answer(opinion: &Opinion, took: Duration) -> Option<String> {
    let best = opinion.suggestions.first()?;
    let score = best.win_in.map_or(format!("cp {}", best.score), |moves| format!("mate {moves}"));
    let line: Vec<_> = best.line.moves.iter().map(ToString::to_string).collect();
    let (depth, nodes, ms) = (opinion.depth, opinion.nodes, took.as_millis());
    Some(format!(
        "info depth {depth} score {score} nodes {nodes} time {ms} pv {}\nbestmove {}",
        line.join(" "),
        line[0]
    ))
}
