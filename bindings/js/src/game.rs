//! The native side of the class `Game`.

use std::fmt::{Display, Write};

use serde_json::{Value, json};
use warchess_arbiter::{Piece, Played, Square, Turn, package};
use wasm_bindgen::prelude::*;

use crate::problem;

#[wasm_bindgen]
pub struct Game(pub(crate) warchess_arbiter::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, setup: &str) -> Result<Self, String> {
        package::game(variant, setup).map(Self).map_err(problem)
    }

    #[wasm_bindgen(js_name = pieceAt)]
    pub fn piece_at(&self, square: &str) -> Result<String, String> {
        let square = package::square(&self.0, square).map_err(problem)?;
        Ok(self.0.board().piece(square).map_or(Value::Null, |piece| self.describe(square, piece)).to_string())
    }

    pub fn pieces(&self) -> String {
        self.0.board().pieces().map(|(square, piece)| self.describe(square, piece)).collect::<Value>().to_string()
    }

    pub fn attackers(&self, color: &str, square: &str) -> Result<String, String> {
        let color = package::color(color).map_err(problem)?;
        let square = package::square(&self.0, square).map_err(problem)?;
        Ok(words(self.0.current_position().attackers(color, square).iter()))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Result<String, String> {
        self.0.legal_moves().map(words).ok_or_else(|| problem(package::too_many_to_list()))
    }

    #[wasm_bindgen(js_name = legalSteps)]
    pub fn legal_steps(&self, partial: &str) -> Result<String, String> {
        Ok(words(self.turn_after(partial)?.steps()))
    }

    #[wasm_bindgen(js_name = canEnd)]
    pub fn can_end(&self, partial: &str) -> Result<bool, String> {
        Ok(self.turn_after(partial)?.can_end())
    }

    #[wasm_bindgen(js_name = isLegal)]
    pub fn is_legal(&self, text: &str) -> bool {
        self.0.judge(text).is_ok()
    }

    pub fn notation(&self, text: &str) -> Result<String, String> {
        Ok(self.judge(text)?.notation)
    }

    #[wasm_bindgen(js_name = isCapture)]
    pub fn is_capture(&self, text: &str) -> Result<bool, String> {
        Ok(self.judge(text)?.is_capture)
    }

    pub fn suggest(&self, request: &str) -> Result<Option<String>, String> {
        package::suggest(&self.0, request).map_err(problem)
    }

    pub fn push(&mut self, text: &str) -> Result<String, String> {
        package::check_room_for_a_move(&self.0).map_err(problem)?;
        let played = self.0.play(text).map_err(|violation| problem(package::refused_move(&self.0, &violation)))?;
        Ok(played.canonical.to_string())
    }

    pub fn pop(&mut self) -> Result<String, String> {
        // With no move, `undo` would still drop an ending, and a refusal must change nothing.
        let last = if self.0.plies() > 0 { self.0.undo() } else { None };
        last.map(|last| last.to_string()).ok_or_else(|| problem(package::no_move_to_undo()))
    }

    pub fn end(&mut self, request: &str) -> Result<String, String> {
        let ending = package::ending(request).map_err(problem)?;
        self.0.end(ending).map(package::outcome).map_err(|error| problem(package::refused_ending(&error)))
    }

    pub fn pgn(&self, request: &str) -> Result<String, String> {
        package::pgn(&self.0, request).map_err(problem)
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn variant(&self) -> String {
        self.0.variant().id().into()
    }

    pub fn position(&self) -> String {
        self.0.position()
    }

    pub fn key(&self) -> u64 {
        self.0.current_position().key()
    }

    pub fn turn(&self) -> String {
        self.0.turn().id().into()
    }

    pub fn check(&self) -> bool {
        self.0.check()
    }

    pub fn outcome(&self) -> Option<String> {
        self.0.outcome().map(package::outcome)
    }

    pub fn claimable(&self) -> String {
        words(self.0.claimable())
    }

    pub fn moves(&self) -> String {
        words(self.0.moves())
    }

    pub fn state(&self) -> String {
        package::state(&self.0)
    }

    pub fn text(&self) -> String {
        package::text(&self.0)
    }
}

impl Game {
    fn judge(&self, text: &str) -> Result<Played, String> {
        self.0.judge(text).map_err(|violation| problem(package::refused_move(&self.0, &violation)))
    }

    fn turn_after(&self, partial: &str) -> Result<Turn<'_>, String> {
        self.0.resume_turn(partial).map_err(|violation| problem(package::refused_partial(&self.0, &violation)))
    }

    fn describe(&self, square: Square, piece: Piece) -> Value {
        let name = self.0.variant().piece_name(piece.kind()).map(|name| name.to_string());
        let marks = self.0.current_position().marks(square);
        json!({"square": square, "color": piece.color(), "letter": piece, "name": name, "marks": marks})
    }
}

fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::with_capacity(256);
    for item in items {
        write!(text, "{item} ").expect("a string takes any text");
    }
    text.pop();
    text
}
