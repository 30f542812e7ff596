//! Many moves, of any games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::adjudicate::{Adjudication, judge, request_with_move};
use super::context::{Context, Limit, Limits};
use super::error::{Code, Error, Problem, Result, run_entry};
use super::input::{self, Input, Objects, decode_object};
use super::reply::{Answer, ListWriter, Reply};
use crate::game::Variant;

/// The work of reading an entry and setting up its game.
const ENTRY_COST: u64 = 10;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchRequest<'a> {
    /// The moves to judge.
    // Each is decoded on its own, so that a bad one spoils no other.
    #[serde(borrow)]
    #[schema(value_type = Vec<BatchEntry>)]
    requests: &'a RawValue,
}

/// A batch of a usual size in which nothing is amiss, which is read in one pass.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundBatch {
    requests: Objects<BatchEntry, { Limits::DEFAULT.max_entries }>,
}

type Entry = std::result::Result<BatchEntry, Box<Problem>>;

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

pub fn batch(input: Input, context: &mut Context) -> Result<Reply> {
    let entries = read_entries(input, context)?;
    // A move takes two bytes at least, so a short batch need not be counted.
    if input.body.map_or(0, str::len) / 2 > context.limits.max_request_moves {
        check_total_moves(&entries, context)?;
    }

    let lang = context.lang;
    let mut list = ListWriter::new("results", "requests", context);
    for (index, entry) in entries.into_iter().enumerate() {
        let judged = run_entry(|| {
            let mut entry = entry.map_err(Error::Refused)?;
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

fn read_entries(input: Input, context: &mut Context) -> Result<Vec<Entry>> {
    if let Some(SoundBatch { requests: Objects(entries) }) = input.sound(context)? {
        admit(entries.len(), context)?;
        return Ok(entries.into_iter().map(Ok).collect());
    }
    let fields = input.fields(context)?;
    let entries = input::items(fields.decode::<BatchRequest>()?.requests, "requests", context.limits.max_entries)?;
    admit(entries.len(), context)?;
    entries.into_iter().map(|entry| run_entry(|| decode_object(entry, "entry"))).collect()
}

fn admit(entries: usize, context: &mut Context) -> Result<()> {
    if entries > context.limits.max_entries {
        return Err(Error::too_large("requests", Limit("max-entries", context.limits.max_entries), context.lang));
    }
    Ok(context.budget.spend(ENTRY_COST * entries as u64)?)
}

/// Counts before any move is played. An entry that is refused on its own adds nothing.
fn check_total_moves(entries: &[Entry], context: &Context) -> Result<()> {
    let limits = context.limits;
    let moves_of = |entry: &BatchEntry| {
        let count = entry.state().count_moves(limits.max_moves);
        (count <= limits.max_moves).then_some(count + 1)
    };
    if entries.iter().flatten().filter_map(moves_of).sum::<usize>() > limits.max_request_moves {
        return Err(Error::too_large("requests", Limit("max-request-moves", limits.max_request_moves), context.lang));
    }
    Ok(())
}
