//! The WebAssembly part of the JavaScript package, which index.js wraps. A refusal is thrown as its problem+json.
//! A list crosses as one string with spaces, which is several times as fast as an array of strings.

use warchess_arbiter::Refusal;
use warchess_arbiter::package::{self, Answer};
use wasm_bindgen::prelude::*;

fn problem(refusal: Refusal) -> String {
    refusal.problem
}

/// Whether the answer is JSON, and then the answer.
#[wasm_bindgen]
pub fn call(path: &str, request: &str) -> Result<Vec<JsValue>, String> {
    Ok(match package::call(path, request).map_err(problem)? {
        Answer::Json(json) => vec![true.into(), json.into()],
        Answer::Text(text) => vec![false.into(), text.into()],
    })
}

#[wasm_bindgen(js_name = notAString)]
pub fn not_a_string(name: &str) -> String {
    package::not_a_string(name).problem
}

#[wasm_bindgen(js_name = notJson)]
pub fn not_json(name: &str, cause: &str) -> String {
    package::not_json(name, cause).problem
}

#[wasm_bindgen]
pub struct Game(package::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, setup: &str) -> Result<Self, String> {
        package::Game::new(variant, setup).map(Self).map_err(problem)
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Result<String, String> {
        let mut moves = String::with_capacity(256);
        self.0.legal_moves(|text| moves.extend([text, " "])).map_err(problem)?;
        moves.pop();
        Ok(moves)
    }

    #[wasm_bindgen(js_name = legalSteps)]
    pub fn legal_steps(&self, partial: &str) -> Result<String, String> {
        Ok(self.0.legal_steps(partial).map_err(problem)?.join(" "))
    }

    pub fn push(&mut self, text: &str) -> Result<String, String> {
        self.0.push(text).map_err(problem)
    }

    pub fn pop(&mut self) -> Result<String, String> {
        self.0.pop().map_err(problem)
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn variant(&self) -> String {
        self.0.variant().into()
    }

    pub fn position(&self) -> String {
        self.0.library.position()
    }

    pub fn turn(&self) -> String {
        self.0.library.turn().id().into()
    }

    pub fn check(&self) -> bool {
        self.0.library.check()
    }

    pub fn outcome(&self) -> Option<String> {
        self.0.outcome()
    }

    pub fn claimable(&self) -> String {
        self.0.library.claimable().join(" ")
    }

    pub fn moves(&self) -> String {
        self.0.library.moves().join(" ")
    }

    pub fn state(&self) -> String {
        self.0.state()
    }

    pub fn text(&self) -> String {
        self.0.text()
    }
}
