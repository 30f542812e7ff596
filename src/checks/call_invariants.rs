//! What must hold for any request: it is answered, or refused with a cause. Each function is one fuzz target, whose
//! input is the variant's byte and then text.

use serde_json::{Value, json};

use super::invariants::split;
use crate::game::Variant;

/// Enough to reach every part of a search, and few enough to keep the fuzzer quick.
const MAX_NODES: u64 = 2_000;

/// A line of piece letters, then moves.
pub fn piece_letters(data: &[u8]) {
    let Some((variant, letters, moves)) = split_first_line(data) else { return };
    assert_answered(variant, "replay", &json!({"letters": letters, "moves": moves, "detail": true}).to_string());
}

/// One player's sheet on a line, then the other's.
pub fn scoresheets(data: &[u8]) {
    let Some((variant, moves, second)) = split_first_line(data) else { return };
    let request = json!({"moves": moves, "second": second, "max_nodes": MAX_NODES});
    assert_answered(variant, "repair", &request.to_string());
}

/// A position on a line, then boards.
pub fn shown_boards(data: &[u8]) {
    let Some((variant, position, boards)) = split_first_line(data) else { return };
    for sees in ["pieces", "colors", "occupancy"] {
        let request = json!({"position": position, "boards": boards, "sees": sees, "max_nodes": MAX_NODES});
        assert_answered(variant, "infer", &request.to_string());
    }
}

/// A question about the rules.
pub fn rule_question(data: &[u8]) {
    let Some((variant, question)) = split(data) else { return };
    assert_answered(variant, "rules", &json!({"q": question}).to_string());
}

/// An operation's name on a line, then its request.
pub fn any_call(data: &[u8]) {
    let Some((variant, operation, request)) = split_first_line(data) else { return };
    assert_answered(variant, operation, &with_few_nodes(operation, request));
}

fn split_first_line(data: &[u8]) -> Option<(&'static Variant, &str, &str)> {
    let (variant, text) = split(data)?;
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    Some((variant, first, rest))
}

fn assert_answered(variant: &Variant, operation: &str, request: &str) {
    match crate::call(&format!("{}/{operation}", variant.id()), request) {
        Ok(answer) => assert!(!answer.starts_with('{') || serde_json::from_str::<Value>(&answer).is_ok(), "{answer}"),
        Err(refusal) => assert!(refusal.code != "internal" && !refusal.detail.is_empty(), "{request}: {refusal}"),
    }
}

fn with_few_nodes(operation: &str, request: &str) -> String {
    match serde_json::from_str::<Value>(request) {
        Ok(Value::Object(mut fields)) if ["winnable", "forced-win", "repair", "infer"].contains(&operation) => {
            fields.insert("max_nodes".into(), MAX_NODES.into());
            Value::Object(fields).to_string()
        }
        _ => request.into(),
    }
}
