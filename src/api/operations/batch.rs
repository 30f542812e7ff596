//! Many requests, of any games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::api::answer::long_answer::LongAnswer;
use crate::api::answer::reply::Reply;
use crate::api::answer::streamed::Streamed;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Problem, Result, run_entry};
use crate::api::operation::{Call, Operation, find_variant};
use crate::api::request::input::{self, Input, Moves, Takes};
use crate::budget::Limit;
use crate::pgn::Reading;
use crate::text::{Message, keys, unknown};

/// The work of reading an entry and setting up its game.
const ENTRY_COST: u64 = 10;
/// The operation of an entry that names none.
const DEFAULT_OPERATION: &str = "adjudicate";

#[derive(Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchRequest<'a> {
    /// The entries.
    // Each is decoded on its own, so that a bad one spoils no other.
    #[serde(borrow)]
    #[schema(value_type = Vec<BatchEntry>)]
    requests: &'a RawValue,
}

/// An `adjudicate` request with its game. With `operation`, it has that operation's fields instead.
// The operation reads its own fields, and they are added to this schema when the document is written.
#[derive(utoipa::ToSchema)]
struct BatchEntry {
    /// The game's id.
    #[schema(required, nullable = false)]
    variant: Option<String>,
    /// The last part of a route that takes a game state, such as `legal-moves`. The default is `adjudicate`.
    operation: Option<String>,
}

/// The answers to a batch.
#[derive(Serialize, utoipa::ToSchema)]
struct BatchAnswer<'a> {
    /// In the order of the requests.
    #[schema(value_type = Vec<BatchResult>)]
    results: Streamed<'a, BatchResult>,
}

/// The answer to one entry of a batch.
#[derive(Default, Serialize, utoipa::ToSchema)]
struct BatchResult {
    /// Null with an `error`, and for an entry that names its `operation`.
    #[schema(required, value_type = Option<super::adjudicate::Adjudication>)]
    adjudication: Option<Box<RawValue>>,
    /// For an entry that names its `operation`: that operation's answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>, nullable = false)]
    answer: Option<Box<RawValue>>,
    #[schema(required)]
    error: Option<Box<Problem>>,
}

/// What one entry came to.
type EntryResult = std::result::Result<Answered, Box<Problem>>;

struct Answered {
    /// Whether it names its operation.
    is_named: bool,
    reply: Reply,
}

/// Answer many requests, of any games
///
/// Each entry is an `adjudicate` request with its `variant`, or the request of the `operation` that it names.
/// One bad entry spoils no other.
#[utoipa::path(post, path = "/v1/batch", tag = "tournaments",
    request_body(content = BatchRequest, example = json!({"requests": [
        {"variant": "world-war", "move": "a1>c3"}, {"variant": "mwchess", "move": "e2e9"}]})),
    responses((status = OK, body = BatchAnswer)))]
pub fn batch(call: Call, context: &mut Context) -> Result<Reply> {
    let (mut input, limits) = (call.input, context.limits);
    let requests = input.decode_by_member::<BatchRequest>(context)?.requests;
    let entries = input::items(requests, "requests", limits.max_entries)?;
    if entries.len() > limits.max_entries {
        return Err(Error::too_large("requests", Limit::Entries(limits.max_entries), context.lang));
    }
    context.budget.spend(ENTRY_COST * entries.len() as u64)?;
    // A move takes two bytes at least, so a short batch need not be counted.
    if requests.get().len() / 2 > limits.max_request_moves {
        check_total_moves(&entries, context)?;
    }

    let (out, mut rulings) = (LongAnswer::new("requests", context), Vec::new());
    let plain_text = context.plain_text;
    context.is_in_a_batch = true;
    let mut answer_all = |add: &mut dyn FnMut(usize, EntryResult)| -> Result<()> {
        for (index, entry) in entries.iter().enumerate() {
            let answered = run_entry(|| answer_entry(entry, call.table, context))?;
            rulings.extend(answered.iter().flat_map(|answered| &answered.reply.rulings));
            add(index, answered);
            out.check(context)?;
        }
        Ok(())
    };
    if plain_text {
        answer_all(&mut |index, answered| out.add_line(&format!("{index}: {}", as_text(&answered))))?;
    } else {
        let mut done = Ok(());
        let results = Streamed::new(|add| done = answer_all(&mut |_, answered| add(as_json(answered))));
        out.add_json(&BatchAnswer { results });
        done?;
    }
    out.finish(rulings, context)
}

fn answer_entry(entry: &RawValue, table: &'static [Operation], context: &mut Context) -> Result<Answered> {
    let mut input = Input::new(context.catalogue.option_names()).with_entry(entry)?;
    let entry = BatchEntry { operation: input.take_text("operation")?, variant: input.take_text("variant")? };
    let operation = operation_named(entry.operation.as_deref().unwrap_or(DEFAULT_OPERATION), table, context)?;
    let variant = entry.variant.map(|id| find_variant(&id, context)).transpose()?;
    let reply = (operation.run)(Call { variant, input, ..Call::default() }, context)?;
    Ok(Answered { is_named: entry.operation.is_some(), reply })
}

fn operation_named(name: &str, table: &'static [Operation], context: &Context) -> Result<&'static Operation> {
    let on_a_state = table.iter().filter(|operation| operation.takes != Takes::Query);
    let offered = on_a_state.filter_map(|operation| Some((operation.path.strip_prefix("{variant}/")?, operation)));
    match offered.clone().find(|(known, _)| *known == name) {
        Some((_, operation)) => Ok(operation),
        None => {
            let known: Vec<_> = offered.map(|(known, _)| known).collect();
            let message = unknown(Message::new(keys::WHAT_OPERATION), name, &known);
            Err(Code::InvalidRequest.saying("operation", &message, context.lang))
        }
    }
}

/// A ruling on a move is the first line of its text. Any other answer is given whole.
fn as_text(answered: &EntryResult) -> String {
    match answered {
        Ok(Answered { reply, is_named, .. }) => {
            let text = String::from_utf8_lossy(&reply.body);
            if *is_named { text.trim_end() } else { text.lines().next().unwrap_or_default() }.into()
        }
        Err(problem) => problem.detail.clone(),
    }
}

fn as_json(answered: EntryResult) -> BatchResult {
    match answered {
        Ok(Answered { is_named: true, reply }) => {
            BatchResult { answer: Some(reply.into_raw_json()), ..BatchResult::default() }
        }
        Ok(Answered { reply, .. }) => {
            BatchResult { adjudication: Some(reply.into_raw_json()), ..BatchResult::default() }
        }
        Err(problem) => BatchResult { error: Some(problem), ..BatchResult::default() },
    }
}

/// Counts before any move is played. An entry that will be refused on its own adds nothing.
fn check_total_moves(entries: &[&RawValue], context: &mut Context) -> Result<()> {
    #[derive(Deserialize)]
    struct EntryMoves {
        moves: Option<Moves>,
    }
    let (limits, mut total) = (context.limits, 0);
    for entry in entries {
        context.budget.spend_on_bytes(entry.get().len())?;
        let Ok(EntryMoves { moves }) = serde_json::from_str(entry.get()) else { continue };
        let count = match &moves {
            Some(moves) => {
                moves.read(Reading::new(context.catalogue.specs(), limits.max_moves), &mut context.budget)?.0.len()
            }
            None => 0,
        };
        if count <= limits.max_moves {
            total += count + 1;
        }
    }
    if total > limits.max_request_moves {
        return Err(Error::too_large("requests", Limit::RequestMoves(limits.max_request_moves), context.lang));
    }
    Ok(())
}
