//! The service's operations without the service.

use super::answer::reply::Reply;
use super::context::{Context, Limits};
use super::error::{Code, Error, Result, isolate};
use super::operation::{Call, File, Operation, find_variant};
use super::request::input::{Input, Takes};
use super::table::OPERATIONS;
use crate::budget::{Budget, Limit};
use crate::game::{Catalogue, Variant};
use crate::text::{Lang, Message, keys, unknown};

/// Why [`call`] refused a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of refusal, such as `invalid-position`.
    pub code: &'static str,
    /// A sentence that names the cause.
    pub detail: String,
    /// The whole refusal as problem+json, as the service would send it.
    pub problem: String,
}

/// Answers a request as the service would, under the service's default limits.
///
/// `path` is a route without `/v1/`. `request` is a JSON object, or empty. For `pgn` it holds the fields of that route's
/// query, and the text as `pgn`. The answer is JSON, or else the SVG or the text that was asked for.
///
/// ```
/// use warchess_arbiter::call;
///
/// let answer = call("mwchess/adjudicate", r#"{"moves": ["e4", "d5"], "move": "e4xd5"}"#)?;
/// assert!(answer.contains(r#""rule":"pawn-not-suppressed""#));
///
/// let refusal = call("chess/position", r#"{"position": "8/8 w"}"#).unwrap_err();
/// assert_eq!(refusal.code, "invalid-position");
/// # Ok::<(), warchess_arbiter::Refusal>(())
/// ```
pub fn call(path: &str, request: &str) -> std::result::Result<String, Refusal> {
    Catalogue::built_in().call(path, request)
}

impl Catalogue {
    /// Answers a request as [`call`] does, for a service that has these games.
    pub fn call(&'static self, path: &str, request: &str) -> std::result::Result<String, Refusal> {
        Ok(isolate(|| reply(path, request, &mut default_context(self)))?.into_text())
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let problem = error.into_problem();
        let json = serde_json::to_string(&problem).expect("a problem is plain data");
        Self { code: problem.code, detail: problem.detail, problem: json }
    }
}

pub fn default_context(catalogue: &'static Catalogue) -> Context {
    Context::new(catalogue, Limits::DEFAULT, Budget::unlimited())
}

pub fn reply(path: &str, request: &str, context: &mut Context) -> Result<Reply> {
    let (operation, names) =
        operation_at(path.trim_matches('/')).ok_or_else(|| no_such_path(path, context.catalogue))?;
    let (variant, names) = match operation.path_in_a_game() {
        Some(_) => (Some(find_variant(names[0], context)?), &names[1..]),
        None => (None, &names[..]),
    };
    let max_bytes = context.limits.max_body_bytes;
    if request.len() > max_bytes {
        return Err(Error::too_large("body", Limit::BodyBytes(max_bytes), Lang::En));
    }
    let (mut input, mut file) =
        (Input::new(context.catalogue.option_names()).with_json(request, operation.takes)?, String::new());
    if operation.takes == Takes::File {
        file = input.take_text("pgn")?.ok_or_else(|| Code::InvalidRequest.at("pgn", "\"pgn\" is missing."))?;
        input.gather_options();
        // The file is text already, so an encoding can only spoil it.
        if input.take_text("encoding")?.is_some() {
            return Err(Code::InvalidRequest.at("encoding", "\"pgn\" is text, so it has no encoding to name."));
        }
    }
    let file = File { bytes: file.as_bytes(), charset: None };
    (operation.run)(Call { variant, names, input, file, ..Call::default() }, context)
}

/// The first operation whose path fits, and the names that stand for its parts in braces.
fn operation_at(path: &str) -> Option<(&'static Operation, Vec<&str>)> {
    OPERATIONS.iter().find_map(|operation| Some((operation, operation.names_in(path)?)))
}

fn no_such_path(path: &str, catalogue: &Catalogue) -> Error {
    let variant = path.split('/').find_map(|part| catalogue.find(part)).map_or("{variant}", Variant::id);
    let paths: Vec<_> = OPERATIONS.iter().map(|operation| operation.path.replace("{variant}", variant)).collect();
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    Code::NotFound.saying("path", &unknown(Message::new(keys::WHAT_ROUTE), path, &paths), Lang::En)
}
