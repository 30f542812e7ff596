//! What the benchmarks share: seeded random games, and a stopwatch.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use warchess_arbiter::{Game, Move, Variant};

const STEPS_A_TURN: usize = 3;

fn random_move(game: &Game, dice: &mut Rng) -> Move {
    let mut turn = game.begin_turn();
    for taken in 0.. {
        let next = turn.steps();
        if next.is_empty() || (taken >= STEPS_A_TURN && turn.can_end()) {
            break;
        }
        turn.take(dice.choice(next).unwrap()).unwrap();
    }
    turn.finish().unwrap()
}

/// A game of `count` plies. It goes back a few moves whenever it ends too soon, and further each time.
pub fn random_game(variant: &'static Variant, count: usize, dice: &mut Rng) -> Game {
    let mut game = Game::start(variant);
    let mut endings = 0;
    while game.plies() < count {
        game.play_move(&random_move(&game, dice)).unwrap();
        if game.outcome().is_some() {
            endings += 1;
            for _ in 0..dice.usize(1..=game.plies().min(8 + endings / 8)) {
                game.undo();
            }
        }
    }
    game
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
