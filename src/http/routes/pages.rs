//! The playground and the API browser. Both are part of the binary and load nothing from elsewhere.

use std::sync::Arc;

use actix_web::http::StatusCode;
use utoipa_swagger_ui::Config;

use super::{Answer, Doc, Route, not_found};
use crate::http::call::Call;
use crate::http::problem::Result;
use crate::http::reply::{Reply, TEXT};

pub const PLAYGROUND: Route = Route {
    doc: Some(Doc {
        tag: "pages",
        summary: "Open the playground",
        description: "A page that plays all the games through this API alone.",
        answer: Answer::Media("text/html"),
        example: "",
    }),
    ..Route::get("playground", "/", playground)
};
pub const PLAYGROUND_FILE: Route = Route::get("playground", "/playground/{file}", playground);

pub const DOCS: Route = Route {
    doc: Some(Doc {
        tag: "pages",
        summary: "Browse this document",
        description: "Swagger UI. It works offline.",
        answer: Answer::Media("text/html"),
        example: "",
    }),
    ..Route::get("docs", "/docs/", docs)
};
pub const DOCS_FILE: Route = Route::get("docs", "/docs/{file}", docs);

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../playground/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &embed!(
    "index.html",
    "style.css",
    "icon.svg",
    "main.js",
    "api.js",
    "board.js",
    "dom.js",
    "game.js",
    "link.js",
    "panels.js",
    "play.js",
    "records.js",
    "steps.js",
    "words.js"
);

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'";

fn media_type(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => TEXT,
    }
}

fn file_name(call: &Call) -> &str {
    if call.tail.is_empty() { "index.html" } else { &call.tail }
}

fn playground(call: &Call) -> Result<Reply> {
    let (name, text) =
        FILES.iter().find(|(name, _)| *name == file_name(call)).ok_or_else(|| not_found(call.uri.path()))?;
    Ok(Reply::new(media_type(name), *text).with_headers(&[("content-security-policy", POLICY)]))
}

fn docs(call: &Call) -> Result<Reply> {
    // The page names its files relative to itself.
    if call.uri.path() == "/docs" {
        let moved = Reply { status: StatusCode::PERMANENT_REDIRECT, ..Reply::new(TEXT, "") };
        return Ok(moved.with_headers(&[("location", "/docs/")]));
    }
    let config = Config::from("../openapi.json").validator_url("none").use_base_layout();
    let file = utoipa_swagger_ui::serve(file_name(call), Arc::new(config)).ok().flatten();
    let file = file.ok_or_else(|| not_found(call.uri.path()))?;
    Ok(Reply::new(media_type(file_name(call)), file.bytes.into_owned()))
}
