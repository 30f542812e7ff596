//! Servers of one actix-web route, with no middleware.

use std::error::Error;

use actix_web::{App, HttpServer, Resource, web};
use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

pub fn serve(route: impl Fn() -> Resource + Clone + Send + 'static) -> std::io::Result<()> {
    actix_web::rt::System::new().block_on(async {
        let server = HttpServer::new(move || App::new().service(route())).bind(("127.0.0.1", 0))?;
        eprintln!("listening on http://{}", server.addrs()[0]);
        server.run().await
    })
}

/// What a request costs before any ruling. It answers a GET with two bytes, and a POST with its own body.
pub fn bare() -> Resource {
    web::resource("/").get(|| async { "ok" }).post(|body: web::Bytes| async { body })
}

#[derive(Deserialize)]
pub struct Request {
    position: String,
    #[serde(rename = "move")]
    text: String,
}

#[derive(Serialize)]
struct Answer {
    position: String,
}

/// Only plays the move and returns the FEN.
pub fn chess() -> Resource {
    web::resource("/").post(async |request: web::Json<Request>| -> Result<_, Box<dyn Error>> {
        let mut position: Chess = request.position.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
        position.play_unchecked(request.text.parse::<UciMove>()?.to_move(&position)?);
        Ok(web::Json(Answer { position: Fen::from_position(&position, EnPassantMode::Legal).to_string() }))
    })
}
