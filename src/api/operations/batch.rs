//! Many requests, of any games.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::api::answer::reply::{ListWriter, Reply};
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
    #[schema(value_type = Vec<schemas::BatchEntry>)]
    requests: &'a RawValue,
}

/// A batch is read and written one entry at a time, so these are only its schemas.
#[expect(dead_code)]
mod schemas {
    use utoipa::ToSchema;

    use crate::api::answer::problem::Problem;
    use crate::api::operations::adjudicate::Adjudication;

    /// An `adjudicate` request with its game. With `operation`, it has that operation's fields instead.
    #[derive(ToSchema)]
    pub struct BatchEntry {
        /// The game's id.
        variant: String,
        /// The last part of a route that takes a game state, such as `legal-moves`. The default is `adjudicate`.
        operation: Option<String>,
    }

    /// The answers to a batch.
    #[derive(ToSchema)]
    pub struct BatchAnswer {
        /// In the order of the requests.
        results: Vec<BatchResult>,
    }

    /// The answer to one entry of a batch.
    #[derive(ToSchema)]
    pub struct BatchResult {
        /// Null with an `error`, and for an entry that names its `operation`.
        #[schema(required)]
        adjudication: Option<Adjudication>,
        /// For an entry that names its `operation`: that operation's answer.
        #[schema(value_type = Option<Object>, nullable = false)]
        answer: Option<()>,
        #[schema(required)]
        error: Option<Problem>,
    }
}

/// What one entry came to.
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
    responses((status = OK, body = schemas::BatchAnswer)))]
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

    let mut list = ListWriter::new("results", "requests", context);
    for (index, entry) in entries.into_iter().enumerate() {
        let answered = run_entry(|| answer_entry(entry, call.table, context))?;
        list.count(answered.iter().flat_map(|answered| answered.reply.rulings.iter().copied()));
        if context.plain_text {
            list.add_line(&format!("{index}: {}", as_text(&answered)), context)?;
        } else {
            list.add_with(|out| write_json(&answered, out), context)?;
        }
    }
    list.finish(None::<(_, &())>, context)
}

fn answer_entry(entry: &RawValue, table: &'static [Operation], context: &mut Context) -> Result<Answered> {
    let mut input = Input::new(context.catalogue.option_names()).with_entry(entry)?;
    let name = input.take_text("operation")?;
    let operation = operation_named(name.as_deref().unwrap_or(DEFAULT_OPERATION), table, context)?;
    let variant = input.take_text("variant")?.map(|id| find_variant(&id, context)).transpose()?;
    let reply = (operation.run)(Call { variant, input, ..Call::default() }, context)?;
    Ok(Answered { is_named: name.is_some(), reply })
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
fn as_text(answered: &std::result::Result<Answered, Box<Problem>>) -> String {
    match answered {
        Ok(Answered { reply, is_named, .. }) => {
            let text = String::from_utf8_lossy(&reply.body);
            if *is_named { text.trim_end() } else { text.lines().next().unwrap_or_default() }.into()
        }
        Err(problem) => problem.detail.clone(),
    }
}

/// Writes a `BatchResult`. The answer is JSON already, and is copied as it is.
fn write_json(
    answered: &std::result::Result<Answered, Box<Problem>>,
    out: &mut impl std::io::Write,
) -> std::io::Result<()> {
    out.write_all(br#"{"adjudication":"#)?;
    match answered {
        Ok(Answered { is_named, reply }) => {
            let answer = reply.body.trim_ascii_end();
            out.write_all(if *is_named { b"null" } else { answer })?;
            if *is_named {
                out.write_all(br#","answer":"#)?;
                out.write_all(answer)?;
            }
            out.write_all(br#","error":null}"#)
        }
        Err(problem) => {
            out.write_all(br#"null,"error":"#)?;
            serde_json::to_writer(&mut *out, problem)?;
            out.write_all(b"}")
        }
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
