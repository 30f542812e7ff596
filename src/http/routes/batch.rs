use super::adjudicate::{adjudicate, ruling, verdict};
use super::{Answer, BULK_BYTES, Doc, Methods, Route};
use crate::Variant;
use crate::http::call::Call;
use crate::http::config::Limits;
use crate::http::input::fields::{MOVE, MOVES, OPTIONS, POSITION};
use crate::http::input::{Field, Input, Object, Shape};
use crate::http::problem::{Code, Problem, Result, isolate};
use crate::http::reply::{JSON, Reply, TEXT, write_json};
use crate::http::wire::{Adjudication, BatchResult};
use crate::rulebook::Lang;

const VARIANT: Field = Field::required("variant", Shape::Variant, "The game's id.");
const ENTRY: &[Field] = &[VARIANT, POSITION, MOVES, OPTIONS, MOVE];
const REQUESTS: Field = Field::required("requests", Shape::Objects("BatchEntry", ENTRY), "The moves to judge.");

pub const ROUTE: Route = Route {
    methods: Methods::Post,
    fields: &[REQUESTS],
    worker_bytes: BULK_BYTES,
    doc: Some(Doc {
        tag: "tournaments",
        summary: "Judge many moves, of any games",
        description: "Each entry is an `adjudicate` request with its `variant`. One bad entry spoils no other.",
        answer: Answer::Json("BatchAnswer"),
        example: r#"{"requests": [{"variant": "world-war", "move": "a1>c3"}, {"variant": "mwchess", "move": "e2e9"}]}"#,
    }),
    ..Route::get("batch", "/v1/batch", handle)
};

fn handle(call: &Call) -> Result<Reply> {
    let limits = &call.limits;
    call.with_input(|input, voice| {
        let entries = input.required(&REQUESTS)?.objects(REQUESTS.name, limits.max_entries)?;
        if entries.len() > limits.max_entries {
            return Err(Problem::too_large(REQUESTS.name, "entries in a batch", limits.max_entries, "max-entries"));
        }
        check_total_moves(&entries, call.body.as_ref().map_or(0, |body| body.len()), limits)?;

        let mut rulings = Vec::with_capacity(entries.len());
        let mut body = Vec::with_capacity(512 * entries.len());
        let (start, end) = if voice.plain_text { ("", "") } else { (r#"{"results":["#, "]}\n") };
        body.extend_from_slice(start.as_bytes());
        for (index, entry) in entries.into_iter().enumerate() {
            let judged = isolate(|| judge(&entry?, limits, voice.lang));
            rulings.extend(judged.as_ref().ok().map(|(variant, answer)| ruling(variant, answer)));
            if voice.plain_text {
                let line = judged
                    .map_or_else(|problem| problem.detail, |(game, answer)| verdict(&answer, game.speaker(voice.lang)));
                body.extend_from_slice(format!("{index}: {line}\n").as_bytes());
            } else {
                body.extend((index > 0).then_some(b','));
                let result = match judged {
                    Ok((_, answer)) => BatchResult { adjudication: Some(answer), error: None },
                    Err(problem) => BatchResult { adjudication: None, error: Some(problem) },
                };
                write_json(&result, &mut body)?;
            }
            if body.len() + end.len() > limits.max_answer_bytes {
                return Err(Problem::too_large(
                    REQUESTS.name,
                    "bytes in an answer",
                    limits.max_answer_bytes,
                    "max-answer-bytes",
                ));
            }
        }
        body.extend_from_slice(end.as_bytes());
        Ok(Reply::new(if voice.plain_text { TEXT } else { JSON }, body).with_rulings(rulings))
    })
}

/// Counts before any move is played. An entry that is refused on its own adds nothing.
fn check_total_moves(entries: &[Result<Object>], body_bytes: usize, limits: &Limits) -> Result<()> {
    let limit = limits.max_request_moves;
    // A move takes two bytes at least, so a short batch need not be read twice.
    if body_bytes / 2 <= limit {
        return Ok(());
    }
    let per_game = Limits { max_request_moves: usize::MAX, ..*limits };
    let moves_of = |entry| Some(Input::entry(entry, ENTRY).ok()?.moves(&per_game).ok()?.len() + 1);
    if entries.iter().flatten().filter_map(moves_of).sum::<usize>() > limit {
        return Err(Problem::too_large(REQUESTS.name, "moves in a request", limit, "max-request-moves"));
    }
    Ok(())
}

fn judge(entry: &Object, limits: &Limits, lang: Lang) -> Result<(&'static Variant, Adjudication)> {
    let input = Input::entry(entry, ENTRY)?;
    let id = input.required(&VARIANT)?.text(VARIANT.name)?;
    let variant = Variant::named(&id).map_err(|detail| Code::UnknownVariant.at(VARIANT.name, detail))?;
    Ok((variant, adjudicate(variant, &input, limits, lang)?.0))
}
