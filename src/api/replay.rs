//! A whole game, and its claimed result.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;

use super::annotations::{UserTags, read_comments, read_tags};
use super::context::{Context, Limit};
use super::effects::Effect;
use super::error::{Code, Error, Result};
use super::include::{Extra, Include, Included};
use super::input::{Flag, Scalar, one_of};
use super::reply::{Answer, Ruling};
use super::state::{Resume, State};
use super::state_request::{Started, request_with_state};
use super::violation::Violation;
use crate::board::Color;
use crate::game::{self, Claim, Game, GameResult, Observer, ResultCheck, Variant, Verdict};
use crate::pgn::Scoresheet;
use crate::render;
use crate::rules::MoveRecord;
use crate::text::{Lang, Message, echo};

/// The work of writing one ply into the PGN, and into `detail`.
const PLY_COSTS: (u64, u64) = (2, 8);

request_with_state! {
    pub struct ReplayRequest {
        #[schema(schema_with = results)]
        #[param(ignore)]
        claimed_result: Option<ClaimedResult>,
        /// One text or null for each move, written as its PGN comment, such as `[%clk 0:02:59]`.
        #[schema(value_type = Option<Vec<Option<String>>>)]
        #[param(ignore)]
        comments: Option<Box<RawValue>>,
        /// Tags for the PGN. Those that the service writes itself are refused.
        #[schema(value_type = Option<BTreeMap<String, String>>, nullable = false)]
        #[param(ignore)]
        tags: Option<UserTags>,
        /// Adds each ply's move, notation and position.
        #[schema(value_type = Option<bool>)]
        #[param(ignore)]
        detail: Option<Flag>,
        /// Keeps a refused move and all that follows it in `pgn`, which then audits as invalid too.
        #[schema(value_type = Option<bool>)]
        #[param(ignore)]
        whole_record: Option<Flag>,
        #[schema(schema_with = Include::schema)]
        #[param(value_type = Option<String>)]
        /// Fields to add to the answer, separated by commas: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`.
        include: Option<Include>,
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
struct ClaimedResult(Option<GameResult>);

impl TryFrom<Scalar> for ClaimedResult {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        value.parse("1-0, 0-1, 1/2-1/2, 0-0 or *", Claim::parse).map(|claim| Self(claim.result))
    }
}

fn results() -> Object {
    one_of(&["1-0", "0-1", "1/2-1/2", "0-0", "*"], "The result to check. `*` is no claim.")
}

/// The verdict on a whole game. The state and `resume` are those after its legal moves.
#[derive(Serialize, ToSchema)]
pub struct Replay {
    /// Every move is legal and the claim is not contradicted.
    valid: bool,
    /// How many moves were legal.
    plies: usize,
    /// The first bad move, with its `ply` and `move`. `unreadable-move` and `ambiguous-move` are rule ids here.
    #[schema(required)]
    violation: Option<Violation>,
    /// `confirmed`, `contradicted`, or `unverified` when there is no outcome to hold it against. Null without a claim.
    #[schema(required)]
    claim: Option<&'static str>,
    /// Why the claim is `unverified` or `contradicted`; else null.
    #[schema(required)]
    claim_reason: Option<String>,
    #[serde(flatten)]
    state: State,
    resume: Resume,
    /// Each legal ply, if `detail` was asked for.
    #[schema(required)]
    detail: Option<Vec<Ply>>,
    /// The legal moves as a PGN game. It is left out in the answers of `/v1/pgn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pgn: Option<String>,
    #[serde(flatten)]
    included: Included,
    #[serde(skip)]
    judged: (Box<dyn Game>, Verdict),
}

/// One legal move of a game.
#[derive(Serialize, ToSchema)]
pub struct Ply {
    /// The move in canonical form.
    #[serde(rename = "move")]
    canonical: String,
    /// The move as people write it.
    notation: String,
    /// The position after it.
    position: String,
    /// With `include=effects`: one entry for each of its steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    effects: Option<Vec<Effect>>,
}

pub fn replay(variant: &Variant, request: ReplayRequest, context: &mut Context) -> Result<Replay> {
    let tags = request.tags.as_ref().map(read_tags).transpose()?.unwrap_or_default();
    let include = request.include.unwrap_or_default();
    let wants_detail = Flag::is_set(request.detail) || include.has(Extra::Effects);
    let Started { mut game, moves, result, ending } = request.state().start(variant, context)?;
    let claimed = match (request.claimed_result.and_then(|claimed| claimed.0), result) {
        (Some(claimed), Some(written)) if claimed != written => {
            let detail = format!("\"claimed_result\" is {}, but \"moves\" ends in {}.", claimed.id(), written.id());
            return Err(Code::InvalidRequest.at("claimed_result", detail));
        }
        (claimed, written) => claimed.or(written),
    };
    let comments = request.comments.as_deref().map(|comments| read_comments(comments, moves.len())).transpose()?;
    let mut comments = comments.into_iter().flatten();
    let most = context.limits.max_detail_moves;
    if wants_detail && moves.len() > most {
        return Err(Error::too_large("moves", Limit("max-detail-moves", most), context.lang));
    }
    context.budget.spend(moves.len() as u64 * if wants_detail { PLY_COSTS.1 } else { PLY_COSTS.0 })?;

    let mut scoresheet = Scoresheet::new(&*game);
    let mut detail = wants_detail.then(Vec::new);
    let lang = context.lang;
    let see = &mut |record: &MoveRecord, game: &dyn Game| {
        scoresheet.add(&record.notation, comments.next().flatten().as_deref());
        if let Some(detail) = &mut detail {
            let (canonical, notation) = (record.canonical.clone(), record.notation.clone());
            let effects = record.steps.as_deref().map(|steps| Effect::list(steps, game.spec(), lang));
            detail.push(Ply { canonical, notation, position: game.position(), effects });
        }
    };
    let verdict = game::replay(
        &mut *game,
        moves.iter().copied(),
        claimed,
        |_| ending,
        Some(Observer { record: &mut include.record(), see }),
        &mut context.budget,
    );
    let verdict = verdict.map_err(|error| Error::of_ending(error, "ending", context.lang))?;
    if Flag::is_set(request.whole_record) && verdict.bad_move.is_some() {
        scoresheet
            .add_unplayed(moves[verdict.plies..].iter().map(|&sent| (game.text_of(sent), comments.next().flatten())));
    }
    let included = Included::new(include, &*game, &MoveRecord::default(), context)?;
    let pgn = Some(scoresheet.finish(&*game, &verdict, &tags));
    Ok(Replay { detail, pgn, included, ..Replay::new(game, verdict, context.lang) })
}

impl Replay {
    pub(super) fn new(game: Box<dyn Game>, verdict: Verdict, lang: Lang) -> Self {
        let violation = verdict.bad_move.as_ref().map(|bad| {
            // A move that could be read is short and harmless; any other text is cut.
            let text = if bad.violation.is_unreadable() { echo(&bad.text) } else { bad.text.clone() };
            let mut violation = Violation::new(&bad.violation, game.spec(), lang).at_ply(verdict.plies, text);
            violation.message = game.spec().localizer(lang).format(&verdict.explain(bad, game.spec()));
            violation
        });
        let state = State::new(&*game, lang);
        Self {
            valid: verdict.is_valid(),
            plies: verdict.plies,
            violation,
            claim: verdict.check.map(Into::into),
            claim_reason: verdict.doubt(&*game).map(|doubt| game.spec().localizer(lang).format(&doubt)),
            resume: Resume::new(&*game, &state),
            state,
            detail: None,
            pgn: None,
            included: Included::default(),
            judged: (game, verdict),
        }
    }
}

impl Answer for Replay {
    fn text(&self, lang: Lang) -> String {
        let (game, verdict) = (&*self.judged.0, &self.judged.1);
        format!("{}\n\n{}", verdict_line(game, verdict, lang), render::text::state(game, &game.scene(), lang))
    }

    fn ruling(&self) -> Option<Ruling> {
        Some(ruling(&*self.judged.0, &self.judged.1))
    }
}

pub(super) fn ruling(game: &dyn Game, verdict: &Verdict) -> Ruling {
    Ruling { variant: game.spec().id, verdict: if verdict.is_valid() { "valid" } else { "invalid" } }
}

/// The verdict on one line, with the move number at which it was reached.
pub(super) fn verdict_line(game: &dyn Game, verdict: &Verdict, lang: Lang) -> String {
    let is_whites_turn = game.turn() == Color::White;
    game.spec().localizer(lang).format(&match (&verdict.bad_move, verdict.claimed.zip(game.outcome())) {
        (Some(bad), _) => Message::new("bad-move")
            .with("number", format!("{}{}", game.move_number(), if is_whites_turn { "." } else { "..." }))
            .with("move", echo(&bad.text))
            .with("rule", bad.violation.rule())
            .with("message", verdict.explain(bad, game.spec())),
        (None, Some((claimed, outcome))) if verdict.check == Some(ResultCheck::Contradicted) => {
            Message::new("false-result")
                .with("number", game.move_number() - u32::from(is_whites_turn && verdict.plies > 0))
                .with("claimed", claimed.id())
                .with("result", outcome.result.id())
                .with("message", game.explain(outcome))
        }
        _ => Message::new("valid-game").with("count", verdict.plies),
    })
}
