//! Seeded property tests, written once and run for every variant.

use std::collections::{BTreeSet, HashSet};

use super::invariants::{is_explained, play, reads_back, restart};
use super::random::{for_every_variant, play_out, reopen};
use crate::board::Grid;
use crate::budget::Budget;
use crate::game::{Game, Resume};
use crate::rules::reasons::EMPTY_TURN;
use crate::rules::{Effect, Played};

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
        let turn = dice.turn(&game);
        let taken = &turn[..dice.below(turn.len().max(1))];
        let prefix: String = taken.iter().map(|step| format!("{step}/")).collect();
        let listed = game.legal_steps(prefix.strip_suffix('/'), None).unwrap();
        let offered: BTreeSet<_> = listed.describe().iter().map(|step| step.canonical.to_string()).collect();
        assert_eq!(offered.len(), listed.len(), "a step is listed twice");

        let (mut accepted, mut explained) = (BTreeSet::new(), HashSet::new());
        for step in every_step(&game) {
            let partial = [prefix.as_str(), &step].concat();
            match game.legal_steps(Some(&partial), None) {
                // The judge may know the step by another name, as with a blitz given by its first step.
                Ok(next) if next.can_end() => {
                    let mut record = Played::blank();
                    reopen(&game).play(&partial, Some(&mut record)).unwrap();
                    accepted.insert(record.canonical.split('/').nth(taken.len()).unwrap().to_string());
                }
                Ok(next) if next.len() > 0 => {
                    accepted.insert(step);
                }
                // The step leads to no whole move, so the generator leaves it out.
                Ok(_) => {}
                Err(violation) => {
                    assert!(!offered.contains(&step), "{partial} is offered and refused: {violation:?}");
                    assert_eq!(violation.step, taken.len());
                    if explained.insert(violation.finding.reason.0) {
                        is_explained(game.spec(), &violation);
                    }
                }
            }
        }
        assert_eq!(accepted, offered, "{} after {prefix:?}", game.position().text());
    });
}

#[test]
fn a_listed_step_captures_exactly_when_an_enemy_piece_is_destroyed() {
    let captures = std::cell::Cell::new(0);
    for_every_variant(12, |game, _| {
        for step in game.legal_steps(None, None).unwrap().describe() {
            let mut record = Played::blank();
            // A step that only prepares a move is no move, but its effects are recorded.
            let played = reopen(&game).play(&step.canonical, Some(&mut record));
            assert!(played.is_ok() || played.is_err_and(|violation| violation.finding.reason == EMPTY_TURN));
            let victims = record.casualties().iter().any(|(_, piece)| piece.color() != game.turn());
            assert_eq!(step.capture, victims, "{} in {}", step.notation, game.position().text());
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

fn resume_of(game: &Game) -> Resume {
    game.resume().unwrap_or_else(|| Resume { position: game.position().text(), moves: String::new() })
}

#[test]
fn a_game_played_by_resume_ends_as_the_same_game_sent_whole() {
    let repetitions = std::cell::Cell::new(0);
    for_every_variant(30, |mut whole, dice| {
        let (mut resume, mut played) = (resume_of(&*whole), Vec::<String>::new());
        for _ in 0..60 {
            let mut resumed = restart(&*whole, Some(&resume.position));
            for text in resume.moves.split_whitespace() {
                resumed.make(text.into(), None).unwrap();
            }
            assert_eq!(resumed.position().text(), whole.position().text());
            assert_eq!(resumed.outcome(), whole.outcome());
            if let Some(outcome) = whole.outcome() {
                repetitions.set(repetitions.get() + usize::from(outcome.reason.id() == "repetition"));
                return;
            }
            // Taking the last move back, where that is legal, makes repetitions common.
            let last = played.iter().rev().nth(1).filter(|last| last.len() == 4 && dice.below(4) > 0);
            let back = last.map(|last| [&last[2..], &last[..2]].concat());
            let turn = back
                .filter(|back| reopen(&*whole).make(back.into(), None).is_ok())
                .unwrap_or_else(|| dice.turn(&*whole).join("/"));
            whole.play(&turn, None).unwrap();
            resumed.play(&turn, None).unwrap();
            resume = resume_of(&*resumed);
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
        let canonical: Vec<_> = records().map(|record| record.canonical.as_str()).collect();
        let notation: Vec<_> = records().map(|record| record.notation.as_str()).collect();
        for moves in [&canonical[..], &notation, &notation[..notation.len() - 1]] {
            let (mut singly, mut at_once) = (reopen(&start), reopen(&start));
            let refusal =
                moves.iter().enumerate().find_map(|(ply, text)| Some((ply, singly.make(text.into(), None).err()?)));
            let mut sent = moves.iter().map(|&text| text.into());
            let (plies, bad) = at_once.play_until_refused(&mut sent, &mut Budget::unlimited()).unwrap();
            assert_eq!(
                bad.map(|bad| (plies, bad.violation.finding.reason)),
                refusal.map(|(ply, violation)| (ply, violation.finding.reason))
            );
            assert_eq!((at_once.position().text(), at_once.outcome()), (singly.position().text(), singly.outcome()));
            assert_eq!(resume_of(&at_once).moves, resume_of(&singly).moves);
        }
    });
    assert!(stuck.get() >= 10, "only {} games ended for want of a move", stuck.get());
}
