//! What must hold for any request. The fuzz target `call` runs it.

use serde_json::{Value, json};

use super::invariants::split;

/// Enough to reach every part of a search, and few enough to keep the fuzzer quick.
const MAX_NODES: u64 = 2_000;

/// A request is answered, or refused with a cause. After the variant's byte, a digit says what the two parts are,
/// which a line end divides.
pub fn any_call(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    let Some((kind, text)) = text.split_at_checked(1) else { return };
    let (head, body) = text.split_once('\n').unwrap_or((text, ""));
    let (operation, request) = match kind {
        "0" => ("replay", json!({"letters": head, "moves": body, "detail": true}).to_string()),
        "1" => ("repair", json!({"moves": head, "second": body, "max_nodes": MAX_NODES}).to_string()),
        "2" | "3" => {
            let sees = if kind == "2" { "pieces" } else { "occupancy" };
            ("infer", json!({"position": head, "boards": body, "sees": sees, "max_nodes": MAX_NODES}).to_string())
        }
        "4" => ("rules", json!({"q": text}).to_string()),
        _ => (head, with_few_nodes(head, body)),
    };
    match crate::call(&format!("{}/{operation}", variant.id()), &request) {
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
