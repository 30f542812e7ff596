//! What must hold for any request: it is answered, or refused with a cause. Each function is one fuzz target, whose
//! input is the variant's byte and then text. It gives what came back, so that the tests can see how far a seed gets.

use serde_json::{Value, json};

use super::invariants::split;
use crate::Refusal;
use crate::game::Variant;

/// What came back for each request that an input made.
pub type Replies = Vec<Result<String, Refusal>>;

/// Enough to reach every part of a search, and few enough to keep the fuzzer quick.
const MAX_NODES: u64 = 2_000;

/// A line of piece letters, then moves.
pub fn piece_letters(data: &[u8]) -> Replies {
    let Some((variant, letters, moves)) = split_first_line(data) else { return Vec::new() };
    vec![checked_reply(variant, "replay", &json!({"letters": letters, "moves": moves, "detail": true}).to_string())]
}

/// One player's sheet on a line, then the other's.
pub fn scoresheets(data: &[u8]) -> Replies {
    let Some((variant, moves, second)) = split_first_line(data) else { return Vec::new() };
    let request = json!({"moves": moves, "second": second, "max_nodes": MAX_NODES});
    vec![checked_reply(variant, "repair", &request.to_string())]
}

/// A position on a line, then boards.
pub fn shown_boards(data: &[u8]) -> Replies {
    let Some((variant, position, boards)) = split_first_line(data) else { return Vec::new() };
    let infer = |sees| {
        let request = json!({"position": position, "boards": boards, "sees": sees, "max_nodes": MAX_NODES});
        checked_reply(variant, "infer", &request.to_string())
    };
    ["pieces", "colors", "occupancy"].map(infer).into()
}

/// A question about the rules.
pub fn rule_question(data: &[u8]) -> Replies {
    let Some((variant, question)) = split(data) else { return Vec::new() };
    vec![checked_reply(variant, "rules", &json!({"q": question}).to_string())]
}

/// An operation's name on a line, then its request.
pub fn any_call(data: &[u8]) -> Replies {
    let Some((variant, operation, request)) = split_first_line(data) else { return Vec::new() };
    vec![checked_reply(variant, operation, &with_few_nodes(operation, request))]
}

fn split_first_line(data: &[u8]) -> Option<(&'static Variant, &str, &str)> {
    let (variant, text) = split(data)?;
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    Some((variant, first, rest))
}

fn checked_reply(variant: &Variant, operation: &str, request: &str) -> Result<String, Refusal> {
    let reply = crate::call(&format!("{}/{operation}", variant.id()), request);
    match &reply {
        Ok(answer) => assert!(!answer.starts_with('{') || serde_json::from_str::<Value>(answer).is_ok(), "{answer}"),
        Err(refusal) => assert!(refusal.code != "internal" && !refusal.detail.is_empty(), "{request}: {refusal}"),
    }
    reply
}

fn with_few_nodes(operation: &str, request: &str) -> String {
    match serde_json::from_str::<Value>(request) {
        Ok(Value::Object(mut fields))
            if ["winnable", "forced-win", "suggest", "repair", "infer"].contains(&operation) =>
        {
            fields.insert("max_nodes".into(), MAX_NODES.into());
            Value::Object(fields).to_string()
        }
        _ => request.into(),
    }
}
