//! What it costs to tell a game from its placements, against a replay of its moves. docs/infer.md has the method.

#![allow(clippy::unwrap_used)]

mod games;

use fastrand::Rng;
use games::{median, random_game, start, timed};
use serde_json::{Value, json};
use warchess_arbiter::{Variant, call};

const GAMES: usize = 20;
const PLIES: usize = 40;
const PARTS: usize = 10;

/// The median time of a request, in seconds.
fn seconds(path: &str, request: &Value) -> f64 {
    let request = request.to_string();
    median((0..9).map(|_| timed(|| call(path, &request).unwrap()).1))
}

/// The mean times of a replay of a tenth of a game and of that tenth's boards, and the time of all the boards at once.
fn trial(variant: &'static Variant, dice: &mut Rng) -> [f64; 3] {
    let moves: Vec<_> = random_game(variant, PARTS * PLIES, dice).into_iter().map(|ply| ply.canonical).collect();
    let mut game = start(variant);
    let mut positions = vec![game.position()];
    for text in &moves {
        game.play(text).unwrap();
        positions.push(game.position());
    }
    let boards: Vec<_> = positions[1..].iter().map(|position| position.split(' ').next().unwrap()).collect();
    let path = |operation| format!("{}/{operation}", variant.id());
    let (mut replay, mut infer) = (0.0, 0.0);
    for first in (0..moves.len()).step_by(PLIES) {
        replay += seconds(&path("replay"), &json!({"position": positions[first], "moves": moves[first..][..PLIES]}));
        infer += seconds(&path("infer"), &json!({"position": positions[first], "boards": boards[first..][..PLIES]}));
    }
    [replay / PARTS as f64, infer / PARTS as f64, seconds(&path("infer"), &json!({"boards": boards}))]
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
