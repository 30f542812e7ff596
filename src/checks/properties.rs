//! Seeded property tests, written once and run for every game.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::random::Dice;
use super::{is_explained, play, reads_back, survives_pgn};
use crate::Variant;
use crate::board::{Color, Grid, Kind, Size, Square};
use crate::catalog::Table;
use crate::game::{GameResult, OutsideEnding, Written};

fn for_random_games(variant: &'static Variant, cases: u32, property: impl Fn(Table, &mut Dice)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&any::<u64>(), |seed| {
        let mut dice = Dice(seed);
        property(dice.table(variant), &mut dice);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{variant:?}: {failure}"));
}

fn for_every_game(cases: u32, property: impl Fn(Table, &mut Dice)) {
    Variant::all().iter().for_each(|variant| for_random_games(variant, cases, &property));
}

/// Calls `each` with a random legal move until the game ends or `plies` are played. `each` plays it.
fn play_out(table: &mut Table, dice: &mut Dice, plies: usize, mut each: impl FnMut(&mut Table, &str)) {
    for _ in 0..plies {
        if table.referee.outcome().is_some() {
            return;
        }
        let turn = dice.turn(table).join("/");
        each(table, &turn);
    }
}

fn reopen(table: &Table) -> Table {
    table.variant.open(Some(&table.referee.position()), table.options).unwrap()
}

#[test]
fn position_and_move_text_round_trip_and_every_assembled_turn_is_legal() {
    for_every_game(40, |mut table, dice| {
        reads_back(&table);
        play_out(&mut table, dice, 30, |table, turn| assert_eq!(play(table, turn).unwrap().canonical, turn));
    });
}

/// Every step that can be written on this board: each pair of squares, plain and with each verb.
fn every_step(table: &Table) -> Vec<String> {
    let (spec, size) = (table.variant.spec, table.referee.grid().size());
    let singles: Vec<_> = size.squares().map(|square| square.to_string()).collect();
    let pairs: Vec<_> =
        singles.iter().flat_map(|from| singles.iter().map(move |to| [from.as_str(), to].concat())).collect();
    let mut steps = pairs.clone();
    for verb in spec.dialect.verbs {
        for squares in verb.squares.clone().flat_map(|count| if count == 1 { &singles } else { &pairs }) {
            steps.extend(verb.choices.iter().map(|&letter| format!("{}:{squares}={}", verb.name, letter as char)));
            steps.extend(verb.choices.is_empty().then(|| format!("{}:{squares}", verb.name)));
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
    for_every_game(16, |mut table, dice| {
        let plies = dice.below(4);
        play_out(&mut table, dice, plies, |table, turn| table.referee.play(turn, None).unwrap());
        let turn = dice.turn(&table);
        let taken = &turn[..dice.below(turn.len().max(1))];
        let prefix: String = taken.iter().map(|step| format!("{step}/")).collect();
        let menu = table.referee.menu(prefix.strip_suffix('/'), None).unwrap();
        let offered: BTreeSet<_> = menu.choices().iter().map(|choice| choice.facts.canonical().to_string()).collect();
        assert_eq!(offered.len(), menu.len(), "a step is listed twice");

        let (mut accepted, mut explained) = (BTreeSet::new(), HashSet::new());
        for step in every_step(&table) {
            let partial = [prefix.as_str(), &step].concat();
            match table.referee.menu(Some(&partial), None) {
                // The judge may know the step by another name, as with a blitz given by its first step.
                Ok(next) if next.can_end() => {
                    let mut written = Written::default();
                    reopen(&table).referee.play(&partial, Some(&mut written)).unwrap();
                    accepted.insert(written.canonical.split('/').nth(taken.len()).unwrap().to_string());
                }
                Ok(next) => accepted.extend((next.len() > 0).then_some(step)),
                Err(violation) => {
                    assert!(!offered.contains(&step), "{partial} is offered and refused: {violation:?}");
                    assert_eq!(violation.step, taken.len());
                    if explained.insert(violation.finding.reason.0) {
                        is_explained(table.variant, &violation);
                    }
                }
            }
        }
        assert_eq!(accepted, offered, "{} after {prefix:?}", table.referee.position());
    });
}

#[test]
fn a_listed_step_captures_exactly_when_an_enemy_piece_is_destroyed() {
    for_every_game(12, |table, _| {
        for choice in table.referee.menu(None, None).unwrap().choices() {
            let mut after = reopen(&table);
            if after.referee.play(&choice.facts.canonical(), None).is_ok() {
                let victims = after.referee.casualties().iter().any(|(_, piece)| piece.color() != table.referee.turn());
                assert_eq!(choice.capture, victims, "{} in {}", choice.notation, table.referee.position());
            }
        }
    });
}

#[test]
fn a_game_played_by_resume_ends_as_the_same_game_sent_whole() {
    let repetitions = std::cell::Cell::new(0);
    for_every_game(30, |mut whole, dice| {
        let (mut resume, mut played) = (whole.referee.resume(), Vec::<String>::new());
        for _ in 0..60 {
            let mut resumed = whole.variant.open(Some(&resume.position), whole.options).unwrap();
            resume.moves.split_whitespace().for_each(|text| resumed.referee.play(text, None).unwrap());
            assert_eq!(resumed.referee.position(), whole.referee.position());
            assert_eq!(resumed.referee.outcome(), whole.referee.outcome());
            if let Some(outcome) = whole.referee.outcome() {
                return repetitions.set(repetitions.get() + usize::from(outcome.reason() == "repetition"));
            }
            // Taking the last move back, where that is legal, makes repetitions common.
            let last = played.iter().rev().nth(1).filter(|last| last.len() == 4 && dice.below(4) > 0);
            let back = last.map(|last| [&last[2..], &last[..2]].concat());
            let turn = back
                .filter(|back| reopen(&whole).referee.play(back, None).is_ok())
                .unwrap_or_else(|| dice.turn(&whole).join("/"));
            whole.referee.play(&turn, None).unwrap();
            resumed.referee.play(&turn, None).unwrap();
            resume = resumed.referee.resume();
            played.push(turn);
        }
    });
    assert!(repetitions.get() >= 10, "only {} games ended by repetition", repetitions.get());
}

#[test]
fn random_games_read_back_from_pgn_unchanged() {
    for_every_game(30, |mut table, dice| {
        let (start, mut moves, plies) = (reopen(&table), Vec::new(), dice.below(50));
        play_out(&mut table, dice, plies, |table, turn| {
            table.referee.play(turn, None).unwrap();
            moves.push(turn.to_string());
        });
        let side = dice.pick(&Color::BOTH);
        let claim = dice.pick(&[None, Some(GameResult(None)), Some(GameResult(Some(side)))]);
        let by = dice.pick(&Color::BOTH);
        let endings = [
            OutsideEnding::Resignation(by),
            OutsideEnding::Forfeit(by),
            OutsideEnding::Timeout(by),
            OutsideEnding::Agreement,
        ];
        let ending = Some(dice.pick(&endings)).filter(|_| dice.below(2) == 0);
        let event = dice.pick(&["Open", "\"] [Result \"0-1", "C:\\", "{ 1-0 ; 锦标赛 “A”]"]);
        let moves: Vec<_> = moves.iter().map(String::as_str).collect();
        assert_eq!(survives_pgn(start, &moves, claim, ending, event), table.referee.position());
    });
}

#[test]
fn in_unconventional_the_status_never_falls_no_guard_is_infected_and_pieces_never_multiply() {
    let measure = |table: &Table| {
        let scene = table.referee.scene(None).unwrap();
        let values = |id| scene.details.facts.iter().filter(move |fact| fact.id == id).flat_map(|fact| &fact.values);
        let mut guards = scene.grid.pieces().filter(|(_, piece)| piece.kind() == Kind(b'G'));
        assert!(guards.all(|(square, _)| scene.details.marks_on(square).all(|mark| mark != "infected")));
        let status = ["blue", "green", "yellow", "red"].iter().position(|id| values("status").any(|value| value == id));
        (status.unwrap(), scene.grid.pieces().count() + values("burrowed").count())
    };
    for_random_games(Variant::find("unconventional").unwrap(), 100, |mut table, dice| {
        play_out(&mut table, dice, 60, |table, turn| {
            let (status, pieces) = measure(table);
            table.referee.play(turn, None).unwrap();
            let (status_after, pieces_after) = measure(table);
            assert!(status_after >= status, "{turn}");
            assert_eq!(pieces_after + table.referee.casualties().len(), pieces, "{turn}");
        });
    });
}

#[test]
fn in_engagement_a_crown_is_offered_exactly_when_the_new_kings_side_can_act() {
    let (variant, mut dice) = (Variant::find("engagement").unwrap(), Dice(2026));
    let open = |grid: &Grid| variant.open(Some(&format!("{} w", grid.placement())), variant.default_options()).unwrap();
    let (king, pawn) = (Kind(b'K'), Kind(b'P'));
    let mut losses = 0;
    for _ in 0..2000 {
        // White is hemmed into a corner by Pawns.
        let mut grid = Grid::empty(variant.spec.size);
        grid.put(variant.spec.size.corner(), king.of(Color::Black));
        Size::new(5, 5).squares().filter(|_| dice.below(3) > 0).for_each(|at| grid.put(at, pawn.of(Color::Black)));
        Size::new(2, 2).squares().for_each(|at| grid.put(at, Kind(dice.pick(b"PPPPPNNBRQ")).of(Color::White)));
        let table = open(&grid);
        let mut able = table.referee.scene(None).unwrap().details.facts.remove(0).values;
        able.retain(|heir| {
            let mut crowned = grid.clone();
            crowned.put(Square::parse(heir).unwrap(), king.of(Color::White));
            open(&crowned).referee.outcome().is_none()
        });
        let choices = table.referee.menu(None, None).unwrap().choices();
        let offered: Vec<_> = choices.iter().map(|choice| choice.facts.from.unwrap().to_string()).collect();
        assert_eq!((&offered, table.referee.outcome().is_some()), (&able, able.is_empty()), "{}", grid.placement());
        losses += usize::from(able.is_empty());
    }
    assert!((200..1800).contains(&losses), "{losses} positions had no move");
}
