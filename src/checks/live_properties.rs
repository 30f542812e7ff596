//! A timed game with incidents comes to the same, whether it goes by `resume`, is sent whole, or is read from its PGN.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::{Value, json};
use strum::VariantNames;

use super::random::{Dice, for_every_variant};
use crate::api::call;
use crate::board::Color;
use crate::game::{Game, IncidentKind};

const CONTROLS: [&str; 7] = ["20+2", "20d2", "3/10+0.5:2/5d1:8+1", "2/6", "30vs15+1", "3600", "-"];
const SHARED: [&str; 5] = ["position", "outcome", "clock", "draw_offer", "claimable"];

fn ask(game: &Game, route: &str, request: &Value) -> Result<Value, &'static str> {
    let answer = call(&format!("{}/{route}", game.variant().id()), &request.to_string());
    answer.map(|text| serde_json::from_str(&text).unwrap()).map_err(|refusal| refusal.code)
}

fn shared_fields(answer: &Value) -> [&Value; 5] {
    SHARED.map(|field| &answer[field])
}

/// A game that is played one request at a time, and kept whole beside that.
struct Live {
    /// It only supplies legal moves.
    board: Game,
    is_timed: bool,
    whole: Value,
    last: Value,
}

impl Live {
    fn new(board: Game, control: &str) -> Self {
        let mut whole: Value = serde_json::from_str(&crate::api::package::state(&board)).unwrap();
        whole["options"]["time_control"] = json!(control);
        whole.as_object_mut().unwrap().remove("live");
        let last = ask(&board, "position", &whole).unwrap();
        (whole["incidents"], whole["elapsed_ms"]) = (json!([]), if control == "-" { json!(null) } else { json!([]) });
        Self { board, is_timed: control != "-", whole, last }
    }

    fn send(&mut self, route: &str, field: &str, value: Value, elapsed_ms: &Value) -> Result<(), &'static str> {
        let mut request = self.last["resume"].clone();
        (request[field], request["elapsed_ms"]) = (value, elapsed_ms.clone());
        self.last = ask(&self.board, route, &request)?;
        Ok(())
    }

    fn add(&mut self, list: &str, item: Value) {
        self.whole[list].as_array_mut().into_iter().for_each(|items| items.push(item.clone()));
    }

    /// Takes a move or an incident, and names what came of it.
    fn go_on(&mut self, dice: &mut Dice) -> String {
        let elapsed_ms = json!(self.is_timed.then(|| dice.pick(&[0, 1, 700, 1999, 2000, 4321, 12_345])));
        if dice.below(3) > 0 {
            let next = dice.turn(&self.board).join("/");
            self.send("adjudicate", "move", json!(next), &elapsed_ms).unwrap();
            self.board.play(&next).unwrap();
            self.add("moves", json!(next));
            self.add("elapsed_ms", elapsed_ms);
            return "move".into();
        }
        let (kind, by) = (dice.pick(IncidentKind::VARIANTS), dice.pick(&Color::BOTH));
        if let Err(code) = self.send("incident", "incident", json!({"kind": kind, "by": by}), &elapsed_ms) {
            return code.into();
        }
        if self.last["outcome"]["reason"] == "timeout" {
            self.whole["ending"] = self.last["resume"]["ending"].clone();
        } else {
            self.add("incidents", json!({"ply": self.board.plies(), "kind": kind, "by": by, "elapsed_ms": elapsed_ms}));
        }
        kind.into()
    }
}

#[test]
fn resume_is_equal_to_the_whole_history_with_clocks_and_incidents() {
    let seen = RefCell::new(BTreeSet::new());
    for_every_variant(14, |board, dice| {
        let mut live = Live::new(board, dice.pick(&CONTROLS));
        for _ in 0..24 {
            if live.last["outcome"].is_null() {
                seen.borrow_mut().insert(live.go_on(dice));
            }
        }
        let whole = ask(&live.board, "replay", &live.whole).unwrap();
        assert_eq!(shared_fields(&whole), shared_fields(&live.last), "{}", live.whole);
        assert_eq!(whole["resume"], live.last["resume"], "{}", live.whole);
        seen.borrow_mut().extend(whole["outcome"]["reason"].as_str().map(String::from));

        // Without its last moments, since PGN has no place for time that led to no move.
        let (plies, mut sent) = (whole["plies"].as_u64().unwrap(), live.whole.clone());
        for incident in sent["incidents"].as_array_mut().unwrap().iter_mut().filter(|incident| incident["ply"] == plies)
        {
            incident["elapsed_ms"] = Value::Null;
        }
        let Ok(written) = ask(&live.board, "replay", &sent).map(|mut answer| (answer["pgn"].take(), answer)) else {
            panic!("{sent}")
        };
        let audit = call("pgn", &json!({"pgn": written.0, "clocks": true}).to_string()).unwrap();
        let read = serde_json::from_str::<Value>(&audit).unwrap()["games"][0]["replay"].take();
        assert_eq!(shared_fields(&read), shared_fields(&written.1), "{}", written.0);
        assert_eq!(read["resume"]["live"], written.1["resume"]["live"], "{}", written.0);
        assert!(!read["warnings"].to_string().contains("\"clock-"), "{}", read["warnings"]);
    });
    for wanted in IncidentKind::VARIANTS.iter().chain(&["timeout", "agreement", "invalid-incident"]) {
        assert!(seen.borrow().contains(*wanted), "no game had {wanted}: {seen:?}");
    }
}
