//! Seeded property tests, written once and run for every variant.

use std::collections::{BTreeSet, HashSet};

use super::invariants::{is_explained, play, reads_back, restart};
use super::random::{for_every_variant, for_random_games, play_out, reopen};
use crate::board::Grid;
use crate::budget::Budget;
use crate::budget::unmetered;
use crate::game::{Game, History, Task, Variant, run_on};
use crate::rules::reasons::EMPTY_TURN;
use crate::rules::{Effect, Played, Step, judge_move_fast};
use crate::search::Prospects;

#[test]
fn position_and_move_text_round_trip_and_every_assembled_turn_is_legal() {
    for_every_variant(40, |mut game, dice| {
        reads_back(&game);
        play_out(&mut game, dice, 30, |game, turn| assert_eq!(play(game, turn).unwrap().canonical, turn));
    });
}

/// Every step that can be written on this board: each pair of squares, plain and with each verb.
fn every_step(game: &Game) -> Vec<String> {
    let (spec, size) = (game.spec(), game.size());
    let singles: Vec<_> = size.squares().map(|square| square.to_string()).collect();
    let pairs: Vec<_> =
        singles.iter().flat_map(|from| singles.iter().map(move |to| [from.as_str(), to].concat())).collect();
    let mut steps = pairs.clone();
    for verb in spec.dialect.verbs {
        for squares in verb.squares.clone().flat_map(|count| if count == 1 { &singles } else { &pairs }) {
            steps.extend(verb.choices.iter().map(|&letter| format!("{}:{squares}={}", verb.name, letter as char)));
            if verb.choices.is_empty() {
                steps.push(format!("{}:{squares}", verb.name));
            }
        }
    }
    if spec.promotion {
        let to_an_edge = steps.iter().filter(|step| step.ends_with(['1', '8']));
        let exchanges = to_an_edge
            .flat_map(|step| spec.dialect.letters.iter().map(move |kind| format!("{step}={}", kind.letter())));
        steps.extend(exchanges.collect::<Vec<_>>());
    }
    steps
}

#[test]
fn the_generator_and_the_judge_agree_on_every_pair_of_squares() {
    for_every_variant(16, |mut game, dice| {
        let plies = dice.below(4);
        play_out(&mut game, dice, plies, |game, turn| game.make(turn.into(), None).unwrap());
        // With the sentence about a reconstructed start, all violations would have the same key.
        game.notes_mut().assumed_start = false;
        let turn = dice.turn(&game);
        let taken = &turn[..dice.below(turn.len().max(1))];
        let prefix: String = taken.iter().map(|step| format!("{step}/")).collect();
        let listed = game.legal_steps(&taken.join("/")).unwrap();
        let offered: BTreeSet<_> = listed.iter().map(Step::to_string).collect();
        assert_eq!(offered.len(), listed.len(), "a step is listed twice");

        let (mut accepted, mut explained) = (BTreeSet::new(), HashSet::new());
        for step in every_step(&game) {
            let partial = [prefix.as_str(), &step].concat();
            match game.turn_after(Some(&partial), None) {
                // The judge may know the step by another name, as with a blitz given by its first step.
                Ok(next) if next.can_end() => {
                    let played = reopen(&game).play(&partial).unwrap();
                    accepted.insert(played.canonical.steps()[taken.len()].to_string());
                }
                Ok(next) if !next.steps().is_empty() => {
                    accepted.insert(step);
                }
                // The step leads to no whole move, so the generator leaves it out.
                Ok(_) => {}
                Err(violation) => {
                    assert!(!offered.contains(&step), "{partial} is offered and refused: {violation:?}");
                    assert_eq!(violation.step, taken.len());
                    if explained.insert(violation.message.key().to_owned()) {
                        is_explained(game.spec(), &violation);
                    }
                }
            }
        }
        assert_eq!(accepted, offered, "{} after {prefix:?}", game.position());
    });
}

#[test]
fn a_listed_step_captures_exactly_when_an_enemy_piece_is_destroyed() {
    let captures = std::cell::Cell::new(0);
    for_every_variant(12, |game, _| {
        for step in game.begin_turn().written_steps() {
            let mut record = Played::blank();
            // A step that only prepares a move is no move, but its effects are recorded.
            let played = reopen(&game).make(step.step.to_string().as_str().into(), Some(&mut record));
            assert!(played.is_ok() || played.is_err_and(|violation| violation.message.key() == EMPTY_TURN.0));
            let victims = record.casualties().iter().any(|(_, piece)| piece.color() != game.turn());
            assert_eq!(step.is_capture, victims, "{} in {}", step.notation, game.position());
            captures.set(captures.get() + usize::from(victims));
        }
    });
    assert!(captures.get() >= 100, "only {} steps captured", captures.get());
}

fn apply(grid: &mut Grid, effect: Effect) {
    match effect {
        Effect::Destroyed(square, piece) | Effect::Withdrawn(square, piece) => {
            assert_eq!(grid.take(square), Some(piece))
        }
        Effect::Moved { from, to, piece } => {
            assert_eq!((grid.take(from), grid.piece(to)), (Some(piece), None));
            grid.put(to, piece);
        }
        Effect::Placed(square, piece) => grid.put(square, piece),
        Effect::SquareLost(square) => grid.remove_square(square),
    }
}

#[test]
fn a_moves_effects_lead_from_one_board_to_the_next() {
    for_every_variant(30, |mut game, dice| {
        play_out(&mut game, dice, 40, |game, turn| {
            let (mut grid, mut record) = (game.board(), Played::blank());
            game.make(turn.into(), Some(&mut record)).unwrap();
            for &effect in &record.effects {
                apply(&mut grid, effect);
            }
            assert_eq!(grid, game.board(), "{turn}");
        });
    });
}

#[test]
fn a_game_played_by_resume_ends_as_the_same_game_sent_whole() {
    let repetitions = std::cell::Cell::new(0);
    for_every_variant(30, |mut whole, dice| {
        let (mut resume, mut played) = (whole.resume(), Vec::<String>::new());
        for _ in 0..60 {
            let mut resumed = restart(&whole, Some(&resume.position));
            for next in &resume.moves {
                resumed.play(&next.to_string()).unwrap();
            }
            assert_eq!(resumed.position(), whole.position());
            assert_eq!(resumed.outcome(), whole.outcome());
            if let Some(outcome) = whole.outcome() {
                repetitions.set(repetitions.get() + usize::from(outcome.reason.id() == "repetition"));
                return;
            }
            // Taking the last move back, where that is legal, makes repetitions common.
            let last = played.iter().rev().nth(1).filter(|last| last.len() == 4 && dice.below(4) > 0);
            let back = last.map(|last| [&last[2..], &last[..2]].concat());
            let turn =
                back.filter(|back| reopen(&whole).play(back).is_ok()).unwrap_or_else(|| dice.turn(&whole).join("/"));
            whole.play(&turn).unwrap();
            resumed.play(&turn).unwrap();
            resume = resumed.resume();
            played.push(turn);
        }
    });
    assert!(repetitions.get() >= 10, "only {} games ended by repetition", repetitions.get());
}

#[test]
fn moves_played_at_once_give_what_they_give_one_by_one() {
    let stuck = std::cell::Cell::new(0);
    for_every_variant(90, |mut game, dice| {
        let (start, mut records) = (reopen(&game), Vec::new());
        play_out(&mut game, dice, 80, |game, turn| records.push(play(game, turn).unwrap()));
        let ending = game.outcome().map(|outcome| outcome.reason.id());
        stuck.set(stuck.get() + usize::from(matches!(ending, Some("checkmate" | "stalemate"))));
        // Repeat the second-to-last move at the end. It may be illegal, and both ways must then refuse it alike.
        let records = || records.iter().chain(records.iter().rev().nth(1));
        let canonical: Vec<_> = records().map(|record| record.canonical.to_string()).collect();
        let notation: Vec<_> = records().map(|record| record.notation.clone()).collect();
        for moves in [&canonical[..], &notation, &notation[..notation.len() - 1]] {
            let (mut singly, mut at_once) = (reopen(&start), reopen(&start));
            let refusal = moves
                .iter()
                .enumerate()
                .find_map(|(ply, text)| Some((ply, singly.make(text.as_str().into(), None).err()?)));
            let mut sent = moves.iter().map(|text| text.as_str().into());
            let bad = at_once.play_until_refused(&mut sent, None, &mut Budget::unlimited()).unwrap();
            assert_eq!(bad.map(|bad| (at_once.plies(), bad.violation)), refusal);
            assert_eq!((at_once.position(), at_once.outcome()), (singly.position(), singly.outcome()));
            assert_eq!(at_once.resume().moves, singly.resume().moves);
        }
    });
    assert!(stuck.get() >= 10, "only {} games ended for want of a move", stuck.get());
}

#[test]
fn the_fast_judge_gives_what_the_general_one_does() {
    /// Judges each text both ways, and gives how many of them the fast path took.
    struct Compare(Vec<String>);
    impl Task for Compare {
        type Output = usize;

        fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> usize {
            let mut taken = 0;
            for text in &self.0 {
                if judge_move_fast(&history.now().core, text, game.size()).is_none() {
                    continue;
                }
                let (mut fast, mut general) = (game.clone(), game.clone());
                let mut list = std::iter::once(text.as_str().into());
                assert!(unmetered(|budget| fast.play_until_refused(&mut list, None, budget)).is_none());
                general.play(text).unwrap();
                let [fast, general] = [fast, general].map(|mut game| {
                    let false_marks = game.notes_mut().take_false_marks();
                    (game.position(), game.moves(), game.resume().moves, game.outcome().cloned(), false_marks)
                });
                assert_eq!(fast, general, "{text} in {}", game.current_position());
                taken += 1;
            }
            taken
        }
    }
    for variant in Variant::all() {
        let taken = std::cell::Cell::new(0);
        for_random_games(variant, 20, |mut game, dice| {
            // Steps of earlier positions stay among the texts, so that many of those are illegal.
            let mut texts = Vec::new();
            play_out(&mut game, dice, 10, |game, turn| {
                let steps = game.begin_turn().written_steps();
                for written in steps.iter().step_by(steps.len().div_ceil(4)) {
                    let mark = ["", "", "+", "#"][texts.len() / 2 % 4];
                    texts.extend([written.step.to_string(), format!("{}{mark}", written.notation())]);
                }
                taken.set(taken.get() + run_on(game, Compare(texts.clone())));
                game.play(turn).unwrap();
            });
        });
        assert!(taken.get() >= 100, "{variant:?}: only {taken:?} moves took the fast path");
    }
}

#[test]
fn a_move_gives_the_same_game_as_text_and_as_a_move() {
    let refused = std::cell::Cell::new(0);
    for_every_variant(30, |mut by_text, dice| {
        let mut by_move = by_text.clone();
        play_out(&mut by_text, dice, 40, |by_text, turn| {
            // The mover's last move is seldom legal again, and both ways must then refuse it alike.
            if let Some(earlier) = by_text.moves().iter().rev().nth(1) {
                let refusal = by_text.judge(&earlier.to_string()).err();
                refused.set(refused.get() + usize::from(refusal.is_some()));
                assert_eq!(
                    by_move.clone().play_move(earlier).err(),
                    refusal,
                    "{earlier} in {}",
                    by_text.current_position()
                );
            }
            by_move.play_move(&by_text.play(turn).unwrap().canonical).unwrap();
            let state = |game: &Game| (game.position(), game.moves(), game.repetitions(), game.outcome().cloned());
            assert_eq!(state(&by_move), state(by_text));
        });
    });
    assert!(refused.get() >= 1000, "only {} moves were refused", refused.get());
}
