//! An example for each game on each of its routes. The game is chosen in one place, and its example in the others.

use serde_json::{Map, Value, json};

use super::object;
use crate::game::{Catalogue, Game, Variant};

/// The values that differ from game to game, taken from its start.
fn fields(path: &str, variant: &'static Variant) -> Value {
    const IS_LEGAL: &str = "a game's start is valid, and has a plain step";
    let mut game = Game::start(variant);
    let step = game.begin_turn().steps()[0];
    let (text, from) = (step.to_string(), step.from.expect(IS_LEGAL));
    match path.rsplit('/').next() {
        Some("adjudicate") => json!({"move": text, "include": ["dests", "effects"]}),
        Some("legal-moves" | "board.svg") => json!({"from": from}),
        Some("position") => json!({"position": variant.spec.start}),
        Some("incident") => json!({"incident": {"kind": "draw-offer", "by": "white"}}),
        Some("square") => json!({"square": from}),
        Some("winnable") => json!({"color": "white"}),
        Some("forced-win") => json!({"within": 1}),
        Some("suggest") => json!({"level": 2}),
        Some("infer") => {
            game.play(&text).expect(IS_LEGAL);
            json!({"board": game.board().placement()})
        }
        Some("repair") => json!({"moves": [format!("{}?", &text[..text.len() - 1])], "max_repairs": 1}),
        Some("replay") => {
            json!({"moves": [text], "ending": {"kind": "resignation", "by": "black"}, "claimed_result": "1-0"})
        }
        Some("{id}") => json!({"id": variant.spec.piece(variant.spec.royal).id}),
        Some("{piece}.svg") => json!({"piece": variant.spec.piece(variant.spec.royal).id}),
        _ => json!({}),
    }
}

/// The examples that are there already stay, as those of the first game.
pub fn add_examples(path: &str, operation: &mut Value, catalogue: &'static Catalogue) {
    let games: Vec<_> = catalogue.variants().iter().map(|variant| (variant, fields(path, variant))).collect();
    let replace_example = |holder: &mut Value, of_game: &dyn Fn(&Variant, &Value) -> Value| {
        let mut first = object(holder).remove("example");
        let examples = games.iter().zip(1..).map(|((variant, fields), place)| {
            let value = first.take().unwrap_or_else(|| of_game(variant, fields));
            // The keys are sorted, and the headline game is to come first.
            (format!("{place}-{}", variant.id()), json!({"summary": variant.name(), "value": value}))
        });
        holder["examples"] = examples.collect::<Map<_, _>>().into();
    };
    if let Some(body) = operation.pointer_mut("/requestBody/content/application~1json") {
        replace_example(body, &|_, fields| fields.clone());
    }
    for parameter in operation["parameters"].as_array_mut().into_iter().flatten() {
        match parameter["name"].as_str().unwrap_or_default().to_owned() {
            name if name == "variant" => replace_example(parameter, &|variant, _| json!(variant.id())),
            name if games[0].1[&name].is_string() => replace_example(parameter, &|_, fields| fields[&name].clone()),
            // Swagger UI sends an example as it is, and the first game's would not fit the others.
            _ if parameter["in"] == "query" => _ = object(parameter).remove("example"),
            _ => {}
        }
    }
}
