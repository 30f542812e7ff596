//! The document's examples: what the handlers really answer.

use std::time::Duration;

use actix_web::http::Uri;
use serde_json::{Map, Value, json};

use crate::Variant;
use crate::http::body;
use crate::http::call::Call;
use crate::http::config::Limits;
use crate::http::input::Field;
use crate::http::input::fields::{MOVE, OPTIONS, PARTIAL, POSITION};
use crate::http::problem::{Code, Problem, Result};
use crate::http::reply::Reply;
use crate::http::routes::{self, Route};
use crate::http::voice::Voice;

pub const VARIANT: &str = "mwchess";
pub const RULE: &str = "pawn-not-suppressed";
/// Long lists and pictures are cut to this many items or lines.
const MAX_ITEMS: usize = 6;
const MAX_LINES: usize = 24;

fn run(route: &'static Route, tail: &str, body: &str, plain_text: bool) -> Result<Reply> {
    let call = Call {
        route,
        variant: Variant::find(VARIANT),
        tail: tail.into(),
        uri: Uri::from_static("/"),
        body: Some(body.to_owned().into()),
        voice: Voice { plain_text, ..Voice::default() },
        limits: Limits::DEFAULT,
        on_worker: false,
    };
    call.run()
}

pub fn answer(route: &'static Route, request: &str, plain_text: bool) -> Value {
    let body = run(route, RULE, request, plain_text).unwrap_or_else(|problem| Reply::problem(&problem)).body;
    match serde_json::from_slice::<Map<_, _>>(&body) {
        Ok(mut answer) => {
            if let Some(Value::Array(rules)) = answer.get_mut("rules") {
                rules.truncate(MAX_ITEMS);
            }
            Value::Object(answer)
        }
        Err(_) => {
            let text = String::from_utf8_lossy(&body);
            let more = text.lines().nth(MAX_LINES).map(|_| "…\n");
            json!(text.split_inclusive('\n').take(MAX_LINES).chain(more).collect::<String>())
        }
    }
}

/// The problems that a route can answer with.
pub fn codes(route: &Route, is_post: bool) -> Vec<Code> {
    let takes = |field: Field| route.fields.contains(&field);
    let plays = takes(POSITION) && route.methods.get();
    let possible = [
        (Code::InvalidRequest, true),
        (Code::UnknownVariant, route.path.contains("{variant}") || route.takes_file()),
        (Code::UnknownRule, route.path.contains("{id}")),
        (Code::NotFound, route.path.contains('{')),
        (Code::MethodNotAllowed, true),
        (Code::Timeout, is_post),
        (Code::TooLarge, is_post || takes(POSITION)),
        (Code::InvalidPosition, takes(POSITION)),
        (Code::InvalidOption, takes(OPTIONS)),
        (Code::IllegalHistory, plays),
        (Code::UnreadableMove, takes(MOVE) || takes(PARTIAL)),
        (Code::AmbiguousMove, takes(MOVE) || takes(PARTIAL)),
        (Code::IllegalPartial, takes(PARTIAL)),
        (Code::Internal, true),
        (Code::Overloaded, is_post || takes(PARTIAL)),
    ];
    possible.into_iter().filter(|(_, possible)| *possible).map(|(code, _)| code).collect()
}

/// An example of each problem, by its code.
pub fn problems() -> Map<String, Value> {
    let provoke = |(path, request)| {
        let found = routes::find(path)?;
        run(found.route, found.tail, request, false).err()
    };
    let adjudicate = "/v1/mwchess/adjudicate";
    let provoked = [
        (adjudicate, r#"{"mvoe": "e4"}"#),
        (adjudicate, r#"{"position": "8/8/8/8/8/8/8/K7 w", "move": "a1a2"}"#),
        (adjudicate, r#"{"options": {"repetition": 1}, "move": "e4"}"#),
        (adjudicate, r#"{"moves": ["e4", "Nf6"], "move": "d4"}"#),
        (adjudicate, r#"{"move": "e2e9"}"#),
        (adjudicate, r#"{"move": "Bh6"}"#),
        ("/v1/mwchess/legal-moves", r#"{"partial": "e2e5"}"#),
        ("/v1/mwchess/rules/check-mate", ""),
    ];
    let around_handlers = [
        Code::UnknownVariant.at("variant", Variant::unknown("mw-chess")),
        routes::not_found("/v1/mwchess/moves"),
        routes::ROUTES[0].refuse_method("PUT"),
        body::too_large(Limits::DEFAULT.max_body_bytes),
        body::too_slow(Duration::from_secs(30)),
        Problem::internal(),
        Problem::overloaded(),
    ];
    let problems = provoked.into_iter().filter_map(provoke).chain(around_handlers);
    problems
        .map(|problem| (problem.kind.id().into(), json!({"summary": problem.kind.parts().2, "value": problem})))
        .collect()
}
