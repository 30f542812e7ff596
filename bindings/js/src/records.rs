//! The native side of `readGames`.

use std::io::{self, Cursor};

use serde_json::json;
use warchess_arbiter::{package, pgn};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::problem;

#[wasm_bindgen]
pub struct Reader(Box<dyn Iterator<Item = io::Result<pgn::Record>>>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Self {
        Self(Box::new(pgn::read(Cursor::new(text))))
    }

    /// The next game, if there is one.
    pub fn read(&mut self) -> Result<Option<GameRecord>, JsError> {
        Ok(self.0.next().transpose()?.map(GameRecord))
    }
}

#[wasm_bindgen]
pub struct GameRecord(pgn::Record);

#[wasm_bindgen]
impl GameRecord {
    /// What is written in it, as JSON. The tags are pairs, which keep their order.
    pub fn fields(&self) -> String {
        let tags: Vec<_> = self.0.tags().map(|tag| [tag.name, tag.value]).collect();
        let (moves, comments): (Vec<_>, Vec<_>) = self.0.moves().zip(self.0.comments()).unzip();
        json!({"line": self.0.line, "tags": tags, "moves": moves, "comments": comments}).to_string()
    }

    pub fn text(&self) -> String {
        self.0.text().into()
    }

    pub fn tree(&self) -> Result<String, String> {
        package::tree(&self.0).map_err(problem)
    }

    pub fn game(&self) -> Result<Game, String> {
        package::game_of(&self.0).map(Game).map_err(problem)
    }
}
