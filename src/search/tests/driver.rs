use std::cell::Cell;

use super::{ask, assert_unwinnable, assert_winnable, open};
use crate::analysis::{Winnability, winnable};
use crate::board::Color::{self, Black, White};
use crate::budget::{Budget, Interrupted};
use crate::checks::random::{Dice, for_every_variant, play_out};
use crate::game::{Game, Line, Variant};

fn after(mut game: Game, moves: &str) -> Game {
    moves.split_whitespace().for_each(|text| game.make(text.into(), None).unwrap());
    game
}

#[test]
fn either_side_can_win_any_game_from_its_start() {
    for variant in Variant::all() {
        Color::BOTH.into_iter().for_each(|side| assert_winnable(open(variant.id(), "startpos", &[]), side));
    }
}

#[test]
fn a_game_that_is_over_needs_no_search() {
    let mated = after(open("chess", "startpos", &[]), "f3 e5 g4 Qh4");
    assert_eq!(ask(&mated, Black, 0).verdict, Winnability::Winnable(Line::after(&mated)));
    assert_unwinnable(mated, White, "the game is over");
}

#[test]
fn too_few_nodes_leave_it_undetermined() {
    for max_nodes in [0, 1, 2, 7] {
        let searched = ask(&open("chess", "startpos", &[]), White, max_nodes);
        assert_eq!((searched.verdict, searched.nodes), (Winnability::Undetermined, max_nodes));
    }
}

#[test]
fn a_search_stops_when_its_budget_does() {
    let searched = winnable(&open("chess", "startpos", &[]), White, 1_000_000, &mut Budget::of(10));
    assert_eq!(searched, Err(Interrupted::OutOfBudget));
}

#[test]
fn a_line_must_beat_the_clock_but_may_mate_on_its_last_ply() {
    let at = |clock| open("chess", &format!("7k/8/6K1/8/8/8/8/R7 b - - {clock} 90"), &[]);
    assert_winnable(at(148), White);
    assert_unwinnable(at(149), White, "the limit on moves");
}

#[test]
fn a_line_may_not_pass_through_a_position_that_would_draw() {
    // Black's only move is back to g8, where the game began.
    let repeating = |times| {
        let game = open("chess", "6k1/8/6K1/8/8/8/8/R7 w - - 0 1", &[("repetition", times)]);
        after(game, "Rb1 Kh8 Ra1")
    };
    assert_winnable(repeating("3"), White);
    assert_unwinnable(repeating("2"), White, "every series");
}

#[test]
fn the_answer_is_the_same_every_time() {
    for_every_variant(3, |mut game, dice| {
        play_out(&mut game, dice, 6, |game, turn| game.make(turn.into(), None).unwrap());
        assert_eq!(ask(&game, White, 2000), ask(&game, White, 2000));
    });
}

#[test]
fn a_side_that_went_on_to_win_was_never_unable_to() {
    let wins = Cell::new(0);
    for_every_variant(6, |mut game, dice| {
        let (side, mut seemed_hopeless) = (dice.pick(&Color::BOTH), false);
        let mut play = |game: &mut Game, text: &str| {
            seemed_hopeless |= ask(game, side, 30).verdict == Winnability::Unwinnable;
            game.make(text.into(), None).unwrap();
        };
        play_out(&mut game, dice, 12, &mut play);
        if let Winnability::Winnable(line) = ask(&game, side, 3000).verdict {
            for next in &line.moves {
                play(&mut game, &next.to_string());
            }
            assert!(!seemed_hopeless, "{}", game.position());
            wins.set(wins.get() + 1);
        }
    });
    assert!(wins.get() > 15, "{wins:?}");
}

/// A position from a game of random moves, which is played for 600 plies at most.
fn random_position(variant: &'static Variant, dice: &mut Dice) -> Game {
    let (start, mut moves) = (|| open(variant.id(), "startpos", &[]), Vec::new());
    play_out(&mut start(), dice, 600, |game, turn| {
        game.make(turn.into(), None).unwrap();
        moves.push(turn.to_owned());
    });
    after(start(), &moves[..dice.below(moves.len())].join(" "))
}

#[test]
#[ignore = "it is slow, and prints how much each game decides"]
fn nearly_all_positions_of_random_games_are_decided() {
    for variant in Variant::all() {
        let games = (0..200).map(|seed| random_position(variant, &mut Dice(seed)));
        let answers: Vec<_> = games.map(|game| Color::BOTH.map(|side| ask(&game, side, 1_000_000))).collect();
        let decided =
            answers.iter().filter(|both| both.iter().all(|it| it.verdict != Winnability::Undetermined)).count();
        let mut nodes: Vec<_> = answers.iter().flatten().map(|searched| searched.nodes).collect();
        nodes.sort_unstable();
        println!("{variant:?}: {decided} of {} decided, median {} nodes", answers.len(), nodes[nodes.len() / 2]);
        assert!(10 * decided >= 9 * answers.len());
    }
}
