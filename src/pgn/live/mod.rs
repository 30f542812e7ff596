//! Clocks, offers and incidents in a record: `[%clk 0:02:59]`, `(=)` and `[%incident illegal-move white]`.

mod check;
mod read;
mod write;

pub use read::read_back;
#[cfg(feature = "api")]
pub use read::tagged_control;
pub use write::{Annotations, control_tags};

const CLOCK: &str = "clk";
const INCIDENT: &str = "incident";
