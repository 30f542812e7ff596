//! The game that some boards show, replayed by the referee.

use super::continuations::MAX_CANDIDATES;
use super::observation::{BoardVerdict, Observation, Remark, Source, read_board};
use super::track::track;
use super::words;
use crate::board::Sees;
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{Game, GameResult, Line, SetupError};
use crate::rules::Move;
use crate::text::Message;

/// How many moves may lie between two boards, unless more or fewer are asked for.
pub const DEFAULT_GAP: u32 = 2;

/// The game that an electronic board or a camera has shown, as far as it is certain.
pub struct Inference {
    /// The game after the moves that are certain.
    pub game: Game,
    /// Those moves, from the start.
    pub line: Line,
    /// Where more than one continuation fits, up to 20 of them. Of a camera's, the likeliest is first.
    pub candidates: Vec<Line>,
    /// One for each board.
    pub boards: Vec<BoardVerdict>,
    /// The result that the Kings were put in the centre to signal, if they were. It is no ruling.
    pub signalled_result: Option<GameResult>,
    /// A note on the last board, and on what is still open.
    pub message: Message,
    /// The work that the search did.
    pub nodes: u64,
    /// So many boards, from the first, need not be looked at again.
    pub settled: usize,
    /// All that there was to know after those.
    pub settled_moves: Vec<Move>,
}

impl Game {
    /// Tells which moves lead from this game to the placements in `boards`, which were seen in this order. It never guesses.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::start(Variant::find("chess").unwrap());
    /// let inference = game.infer(&["rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR"])?;
    /// assert_eq!(inference.line.to_string(), "1. e4 d5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn infer(&self, boards: &[&str]) -> Result<Inference, SetupError> {
        self.infer_from(Source::Board, boards)
    }

    /// The same for any source. Of a camera's frames it tells the likeliest game, as far as later frames bear it out.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Source, Variant};
    /// let game = Game::start(Variant::find("chess").unwrap());
    /// let frames = ["rnbqkbnr/pppppppp/8/7q/4P3/8/PPPP1PPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/4P3/8/1PPP1PPP/RNBQKBNR"];
    /// let inference = game.infer_from(Source::Camera, &frames)?;
    /// assert_eq!(inference.line.to_string(), "1. e4");
    /// assert_eq!(inference.boards[0].differs.first(), Some("h5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn infer_from(&self, source: Source, boards: &[&str]) -> Result<Inference, SetupError> {
        let boards: Result<Vec<_>, _> = boards.iter().map(|text| read_board(text, self, Sees::Pieces)).collect();
        let boards = boards.map_err(|error| SetupError::of_position(&error, self.spec()))?;
        let observation =
            Observation { boards: &boards, source, max_gap: DEFAULT_GAP, max_nodes: source.default_max_nodes() };
        Ok(unmetered(|budget| infer(self, &observation, budget)))
    }
}

/// `before` is the game as it stood before the first board was seen.
pub fn infer(before: &Game, observation: &Observation, budget: &mut Budget) -> Result<Inference, Interrupted> {
    let tracked = track(before, observation, budget)?;
    budget.nodes.spend(tracked.nodes);

    let mut game = before.rewound();
    let line = Line::replay(&mut game, &tracked.moves, budget)?;
    // A board shows no clock, so the moves that it adds take no time.
    game.notes_mut().log = before.notes().log.iter().copied().filter(|entry| entry.ply <= line.moves.len()).collect();
    debug_assert_eq!(line.moves, tracked.moves, "the referee refuses a move");
    if before.notes().ending.is_some() {
        game = before.clone();
    }
    game.notes_mut().warnings = before.warnings().to_vec();
    for warning in words::warnings(&tracked.verdicts) {
        game.warn(warning);
    }
    let candidates =
        tracked.candidates.iter().take(MAX_CANDIDATES).map(|moves| Line::replay(&mut game.clone(), moves, budget));
    let signal = tracked.verdicts.iter().rev().find_map(|verdict| match verdict.remark {
        Some(Remark::Kings { result, .. }) => Some(result),
        _ => None,
    });
    Ok(Inference {
        line,
        candidates: candidates.collect::<Result<_, _>>()?,
        signalled_result: signal.flatten(),
        message: game.spec().in_its_words(words::summary(&tracked, &game)),
        game,
        boards: tracked.verdicts,
        nodes: tracked.nodes,
        settled: tracked.settled,
        settled_moves: tracked.settled_moves,
    })
}
