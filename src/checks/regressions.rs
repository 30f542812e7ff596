//! The fuzzers' seeds, among them every input on which a fuzzer has found a fault.

use std::fs;
use std::path::Path;

fn run_seeds(target: &str, check: fn(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(target);
    let seeds: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    assert!(seeds.len() >= 4, "each game has a seed");
    seeds.iter().for_each(|seed| check(seed));
}

#[test]
fn position_seeds_hold() {
    run_seeds("position", super::position_text);
}

#[test]
fn move_seeds_hold() {
    run_seeds("moves", super::move_text);
}

#[test]
fn pgn_seeds_hold() {
    run_seeds("pgn", super::pgn_file);
}
