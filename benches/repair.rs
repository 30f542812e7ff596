//! How long a repair takes, and how often it finds the game, on seeded games with squares miswritten.
//! docs/repair.md has the method.

#![allow(clippy::unwrap_used)]

mod games;

use fastrand::Rng;
use games::{median, random_game, timed};
use warchess_arbiter::{Game, Variant};

const GAMES: usize = 100;
const PLIES: usize = 80;

/// Changes the file or the rank of one square to one that is one or two away.
fn miswrite_a_square(text: &mut String, dice: &mut Rng) {
    let mut bytes = std::mem::take(text).into_bytes();
    let squares = (1..bytes.len()).filter(|&at| bytes[at - 1].is_ascii_lowercase() && bytes[at].is_ascii_digit());
    if let Some(rank) = dice.choice(squares.collect::<Vec<_>>()) {
        let at = rank - dice.usize(0..2);
        let near = [-2, -1, -1, 1, 1, 2].map(|shift| bytes[at].wrapping_add_signed(shift));
        let on_the_board = near.into_iter().filter(|byte| matches!(byte, b'a'..=b'p' | b'1'..=b'9'));
        bytes[at] = dice.choice(on_the_board.collect::<Vec<_>>()).unwrap();
    }
    *text = String::from_utf8(bytes).unwrap();
}

fn is_legal(variant: &'static Variant, record: &[String]) -> bool {
    let mut game = Game::start(variant);
    record.iter().all(|text| game.play(text).is_ok())
}

/// A record in which each slip, by itself, makes some move illegal.
fn miswritten(variant: &'static Variant, sound: &[String], slips: usize, dice: &mut Rng) -> Vec<String> {
    let mut record = sound.to_vec();
    while record.iter().zip(sound).filter(|(written, played)| written != played).count() < slips {
        let (mut one_slip, ply) = (sound.to_vec(), dice.usize(..sound.len()));
        miswrite_a_square(&mut one_slip[ply], dice);
        if !is_legal(variant, &one_slip) {
            record[ply] = one_slip.swap_remove(ply);
        }
    }
    record
}

struct Trial {
    replay_seconds: f64,
    one_slip_seconds: f64,
    three_slips_seconds: f64,
    /// Of the played game among the repairs of one slip.
    place: Option<usize>,
}

fn trial(variant: &'static Variant, dice: &mut Rng) -> Trial {
    let (played, mut game) = (random_game(variant, PLIES, dice).moves(), Game::start(variant));
    let sound: Vec<_> = played.iter().map(|next| game.play(&next.to_string()).unwrap().notation).collect();
    let mut repair = |slips| {
        let record = miswritten(variant, &sound, slips, dice);
        let record: Vec<_> = record.iter().map(String::as_str).collect();
        timed(|| Game::start(variant).repair(&record))
    };
    let ((answer, one_slip_seconds), (_, three_slips_seconds)) = (repair(1), repair(3));
    let replay_seconds = median((0..9).map(|_| timed(|| is_legal(variant, &sound)).1));
    let place = answer.repairs.iter().position(|repair| repair.line.moves == played);
    Trial { replay_seconds, one_slip_seconds, three_slips_seconds, place }
}

fn main() {
    println!("| game | first | among the five | one slip | against a replay | three slips against one |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for variant in Variant::all() {
        let mut dice = Rng::with_seed(1);
        let trials: Vec<_> = (0..GAMES).map(|_| trial(variant, &mut dice)).collect();
        let within = |places| {
            100 * trials.iter().filter(|trial| trial.place.is_some_and(|place| place < places)).count() / GAMES
        };
        let replay = median(trials.iter().map(|trial| trial.replay_seconds));
        let one = median(trials.iter().map(|trial| trial.one_slip_seconds));
        let three = median(trials.iter().map(|trial| trial.three_slips_seconds));
        let times = format!("{:.0} ms | {:.0} | {:.1}", one * 1000.0, one / replay, three / one);
        println!("| `{}` | {}% | {}% | {times} |", variant.id(), within(1), within(5));
    }
}
