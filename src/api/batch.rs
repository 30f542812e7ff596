//! Many moves, of any games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::adjudicate::{Adjudication, judge, request_with_move};
use super::context::{Context, Limit};
use super::error::{Code, Error, Problem, Result, run_entry};
use super::input::{self, Fields, decode_object};
use super::reply::{Answer, ListWriter, Reply};
use crate::game::Variant;

/// The work of reading an entry and setting up its game.
const ENTRY_COST: u64 = 10;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchRequest<'a> {
    /// The moves to judge.
    // Each is decoded when its turn comes, so that a bad one spoils no other.
    #[serde(borrow)]
    #[schema(value_type = Vec<BatchEntry>)]
    requests: &'a RawValue,
}

impl<'a> BatchRequest<'a> {
    /// The same as `fields.decode()`, which would go through all the entries once more.
    pub fn read(fields: &'a Fields) -> Result<Self> {
        fields.sole("requests").map_or_else(|| fields.decode(), |requests| Ok(Self { requests }))
    }
}

request_with_move! {
    pub struct BatchEntry {
        /// The game's id.
        variant: String,
    }
}

/// The answers to a batch. It is written one result at a time, so this is only its schema.
#[derive(ToSchema)]
#[expect(dead_code)]
pub struct BatchAnswer {
    /// In the order of the requests.
    results: Vec<BatchResult>,
}

/// The answer to one entry of a batch. One of the two fields is null.
#[derive(Serialize, ToSchema)]
pub struct BatchResult {
    #[schema(required)]
    adjudication: Option<Adjudication>,
    #[schema(required, value_type = Option<Problem>)]
    error: Option<Box<Problem>>,
}

pub fn batch(request: BatchRequest, context: &mut Context) -> Result<Reply> {
    let (limits, lang) = (context.limits, context.lang);
    let entries = input::items(request.requests, "requests", limits.max_entries)?;
    if entries.len() > limits.max_entries {
        return Err(Error::too_large("requests", Limit("max-entries", limits.max_entries), lang));
    }
    context.budget.spend(ENTRY_COST * entries.len() as u64)?;
    // A move takes two bytes at least, so a short batch need not be counted.
    if request.requests.get().len() / 2 > limits.max_request_moves {
        check_total_moves(&entries, context)?;
    }

    let mut list = ListWriter::new("results", "requests", context);
    for (index, entry) in entries.into_iter().enumerate() {
        let judged = run_entry(|| {
            let mut entry: BatchEntry = decode_object(entry, "entry")?;
            let sent = entry.take_move()?;
            let variant = Variant::named(&entry.variant);
            let variant = variant.map_err(|message| Code::UnknownVariant.saying("variant", &message, lang))?;
            judge(variant, entry.state(), sent.sent(), entry.include.unwrap_or_default(), context)
        })?;
        list.count(judged.as_ref().ok().and_then(Answer::ruling));
        match judged {
            _ if context.plain_text => {
                let line = judged.map_or_else(|problem| problem.detail, |answer| answer.line(lang));
                list.add_line(Some(format!("{index}: {line}")), context)?;
            }
            Ok(answer) => list.add(&BatchResult { adjudication: Some(answer), error: None }, context)?,
            Err(problem) => list.add(&BatchResult { adjudication: None, error: Some(problem) }, context)?,
        }
    }
    list.finish(None::<(_, &())>, context)
}

/// Counts before any move is played. An entry that is refused on its own adds nothing.
fn check_total_moves(entries: &[&RawValue], context: &Context) -> Result<()> {
    let limits = context.limits;
    let moves_of = |entry: &&RawValue| {
        let count = decode_object::<BatchEntry>(entry, "entry").ok()?.state().count_moves(limits.max_moves);
        (count <= limits.max_moves).then_some(count + 1)
    };
    if entries.iter().filter_map(moves_of).sum::<usize>() > limits.max_request_moves {
        return Err(Error::too_large("requests", Limit("max-request-moves", limits.max_request_moves), context.lang));
    }
    Ok(())
}
