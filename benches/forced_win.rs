//! How fast the prover is, and how much it decides in the middle of seeded games. docs/winnable.md has the method.

#![allow(clippy::unwrap_used)]

mod games;

use fastrand::Rng;
use games::{median, random_game, timed};
use serde_json::{Value, json};
use warchess_arbiter::{Variant, call};

const GAMES: usize = 50;
const PLIES: usize = 40;

fn main() {
    println!("| game | decided within 1 | within 3 | median nodes within 3 | nodes a second |");
    println!("| --- | --- | --- | --- | --- |");
    for variant in Variant::all() {
        let mut dice = Rng::with_seed(1);
        let games: Vec<_> = (0..GAMES).map(|_| random_game(variant, PLIES, &mut dice)).collect();
        let ask_all = |within: u32| -> Vec<Value> {
            let ask = |game: &Vec<_>| {
                let moves: Vec<_> = game.iter().map(|ply: &warchess_arbiter::Played| &ply.canonical).collect();
                let request = json!({"moves": moves, "within": within}).to_string();
                serde_json::from_str(&call(&format!("{}/forced-win", variant.id()), &request).unwrap()).unwrap()
            };
            games.iter().map(ask).collect()
        };
        let (short, (long, seconds)) = (ask_all(1), timed(|| ask_all(3)));
        let decided =
            |answers: &[Value]| 100 * answers.iter().filter(|it| it["verdict"] != "undetermined").count() / GAMES;
        let nodes = || long.iter().map(|answer| answer["nodes"].as_f64().unwrap());
        let (middle, millions) = (median(nodes()), nodes().sum::<f64>() / seconds / 1e6);
        println!(
            "| `{}` | {}% | {}% | {middle} | {millions:.1} million |",
            variant.id(),
            decided(&short),
            decided(&long)
        );
    }
}
