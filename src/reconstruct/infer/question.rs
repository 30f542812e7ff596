//! What is asked, and what is found of each board.

use crate::board::Sighting;
use crate::game::{BadMove, GameResult};

pub struct Question<'a> {
    /// Legal moves in canonical form, which were played before the first board was seen.
    pub moves: &'a [String],
    /// Why the game was ended from outside after them, if it was. No move can then be made or taken back.
    pub ended_by: Option<&'static str>,
    pub boards: &'a [Sighting],
    pub max_gap: u32,
    pub max_nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Unchanged,
    Moved,
    Takeback,
    InProgress,
    Illegal,
    Unknown,
}

/// What may explain a board that fits no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Both Kings stand in the centre.
    Kings {
        /// What they signal, if the board can tell.
        result: Option<GameResult>,
        /// Whether no other piece has moved with them.
        is_alone: bool,
    },
    /// The pieces are back at the start, after a game.
    SetUpAgain,
    /// It was seen after one of those two.
    AfterTheGame,
    WrongWayRound,
    OutOfNodes,
}

/// What one board was found to be.
#[derive(Clone)]
pub struct Verdict {
    pub status: Status,
    /// For an illegal board: the move, and how many were played before it.
    pub bad_move: Option<(BadMove, usize)>,
    pub remark: Option<Remark>,
    /// Whether later boards would be read the same way if this one had never been seen.
    pub leaves_no_trace: bool,
}

impl Verdict {
    pub(super) fn of(status: Status) -> Self {
        Self { status, bad_move: None, remark: None, leaves_no_trace: false }
    }
}
