//! Errors as problem+json or as text, and the refusals of requests that reach no operation.

use std::sync::LazyLock;
use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::http::header::HeaderValue;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use super::document::DOCUMENT;
use crate::api::{Code, Error, Problem, ProblemType, Reply};
use crate::budget::Limit;
use crate::game::{Catalogue, Variant};
use crate::text::{Lang, Localizer, Message, echo, keys, quote, unknown};

// The problems that only HTTP has.
const ORIGIN_NOT_ALLOWED: ProblemType = ProblemType::new("origin-not-allowed", "Origin not allowed", 403);
const METHOD_NOT_ALLOWED: ProblemType = ProblemType::new("method-not-allowed", "Method not allowed", 405);
const TIMEOUT: ProblemType = ProblemType::new("timeout", "Request timeout", 408);
const UNSUPPORTED_ENCODING: ProblemType = ProblemType::new("unsupported-encoding", "Unsupported encoding", 415);
pub const OVERLOADED: ProblemType = ProblemType::new("overloaded", "Overloaded", 503);

pub const PROBLEM_JSON: &str = "application/problem+json";
pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
/// What proxies log for a client that has left. Nobody reads it.
const CLIENT_LEFT: u16 = 499;

static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
    #[derive(serde::Deserialize)]
    struct Document {
        paths: std::collections::BTreeMap<String, serde::de::IgnoredAny>,
    }
    serde_json::from_str::<Document>(DOCUMENT).expect("the document is generated").paths.into_keys().collect()
});

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        let status = if let Self::Refused(problem) = self { problem.status } else { CLIENT_LEFT };
        StatusCode::from_u16(status).expect("every code has an HTTP status")
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        let Self::Refused(problem) = self else { return response.finish() };
        if problem.code == OVERLOADED.code {
            response.insert_header((header::RETRY_AFTER, "1"));
        } else if problem.code == UNSUPPORTED_ENCODING.code {
            response.insert_header((header::ACCEPT_ENCODING, "gzip"));
        }
        response.content_type(PROBLEM_JSON).body(Reply::json(problem, 512).body)
    }
}

/// The problem that a response tells of, if it is a refusal.
pub fn problem_of(response: &HttpResponse) -> Option<&Problem> {
    match response.error()?.as_error()? {
        Error::Refused(problem) => Some(problem),
        Error::Interrupted(_) => None,
    }
}

/// Puts a refusal's sentence in the place of its JSON. The status and the other headers stay.
pub fn as_text(mut response: HttpResponse) -> HttpResponse {
    let Some(problem) = problem_of(&response) else { return response };
    let mut text = format!("{}\n", problem.detail);
    // The sentence names the first fault, and refers to "faults" for the others.
    if let Some(faults @ [_, _, ..]) = problem.faults.as_deref() {
        text.push_str("faults:\n");
        text.extend(faults.iter().map(|fault| format!("  {fault}\n")));
    }
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(PLAIN_TEXT));
    response.set_body(BoxBody::new(text))
}

pub fn origin_not_allowed() -> Error {
    ORIGIN_NOT_ALLOWED.problem(Some("Origin"), "This origin is not among those named by --cors-origin.").into()
}

pub fn method_not_allowed(path: &str, method: &str, allowed: &str) -> Error {
    METHOD_NOT_ALLOWED.problem(None, format!("{} takes {allowed}, not {}.", echo(path), echo(method))).into()
}

pub fn too_slow(patience: Duration) -> Error {
    let detail = format!("The body did not arrive within {} s (--read-timeout).", patience.as_secs());
    TIMEOUT.problem(Some("body"), detail).into()
}

pub fn too_large(limit: usize) -> Error {
    Error::too_large("body", Limit::BodyBytes(limit), Lang::En)
}

pub fn unknown_coding(name: &str) -> Error {
    let detail = format!("A body may be compressed with gzip, but not with {}.", quote(name));
    UNSUPPORTED_ENCODING.problem(Some("Content-Encoding"), detail).into()
}

pub fn overloaded() -> Error {
    OVERLOADED.problem(None, "The service has no room for this request now. Send it again in a second.").into()
}

pub fn not_found(path: &str, catalogue: &Catalogue) -> Error {
    let last_part = |path| str::trim_end_matches(path, '/').rsplit('/').next();
    let variant = path.split('/').find_map(|part| catalogue.find(part)).map_or("{variant}", Variant::id);
    let paths: Vec<_> = PATHS.iter().map(|known| known.replace("{variant}", variant)).collect();
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    let same_end: Vec<_> = paths.iter().copied().filter(|known| last_part(known) == last_part(path)).collect();
    let message = unknown(Message::new(keys::WHAT_ROUTE), path, if same_end.is_empty() { &paths } else { &same_end });
    Code::NotFound.because(format!("{} The routes are listed at /docs/.", Localizer::common(Lang::En).format(&message)))
}

/// Finds the game that a path names.
pub fn variant_named(id: &str, catalogue: &'static Catalogue) -> Result<&'static Variant, Error> {
    catalogue.named(id).map_err(|message| {
        let meant = PATHS.iter().find(|path| path.strip_prefix("/v1/{variant}/") == Some(id));
        let hint = meant.map(|path| format!(" The game comes first in the path: {path}.")).unwrap_or_default();
        Code::UnknownVariant.at("variant", Localizer::common(Lang::En).format(&message) + &hint)
    })
}
