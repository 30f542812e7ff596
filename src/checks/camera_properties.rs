//! Seeded property tests of `infer` under `source=camera`, on random games with a real camera's kinds of error.

use std::cell::Cell;

use serde_json::{Value, json};

use super::asking::{ask, texts};
use super::infer_properties::{sorted, sorted_moves};
use super::random::{Dice, for_random_games, play_out, reopen};
use crate::board::{Color, Grid, Square};
use crate::game::{Game, Variant};

/// The moves of a random game, and its frames. Half of those are wrong in up to six squares, and a few are garbage.
fn film(start: &Game, dice: &mut Dice) -> (Vec<String>, Vec<String>) {
    let (mut moves, mut boards) = (Vec::new(), Vec::new());
    play_out(&mut reopen(start), dice, 20, |game, turn| {
        moves.push(game.play(turn).unwrap().canonical.to_string());
        boards.push(game.board());
    });
    let mut frames = Vec::new();
    for board in &boards {
        for _ in 0..2 + dice.below(3) {
            let errors = match dice.below(40) {
                0 => 40,
                1..20 => 1 + dice.below(6),
                _ => 0,
            };
            frames.push(misread(board, errors, start, dice).placement());
        }
    }
    // The camera goes on looking at the last position.
    frames.extend(boards.last().into_iter().flat_map(|last| vec![last.placement(); 5]));
    (moves, frames)
}

fn misread(board: &Grid, errors: usize, game: &Game, dice: &mut Dice) -> Grid {
    let (mut frame, size) = (board.clone(), board.size());
    for _ in 0..errors {
        let square = Square::new(dice.below(size.files.into()) as u8, dice.below(size.ranks.into()) as u8);
        if frame.take(square).is_none() && !frame.is_missing(square) || dice.below(3) == 0 && !frame.is_missing(square)
        {
            frame.put(square, dice.pick(game.spec().dialect.letters).of(dice.pick(&Color::BOTH)));
        }
    }
    frame
}

/// Checks that what is called certain was played, and tells whether the likeliest game has every position of the played one.
/// No frame shows which steps were taken, where several sets of them lead to one position.
fn has_the_game(start: &Game, answer: &Value, played: &[String]) -> bool {
    let certain = sorted_moves(&answer["moves"]);
    assert!(
        played.iter().map(|text| sorted(text)).take(certain.len()).eq(certain.clone()),
        "{played:?} gave {certain:?}"
    );
    let boards = |moves: &[String]| {
        let mut game = reopen(start);
        let after = |text: &String| {
            game.play(text).unwrap();
            game.board()
        };
        moves.iter().map(after).collect::<Vec<_>>()
    };
    let lists = [&answer["moves"], &answer["candidates"][0]].into_iter().filter(|list| list.is_array());
    boards(&lists.flat_map(|list| texts(list, |text| text)).collect::<Vec<_>>()) == boards(played)
}

#[test]
fn a_filmed_game_comes_back_whole_and_no_certain_move_is_false() {
    const GAMES: u32 = 50;
    let mut whole = Vec::new();
    for variant in Variant::all() {
        let (found, mut dice) = (Cell::new(0), Dice(7));
        for _ in 0..GAMES {
            let start = Game::start(variant);
            let (played, frames) = film(&start, &mut dice);
            let answer = ask(&start, "infer", json!({"boards": frames, "source": "camera"}));
            found.set(found.get() + u32::from(has_the_game(&start, &answer, &played)));
        }
        whole.push((variant, found.get()));
    }
    assert!(whole.iter().all(|&(_, found)| 100 * found >= 98 * GAMES), "{whole:?}");
}

#[test]
fn frames_sent_one_at_a_time_never_make_a_false_move_certain() {
    for variant in Variant::all() {
        let found = Cell::new(0);
        for_random_games(variant, 3, |_, dice| {
            let start = Game::start(variant);
            let (played, frames) = film(&start, dice);
            let mut answer = json!({"next": {"source": "camera"}});
            for frame in &frames {
                let mut request = answer["next"].take();
                request["board"] = frame.as_str().into();
                answer = ask(&start, "infer", request);
                has_the_game(&start, &answer, &played);
            }
            found.set(found.get() + usize::from(has_the_game(&start, &answer, &played)));
        });
        assert!(found.get() == 3, "{variant:?}: only {} games were found", found.get());
    }
}
