//! Asks the operations about a game of the property tests.

use serde_json::{Map, Value};

use crate::game::Game;

/// The answer to a request about the game that begins at `start`.
pub fn ask(start: &Game, operation: &str, mut request: Value) -> Value {
    let options: Map<_, _> =
        start.options().given().map(|(name, value)| (name.into(), value.to_string().into())).collect();
    (request["position"], request["options"]) = (start.position().into(), options.into());
    let answer = crate::call(&format!("{}/{operation}", start.spec().id), &request.to_string());
    serde_json::from_str(&answer.unwrap_or_else(|refusal| panic!("{request}: {}", refusal.detail))).unwrap()
}

pub fn texts<'a>(list: &'a Value, field: impl Fn(&'a Value) -> &'a Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| field(item).as_str().unwrap().into()).collect()
}
