//! What can be asked about a position: whether a side can still win, whether it can force a win, which move is best,
//! and all about one square.

mod forced_win;
mod square;
mod suggest;
mod terms;
mod winnable;

#[cfg(feature = "api")]
pub use forced_win::forced_win;
pub use forced_win::{ForcedWin, ForcedWinVerdict, Win};
#[cfg(any(feature = "api", test))]
pub use square::inspect;
pub use square::{Obstacle, SquareReport};
#[cfg(feature = "api")]
pub use suggest::{Asking, suggest};
pub use suggest::{Opinion, Player, Suggestion};
pub use winnable::{DEFAULT_MAX_NODES, Prospect, Winnability, winnable};
