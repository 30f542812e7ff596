//! What it costs to tell a game from its placements, against a replay of its moves. docs/infer.md has the method.

#![allow(clippy::unwrap_used)]

mod games;

use fastrand::Rng;
use games::{median, random_game, start, timed};
use serde_json::{Value, json};
use warchess_arbiter::{Variant, call};

const GAMES: usize = 50;
const PLIES: usize = 40;

/// The median time of a request, in seconds.
fn seconds(path: &str, request: &Value) -> f64 {
    let request = request.to_string();
    median((0..9).map(|_| timed(|| call(path, &request).unwrap()).1))
}

/// The times of a replay, of the same game's boards, and of ten times as many.
fn trial(variant: &'static Variant, dice: &mut Rng) -> [f64; 3] {
    let moves: Vec<_> = random_game(variant, 10 * PLIES, dice).into_iter().map(|ply| ply.canonical).collect();
    let mut game = start(variant);
    let placement_after = |text: &String| {
        game.play(text).unwrap();
        game.position().split(' ').next().unwrap().to_owned()
    };
    let boards: Vec<_> = moves.iter().map(placement_after).collect();
    let path = |operation| format!("{}/{operation}", variant.id());
    [
        seconds(&path("replay"), &json!({"moves": moves[..PLIES]})),
        seconds(&path("infer"), &json!({"boards": boards[..PLIES]})),
        seconds(&path("infer"), &json!({"boards": boards})),
    ]
}

fn main() {
    println!("| game | {PLIES} boards | against a replay | ten times the boards |");
    println!("| --- | --- | --- | --- |");
    for variant in Variant::all() {
        let mut dice = Rng::with_seed(1);
        let trials: Vec<_> = (0..GAMES).map(|_| trial(variant, &mut dice)).collect();
        let [replay, short, long] = [0, 1, 2].map(|column| median(trials.iter().map(|trial| trial[column])));
        println!("| `{}` | {:.2} ms | {:.1} | {:.1} |", variant.id(), short * 1000.0, short / replay, long / short);
    }
}
