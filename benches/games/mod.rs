//! What the benchmarks share: seeded random games, and a stopwatch.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use warchess_arbiter::{Game, Played, Variant};

const STEPS_A_TURN: usize = 3;

pub fn start(variant: &'static Variant) -> Game {
    Game::new(variant, "startpos", &[]).unwrap()
}

fn random_move(game: &Game, dice: &mut Rng) -> String {
    let mut steps: Vec<String> = Vec::new();
    loop {
        let turn = steps.join("/");
        let next = game.legal_steps(&turn).unwrap();
        if next.is_empty() || (steps.len() >= STEPS_A_TURN && game.clone().play(&turn).is_ok()) {
            return turn;
        }
        steps.push(dice.choice(next).unwrap());
    }
}

/// A game of `count` plies. It goes back a few moves whenever it ends too soon, and further each time.
pub fn random_game(variant: &'static Variant, count: usize, dice: &mut Rng) -> Vec<Played> {
    let (mut game, mut plies) = (start(variant), Vec::new());
    let mut endings = 0;
    while plies.len() < count {
        plies.push(game.play(&random_move(&game, dice)).unwrap());
        if game.outcome().is_some() {
            endings += 1;
            for _ in 0..dice.usize(1..=plies.len().min(8 + endings / 8)) {
                game.undo();
                plies.pop();
            }
        }
    }
    plies
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (black_box(work()), started.elapsed().as_secs_f64())
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
