//! The boards that were seen, and what is found of each board.

use crate::board::{Sees, Sighting, SquareSet};
use crate::game::{BadMove, Game, GameResult};
use crate::notation::board_list::has_several_boards;
use crate::rules::{PositionError, read_sighting};
use crate::text::{Message, keys};

/// What the placements come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// An electronic board, which shows what stands on it.
    #[default]
    Board,
    /// A camera, each of whose frames may be wrong in some squares, or wholly.
    Camera,
}

impl Source {
    /// The work that may go into all its placements. A camera's take more, since none of them can be trusted.
    pub(crate) fn default_max_nodes(self) -> u64 {
        match self {
            Self::Board => 1_000_000,
            Self::Camera => 10_000_000,
        }
    }
}

pub struct Observation<'a> {
    pub boards: &'a [Sighting],
    pub source: Source,
    /// How many moves may lie between two boards.
    pub max_gap: u32,
    pub max_nodes: u64,
}

/// Reads what one board of this game shows.
pub fn read_board(text: &str, game: &Game, sees: Sees) -> Result<Sighting, PositionError> {
    // Only the first placement would be read, and the others lost in silence.
    if has_several_boards(text) {
        return Err(PositionError(vec![(Message::new(keys::INFER_SEVERAL_BOARDS), SquareSet::default())]));
    }
    let text = if text.trim().eq_ignore_ascii_case("startpos") { game.variant().start() } else { text };
    read_sighting(text, game.spec(), game.size(), sees)
}

/// How a board stands to the game so far. The last three change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardStatus {
    /// It shows the present position.
    Unchanged,
    /// It shows one or more new moves.
    Moved,
    /// A move was taken back.
    Takeback,
    /// A piece is lifted, or a move is half made.
    InProgress,
    /// It shows a move against the rules.
    Illegal,
    /// No game fits it.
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
pub struct BoardVerdict {
    /// How it stands to the game so far.
    pub status: BoardStatus,
    /// For an illegal board: the move, and how many were played before it.
    pub bad_move: Option<(BadMove, usize)>,
    /// The squares in which it disagrees with the game that is told.
    pub differs: SquareSet,
    pub(super) remark: Option<Remark>,
    /// Whether later boards would be read the same way if this one had never been seen.
    pub leaves_no_trace: bool,
}

impl BoardVerdict {
    pub(super) fn of(status: BoardStatus) -> Self {
        Self { status, bad_move: None, differs: SquareSet::default(), remark: None, leaves_no_trace: false }
    }
}
