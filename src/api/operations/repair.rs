//! Which legal games could a miswritten record be?

use serde::Serialize;

use super::replay::{ClaimedResult, claimed_result};
use crate::api::answer::proposals::Repair;
use crate::api::answer::reply::Answer;
use crate::api::answer::violation::Violation;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::Call;
use crate::api::request::annotations::{GivenTags, read_tags};
use crate::api::request::input::{Count, CountTo, Moves};
use crate::api::request::state_request::{Started, read_moves, request_with_state};
use crate::arbiter::Timeline;
use crate::budget::Limit;
use crate::game::SentMove;
use crate::pgn::{Heading, Record};
use crate::reconstruct::repair::{self, DEFAULT_MAX_NODES, DEFAULT_REPAIRS, Scoresheets, Written};
use crate::text::Lang;

type RepairCount = CountTo<20>;

request_with_state! {
    pub struct RepairRequest {
        /// The other player's scoresheet, in the same form as `moves`.
        second: Option<Moves>,
        /// The result on the sheet. A reading whose ending contradicts it is less likely.
        #[schema(nullable = false)]
        claimed_result: Option<ClaimedResult>,
        /// Tags for each repair's PGN, as in `replay`.
        #[schema(nullable = false)]
        tags: Option<GivenTags>,
        /// How many repairs to give. The default is 5.
        max_repairs: Option<RepairCount>,
        /// How much the search may do. The default is 5,000,000.
        max_nodes: Option<Count>,
    }
}

/// The legal games that a record could be. Each is a proposal, and none is ever applied.
#[derive(Serialize, utoipa::ToSchema)]
pub struct RepairReport {
    /// Whether `moves` is legal throughout as it is written.
    valid: bool,
    /// The first bad move as it is written, as `replay` gives it; else null.
    #[schema(required)]
    violation: Option<Violation>,
    /// Different games, the likeliest first. If none reaches the end of the record, the one that gets furthest.
    repairs: Vec<Repair>,
    /// Whether the first repair is complete and well ahead of every other reading. It is a proposal all the same.
    confident: bool,
    /// The plies of the first repair, from zero, at which the likely readings differ.
    doubtful: Vec<usize>,
    /// The work that the search did.
    nodes: u64,
    /// A note for an arbiter. It says so when several readings are equally likely.
    message: String,
    /// A line for each repair, for the answer as text.
    #[serde(skip)]
    lines: Vec<String>,
}

/// Repair a miswritten scoresheet
///
/// Proposes the legal games that the record could be, with the edits that lead to each. Write `?` for a move or a
/// character that cannot be read. Shorthand such as `BxN`, and descriptive notation, are read as they stand. Every proposal has been replayed by the referee.
#[utoipa::path(post, path = "/v1/{variant}/repair", tag = "tournaments",
    request_body(content = RepairRequest, example = json!({"moves": ["e4", "d5", "c3", "a6", "c4xd5"], "max_repairs": 1})),
    responses((status = OK, body = RepairReport)))]
pub fn repair(call: Call, context: &mut Context) -> Result<RepairReport> {
    let (variant, request) = call.read::<RepairRequest>(context)?;
    let max_nodes = context.max_nodes(request.max_nodes.map(|count| count.0), DEFAULT_MAX_NODES, 1)?;
    let tags = read_tags(request.tags.as_ref())?;
    let mut started = request.state().start(variant, context)?;
    let result = claimed_result(request.claimed_result, started.result)?;
    started.follow_tags(&tags, result, &Timeline::default(), context)?;
    let Started { game: start, moves, movetext, ending, .. } = started;
    let (mut sheets, written) = (vec![sheet(moves, movetext, "moves", context)?], movetext);
    let (second, movetext) = read_moves(request.second.as_ref(), "second", context)?;
    if let Some(error) = movetext.and_then(|record| record.error.as_ref()) {
        return Err(Code::UnreadableMove.saying("second", &error.cause, context.lang));
    }
    let second = sheet(second, movetext, "second", context)?;
    if !second.is_empty() {
        sheets.push(second);
    }

    let record = Scoresheets { sheets, claimed: result.result() };
    let max_repairs = request.max_repairs.map_or(DEFAULT_REPAIRS, |most| most.0);
    let found = repair::repair(&start, &record, max_repairs, max_nodes, &mut context.budget)?;

    let heading = Heading { start: &start, result, ending: ending.as_ref(), tags: &tags, record: written };
    let lang = context.lang;
    Ok(RepairReport {
        valid: found.bad_move.is_none(),
        violation: found.bad_move.map(|(bad, ply)| Violation::of_bad_move(&bad, ply, variant, lang)),
        lines: found.repairs.iter().map(|repair| repair.message().text(lang)).collect(),
        repairs: Repair::list(found.repairs, heading, context)
            .map_err(|error| Error::of_ending(error, "ending", lang))?,
        confident: found.is_confident,
        doubtful: found.doubtful,
        nodes: found.nodes,
        message: found.message.text(lang),
    })
}

/// The entries of one scoresheet. A lone `?` is an unreadable move, so it counts against `max_moves`.
fn sheet<'a>(
    moves: Vec<SentMove<'a>>,
    movetext: Option<&'a Record>,
    field: &str,
    context: &Context,
) -> Result<Vec<Written<'a>>> {
    let has_remarks = false;
    let entries = match movetext {
        Some(record) => record.as_a_scoresheet(has_remarks),
        None => moves.into_iter().map(Written::from).collect(),
    };
    let most = context.limits.max_moves;
    if entries.len() > most {
        return Err(Error::too_large(field, Limit::Moves(most), context.lang));
    }
    Ok(entries)
}

impl Answer for RepairReport {
    fn text(&self, lang: Lang) -> String {
        let mut text = lang.wrap(&self.message, "");
        if self.lines.len() > 1 {
            text.push('\n');
            text.extend(self.lines.iter().map(|line| format!("{line}\n")));
        }
        text
    }
}
