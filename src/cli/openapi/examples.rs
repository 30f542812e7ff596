//! The document's examples: what the service really answers.

use actix_web::rt::{System, SystemRunner};
use actix_web::test::{TestRequest, call_and_read_body, init_service};
use serde_json::{Value, json};

use crate::api::Error;
use crate::http::{Config, Service, app, refusal};

const VARIANT: &str = "mwchess";
/// Long lists and pictures are cut to this many items or lines.
const MAX_ITEMS: usize = 6;
const MAX_LINES: usize = 24;

/// Requests that are refused, each for another reason.
const REFUSED: [(&str, &str); 13] = [
    ("/v1/mwchess/adjudicate", r#"{"mvoe": "e4"}"#),
    ("/v1/mwchess/adjudicate", r#"{"position": "8/8/8/8/8/8/8/K7 w", "move": "a1a2"}"#),
    ("/v1/mwchess/adjudicate", r#"{"options": {"repetition": 1}, "move": "e4"}"#),
    ("/v1/mwchess/adjudicate", r#"{"moves": ["e4", "Nf6"], "move": "d4"}"#),
    ("/v1/mwchess/adjudicate", r#"{"move": "e2e9"}"#),
    ("/v1/mwchess/adjudicate", r#"{"move": "Bh6"}"#),
    ("/v1/mwchess/legal-moves", r#"{"partial": "e2e5"}"#),
    ("/v1/mwchess/position", r#"{"ending": {"kind": "illegal-move", "by": "white", "move": "e4"}}"#),
    ("/v1/mwchess/incident", r#"{"incident": {"kind": "draw-accept", "by": "white"}}"#),
    ("/v1/mwchess/rules/check-mate", ""),
    ("/v1/mw-chess", ""),
    ("/v1/mwchess/legal_moves", ""),
    ("/v1/batch", ""),
];

pub struct Examples {
    system: SystemRunner,
    service: &'static Service,
}

impl Examples {
    pub fn new(config: Config) -> Self {
        Self { system: System::new(), service: Service::new(config) }
    }

    /// A GET, or a POST if there is a body. The answer is JSON if it can be, and else its first lines.
    fn ask(&self, uri: &str, body: &str) -> Value {
        let request =
            if body.is_empty() { TestRequest::get() } else { TestRequest::post().set_payload(body.to_owned()) };
        let request = request.uri(uri).to_request();
        let answer =
            self.system.block_on(async { call_and_read_body(&init_service(app(self.service)).await, request).await });
        serde_json::from_slice(&answer).unwrap_or_else(|_| {
            let text = String::from_utf8_lossy(&answer);
            let more = text.lines().nth(MAX_LINES).map(|_| "…\n");
            json!(text.split_inclusive('\n').take(MAX_LINES).chain(more).collect::<String>())
        })
    }

    /// Sends the operation's example request, and adds the answer in both its forms.
    pub fn add_answers(&self, path: &str, operation: &mut Value) {
        let mut uri = path.replace("{variant}", VARIANT);
        for parameter in operation["parameters"].as_array().into_iter().flatten() {
            if let (Some(name), Some(example)) = (parameter["name"].as_str(), parameter["example"].as_str()) {
                uri = uri.replace(&format!("{{{name}}}"), example);
            }
        }
        let mut requests =
            operation["requestBody"]["content"].as_object().into_iter().flat_map(|content| content.values());
        let body = match requests.find_map(|content| content.get("example")) {
            Some(Value::String(file)) => file.clone(),
            other => other.map(Value::to_string).unwrap_or_default(),
        };
        let mut answer = self.ask(&uri, &body);
        if let Some(Value::Array(rules)) = answer.get_mut("rules") {
            rules.truncate(MAX_ITEMS);
        }
        let content = &mut operation["responses"]["200"]["content"];
        for usual in content.as_object_mut().into_iter().flat_map(|content| content.values_mut()) {
            usual["example"] = answer.clone();
        }
        content["text/plain"] =
            json!({"schema": {"type": "string"}, "example": self.ask(&(uri + "?format=text"), &body)});
    }

    /// A problem for each code.
    pub fn problems(&self) -> Vec<Value> {
        let config = &self.service.config;
        let unprovoked = [
            refusal::too_large(config.limits.max_body_bytes),
            refusal::too_slow(config.read_timeout),
            refusal::unknown_coding("br"),
            Error::internal(),
            refusal::overloaded(),
        ];
        let unprovoked = unprovoked.into_iter().map(|error| json!(error.into_problem()));
        REFUSED.iter().map(|(uri, body)| self.ask(uri, body)).chain(unprovoked).collect()
    }
}
