//! The table of routes, and a file for each handler.

mod adjudicate;
mod batch;
mod board_svg;
mod legal_moves;
mod operations;
mod pages;
pub mod pgn;
mod position;
mod replay;
mod rules;
mod text;
mod variants;

use super::call::Call;
use super::input::Field;
use super::problem::{Code, Problem, Result};
use super::reply::Reply;
use crate::rulebook::{echo, unknown};

/// The first that fits a path is taken, so fixed names come before `/v1/{variant}`.
pub static ROUTES: [&Route; 18] = [
    &adjudicate::ROUTE,
    &legal_moves::ROUTE,
    &position::ROUTE,
    &board_svg::ROUTE,
    &replay::ROUTE,
    &batch::ROUTE,
    &pgn::ROUTE,
    &variants::LIST,
    &variants::ONE,
    &rules::LIST,
    &rules::ONE,
    &operations::HEALTH,
    &operations::METRICS,
    &operations::OPENAPI,
    &pages::PLAYGROUND,
    &pages::PLAYGROUND_FILE,
    &pages::DOCS,
    &pages::DOCS_FILE,
];

/// A body about one live game is answered on the worker up to this size, a few milliseconds' work at most.
const LIVE_BYTES: usize = 256 * 1024;
/// A batch, replay or audit goes to the pool above this size.
const BULK_BYTES: usize = 8 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Methods {
    Get,
    Post,
    Both,
}

impl Methods {
    pub fn get(self) -> bool {
        self != Self::Post
    }

    pub fn post(self) -> bool {
        self != Self::Get
    }

    pub fn allow(self) -> &'static str {
        match self {
            Self::Get => "GET, HEAD, OPTIONS",
            Self::Post => "POST, OPTIONS",
            Self::Both => "GET, HEAD, POST, OPTIONS",
        }
    }
}

/// What a route answers with.
#[derive(Clone, Copy)]
pub enum Answer {
    /// JSON, by the name of its schema.
    Json(&'static str),
    Media(&'static str),
}

/// A route's entry in the OpenAPI document.
pub struct Doc {
    pub tag: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub answer: Answer,
    /// The request whose real answer is shown: its fields as a JSON object, or a file.
    pub example: &'static str,
}

pub struct Route {
    /// The label in metrics, and the stem of the operation's id.
    pub name: &'static str,
    pub path: &'static str,
    pub methods: Methods,
    pub fields: &'static [Field],
    /// The largest body that is answered on the worker.
    pub worker_bytes: usize,
    /// Whether the same GET always has the same answer.
    pub is_pure: bool,
    pub handler: fn(&Call) -> Result<Reply>,
    /// `None` for the files that a page loads.
    pub doc: Option<Doc>,
}

impl Route {
    const fn get(name: &'static str, path: &'static str, handler: fn(&Call) -> Result<Reply>) -> Self {
        Self {
            name,
            path,
            methods: Methods::Get,
            fields: &[],
            worker_bytes: LIVE_BYTES,
            is_pure: true,
            handler,
            doc: None,
        }
    }

    /// Whether the body is a file, and the fields are in the query.
    pub fn takes_file(&self) -> bool {
        self.name == pgn::ROUTE.name
    }

    pub fn shows_metrics(&self) -> bool {
        self.name == operations::METRICS.name
    }

    pub fn refuse_method(&self, method: &str) -> Box<Problem> {
        Code::MethodNotAllowed.because(format!("{} takes {}, not {}.", self.path, self.methods.allow(), echo(method)))
    }
}

/// A route, and the parameters of the path that fits it.
pub struct Found<'a> {
    pub route: &'static Route,
    pub variant: Option<&'a str>,
    pub tail: &'a str,
}

pub fn find(path: &str) -> Option<Found<'_>> {
    let path = path.strip_suffix('/').unwrap_or(path);
    ROUTES.into_iter().find_map(|route| {
        let mut found = Found { route, variant: None, tail: "" };
        let (mut pattern, mut rest) = (route.path.strip_suffix('/').unwrap_or(route.path), path);
        while let Some(brace) = pattern.bytes().position(|byte| byte == b'{') {
            rest = rest.strip_prefix(&pattern[..brace])?;
            let value;
            (value, rest) = rest.split_at(rest.bytes().position(|byte| byte == b'/').unwrap_or(rest.len()));
            pattern = match pattern[brace..].strip_prefix("{variant}") {
                Some(after) => {
                    found.variant = Some(value);
                    after
                }
                None => {
                    found.tail = value;
                    ""
                }
            };
        }
        (pattern == rest).then_some(found)
    })
}

pub fn not_found(path: &str) -> Box<Problem> {
    let variant = path.split('/').find_map(crate::Variant::find).map_or("{variant}", crate::Variant::id);
    let paths: Vec<_> = ROUTES.iter().map(|route| route.path.replace("{variant}", variant)).collect();
    let same_end: Vec<_> =
        paths.iter().map(String::as_str).filter(|known| last_part(known) == last_part(path)).collect();
    let paths = if same_end.is_empty() { paths.iter().map(String::as_str).collect() } else { same_end };
    Code::NotFound.because(format!("{} The routes are listed at /docs/.", unknown("route", path, &paths)))
}

pub fn unknown_variant(id: &str) -> Box<Problem> {
    let meant = ROUTES.iter().find(|route| route.path.strip_prefix("/v1/{variant}/") == Some(id));
    let hint = meant.map(|route| format!(" The game comes first in the path: {}.", route.path)).unwrap_or_default();
    Code::UnknownVariant.at("variant", crate::Variant::unknown(id) + &hint)
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}
