//! The player's opinion of the best moves.

use serde::Serialize;

use crate::analysis::{self, Asking, Player};
use crate::api::answer::reply::Answer;
use crate::api::answer::state::State;
use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::api::operation::Call;
use crate::api::request::input::{Count, CountTo, Seed};
use crate::api::request::state_request::request_with_state;
use crate::game::Game;
use crate::render;
use crate::rules::Move;
use crate::text::Lang;

pub type Level = CountTo<{ Player::MAX_LEVEL as usize }>;
type SuggestionCount = CountTo<10>;

request_with_state! {
    pub struct SuggestRequest {
        /// From 1, which a beginner can beat, to 8. The default is 8.
        #[param(inline)]
        level: Option<Level>,
        /// How many moves to give. The default is 1.
        #[param(inline)]
        count: Option<SuggestionCount>,
        /// A legal move to score beside the best.
        #[serde(rename = "move")]
        #[schema(nullable = false)]
        judged: Option<String>,
        /// Varies the choice among moves that are about as good. The default is 0.
        #[param(inline)]
        seed: Option<Seed>,
        /// How much the search may do. The default is 200,000.
        #[param(inline)]
        max_nodes: Option<Count>,
    }
}

/// An opinion of the best moves. It never bears on a ruling.
#[derive(Serialize, utoipa::ToSchema)]
pub struct SuggestReport {
    /// The best first. Empty when the game is over.
    suggestions: Vec<Suggestion>,
    /// For `move`. Null without one, and when the game is over.
    #[schema(required)]
    judged: Option<JudgedMove>,
    /// The work that the search did.
    nodes: u64,
    /// The opinion, for a player.
    message: String,
    #[serde(flatten)]
    state: State,
    #[serde(skip)]
    game: Game,
}

/// A legal move, and our opinion of it.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Suggestion {
    /// The whole move, canonical.
    #[serde(rename = "move")]
    canonical: Move,
    /// The move as people write it.
    notation: String,
    /// For the side to move, in hundredths of the weakest piece. It is near 30,000 where the search sees a win.
    score: i32,
    /// Within how many of its moves the side wins with this one, where that is proved. Negative for a loss, and else null.
    #[schema(required)]
    win_in: Option<i32>,
    /// The move, and then those that are expected, canonical.
    line: Vec<Move>,
}

/// The move that was asked about.
#[derive(Serialize, utoipa::ToSchema)]
pub struct JudgedMove {
    #[serde(flatten)]
    #[schema(inline)]
    suggestion: Suggestion,
    /// How much worse than the best it is, as `score` counts.
    loss: i32,
}

impl From<analysis::Suggestion> for Suggestion {
    fn from(found: analysis::Suggestion) -> Self {
        let (canonical, notation) = (found.first_move().clone(), found.line.notation[0].clone());
        Self { canonical, notation, score: found.score, win_in: found.win_in, line: found.line.moves }
    }
}

pub fn read_player(
    level: Option<Level>,
    seed: Option<Seed>,
    nodes: Option<Count>,
    context: &Context,
) -> Result<Player> {
    let usual = Player::default();
    Ok(Player {
        level: level.map_or(usual.level, |level| level.0 as u8),
        seed: seed.map_or(usual.seed, |seed| seed.0),
        max_nodes: context.max_nodes(nodes.map(|count| count.0), usual.max_nodes, 1)?,
    })
}

/// Suggest a move
///
/// An opponent, a hint, or a score for a move. It is an opinion, of which only `win_in` is proved. Every move has been
/// through the judge, and the same request gives the same answer.
#[utoipa::path(method(get, post), path = "/v1/{variant}/suggest", tag = "positions", params(SuggestRequest),
    request_body(content = SuggestRequest, example = json!({"level": 3})),
    responses((status = OK, body = SuggestReport)))]
pub fn suggest(call: Call, context: &mut Context) -> Result<SuggestReport> {
    let (variant, request) = call.read::<SuggestRequest>(context)?;
    let (player, lang) = (read_player(request.level, request.seed, request.max_nodes, context)?, context.lang);
    let game = request.state().play(variant, context)?;
    let text = request.judged.as_deref().filter(|text| !text.is_empty() && game.outcome().is_none());
    let judged = text.map(|text| game.judge(text)).transpose();
    let judged = judged.map_err(|violation| Error::refused_move(&violation, variant, lang))?;

    let (count, about) = (request.count.map_or(1, |count| count.0), judged.as_ref().map(|played| &played.canonical));
    let opinion = analysis::suggest(&game, Asking { player, count, about, max_depth: None }, &mut context.budget)?;
    // A search that was abandoned gives what it has, and that must not pass for the answer.
    context.budget.spend(0)?;
    let loss = opinion.loss();
    Ok(SuggestReport {
        suggestions: opinion.suggestions.into_iter().map(Suggestion::from).collect(),
        judged: opinion.judged.zip(loss).map(|(judged, loss)| JudgedMove { suggestion: judged.into(), loss }),
        nodes: opinion.nodes,
        message: opinion.message.text(lang),
        state: State::new(&game, lang),
        game,
    })
}

impl Answer for SuggestReport {
    fn text(&self, lang: Lang) -> String {
        let row = |found: &Suggestion| format!("{:+8.2}  {}\n", f64::from(found.score) / 100.0, found.notation);
        let is_new = |judged: &&Suggestion| self.suggestions.iter().all(|known| known.canonical != judged.canonical);
        let judged = self.judged.as_ref().map(|judged| &judged.suggestion).filter(is_new);
        let rows: String = self.suggestions.iter().chain(judged).map(row).collect();
        format!(
            "{}{rows}\n{}",
            lang.wrap(&self.message, ""),
            render::text::state(&self.game, &self.game.diagram(), lang)
        )
    }
}
