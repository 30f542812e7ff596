//! A test for each entry of the rulebook, named by its kind and id, and for the text forms.

#![allow(clippy::unwrap_used)]

mod castling;
mod perft;
mod play;
mod rulings;
mod setup;
mod text;
mod violations;

use crate::checks::completeness::assert_complete;

#[test]
fn every_reason_has_words_and_every_entry_a_test() {
    let tests = [
        include_str!("castling.rs"),
        include_str!("play.rs"),
        include_str!("violations.rs"),
        include_str!("rulings.rs"),
    ];
    for variant in ["chess", "chess960"] {
        assert_complete(variant, super::reasons::ALL, &tests.concat());
    }
}
