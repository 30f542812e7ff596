//! What can be asked about a position: whether a side can still win, whether it can force a win, and all about one square.

mod forced_win;
mod square;
mod winnable;

pub use forced_win::{ForcedWin, ForcedWinVerdict, Win, forced_win};
pub use square::{Obstacle, SquareReport, inspect};
pub use winnable::{DEFAULT_MAX_NODES, Prospect, Winnability, winnable};
