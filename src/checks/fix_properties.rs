//! Seeded property tests of fixing files.

use std::cell::Cell;

use super::fix_invariants::{fixed, fixes_hold};
use super::random::{Dice, for_every_variant, play_out};
use crate::game::Game;
use crate::pgn::{self, Fixes, Node, Strip};

#[rustfmt::skip]
const ANNOTATIONS: [&str; 12] = [
    " {Zoë's idea}", " {[%clk 0:01:02]}", " { so\r\n[%eval 0.1] [%emt 0:00:01] }", " $14", "!?", " ±", " (=)", " ; aside\n", "\n% escape }\n",
    " (-- {a pass} (--))", "{}", " {a {brace}",
];

fn any_fixes(dice: &mut Dice) -> Fixes {
    let [comments, clocks, nags, variations, normalize] = std::array::from_fn(|_| dice.below(3) == 0);
    Fixes { repair: false, drop_invalid: false, normalize, strip: Strip { comments, clocks, nags, variations } }
}

/// A random game with annotations, and with some false marks, a slip or a false result.
fn careless_record(mut game: Game, dice: &mut Dice) -> String {
    let plies = dice.below(40);
    play_out(&mut game, dice, plies, |game, turn| game.make(turn.into(), None).unwrap());
    let clean = game.pgn(&[]).unwrap();
    let mut text = clean
        .lines()
        .filter(|line| line.starts_with('[') && !line.contains("Termination"))
        .collect::<Vec<_>>()
        .join("\n");
    text += "\n\n";
    let mut notations: Vec<_> = game.notations().collect();
    match dice.below(6) {
        0 if !notations.is_empty() => notations.push(notations[0].clone()),
        1 if !notations.is_empty() => _ = notations.remove(dice.below(notations.len())),
        _ => {}
    }
    for notation in notations {
        text += &notation;
        text += if dice.below(10) == 0 { "#" } else { "" };
        (0..dice.below(5).saturating_sub(2)).for_each(|_| text += dice.pick(&ANNOTATIONS));
        text += dice.pick(&[" ", " ", "\n"]);
    }
    let (true_result, written) =
        (game.outcome().map_or("*", |outcome| outcome.result.id()), dice.pick(&["*", "1-0", "0-1"]));
    text.replace(&format!("[Result \"{true_result}\"]"), &format!("[Result \"{written}\"]")) + written + "\n\n"
}

fn comments_of(moves: &[Node], all: &mut Vec<String>) {
    for node in moves {
        all.extend(node.comments_before.iter().chain(&node.comments).cloned());
        node.variations.iter().for_each(|line| comments_of(line, all));
    }
}

fn comments_in(file: &[u8]) -> Vec<String> {
    let mut all = Vec::new();
    for tree in pgn::read(file).map(|record| record.unwrap().tree().unwrap()) {
        all.extend(tree.comments);
        comments_of(&tree.moves, &mut all);
    }
    all
}

#[test]
fn careless_records_are_fixed_once_and_for_all_and_lose_no_comment() {
    let changes = Cell::new(0);
    for_every_variant(40, |game, dice| {
        let file = careless_record(game.clone(), dice) + &careless_record(game, dice);
        let fixes = Fixes { drop_invalid: dice.below(4) == 0, ..any_fixes(dice) };
        changes.set(changes.get() + fixes_hold(file.as_bytes(), fixes).changes);

        let kept = fixed(file.as_bytes(), Fixes { normalize: fixes.normalize, ..Fixes::default() }, 4096).bytes;
        let mut left = comments_in(&kept).into_iter();
        assert!(comments_in(file.as_bytes()).iter().all(|comment| left.any(|kept| kept == *comment)), "{file}");
    });
    assert!(changes.get() > 300, "only {changes:?} changes");
}

#[test]
fn repaired_records_are_fixed_once_and_for_all() {
    let repaired = Cell::new(0);
    for_every_variant(20, |game, dice| {
        if game.spec().countable && game.size().files == 8 {
            let file = careless_record(game, dice);
            let is_valid = |repair| fixes_hold(file.as_bytes(), Fixes { repair, ..Fixes::default() }).valid[0];
            repaired.set(repaired.get() + usize::from(is_valid(true) && !is_valid(false)));
        }
    });
    assert!(repaired.get() > 0);
}

#[test]
fn a_damaged_file_is_fixed_once_and_for_all() {
    const GAME: [&[u8]; 7] =
        [b"[Event \"a\"]\n", b"[White \"w\"]\n", b"[Black \"b\"]\n", b"\n", b"1. f3+ e5\n", b"2. g4 Qh4# ", b"1-0\n\n"];
    #[rustfmt::skip]
    const DAMAGE: [&[u8]; 22] = [
        b"{", b"}", b"(", b")", b"; ", b"% ", b"[", b"[Site \"open\n", b"shut\"]\n", b"[Round broken]\n", b"[Event \"b\"]",
        b"Title\n", b"\n", b"\r", b"\r\n", b" ", b"\xc3\xa9", b"\0", b"2. Nf3 ", b"* ", b"{c} ", b"$1 ",
    ];
    let mut dice = Dice(39);
    for _ in 0..2000 {
        let mut file = Vec::new();
        for line in GAME.repeat(3) {
            (0..dice.below(8).saturating_sub(6)).for_each(|_| file.extend(dice.pick(&DAMAGE)));
            file.extend(if dice.below(10) == 0 { b"" } else { line });
        }
        fixes_hold(&file, Fixes::default());
        fixes_hold(&file, any_fixes(&mut dice));
    }
}

#[test]
fn the_texts_of_a_files_records_are_the_file() {
    let file = "Round 1\r\n\r\n[Event\r\n \"a\"]\r\n1. e4 {x\r\ny} (1. d4) 1-0 {z}\r\nNext\r\n[Event \"b\"]\r\n[Event \"c\"]\r\n1.e4!± *\r\n";
    let records: Vec<_> = pgn::read(file.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(records.iter().map(|record| record.text()).collect::<String>(), file);
    let words = |record: &pgn::Record| {
        record.events().iter().map(|event| &record.text()[event.span()]).collect::<Vec<_>>().join("|")
    };
    assert_eq!(words(&records[0]), "[Event\r\n \"a\"]|1.|e4|{x\r\ny}|(|1.|d4|)|1-0|{z}");
    assert!(words(records.last().unwrap()).ends_with("[Event \"c\"]|1.|e4|!±|*"));
}
