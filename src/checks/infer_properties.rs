//! Seeded property tests of `infer`, on random games as a careless camera would film them.

use std::cell::Cell;

use serde_json::{Value, json};

use super::asking::{ask, texts};
use super::random::{Dice, for_every_variant, for_random_games, play_out, reopen};
use crate::board::Grid;
use crate::game::{Game, Variant};
use crate::rules::{Effect, Played};

const SIGHTS: [&str; 3] = ["pieces", "colors", "occupancy"];

struct Ply {
    canonical: String,
    after: Grid,
    /// The board while the first piece that moves is in the hand, and its victim is gone.
    midway: Grid,
}

/// A move with its steps sorted, since no board shows their order.
pub fn sorted(text: &str) -> String {
    let mut steps: Vec<_> = text.split('/').collect();
    steps.sort_unstable();
    steps.join("/")
}

fn random_plies(start: &Game, dice: &mut Dice) -> Vec<Ply> {
    let (mut plies, count) = (Vec::new(), 2 + dice.below(14));
    play_out(&mut reopen(start), dice, count, |game, turn| {
        let (mut midway, mut record) = (game.board(), Played::blank());
        game.make(turn.into(), Some(&mut record)).unwrap();
        for effect in &record.effects {
            match *effect {
                Effect::Destroyed(square, _) => _ = midway.take(square),
                Effect::Moved { from, .. } => {
                    midway.take(from);
                    break;
                }
                _ => {}
            }
        }
        plies.push(Ply { canonical: record.canonical.to_string(), after: game.board(), midway });
    });
    plies
}

/// The boards of a game with frames doubled, caught midway and dropped. Two in a row are never dropped, nor the last.
fn film(start: &Game, plies: &[Ply], dice: &mut Dice) -> Vec<String> {
    // Nothing would show that a frame is missing, if the next one follows by a single move.
    let would_be_missed = |index: usize| {
        let moves: Vec<_> = plies[..index].iter().map(|ply| &ply.canonical).collect();
        [&plies[index + 1].midway, &plies[index + 1].after].into_iter().all(|next| {
            let answer = ask(start, "infer", json!({"moves": moves, "board": next.placement(), "max_gap": 1}));
            answer["boards"][0]["status"] != "moved"
        })
    };
    let (mut boards, mut was_dropped) = (Vec::new(), false);
    for (index, ply) in plies.iter().enumerate() {
        was_dropped = !was_dropped && index + 1 < plies.len() && dice.below(5) == 0 && would_be_missed(index);
        if !was_dropped {
            let midway = (dice.below(3) == 0).then(|| ply.midway.placement());
            boards.extend(midway.into_iter().chain(vec![ply.after.placement(); 1 + dice.below(2)]));
        }
    }
    boards
}

pub fn sorted_moves(list: &Value) -> Vec<String> {
    texts(list, |text| text).iter().map(|text| sorted(text)).collect()
}

fn played(plies: &[Ply]) -> Vec<String> {
    plies.iter().map(|ply| sorted(&ply.canonical)).collect()
}

/// Checks that what is called certain was played, and tells whether the whole game is given, as certain or as a candidate.
fn has_the_game(answer: &Value, plies: &[Ply], context: &dyn std::fmt::Debug) -> bool {
    let played = played(plies);
    let certain = sorted_moves(&answer["moves"]);
    assert!(played.starts_with(&certain), "{context:?} of {played:?} gave {answer}");
    let rest = &played[certain.len()..];
    rest.is_empty() || answer["candidates"].as_array().unwrap().iter().any(|moves| sorted_moves(moves) == rest)
}

fn is_cut_short(answer: &Value) -> bool {
    let says = |message: &Value, words| message.as_str().is_some_and(|text| text.contains(words));
    says(&answer["message"], "More than 20")
        || says(&answer["message"], "Too many games")
        || answer["boards"].as_array().unwrap().iter().any(|board| says(&board["message"], "ran out"))
}

#[test]
fn a_game_that_was_seen_whole_always_fits() {
    for variant in Variant::all() {
        let found = Cell::new(0);
        for_random_games(variant, 60, |start, dice| {
            let (plies, name) = (random_plies(&start, dice), dice.pick(&SIGHTS));
            let boards: Vec<_> = plies.iter().map(|ply| ply.after.placement()).collect();
            let answer = ask(&start, "infer", json!({"boards": boards, "sees": name, "max_nodes": 100_000}));
            let context = (start.position(), name);
            let is_there = has_the_game(&answer, &plies, &context);
            // Moves that change nothing that the board can see are known only from those after them.
            let has_unseen = texts(&answer["boards"], |board| &board["status"]).contains(&"unchanged".into());
            assert!(
                is_there || has_unseen || is_cut_short(&answer),
                "{context:?} of {:?} gave {answer}",
                played(&plies)
            );
            found.set(found.get() + usize::from(is_there));
        });
        assert!(found.get() >= 30, "{variant:?}: only {} games were found", found.get());
    }
}

#[test]
fn what_is_called_certain_was_played_however_it_was_filmed() {
    for variant in Variant::all() {
        let found = Cell::new(0);
        for_random_games(variant, 100, |start, dice| {
            let plies = random_plies(&start, dice);
            let boards = film(&start, &plies, dice);
            let answer = ask(&start, "infer", json!({"boards": boards}));
            found.set(found.get() + usize::from(has_the_game(&answer, &plies, &(start.position(), &boards))));
        });
        assert!(found.get() >= 75, "{variant:?}: only {} games were found", found.get());
    }
}

#[test]
fn boards_sent_one_at_a_time_give_the_same_game_as_all_at_once() {
    let compared = Cell::new(0);
    for_every_variant(25, |start, dice| {
        let plies = random_plies(&start, dice);
        let (mut boards, sees) = (film(&start, &plies, dice), dice.pick(&SIGHTS));
        // One board out of its place stands for a takeback, a jump and a board that fits nothing.
        boards.insert(dice.below(boards.len()), plies[dice.below(plies.len())].after.placement());
        let together = ask(&start, "infer", json!({"boards": boards, "sees": sees, "max_nodes": 100_000}));
        // Each request has nodes of its own, so only a search that had nodes to spare must come out the same.
        if together["nodes"].as_u64().unwrap() > 20_000 {
            return;
        }
        let mut answer = json!({"next": {"sees": sees, "max_nodes": 100_000}});
        for (board, verdict) in boards.iter().zip(together["boards"].as_array().unwrap()) {
            let mut request = answer["next"].take();
            request["board"] = board.as_str().into();
            answer = ask(&start, "infer", request);
            assert_eq!(answer["boards"].as_array().unwrap().last(), Some(verdict), "{boards:?}");
        }
        for field in ["moves", "candidates", "position"] {
            assert_eq!(answer[field], together[field], "{field} of {boards:?}");
        }
        compared.set(compared.get() + 1);
    });
    assert!(compared.get() >= 100, "only {} games were compared", compared.get());
}
