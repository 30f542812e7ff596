use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use serde::Serialize;

use super::problem::{Problem, Result};
use super::voice::Voice;
use crate::Variant;

pub const JSON: &str = "application/json";
pub const PROBLEM_JSON: &str = "application/problem+json";
pub const TEXT: &str = "text/plain; charset=utf-8";

/// A game, and a word for what was decided in it. These are counted for `/metrics`.
pub type Ruling = (&'static Variant, &'static str);

pub struct Reply {
    pub status: StatusCode,
    pub content_type: &'static str,
    pub body: Bytes,
    /// Headers beyond the usual ones, with names in lower case.
    pub headers: &'static [(&'static str, &'static str)],
    pub rulings: Vec<Ruling>,
}

impl Reply {
    pub fn new(content_type: &'static str, body: impl Into<Bytes>) -> Self {
        Self { status: StatusCode::OK, content_type, body: body.into(), headers: &[], rulings: Vec::new() }
    }

    pub fn json(answer: &impl Serialize) -> Result<Self> {
        Self::json_of_size(answer, 1024)
    }

    pub fn json_of_size(answer: &impl Serialize, expected_bytes: usize) -> Result<Self> {
        let mut body = Vec::with_capacity(expected_bytes);
        write_json(answer, &mut body)?;
        body.push(b'\n');
        Ok(Self::new(JSON, body))
    }

    /// JSON, or the text if that is what was asked for.
    pub fn answer(voice: Voice, answer: &impl Serialize, text: impl FnOnce() -> String) -> Result<Self> {
        if voice.plain_text { Ok(Self::new(TEXT, text())) } else { Self::json(answer) }
    }

    pub fn problem(problem: &Problem) -> Self {
        let body = Self::json(problem).map(|reply| reply.body).unwrap_or_default();
        Self { status: problem.kind.status(), ..Self::new(PROBLEM_JSON, body) }
    }

    pub fn with_headers(self, headers: &'static [(&'static str, &'static str)]) -> Self {
        Self { headers, ..self }
    }

    pub fn with_rulings(self, rulings: Vec<Ruling>) -> Self {
        Self { rulings, ..self }
    }
}

pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) -> Result<()> {
    super::json_writer::write(value, out).map_err(|_| Problem::internal())
}
