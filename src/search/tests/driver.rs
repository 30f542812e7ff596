use super::{ask, assert_unwinnable, assert_winnable, open};
use crate::board::Color::{self, Black, White};
use crate::budget::{Budget, Interrupted};
use crate::checks::random::{for_every_game, play_out};
use crate::game::{Game, Variant, Winnability};

fn after(mut game: Box<dyn Game>, moves: &str) -> Box<dyn Game> {
    moves.split(' ').for_each(|text| game.play(text, None).unwrap());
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
    assert_eq!(ask(&*mated, Black, 0).verdict, Winnability::Winnable(vec![]));
    assert_unwinnable(mated, White, "the game is over");
}

#[test]
fn too_few_nodes_leave_it_undetermined() {
    for max_nodes in [0, 1, 2, 7] {
        let searched = ask(&*open("chess", "startpos", &[]), White, max_nodes);
        assert_eq!((searched.verdict, searched.nodes), (Winnability::Undetermined, max_nodes));
    }
}

#[test]
fn a_search_stops_when_its_budget_does() {
    let searched = open("chess", "startpos", &[]).winnable(White, 1_000_000, &mut Budget::of(10));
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
    for_every_game(3, |mut game, dice| {
        play_out(&mut *game, dice, 6, |game, turn| game.play(turn, None).unwrap());
        assert_eq!(ask(&*game, White, 2000), ask(&*game, White, 2000));
    });
}

#[test]
fn a_side_that_went_on_to_win_was_never_unable_to() {
    for_every_game(12, |mut game, dice| {
        let mut hopeless = [false; 2];
        play_out(&mut *game, dice, 120, |game, turn| {
            for side in Color::BOTH {
                hopeless[side as usize] |= ask(game, side, 20).verdict == Winnability::Unwinnable;
            }
            game.play(turn, None).unwrap();
        });
        let winner = game.outcome().and_then(|outcome| outcome.result.winner());
        assert!(winner.is_none_or(|winner| !hopeless[winner as usize]), "{}", game.position());
    });
}

#[test]
fn no_position_on_a_winning_line_is_unwinnable() {
    for_every_game(8, |mut game, _| {
        let Winnability::Winnable(line) = ask(&*game, Black, 10_000).verdict else { return };
        for text in line {
            game.play(&text, None).unwrap();
            assert_ne!(ask(&*game, Black, 200).verdict, Winnability::Unwinnable, "{}", game.position());
        }
    });
}
