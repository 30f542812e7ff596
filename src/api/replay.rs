//! A whole game, and its claimed result.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;

use super::context::{Context, Limit};
use super::ending::{Ending, EndingField};
use super::error::{Code, Error, Result};
use super::input::{Flag, Members, Scalar, one_of};
use super::reply::{Answer, Ruling};
use super::state::{Resume, State};
use super::state_request::request_with_state;
use super::violation::Violation;
use crate::board::Color;
use crate::game::{self, Game, GameResult, ResultCheck, Variant, Verdict};
use crate::pgn::Scoresheet;
use crate::pgn::tags::{self, MAX_TAG_BYTES, MAX_TAGS};
use crate::render;
use crate::rules::MoveRecord;
use crate::text::{Lang, Message, echo, quote};

/// Room is left for the roster and the reserved tags, so that the game reads back.
const MAX_USER_TAGS: usize = MAX_TAGS - tags::ROSTER.len() - tags::RESERVED.len();
/// The work of writing one ply into the PGN, and into `detail`.
const PLY_COSTS: (u64, u64) = (2, 8);

request_with_state! {
    pub struct ReplayRequest {
        #[schema(schema_with = results)]
        #[param(ignore)]
        claimed_result: Option<ClaimedResult>,
        /// An end from outside the board. An ending on the board outranks it, and it is ignored after a violation.
        #[schema(value_type = Option<Ending>, nullable = false)]
        #[param(ignore)]
        ending: Option<EndingField>,
        /// Tags for the PGN. Those that the service writes itself are refused.
        #[schema(value_type = Option<BTreeMap<String, String>>, nullable = false)]
        #[param(ignore)]
        tags: Option<UserTags>,
        /// Adds each ply's move, notation and position.
        #[schema(value_type = Option<bool>)]
        #[param(ignore)]
        detail: Option<Flag>,
    }
}

type UserTags = Members<String, Option<Scalar>, MAX_USER_TAGS>;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
struct ClaimedResult(Option<GameResult>);

impl TryFrom<Scalar> for ClaimedResult {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        value.parse("1-0, 0-1, 1/2-1/2 or *", GameResult::parse_claim).map(Self)
    }
}

fn results() -> Object {
    one_of(&["1-0", "0-1", "1/2-1/2", "*"], "The result to check. `*` is no claim.")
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
    #[serde(flatten)]
    state: State,
    resume: Resume,
    /// Each legal ply, if `detail` was asked for.
    #[schema(required)]
    detail: Option<Vec<Ply>>,
    /// The legal moves as a PGN game. It is left out in the answers of `/v1/pgn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pgn: Option<String>,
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
}

pub fn replay(variant: &Variant, request: ReplayRequest, context: &mut Context) -> Result<Replay> {
    let claimed = request.claimed_result.and_then(|claimed| claimed.0);
    let ending = request.ending.as_ref().map(EndingField::read).transpose()?;
    let tags = request.tags.as_ref().map(read_tags).transpose()?.unwrap_or_default();
    let wants_detail = Flag::is_set(request.detail);
    let (mut game, moves) = request.state().start(variant, context)?;
    let most = context.limits.max_detail_moves;
    if wants_detail && moves.len() > most {
        return Err(Error::too_large("moves", Limit("max-detail-moves", most), context.lang));
    }
    context.budget.spend(moves.len() as u64 * if wants_detail { PLY_COSTS.1 } else { PLY_COSTS.0 })?;

    let mut scoresheet = Scoresheet::new(&*game);
    let mut detail = wants_detail.then(Vec::new);
    let mut observe = |record: &MoveRecord, game: &dyn Game| {
        scoresheet.add(&record.notation);
        if let Some(detail) = &mut detail {
            let (canonical, notation) = (record.canonical.clone(), record.notation.clone());
            detail.push(Ply { canonical, notation, position: game.position() });
        }
    };
    let moves = moves.iter().copied();
    let verdict = game::replay(&mut *game, moves, claimed, |_| ending, Some(&mut observe), &mut context.budget)?;
    let pgn = Some(scoresheet.finish(&*game, &verdict, &tags));
    Ok(Replay { detail, pgn, ..Replay::new(game, verdict, context.lang) })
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
        Self {
            valid: verdict.is_valid(),
            plies: verdict.plies,
            violation,
            claim: verdict.check.map(Into::into),
            state: State::new(&*game, lang),
            resume: Resume::new(&*game),
            detail: None,
            pgn: None,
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
        (Some(bad), _) => Message::new("illegal-move")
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

fn read_tags(Members(given): &UserTags) -> Result<Vec<(String, String)>> {
    let too_large = || {
        Code::TooLarge
            .at("tags", format!("The tags are over the limit of {MAX_USER_TAGS} tags and {MAX_TAG_BYTES} bytes."))
    };
    if given.len() > MAX_USER_TAGS {
        return Err(too_large());
    }
    let (mut tags, mut bytes) = (Vec::<(String, String)>::new(), 0);
    for (name, value) in given {
        let (name, Some(Scalar { text, is_container })) = (tags::usual_name(name), value) else { continue };
        bytes += name.len() + text.len();
        let objection = match name {
            _ if bytes > MAX_TAG_BYTES => return Err(too_large()),
            _ if name.is_empty() || !name.chars().all(tags::is_name_character) => {
                "must be named with ASCII letters, digits, _ or -"
            }
            _ if tags::RESERVED.contains(&name) => "is one that the service writes itself",
            _ if tags::misspelling_of(name).is_some() => "is too like one that the service writes itself",
            _ if tags.iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) => "is given twice",
            _ if *is_container => "must be a string",
            _ if text.chars().any(char::is_control) => {
                "holds a line break or another control character, which PGN cannot"
            }
            _ => {
                tags.push((name.into(), text.clone()));
                continue;
            }
        };
        return Err(Code::InvalidRequest.at("tags", format!("The tag {} {objection}.", quote(name))));
    }
    Ok(tags)
}
