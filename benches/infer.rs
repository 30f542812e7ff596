//! What it costs to tell a game from its placements, against a replay of its moves. docs/infer.md has the method.

#![allow(clippy::unwrap_used)]

mod games;

use fastrand::Rng;
use games::{median, random_game, timed};
use warchess_arbiter::{Game, Move, Source, Variant};

const GAMES: usize = 20;
const PLIES: usize = 40;
const PARTS: usize = 10;

/// The median time of some work, in seconds.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    median((0..9).map(|_| timed(&work).1))
}

/// The mean times of a replay of a tenth of a game and of that tenth's boards, and the time of all the boards at once.
fn trial(variant: &'static Variant, source: Source, dice: &mut Rng) -> [f64; 3] {
    let moves: Vec<_> = random_game(variant, PARTS * PLIES, dice).moves().iter().map(Move::to_string).collect();
    let mut game = Game::start(variant);
    let mut positions = vec![game.position()];
    for text in &moves {
        game.play(text).unwrap();
        positions.push(game.position());
    }
    // A camera must see each position twice to be sure of it.
    let frames = if source == Source::Camera { 2 } else { 1 };
    let boards: Vec<_> =
        positions[1..].iter().flat_map(|position| vec![position.split(' ').next().unwrap(); frames]).collect();
    let (mut replay, mut infer) = (0.0, 0.0);
    for first in (0..moves.len()).step_by(PLIES) {
        let open = || Game::new(variant, &positions[first], &[]).unwrap();
        replay += seconds(|| {
            let mut game = open();
            for text in &moves[first..][..PLIES] {
                game.play(text).unwrap();
            }
            game
        });
        infer += seconds(|| open().infer_from(source, &boards[frames * first..][..frames * PLIES]).unwrap());
    }
    [replay / PARTS as f64, infer / PARTS as f64, seconds(|| Game::start(variant).infer_from(source, &boards).unwrap())]
}

fn main() {
    println!("| game | source | {PLIES} moves | against a replay | ten times as many |");
    println!("| --- | --- | --- | --- | --- |");
    for (variant, source) in
        Variant::all().iter().flat_map(|variant| [(variant, Source::Board), (variant, Source::Camera)])
    {
        let mut dice = Rng::with_seed(1);
        let trials: Vec<_> = (0..GAMES).map(|_| trial(variant, source, &mut dice)).collect();
        let [replay, short, long] = [0, 1, 2].map(|column| median(trials.iter().map(|trial| trial[column])));
        let (id, milliseconds) = (variant.id(), short * 1000.0);
        println!("| `{id}` | {source:?} | {milliseconds:.2} ms | {:.1} | {:.1} |", short / replay, long / short);
    }
}
