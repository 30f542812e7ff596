//! Seeded property tests of piece letters and of repairs, through the operations.

use std::cell::Cell;

use serde_json::{Value, json};

use super::asking::{ask, texts};

use super::random::{Dice, for_every_variant, for_random_games, play_out, reopen};
use crate::game::{Game, Variant};
use crate::notation::letters::LANGUAGES;

/// A random game from this start: its canonical moves, and its notation in these letters.
fn random_record(start: &Game, dice: &mut Dice, letters: &str) -> (Vec<String>, Vec<String>) {
    let (mut moves, plies) = (Vec::new(), 1 + dice.below(24));
    play_out(&mut reopen(start), dice, plies, |game, turn| {
        game.make(turn.into(), None).unwrap();
        moves.push(turn.to_string());
    });
    let replay = ask(start, "replay", json!({"moves": moves, "detail": true, "letters": letters}));
    (texts(&replay["detail"], |ply| &ply["move"]), texts(&replay["detail"], |ply| &ply["notation"]))
}

fn miswrite(record: &[String], dice: &mut Dice) -> Vec<String> {
    let mut record = record.to_vec();
    let (at, other) = (dice.below(record.len()), dice.below(record.len()));
    match dice.below(5) {
        0 => drop(record.remove(at)),
        1 => record.insert(at, record[at].clone()),
        2 => record.swap(at, other),
        3 => record[at] = "?".into(),
        _ => {
            let place = dice.below(record[at].len());
            record[at].replace_range(place..=place, dice.pick(&["a", "c", "e", "2", "3", "6", "R", "?"]));
        }
    }
    record
}

fn edited(written: &[String], edits: &Value) -> Vec<String> {
    let mut record = written.to_vec();
    for edit in edits.as_array().unwrap() {
        let ply = edit["ply"].as_u64().unwrap() as usize;
        assert_eq!(
            [edit["written"].is_null(), edit["notation"].is_null()],
            [edit["kind"] == "insert", edit["kind"] == "delete"]
        );
        if let Some(text) = edit["written"].as_str() {
            assert_eq!(record.remove(ply), text);
        }
        if let Some(text) = edit["notation"].as_str() {
            record.insert(ply, text.into());
        }
    }
    record
}

#[test]
fn a_sound_record_needs_no_repair() {
    for_every_variant(40, |start, dice| {
        let (moves, notation) = random_record(&start, dice, "en");
        for record in [&moves, &notation] {
            let answer = ask(&start, "repair", json!({"moves": record}));
            let [repair] = &answer["repairs"].as_array().unwrap()[..] else { panic!("{record:?}: {answer}") };
            assert_eq!((&answer["valid"], &repair["complete"]), (&json!(true), &json!(true)), "{record:?}");
            assert_eq!((&repair["moves"], &repair["edits"]), (&json!(moves), &json!([])), "{record:?}");
        }
    });
}

#[test]
fn each_repair_is_legal_and_its_edits_turn_the_sheets_into_it() {
    for variant in Variant::all() {
        let mended = Cell::new(0);
        for_random_games(variant, 30, |start, dice| {
            let (_, notation) = random_record(&start, dice, "en");
            let (first, second) = (miswrite(&notation, dice), miswrite(&notation, dice));
            let second = Some(second).filter(|second| !second.is_empty() && dice.below(3) == 0);
            let answer = ask(&start, "repair", json!({"moves": first, "second": second, "max_nodes": 50_000}));
            let repairs = answer["repairs"].as_array().unwrap();
            assert!(repairs.is_sorted_by_key(|repair| repair["cost"].as_u64()), "{answer}");
            for (place, repair) in repairs.iter().enumerate() {
                let moves = texts(&repair["moves"], |text| text);
                assert!(repairs[..place].iter().all(|other| other["moves"] != repair["moves"]), "{answer}");
                for (sheet, edits) in [(Some(&first), "rewrites"), (second.as_ref(), "second_edits")] {
                    // A second sheet that was set aside has no edits.
                    let Some(mut record) =
                        sheet.filter(|_| !repair[edits].is_null()).map(|sheet| edited(sheet, &repair[edits]))
                    else {
                        continue;
                    };
                    if repair["complete"] == false {
                        record.truncate(moves.len());
                    }
                    let replay = ask(&start, "replay", json!({"moves": record, "detail": true}));
                    assert_eq!(replay["violation"], Value::Null, "{sheet:?}: {repair}");
                    assert_eq!(texts(&replay["detail"], |ply| &ply["move"]), moves, "{sheet:?}: {repair}");
                }
                mended.set(mended.get() + usize::from(repair["complete"] == true && repair["edits"] != json!([])));
            }
        });
        assert!(mended.get() >= 10, "{variant:?}: only {} repairs were checked", mended.get());
    }
}

#[test]
fn a_game_written_in_any_letters_reads_back() {
    // Besides the languages: letters that are files, the capture mark and castling's, and the English ones out of place.
    let sets = LANGUAGES.iter().map(|(codes, _)| codes[0]).chain(["ABCDE", "XOPHG", "QRBNK", "ΡΒΠΑΙ"]);
    for letters in sets {
        for_every_variant(6, |start, dice| {
            let (moves, notation) = random_record(&start, dice, letters);
            for record in [&moves, &notation] {
                let replay = ask(&start, "replay", json!({"moves": record, "detail": true, "letters": letters}));
                assert_eq!(texts(&replay["detail"], |ply| &ply["move"]), moves, "{letters}: {record:?}");
            }
        });
    }
}
