//! A whole game, and its claimed result.

use serde::{Deserialize, Serialize};

use crate::api::answer::effects::Effect;
use crate::api::answer::reply::{Answer, Ruling};
use crate::api::answer::state::{Resume, State};
use crate::api::answer::violation::Violation;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::Call;
use crate::api::request::annotations::{GivenComments, GivenTags, read_comments, read_tags};
use crate::api::request::include::{Extra, Include, Included};
use crate::api::request::input::{Flag, Scalar};
use crate::api::request::live::{GameIncidents, MoveTimes, read_timeline};
use crate::api::request::state_request::{Started, request_with_state};
use crate::api::schema::{one_of, schemas};
use crate::arbiter::{self, Claims, Moment, RecordedEnd, ResultCheck, Verdict, judge_record};
use crate::board::Color;
use crate::budget::Limit;
use crate::game::{self, Game, Observer, OutcomeReason, WrittenResult};
use crate::pgn::{Replayed, Scoresheet, UserTags, tagged_control};
use crate::render;
use crate::rules::{Move, Played};
use crate::text::{Lang, Message, echo, keys};

/// The work of writing one ply into the PGN, and into `detail`.
const PLY_COSTS: (u64, u64) = (2, 8);

request_with_state! {
    pub struct ReplayRequest {
        #[schema(nullable = false)]
        claimed_result: Option<ClaimedResult>,
        /// In a timed game, the time that each move took. The `pgn` then has the clocks.
        elapsed_ms: Option<MoveTimes>,
        /// The offers, claims and illegal moves of the game, in order. The `pgn` then has them.
        incidents: Option<GameIncidents>,
        /// One text or null for each move, written as its PGN comment.
        comments: Option<GivenComments>,
        /// Tags for the PGN. They choose `laws` as in an audit. Those that the service writes itself are refused.
        #[schema(nullable = false)]
        tags: Option<GivenTags>,
        /// Adds each ply's move, notation and position.
        detail: Option<Flag>,
        /// Keeps a refused move and all that follows it in `pgn`, which then audits as invalid too.
        whole_record: Option<Flag>,
        /// Adds `claims`: the points at which a draw could have been claimed.
        claims: Option<Flag>,
        /// Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`.
        /// In a query, separate them with commas.
        #[schema(nullable = false)]
        include: Option<Include>,
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
pub struct ClaimedResult(WrittenResult);

impl TryFrom<Scalar> for ClaimedResult {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        value.parse("1-0, 0-1, 1/2-1/2, 0-0, 1/2-0, 0-1/2 or *", WrittenResult::parse).map(Self)
    }
}

schemas! {
    ClaimedResult => one_of(&["1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2", "*"], "The result to check. `*` is no claim.");
}

/// The verdict on a whole game. The state and `resume` are those after its legal moves.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Replay {
    /// Every move is legal and the claim is not contradicted.
    valid: bool,
    /// How many moves were played: the legal ones, up to the end of the game.
    plies: usize,
    /// The first bad move, with its `ply` and `move`. `unreadable-move` and `ambiguous-move` are rule ids here.
    #[schema(required)]
    violation: Option<Violation>,
    /// `confirmed`, `contradicted`, or `unverified` when there is no outcome to hold it against. Null without a claim.
    #[schema(required)]
    claim: Option<ResultCheck>,
    /// Why the claim is `unverified` or `contradicted`; else null.
    #[schema(required)]
    claim_reason: Option<String>,
    /// The value of the option `laws` under which the game was judged. Null in a game that has no such option.
    #[schema(required)]
    laws: Option<&'static str>,
    #[serde(flatten)]
    state: State,
    resume: Resume,
    /// Each legal ply, if `detail` was asked for.
    #[schema(required)]
    detail: Option<Vec<Ply>>,
    /// With `claims`: each position in which a repetition could be claimed, and the first of each stretch in which the
    /// move limit could.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    claims: Option<Vec<ClaimPoint>>,
    /// The legal moves as a PGN game. If it stops at a bad move, it ends in `*` and says why. It is left out in the answers of `/v1/pgn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pgn: Option<String>,
    #[serde(flatten)]
    included: Included,
    #[serde(skip)]
    judged: (Game, Verdict, Option<Claims>),
}

/// A point at which a draw could have been claimed.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ClaimPoint {
    /// How many moves had been played.
    ply: usize,
    /// `repetition` or `no-capture-limit`.
    reason: OutcomeReason,
}

/// One legal move of a game.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Ply {
    /// The move in canonical form.
    #[serde(rename = "move")]
    canonical: Move,
    /// The move as people write it.
    notation: String,
    /// The position after it.
    position: String,
    /// With `include=effects`: one entry for each of its steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    effects: Option<Vec<Effect>>,
}

/// Judge a whole game and its claimed result
///
/// A bad move is a finding here, not an error: the answer has its ply, and the state after the legal moves before it.
#[utoipa::path(post, path = "/v1/{variant}/replay", tag = "tournaments",
    request_body(content = ReplayRequest, example = json!({"moves": ["e4", "e5"], "claimed_result": "1-0",
        "ending": {"kind": "timeout", "by": "black"}, "tags": {"Event": "Club evening"}})),
    responses((status = OK, body = Replay)))]
pub fn replay(call: Call, context: &mut Context) -> Result<Replay> {
    let (variant, request) = call.read::<ReplayRequest>(context)?;
    let tags = read_tags(request.tags.as_ref())?;
    let include = request.include.unwrap_or_default();
    let wants_detail = Flag::is_set(request.detail) || include.has(Extra::Effects);
    let mut started = request.state().start(variant, context)?;
    let result = claimed_result(request.claimed_result, started.result)?;
    check_time_control(&started.game, &tags)?;
    let (times, incidents, sent) = (request.elapsed_ms.as_ref(), request.incidents.as_ref(), started.moves.len());
    let mut timeline = read_timeline(times, incidents, (&started.game, sent), context.limits.max_moves, context.lang)?;
    if let Some(live) = started.live {
        if !timeline.0.is_empty() {
            return Err(Code::InvalidRequest
                .at("live", "Send either a \"resume\", or the whole game with its times and incidents."));
        }
        timeline.0.push((sent, Moment::Resumed(live)));
    }
    started.follow_tags(&tags, result, &timeline, context)?;
    let Started { mut game, moves, movetext, ending, .. } = started;
    let comments = request.comments.as_ref().map(|comments| read_comments(comments, moves.len())).transpose()?;
    let most = context.limits.max_detail_moves;
    if wants_detail && moves.len() > most {
        return Err(Error::too_large("moves", Limit::DetailMoves(most), context.lang));
    }
    context.budget.spend(moves.len() as u64 * if wants_detail { PLY_COSTS.1 } else { PLY_COSTS.0 })?;

    let mut detail = wants_detail.then(Vec::new);
    let mut claims = Flag::is_set(request.claims).then(|| Claims::new(&game));
    let lang = context.lang;
    let see = &mut |record: &Played, game: &Game| {
        if let Some(claims) = &mut claims {
            claims.after_a_move(game);
        }
        if let Some(detail) = &mut detail {
            let (canonical, notation) = (record.canonical.clone(), game.in_its_letters(record.notation.clone()));
            let effects = record.steps.as_deref().map(|steps| Effect::list(steps, game.spec(), lang));
            detail.push(Ply { canonical, notation, position: game.position(), effects });
        }
    };
    let verdict = judge_record(
        &mut game,
        moves.iter().copied(),
        RecordedEnd { result, timeline, ending, ..RecordedEnd::default() },
        Some(Observer { record: &mut include.record(), see }),
        &mut context.budget,
    );
    let mut verdict = verdict.map_err(|error| Error::of_ending(error, "ending", context.lang))?;
    if verdict.bad_move.is_some() {
        verdict.letters_hint = game::hint_at_letters(&game.rewound(), moves.iter().copied(), &mut context.budget)?;
    }
    let unplayed = moves[verdict.plies..].iter().map(|sent| sent.text_in(&game).into());
    let unplayed = if Flag::is_set(request.whole_record) { unplayed.collect() } else { Vec::new() };
    let replayed = Replayed { record: movetext, comments: comments.into_iter().flatten().collect(), unplayed };
    let scoresheet = Scoresheet::of_replay(&game, replayed, &mut context.budget)?;
    let included = Included::new(include, &game, &Played::blank(), context)?;
    let pgn = Some(scoresheet.finish(&game, &verdict, &tags));
    Ok(Replay { detail, pgn, included, ..Replay::new(game, verdict, claims, context.lang) })
}

/// A tag that names another time control than the game's would make its record false.
fn check_time_control(game: &Game, tags: &UserTags) -> Result<()> {
    match (game.time_control(), tagged_control(|name| tags.get(name))) {
        (Some(control), tagged) if tagged != Ok(None) && tagged != Ok(Some(Some(control.clone()))) => {
            Err(Code::InvalidRequest
                .at("tags", format!("The tags name another time control than the game's, which is {control}.")))
        }
        _ => Ok(()),
    }
}

/// The result in `claimed_result`, or at the end of pasted movetext.
pub fn claimed_result(given: Option<ClaimedResult>, in_moves: WrittenResult) -> Result<WrittenResult> {
    let result = match (given.map(|given| given.0).unwrap_or_default(), in_moves) {
        (WrittenResult::Open, result) | (result, WrittenResult::Open) => result,
        (given, _) if given.id() == in_moves.id() => given,
        (given, _) => {
            let detail = format!("\"claimed_result\" is {}, but \"moves\" ends in {}.", given.id(), in_moves.id());
            return Err(Code::InvalidRequest.at("claimed_result", detail));
        }
    };
    Ok(result)
}

impl Replay {
    pub fn new(game: Game, verdict: Verdict, claims: Option<Claims>, lang: Lang) -> Self {
        let point = |point: &arbiter::ClaimPoint| ClaimPoint { ply: point.ply, reason: point.reason };
        let violation = verdict.bad_move.as_ref().zip(verdict.why_refused(&game)).map(|(bad, why)| Violation {
            message: why.text(lang),
            ..Violation::of_bad_move(bad, verdict.plies, game.variant(), lang)
        });
        let state = State::new(&game, lang);
        Self {
            valid: verdict.is_valid(),
            plies: verdict.plies,
            violation,
            claim: verdict.check,
            claim_reason: verdict.why_not_confirmed(&game).map(|why| why.text(lang)),
            laws: game.options().laws().map(|laws| laws.id),
            resume: Resume::new(&game),
            state,
            detail: None,
            claims: claims.as_ref().map(|claims| claims.points.iter().map(point).collect()),
            pgn: None,
            included: Included::default(),
            judged: (game, verdict, claims),
        }
    }
}

impl Answer for Replay {
    fn text(&self, lang: Lang) -> String {
        let (game, verdict) = (&self.judged.0, &self.judged.1);
        let claims = self.judged.2.as_ref().and_then(|claims| claims_line(game, claims, lang));
        let lines: Vec<_> = [verdict_line(game, verdict, lang)].into_iter().chain(claims).collect();
        format!("{}\n\n{}", lines.join("\n"), render::text::state(game, &game.diagram(), lang))
    }

    fn ruling(&self) -> Option<Ruling> {
        Some(ruling(&self.judged.0, &self.judged.1))
    }
}

pub fn ruling(game: &Game, verdict: &Verdict) -> Ruling {
    Ruling { variant: game.variant().id(), verdict: if verdict.is_valid() { "valid" } else { "invalid" } }
}

/// The verdict on one line, with the move number at which it was reached.
pub fn verdict_line(game: &Game, verdict: &Verdict, lang: Lang) -> String {
    let is_whites_turn = game.turn() == Color::White;
    let illegal_move = verdict.bad_move.as_ref().map(|bad| {
        Message::new(keys::BAD_MOVE)
            .with("number", game.current_position().ply_number().to_string())
            .with("move", echo(&bad.text))
            .with("rule", bad.violation.rule)
            .with_some("message", verdict.why_refused(game))
    });
    let contradiction =
        (verdict.check == Some(ResultCheck::Contradicted)).then(|| verdict.why_not_confirmed(game)).flatten();
    let false_result = contradiction.map(|why| {
        let last_move = game.current_position().move_number() - u32::from(is_whites_turn && verdict.plies > 0);
        Message::new(keys::FALSE_RESULT).with("number", last_move).with("why", why)
    });
    let faults = illegal_move.into_iter().chain(false_result).reduce(Message::then);
    game.spec()
        .localizer(lang)
        .format(&faults.unwrap_or_else(|| Message::new(keys::VALID_GAME).with("count", verdict.plies)))
}

/// The points at which a draw could have been claimed, if there were any.
pub fn claims_line(game: &Game, claims: &Claims, lang: Lang) -> Option<String> {
    let localizer = game.spec().localizer(lang);
    let describe = |point: &arbiter::ClaimPoint| {
        let message = Message::new(keys::CLAIM_POINT).with("side", point.turn).with("number", point.move_number);
        localizer.format(&message.with("reason", Message::term(point.reason.id())))
    };
    let points: Vec<_> = claims.points.iter().map(describe).collect();
    let message = Message::new(keys::CLAIM_POINTS).with("points", points.join(&localizer.text(keys::LIST_SEPARATOR)));
    (!points.is_empty()).then(|| localizer.format(&message))
}
