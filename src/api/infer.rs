//! Which moves lead to what a board shows?

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::ending::Ending;
use super::error::{Error, Result};
use super::input::{Boards, Count, CountTo, Scalar};
use super::operation::Call;
use super::options::Options;
use super::problem::Code;
use super::reply::Answer;
use super::sightings::{BoardVerdict, read_boards, summary, warnings};
use super::state::{Resume, State};
use super::state_request::request_with_state;
use crate::board::Sees;
use crate::game::{self, Game, GameResult, Line};
use crate::reconstruct::infer::{self, DEFAULT_MAX_NODES, Inference, MAX_CANDIDATES, Question, Remark};
use crate::render;
use crate::rules::MoveRecord;
use crate::text::Lang;

const DEFAULT_GAP: usize = 2;
const MAX_GAP: usize = 4;

request_with_state! {
    pub struct InferRequest {
        /// Placements in the order in which they were seen. Of whole position text, only the placement counts.
        /// One string holds them on lines of their own, or with spaces, commas or semicolons.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<String>>), param(value_type = Option<String>))]
        boards: Option<Boards>,
        /// One placement, seen after any `boards`.
        board: Option<String>,
        /// What a letter in a placement tells: the piece, only its side, or only that something stands there.
        #[cfg_attr(feature = "openapi", schema(inline, nullable = false), param(inline))]
        sees: Option<Sight>,
        /// How many moves may lie between two boards. The default is 2.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<u64>, minimum = 1, maximum = 4))]
        #[cfg_attr(feature = "openapi", param(value_type = Option<u64>, minimum = 1, maximum = 4))]
        max_gap: Option<CountTo<MAX_GAP>>,
        /// How much the search may do, for all the boards together. The default is 1,000,000.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<u64>, minimum = 1))]
        #[cfg_attr(feature = "openapi", param(value_type = Option<u64>, minimum = 1))]
        max_nodes: Option<Count>,
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "Scalar", rename_all = "lowercase")]
enum Sight {
    Pieces,
    Colors,
    Occupancy,
}

impl TryFrom<Scalar> for Sight {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        let words = [("pieces", Self::Pieces), ("colors", Self::Colors), ("occupancy", Self::Occupancy)];
        value.choose("pieces, colors or occupancy", &words)
    }
}

/// The game that the boards show, as far as it is certain.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct InferReport {
    /// The game from the `position` that was sent, in canonical moves, as far as it is certain.
    moves: Vec<String>,
    /// The same moves as people write them.
    notation: Vec<String>,
    /// Where more than one continuation of `moves` fits, up to 20 of them. Else empty.
    candidates: Vec<Vec<String>>,
    /// One for each board that was sent.
    boards: Vec<BoardVerdict>,
    /// How many of the boards, from the first, need not be sent again.
    settled: usize,
    next: Next,
    /// `1-0`, `0-1` or `1/2-1/2`, if the Kings were put in the centre to signal it. It is no ruling.
    #[cfg_attr(feature = "openapi", schema(required))]
    signalled_result: Option<&'static str>,
    /// The work that the search did.
    nodes: u64,
    /// A note on the last board, and on what is still open.
    message: String,
    #[serde(flatten)]
    state: State,
    resume: Resume,
    #[serde(skip)]
    start: Box<dyn Game>,
    #[serde(skip)]
    game: Box<dyn Game>,
    /// The candidates as people write them.
    #[serde(skip)]
    written_candidates: Vec<Vec<String>>,
}

/// Add the next `board` to this, and it is the next request: the whole game so far, and the boards that are not settled.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = NextInference))]
struct Next {
    position: String,
    moves: Vec<String>,
    options: Options,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    ending: Option<Ending>,
    boards: Vec<String>,
    #[cfg_attr(feature = "openapi", schema(inline))]
    sees: Sight,
    max_gap: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    max_nodes: Option<usize>,
}

/// Tell the moves from what a board shows
///
/// For electronic boards and cameras. It never guesses: where several games fit, it lists them as `candidates`.
/// To follow a live game, add each new `board` to the last answer's `next`, and send that.
#[cfg_attr(feature = "openapi", utoipa::path(method(get, post), path = "/v1/{variant}/infer", tag = "tournaments", params(InferRequest, super::options::Options),
    request_body(content = InferRequest, example = json!({"board": "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR"})),
    responses((status = OK, body = InferReport))))]
pub fn infer(call: Call, context: &mut Context) -> Result<InferReport> {
    let (variant, request) = call.read::<InferRequest>(context)?;
    let max_nodes = context.max_nodes(request.max_nodes.map(|count| count.0), DEFAULT_MAX_NODES, 1)?;
    if request.boards.is_none() && request.board.is_none() {
        return Err(Code::InvalidRequest.at("boards", "\"boards\" is missing. Send \"board\" for one."));
    }
    let mut started = request.state().start(variant, context)?;
    let start = started.game.copy();
    let sees = request.sees.unwrap_or(Sight::Pieces);
    let texts = request.boards.iter().flat_map(Boards::texts).chain(request.board.as_deref());
    let boards = read_boards(texts.clone(), request.board.is_some(), sees.into(), &*start, context)?;

    let (mut sent_moves, mut record) = (Vec::new(), MoveRecord::default());
    for ply in 0..started.moves.len() {
        started.play(ply..ply + 1, Some(&mut record), context)?;
        sent_moves.push(record.canonical.clone());
    }
    let as_sent = started.conclude(context)?;
    let ending = as_sent.notes().ending.as_ref();
    let ended_by = ending.and(as_sent.outcome()).map(|outcome| outcome.reason());
    let max_gap = request.max_gap.map_or(DEFAULT_GAP, |gap| gap.0);
    let question = Question { moves: &sent_moves, ended_by, boards: &boards, max_gap: max_gap as u32, max_nodes };
    let inference = infer::infer(&*start, &question, &mut context.budget)?;
    context.budget.nodes.spend(inference.nodes);

    let line = replayed(&*start, &inference.moves, context)?;
    let mut game = if ending.is_some() { as_sent.copy() } else { line.end };
    game.notes_mut().warnings = [as_sent.notes().warnings.clone(), warnings(&inference.verdicts)].concat();
    let message = variant.spec.localizer(context.lang).format(&summary(&inference, variant.spec));
    let Inference { moves, mut candidates, verdicts, settled, settled_moves, nodes, .. } = inference;
    candidates.truncate(MAX_CANDIDATES);
    let written_candidates =
        candidates.iter().map(|moves| Ok(replayed(&*game, moves, context)?.notation)).collect::<Result<_>>()?;

    let unsettled = texts.zip(&verdicts).skip(settled).filter(|(_, verdict)| !verdict.leaves_no_trace);
    let next = Next {
        position: if start.notes().assumed_start { "startpos".into() } else { start.board().position() },
        moves: settled_moves,
        options: Options(start.options().clone()),
        ending: ending.map(Ending::new),
        boards: unsettled.map(|(text, _)| text.to_owned()).collect(),
        sees,
        max_gap,
        max_nodes: request.max_nodes.map(|count| count.0),
    };
    let signalled = verdicts.iter().rev().find_map(|verdict| match verdict.remark {
        Some(Remark::Kings { result, .. }) => Some(result),
        _ => None,
    });
    let state = State::new(&*game, context.lang);
    Ok(InferReport {
        moves,
        notation: line.notation,
        candidates,
        boards: verdicts.iter().map(|verdict| BoardVerdict::new(verdict, variant.spec, context.lang)).collect(),
        settled,
        next,
        signalled_result: signalled.flatten().map(GameResult::id),
        nodes,
        message,
        resume: Resume::new(&*game, &state),
        state,
        start,
        game,
        written_candidates,
    })
}

fn replayed(start: &dyn Game, moves: &[String], context: &mut Context) -> Result<Line> {
    Line::play(start, moves, &mut context.budget)?.ok_or_else(Error::internal)
}

impl From<Sight> for Sees {
    fn from(sight: Sight) -> Self {
        match sight {
            Sight::Pieces => Self::Pieces,
            Sight::Colors => Self::Colors,
            Sight::Occupancy => Self::Occupancy,
        }
    }
}

impl Answer for InferReport {
    fn text(&self, lang: Lang) -> String {
        let mut text = String::new();
        if !self.notation.is_empty() {
            text += &Lang::En.wrap(&game::movetext(&*self.start, &self.notation), "");
        }
        for notation in &self.written_candidates {
            let line = if notation.is_empty() { "-".into() } else { game::movetext(&*self.game, notation) };
            text += &Lang::En.wrap(&line, "  ");
        }
        let earlier_boards = self.boards.iter().enumerate().take(self.boards.len().saturating_sub(1));
        text.extend(earlier_boards.filter_map(|(index, verdict)| verdict.line(index)).map(|line| lang.wrap(&line, "")));
        text += &lang.wrap(&self.message, "");
        format!("{text}\n{}", render::text::state(&*self.game, &self.game.scene(), lang))
    }

    fn json_size_hint(&self) -> usize {
        1024 + 24 * self.moves.len() + 56 * self.boards.len()
    }
}
