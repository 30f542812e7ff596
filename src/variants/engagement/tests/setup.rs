//! The scenarios that the tests start from.

use crate::checks::drawn::Scenario;

pub const VARIANT: &str = "engagement";

pub fn start() -> Scenario {
    Scenario::start(VARIANT)
}

pub fn board(drawing: &str) -> Scenario {
    Scenario::drawn(VARIANT, drawing)
}
