//! What the libraries alone cost: requests are read and rulings are written, but every ruling is the same one.

use actix_web::{Error, HttpResponse, Resource, web};
use serde::{Deserialize, Serialize};

use crate::routes::Request;

/// The fields of the service's answer to a legal move.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    legal: bool,
    r#move: String,
    notation: String,
    violation: (),
    changes: Vec<Change>,
    captured: Vec<Captured>,
    position: String,
    turn: String,
    check: bool,
    check_message: Option<String>,
    outcome: (),
    assumed_start: bool,
    claimable: [(); 0],
    clock: (),
    draw_offer: (),
    warnings: [(); 0],
    resume: Resume,
}

#[derive(Deserialize, Serialize)]
struct Change {
    square: String,
    before: Option<char>,
    after: Option<char>,
}

#[derive(Deserialize, Serialize)]
struct Captured {
    square: String,
    piece: char,
}

#[derive(Deserialize, Serialize)]
struct Resume {
    position: String,
    moves: Vec<String>,
    options: Options,
}

#[derive(Deserialize, Serialize)]
struct Options {}

pub fn route(ruling: &'static Ruling) -> Resource {
    web::resource("/").post(move |body: web::Bytes| async move {
        serde_json::from_slice::<Request>(&body)?;
        let mut answer = Vec::with_capacity(1024);
        serde_json::to_writer(&mut answer, ruling)?;
        Ok::<_, Error>(HttpResponse::Ok().content_type("application/json").body(answer))
    })
}
