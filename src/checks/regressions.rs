//! The fuzzers' seeds, among them every input on which a fuzzer has found a fault.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::invariants::{move_text, position_text};
use crate::game::Variant;

/// What the check gives for each seed of a target, by the seed's name.
fn run_seeds<T>(target: &str, check: fn(&[u8]) -> T) -> BTreeMap<String, T> {
    let mut results = BTreeMap::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(target)).unwrap() {
        let entry = entry.unwrap();
        results.insert(entry.file_name().into_string().unwrap(), check(&fs::read(entry.path()).unwrap()));
    }
    assert!(results.len() >= Variant::all().len(), "each variant has a seed");
    results
}

#[test]
fn position_seeds_hold() {
    run_seeds("position", position_text);
}

#[test]
fn move_seeds_hold() {
    run_seeds("moves", move_text);
}

#[cfg(feature = "server")]
#[test]
fn pgn_seeds_hold() {
    run_seeds("pgn", super::pgn_invariants::pgn_file);
    run_seeds("fix", super::fix_invariants::fix_file);
}

/// A fuzzer that starts from refused requests tests only the decoder, so the seeds must get further than that.
#[cfg(feature = "api")]
mod requests {
    use serde_json::Value;

    use super::run_seeds;
    use crate::checks::call_invariants::Replies;
    use crate::checks::{any_call, piece_letters, rule_question, scoresheets, shown_boards};
    use crate::game::Variant;

    /// Runs all the seeds. Each of those that are named after a variant must be answered, with an answer that `fits`.
    fn assert_answered(target: &str, check: fn(&[u8]) -> Replies, fits: fn(&Value) -> bool) {
        let replies = run_seeds(target, check);
        for variant in Variant::all() {
            assert!(!replies[variant.id()].is_empty(), "{target}/{variant:?} makes no request");
            for reply in &replies[variant.id()] {
                let answer = reply.as_ref().unwrap_or_else(|refusal| panic!("{target}/{variant:?}: {refusal}"));
                assert!(fits(&serde_json::from_str(answer).unwrap()), "{target}/{variant:?}: {answer}");
            }
        }
    }

    fn has_searched(answer: &Value) -> bool {
        answer["nodes"].as_u64() > Some(0)
    }

    #[test]
    fn letter_seeds_play_moves() {
        assert_answered("letters", piece_letters, |answer| answer["detail"][1].is_object());
    }

    #[test]
    fn sheet_seeds_reach_a_search() {
        assert_answered("sheets", scoresheets, has_searched);
    }

    #[test]
    fn board_seeds_reach_a_search() {
        assert_answered("boards", shown_boards, has_searched);
    }

    #[test]
    fn question_seeds_find_a_rule() {
        assert_answered("question", rule_question, |answer| answer["rules"][0].is_object());
    }

    #[test]
    fn call_seeds_are_answered_and_reach_both_searches() {
        let replies = run_seeds("call", any_call);
        let answer = |seed: &str| replies[seed][0].clone().unwrap_or_else(|refusal| panic!("{seed}: {refusal}"));
        let json = |seed| serde_json::from_str::<Value>(&answer(seed)).unwrap();
        assert!(json("array")["position"].is_string(), "{}", answer("array"));
        assert!(answer("diagram").contains("<svg"));
        assert!(answer("ending").contains(r#""reason":"timeout""#), "{}", answer("ending"));
        assert!(answer("square").contains("b1"));
        assert!(answer("winnable").contains("White"), "{}", answer("winnable"));
        assert!(has_searched(&json("winnable-json")["black"]), "{}", answer("winnable-json"));
        assert!(has_searched(&json("forced-win")), "{}", answer("forced-win"));
    }
}
