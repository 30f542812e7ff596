//! Seeded property tests of what `square` and `include` tell, for every variant.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::invariants::is_explained;
use super::random::{for_every_variant, play_out, reopen};
use crate::analysis::{SquareReport, inspect};
use crate::board::Square;
use crate::game::Game;
use crate::rules::Played;

fn marks(game: &Game) -> BTreeSet<(Square, &'static str)> {
    game.diagram()
        .details
        .all_marks()
        .flat_map(|(mark, squares)| squares.iter().map(move |square| (square, mark)))
        .collect()
}

/// The two squares of each first step that has no verb.
fn plain_steps(game: &Game) -> impl Iterator<Item = (Square, Square)> {
    let plain = game.begin_turn().steps().into_iter().filter(|step| step.verb.is_none());
    plain.filter_map(|step| step.from.zip(step.to))
}

#[test]
fn the_net_effects_of_each_step_give_the_next_placement_and_marks() {
    let marked = Cell::new(0);
    for_every_variant(30, |mut game, dice| {
        play_out(&mut game, dice, 40, |game, turn| {
            let (mut grid, mut shown) = (game.board(), marks(game));
            let mut record = Played { steps: Some(Vec::new()), ..Played::blank() };
            game.make(turn.into(), Some(&mut record)).unwrap();
            for step in record.steps.unwrap() {
                for (square, piece) in step.fates.iter().filter_map(|fate| fate.before) {
                    assert_eq!(grid.take(square), Some(piece), "{turn}");
                }
                for (square, piece) in step.fates.iter().filter_map(|fate| fate.after) {
                    assert_eq!(grid.piece(square), None, "{turn}");
                    grid.put(square, piece);
                }
                for &square in &step.lost_squares {
                    grid.remove_square(square);
                }
                assert!(
                    step.unmarked.iter().all(|mark| shown.remove(mark))
                        && step.marked.iter().all(|&mark| shown.insert(mark))
                );
                assert!(step.marked.iter().all(|(_, mark)| game.spec().marks.contains(mark)));
                marked.set(marked.get() + step.marked.len());
            }
            assert_eq!((grid, shown), (game.board(), marks(game)), "{turn}");
        });
    });
    assert!(marked.get() >= 100, "only {} marks were set", marked.get());
}

#[test]
fn premoves_cover_the_plain_steps_after_every_reply() {
    for_every_variant(12, |game, dice| {
        let (before, premoves) = (game.board(), game.current_position().premoves());
        let single_steps = game.begin_turn().steps().into_iter().take(60).map(|step| step.to_string());
        for reply in single_steps.chain([dice.turn(&game).join("/")]) {
            let mut after = reopen(&game);
            if after.play(&reply).is_err() {
                continue;
            }
            let grid = after.board();
            for (from, to) in plain_steps(&after).filter(|&(from, _)| grid.piece(from) == before.piece(from)) {
                let offered = premoves
                    .iter()
                    .find(|(origin, _)| *origin == from)
                    .map(|(_, offered)| *offered)
                    .unwrap_or_default();
                assert!(offered.contains(to), "{from} after {reply} in {}", game.position());
            }
        }
    });
}

#[test]
fn a_squares_violations_are_those_of_the_move_and_the_waiting_side_never_captures_a_king_in_check() {
    for_every_variant(8, |mut game, dice| {
        // A report leaves out the sentence about a reconstructed start, which a refused move has.
        game.notes_mut().assumed_start = false;
        let grid = game.board();
        let pieces: Vec<_> = grid.pieces().collect();
        let checkers = game
            .current_position()
            .check()
            .into_iter()
            .flat_map(|(_, checkers)| checkers)
            .map(|at| (at, grid.piece(at).unwrap()));
        for (from, piece) in (0..3).map(|_| dice.pick(&pieces)).chain(checkers) {
            let SquareReport { steps, barred, .. } = game.inspect(from).unwrap();
            for to in grid.size().squares() {
                let violation = match barred.iter().find(|(square, _)| *square == to) {
                    Some((_, violation)) => Some(violation.clone()),
                    None => inspect(&game, from, None, Some(to)).1,
                };
                if let Some(violation) = &violation
                    && from.distance(to) == 1
                {
                    is_explained(game.spec(), violation);
                }
                let is_listed = steps.iter().any(|step| step.step.to_string() == format!("{from}{to}"));
                assert!(!is_listed || violation.is_none(), "{from}{to} in {}", game.position());
                assert!(
                    game.current_position().check().is_none_or(|(royal, _)| royal != to)
                        || from == to
                        || violation.is_some()
                );
                if piece.color() == game.turn() && game.outcome().is_none() {
                    let judged = game.judge(&format!("{from}{to}")).err();
                    assert_eq!(violation, judged);
                }
            }
        }
    });
}

#[test]
fn a_piece_that_can_capture_is_an_attacker_and_the_attackers_of_a_king_give_check() {
    for_every_variant(40, |game, _| {
        let (grid, position, side) = (game.board(), game.current_position(), game.turn());
        for (from, to) in plain_steps(&game).filter(|&(_, to)| grid.color(to) == Some(!side)) {
            assert!(position.attackers(side, to).contains(from), "{from}{to} in {position}");
            assert!(position.attacks(side).contains(to));
        }
        if let Some((royal, checkers)) = game.current_position().check() {
            assert_eq!(position.attackers(!side, royal), checkers);
        }
    });
}
