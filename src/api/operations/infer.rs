//! Which moves lead to what a board shows?

use serde::{Deserialize, Serialize};

use crate::api::answer::problem::Code;
use crate::api::answer::reply::Answer;
use crate::api::answer::sightings::{BoardVerdict, read_boards};
use crate::api::answer::state::{Resume, State};
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::operation::Call;
use crate::api::request::ending::Ending;
use crate::api::request::input::{Boards, Count, CountTo, Scalar};
use crate::api::request::options::Options;
use crate::api::request::state_request::request_with_state;
use crate::board::Sees;
use crate::game::{Game, GameResult, Line};
use crate::reconstruct::infer::{self, DEFAULT_GAP, Inference, Observation, Source};
use crate::render;
use crate::rules::Move;
use crate::text::Lang;

type Gap = CountTo<4>;

request_with_state! {
    pub struct InferRequest {
        /// Placements in the order in which they were seen. Of whole position text, only the placement counts.
        /// One string holds them on lines of their own, or with spaces, commas or semicolons.
        #[param(value_type = Option<String>)]
        boards: Option<Boards>,
        /// One placement, seen after any `boards`.
        board: Option<String>,
        /// What a letter in a placement tells: the piece, only its side, or only that something stands there.
        #[schema(nullable = false)]
        #[param(inline)]
        sees: Option<Sight>,
        /// What the placements come from. Each frame of a camera may be wrong in some squares, or wholly.
        #[schema(nullable = false)]
        #[param(inline)]
        source: Option<Device>,
        /// How many moves may lie between two boards. The default is 2.
        #[param(inline)]
        max_gap: Option<Gap>,
        /// How much the search may do, for all the boards together. The default is 1,000,000, and ten times that for a camera.
        #[param(inline)]
        max_nodes: Option<Count>,
    }
}

#[derive(Clone, Copy, Deserialize, Serialize, utoipa::ToSchema)]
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

#[derive(Clone, Copy, Deserialize, Serialize, utoipa::ToSchema)]
#[serde(try_from = "Scalar", rename_all = "lowercase")]
enum Device {
    Board,
    Camera,
}

impl TryFrom<Scalar> for Device {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        value.choose("board or camera", &[("board", Self::Board), ("camera", Self::Camera)])
    }
}

/// The game that the boards show, as far as it is certain.
#[derive(Serialize, utoipa::ToSchema)]
pub struct InferReport {
    /// The game from the `position` that was sent, in canonical moves, as far as it is certain.
    moves: Vec<Move>,
    /// The same moves as people write them.
    notation: Vec<String>,
    /// Where more than one continuation of `moves` fits, up to 20 of them. Else empty. Of a camera's, the likeliest is first.
    candidates: Vec<Vec<Move>>,
    /// One for each board that was sent.
    boards: Vec<BoardVerdict>,
    /// How many of the boards, from the first, need not be sent again.
    settled: usize,
    next: Next,
    /// `1-0`, `0-1` or `1/2-1/2`, if the Kings were put in the centre to signal it. It is no ruling.
    #[schema(required)]
    signalled_result: Option<GameResult>,
    /// The work that the search did.
    nodes: u64,
    /// A note on the last board, and on what is still open.
    message: String,
    #[serde(flatten)]
    state: State,
    resume: Resume,
    #[serde(skip)]
    game: Game,
    /// The moves and the candidates as people write them, if the answer is wanted as text.
    #[serde(skip)]
    movetext: String,
}

/// Add the next `board` to this, and it is the next request: the whole game so far, and the boards that are not settled.
#[derive(Serialize, utoipa::ToSchema)]
#[schema(as = NextInference)]
struct Next {
    position: String,
    moves: Vec<Move>,
    options: Options,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    live: Option<String>,
    boards: Vec<String>,
    sees: Sight,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    source: Option<Device>,
    max_gap: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    max_nodes: Option<usize>,
}

/// Tell the moves from what a board shows
///
/// For electronic boards and cameras. It never guesses: where several games fit, it lists them as `candidates`.
/// To follow a live game, add each new `board` to the last answer's `next`, and send that.
#[utoipa::path(method(get, post), path = "/v1/{variant}/infer", tag = "tournaments", params(InferRequest),
    request_body(content = InferRequest, example = json!({"board": "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR"})),
    responses((status = OK, body = InferReport)))]
pub fn infer(call: Call, context: &mut Context) -> Result<InferReport> {
    let (variant, request) = call.read::<InferRequest>(context)?;
    let source = if matches!(request.source, Some(Device::Camera)) { Source::Camera } else { Source::Board };
    let max_nodes = context.max_nodes(request.max_nodes.map(|count| count.0), source.default_max_nodes(), 1)?;
    if request.boards.is_none() && request.board.is_none() {
        return Err(Code::InvalidRequest.at("boards", "\"boards\" is missing. Send \"board\" for one."));
    }
    let mut started = request.state().start(variant, context)?;
    let sees = request.sees.unwrap_or(Sight::Pieces);
    let texts = request.boards.iter().flat_map(Boards::texts).chain(request.board.as_deref());
    let boards = read_boards(texts.clone(), request.board.is_some(), sees.into(), &started.game, context)?;
    started.play(0..started.moves.len(), None, context)?;
    let as_sent = started.conclude(context)?;
    let max_gap = request.max_gap.map_or(DEFAULT_GAP, |gap| gap.0 as u32);
    let Inference { game, line, candidates, boards, signalled_result, message, nodes, settled, settled_moves } =
        infer::infer(&as_sent, &Observation { boards: &boards, source, max_gap, max_nodes }, &mut context.budget)?;

    let unsettled = texts.zip(&boards).skip(settled).filter(|(_, verdict)| !verdict.leaves_no_trace);
    let next = Next {
        position: as_sent.start_text(),
        live: request.live.clone().filter(|_| settled_moves.len() >= as_sent.plies()),
        moves: settled_moves,
        options: Options(as_sent.options().clone()),
        ending: as_sent.notes().ending.as_ref().map(Ending::new),
        boards: unsettled.map(|(text, _)| text.to_owned()).collect(),
        sees,
        source: request.source,
        max_gap,
        max_nodes: request.max_nodes.map(|count| count.0),
    };
    Ok(InferReport {
        movetext: if context.plain_text { movetext(&line, &candidates) } else { String::new() },
        moves: line.moves,
        notation: line.notation,
        candidates: candidates.into_iter().map(|line| line.moves).collect(),
        boards: boards.iter().map(|verdict| BoardVerdict::new(verdict, &game, context.lang)).collect(),
        settled,
        next,
        signalled_result,
        nodes,
        message: message.text(context.lang),
        resume: Resume::new(&game),
        state: State::new(&game, context.lang),
        game,
    })
}

fn movetext(certain: &Line, candidates: &[Line]) -> String {
    let mut text = if certain.moves.is_empty() { String::new() } else { Lang::En.wrap(&certain.to_string(), "") };
    for line in candidates {
        text += &Lang::En.wrap(&if line.moves.is_empty() { "-".into() } else { line.to_string() }, "  ");
    }
    text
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
        let mut text = self.movetext.clone();
        let earlier_boards = self.boards.iter().enumerate().take(self.boards.len().saturating_sub(1));
        text.extend(earlier_boards.filter_map(|(index, verdict)| verdict.line(index)).map(|line| lang.wrap(&line, "")));
        text += &lang.wrap(&self.message, "");
        format!("{text}\n{}", render::text::state(&self.game, &self.game.diagram(), lang))
    }

    fn json_size_hint(&self) -> usize {
        1024 + 24 * self.moves.len() + 56 * self.boards.len()
    }
}
