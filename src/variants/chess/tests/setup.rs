//! The scenarios that the tests start from.

use crate::checks::drawn::Scenario;

pub fn start() -> Scenario {
    Scenario::start("chess")
}

pub fn board(drawing: &str) -> Scenario {
    Scenario::drawn("chess", drawing)
}

pub fn shuffled(drawing: &str) -> Scenario {
    Scenario::drawn("chess960", drawing)
}
