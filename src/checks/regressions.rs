//! The fuzzers' seeds, among them every input on which a fuzzer has found a fault.

use std::fs;
use std::path::Path;

use super::invariants::{move_text, position_text};
use crate::game::Variant;

fn run_seeds(target: &str, check: fn(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(target);
    let seeds: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    assert!(seeds.len() >= Variant::all().len(), "each variant has a seed");
    for seed in &seeds {
        check(seed);
    }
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
}

#[cfg(feature = "api")]
#[test]
fn request_seeds_hold() {
    run_seeds("letters", super::piece_letters);
    run_seeds("sheets", super::scoresheets);
    run_seeds("boards", super::shown_boards);
    run_seeds("question", super::rule_question);
    run_seeds("call", super::any_call);
}
