//! How fast the prover is, and how much it decides in the middle of seeded games. docs/winnable.md has the method.

#![allow(clippy::unwrap_used)]

mod games;

use fastrand::Rng;
use games::{median, random_game, timed};
use warchess_arbiter::{ForcedWin, ForcedWinVerdict, Variant};

const GAMES: usize = 50;
const PLIES: usize = 40;
/// The service's default.
const MAX_NODES: u64 = 1_000_000;

fn main() {
    println!("| game | decided within 1 | within 3 | median nodes within 3 | nodes a second |");
    println!("| --- | --- | --- | --- | --- |");
    for variant in Variant::all() {
        let mut dice = Rng::with_seed(1);
        let games: Vec<_> = (0..GAMES).map(|_| random_game(variant, PLIES, &mut dice)).collect();
        let ask_all =
            |within| -> Vec<_> { games.iter().map(|game| game.forced_win(game.turn(), within, MAX_NODES)).collect() };
        let (short, (long, seconds)) = (ask_all(1), timed(|| ask_all(3)));
        let decided = |answers: &[ForcedWin]| {
            100 * answers.iter().filter(|it| it.verdict != ForcedWinVerdict::Undetermined).count() / GAMES
        };
        let nodes = || long.iter().map(|answer| answer.nodes as f64);
        let (middle, millions) = (median(nodes()), nodes().sum::<f64>() / seconds / 1e6);
        println!(
            "| `{}` | {}% | {}% | {middle} | {millions:.1} million |",
            variant.id(),
            decided(&short),
            decided(&long)
        );
    }
}
