//! Each variant's table of who can capture whom is what its judge rules.

use std::collections::BTreeMap;

use crate::board::{Color, Kind, Piece, Size, Square};
use crate::game::{Game, Variant};
use crate::rules::captures::Verdict;

const VICTIM: Square = Square::new(3, 4);

/// What else a board needs for the game to go on, a friend for the captor and a guard for the victim, and the states to try.
fn scenery(variant: &Variant) -> (&'static str, [&'static str; 2], &'static [&'static str]) {
    match variant.id() {
        "chess" | "chess960" => ("Kg1 kh7 Pa2 ph6", ["Pe4", "qd6"], &[""]),
        "mwchess" => ("Kg1 kh7 Pa2 ph6", ["Re4", "bd6"], &[""]),
        "world-war" => ("Fg1 fh7 Ia2 ih6", ["Ie4", "cd6"], &[""]),
        "engagement" => ("Kg1 kh7 Pa2 ph6", ["Re4", "qd6"], &[""]),
        _ => ("Jh1 jh8", ["Ge4", "gd6"], &["", "status:red"]),
    }
}

fn placement(size: Size, pieces: &BTreeMap<Square, Piece>) -> String {
    let row = |rank| {
        let cells: Vec<_> = (0..size.files).map(|file| pieces.get(&Square::new(file, rank))).collect();
        let runs = cells.chunk_by(|one, other| one.is_none() && other.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), |piece| piece.letter().into())).collect::<String>()
    };
    (0..size.ranks).rev().map(row).collect::<Vec<_>>().join("/")
}

/// Whether the captor can destroy the victim from some square near it, among these other pieces.
fn can_capture(variant: &'static Variant, [captor, victim]: [Kind; 2], others: &str, tags: &str) -> bool {
    let size = if variant.spec.any_board { Size::new(8, 8) } else { variant.spec.size };
    let [captor, victim] = [captor.of(Color::White), victim.of(Color::Black)];
    let read = |text: &str| (text[1..].parse().unwrap(), Piece::from_letter(text.chars().next().unwrap()).unwrap());
    let mut pieces: BTreeMap<Square, Piece> = others.split_whitespace().map(read).collect();
    pieces.retain(|_, piece| piece.kind() != variant.spec.royal || ![captor, victim].contains(piece));
    pieces.insert(VICTIM, victim);
    // This lets a King stand in reach of a piece that is to move.
    let may_stand = variant.default_options().has("illegal_moves");
    let options: Vec<_> = may_stand.then_some(("illegal_moves", "stand")).into_iter().collect();

    size.squares().filter(|from| from.distance(VICTIM) <= 2 && !pieces.contains_key(from)).any(|from| {
        let mut pieces = pieces.clone();
        pieces.insert(from, captor);
        let game = Game::new(variant, &format!("{} w - - 0 1 {tags}", placement(size, &pieces)), &options).unwrap();
        let steps = game.begin_turn().steps().to_vec();
        steps.into_iter().filter(|step| step.from() == Some(from) && step.verb() != Some("bomb")).any(|step| {
            let mut after = game.clone();
            after.play(&step.to_string()).is_ok() && after.board().piece(VICTIM) != Some(victim)
        })
    })
}

#[test]
fn yes_holds_on_every_board_no_on_none_and_a_condition_on_some() {
    for variant in Variant::all() {
        let (needed, [friend, guard], states) = scenery(variant);
        let boards = [needed.into(), format!("{needed} {friend}"), format!("{needed} {guard}")];
        let kinds = || variant.spec.pieces.iter().map(|piece| piece.kind);
        for pair in kinds().flat_map(|captor| kinds().map(move |victim| [captor, victim])) {
            let settings = boards.iter().flat_map(|others| states.iter().map(move |tags| (others, tags)));
            let judged: Vec<_> = settings.map(|(others, tags)| can_capture(variant, pair, others, tags)).collect();
            let verdict = match (judged.contains(&true), judged.contains(&false)) {
                (true, false) => Verdict::Yes,
                (true, true) => Verdict::Conditional,
                _ => Verdict::No,
            };
            assert_eq!((variant.spec.capture)(pair[0], pair[1]).verdict, verdict, "{pair:?} in {}", variant.id());
        }
    }
}
