//! A test for each entry of the rulebook, named by its kind and id.

mod play;
mod rulings;
mod setup;
mod violations;

use crate::checks::completeness::assert_complete;

#[test]
fn every_reason_has_words_and_every_entry_a_test() {
    let tests = [include_str!("play.rs"), include_str!("violations.rs"), include_str!("rulings.rs")];
    assert_complete(setup::VARIANT, super::reasons::ALL, &tests.concat());
}
