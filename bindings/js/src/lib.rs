//! The WebAssembly part of the JavaScript package, which index.js wraps. A refusal is thrown as its problem+json.
//! A list of words crosses as one string with spaces, which is several times as fast as an array of strings.

mod game;
mod records;

use warchess_arbiter::{Refusal, package};
use wasm_bindgen::prelude::*;

fn problem(refusal: Refusal) -> String {
    refusal.problem
}

/// Whether the answer is JSON, and then the answer.
#[wasm_bindgen]
pub fn call(path: &str, request: &str) -> Result<Vec<JsValue>, String> {
    let answer = package::catalogue().call(path, request).map_err(problem)?;
    Ok(vec![package::is_json(&answer).into(), answer.into()])
}

#[wasm_bindgen(js_name = loadGames)]
pub fn load_games(text: &str) -> Result<String, String> {
    package::load_games(text).map(|ids| ids.join(" ")).map_err(problem)
}

#[wasm_bindgen(js_name = notAString)]
pub fn not_a_string(name: &str) -> String {
    package::not_a_string(name).problem
}

#[wasm_bindgen(js_name = notJson)]
pub fn not_json(name: &str, cause: &str) -> String {
    package::not_json(name, cause).problem
}
