//! A handler for each operation. Their comments are the text of the OpenAPI document.

use actix_web::{HttpRequest, HttpResponse, mime, web};
use serde::Serialize;
use utoipa::ToSchema;

use super::call::{Body, Call, InPath};
use super::metrics::{MEDIA_TYPE, METRICS};
use super::service::Service;
use crate::api::adjudicate::{AdjudicateRequest, Adjudication};
use crate::api::audit::{AuditRequest, PgnAnswer};
use crate::api::batch::{BatchAnswer, BatchRequest};
use crate::api::board_svg::BoardRequest;
use crate::api::input::NoFields;
use crate::api::legal_moves::{LegalMoves, LegalMovesRequest};
use crate::api::position::{PositionReport, PositionRequest};
use crate::api::replay::{Replay, ReplayRequest};
use crate::api::rules::{Rule, RuleList, RulesRequest};
use crate::api::square::{SquareReport, SquareRequest};
use crate::api::variants::{VariantInfo, VariantList};
use crate::api::winnable::{WinnableReport, WinnableRequest};
use crate::api::{self, Options, Reply};

type Response = api::Result<HttpResponse>;

/// Judge one move
///
/// A move that can be read gets 200, legal or not. `resume` plus the next `move` is the next request.
/// Sending back `position` alone works too, but forgets repetitions.
#[utoipa::path(method(get, post), path = "/v1/{variant}/adjudicate", tag = "moves", params(AdjudicateRequest, Options),
    request_body(content = AdjudicateRequest, example = json!({"moves": ["e2e4", "d7d5"], "move": "e4d5"})),
    responses((status = OK, body = Adjudication)))]
pub async fn adjudicate(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |request, context| api::adjudicate::adjudicate(variant, request, context)).await
}

/// List what can be played
///
/// Lists next steps, since some games have too many whole moves to list. Add a step to `partial` and ask again,
/// until a step has `ends_move` or the player ends a turn that `can_end`.
#[utoipa::path(method(get, post), path = "/v1/{variant}/legal-moves", tag = "moves", params(LegalMovesRequest, Options),
    request_body(content = LegalMovesRequest, example = json!({"from": "e2"})),
    responses((status = OK, body = LegalMoves)))]
pub async fn legal_moves(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |request, context| api::legal_moves::legal_moves(variant, request, context)).await
}

/// Validate and describe a position
///
/// Gives the canonical text, the pieces with their marks, and whatever else the game tracks.
/// A position that the rules cannot be applied to gets 422 with all its faults.
#[utoipa::path(method(get, post), path = "/v1/{variant}/position", tag = "positions", params(PositionRequest, Options),
    request_body(content = PositionRequest, example = json!({"position": "7k/8/8/3p4/2Q1P3/8/8/K7 w"})),
    responses((status = OK, body = PositionReport)))]
pub async fn position(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |request, context| api::position::position(variant, request, context)).await
}

/// Explain one square
///
/// What stands there, where it can go, who attacks it, and which rule bars each other square. It answers for either
/// side, whoever is to move, and as if the game were not over.
#[utoipa::path(method(get, post), path = "/v1/{variant}/square", tag = "positions", params(SquareRequest, Options),
    request_body(content = SquareRequest, example = json!({"moves": ["e2e4", "d7d5"], "square": "e4", "to": "d5"})),
    responses((status = OK, body = SquareReport)))]
pub async fn square(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |request, context| api::square::square(variant, request, context)).await
}

/// Tell whether a side can still win
///
/// By any series of legal moves, even with the other's help. `winnable` comes with a line that anyone can replay, and
/// `unwinnable` with its proof. The budget is counted in nodes, so every replica gives the same answer.
#[utoipa::path(method(get, post), path = "/v1/{variant}/winnable", tag = "positions", params(WinnableRequest, Options),
    request_body(content = WinnableRequest, example = json!({"position": "4k3/8/8/8/8/8/8/B3K3 b", "color": "white"})),
    responses((status = OK, body = WinnableReport)))]
pub async fn winnable(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |request, context| api::winnable::winnable(variant, request, context)).await
}

/// Draw a position
///
/// An SVG with coordinates, the last move, check and the game's marks. `from` shows that piece's targets, and
/// `partial` the board after those steps. Each square is a `rect` with `data-square`.
#[utoipa::path(get, path = "/v1/{variant}/board.svg", tag = "positions", params(BoardRequest, Options),
    responses((status = OK, content_type = "image/svg+xml", body = String)))]
pub async fn board_svg(InPath(variant): InPath, call: Call) -> Response {
    let call = call.giving(&mime::IMAGE_SVG);
    call.answer(move |request, context| api::board_svg::board_svg(variant, request, context)).await
}

/// Draw one piece
///
/// An SVG of 48×48 on a clear ground, for a frontend's own board.
#[utoipa::path(get, path = "/v1/{variant}/pieces/{color}/{piece}.svg", tag = "positions",
    params(("color" = String, Path, description = "`white` or `black`.", example = "white"),
        ("piece" = String, Path, description = "The id of a piece.", example = "knight")),
    responses((status = OK, content_type = "image/svg+xml", body = String)))]
pub async fn piece_svg(InPath(variant): InPath, path: web::Path<PiecePath>, call: Call) -> Response {
    let call = call.giving(&mime::IMAGE_SVG);
    call.answer(move |NoFields {}, context| api::piece_svg::piece_svg(variant, &path.color, &path.piece, context)).await
}

#[derive(serde::Deserialize)]
pub struct PiecePath {
    color: String,
    piece: String,
}

/// Judge a whole game and its claimed result
///
/// A bad move is a finding here, not an error: the answer has its ply, and the state after the legal moves before it.
#[utoipa::path(post, path = "/v1/{variant}/replay", tag = "tournaments",
    request_body(content = ReplayRequest, example = json!({"moves": ["e4", "e5"], "claimed_result": "1-0",
        "ending": {"kind": "timeout", "by": "black"}, "tags": {"Event": "Club evening"}})),
    responses((status = OK, body = Replay)))]
pub async fn replay(InPath(variant): InPath, call: Call) -> Response {
    let call = call.taking(Body::FieldsNotEmpty);
    call.answer(move |request, context| api::replay::replay(variant, request, context)).await
}

/// Judge many moves, of any games
///
/// Each entry is an `adjudicate` request with its `variant`. One bad entry spoils no other.
#[utoipa::path(post, path = "/v1/batch", tag = "tournaments",
    request_body(content = BatchRequest, example = json!({"requests": [
        {"variant": "world-war", "move": "a1>c3"}, {"variant": "mwchess", "move": "e2e9"}]})),
    responses((status = OK, body = BatchAnswer)))]
pub async fn batch(call: Call) -> Response {
    let call = call.taking(Body::FieldsNotEmpty);
    call.answer_with(|input, _, context| api::batch::batch(input, context)).await
}

/// Audit a PGN file of many games
///
/// The body is the file, in UTF-8, UTF-16 with a byte-order mark, Latin-1, or the encoding that `encoding` or `charset`
/// names. A multipart form with one file is read too. Options in the query are defaults for the games that have
/// them. One broken game spoils no other.
#[utoipa::path(post, path = "/v1/pgn", tag = "tournaments", params(AuditRequest, Options),
    request_body(content = inline(File), content_type = "application/octet-stream",
        example = json!("[Variant \"mwchess\"]\n[Result \"1-0\"]\n[Ending \"resignation black\"]\n\n1. e4 e5 1-0\n")),
    responses((status = OK, body = PgnAnswer)))]
pub async fn pgn(call: Call) -> Response {
    call.taking(Body::File)
        .answer_with(|input, upload, context| {
            api::audit::audit(&upload.file, upload.charset.as_deref(), input.decode(context)?, context)
        })
        .await
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it is only the schema of a body")]
struct File(Vec<u8>);

/// List the games
///
/// Every game, described as by `/v1/{variant}`.
#[utoipa::path(get, path = "/v1/variants", tag = "games", responses((status = OK, body = VariantList)))]
pub async fn variants(call: Call) -> Response {
    call.answer(|NoFields {}, context| Ok(api::variants::list(context))).await
}

/// Describe a game
///
/// Its board, pieces, start, options and credit, and whether the start is our reconstruction.
#[utoipa::path(get, path = "/v1/{variant}", tag = "games", responses((status = OK, body = VariantInfo)))]
pub async fn variant(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |NoFields {}, context| Ok(api::variants::describe(variant, context))).await
}

/// List a game's rules and rulings
///
/// Every piece, ending, violation and ruling. `source` tells the inventor's rules from our decisions.
#[utoipa::path(get, path = "/v1/{variant}/rules", tag = "games", params(RulesRequest), responses((status = OK, body = RuleList)))]
pub async fn rules(InPath(variant): InPath, call: Call) -> Response {
    call.answer(move |request, context| Ok(api::rules::list(variant, request, context))).await
}

/// Explain one rule
///
/// The `url` of a violation leads here. POST `example` to `example_url` to see the rule at work.
#[utoipa::path(get, path = "/v1/{variant}/rules/{id}", tag = "games",
    params(("id" = String, Path, description = "The id of a rule.", example = "pawn-not-suppressed")),
    responses((status = OK, body = Rule)))]
pub async fn rule(InPath(variant): InPath, id: web::Path<RuleId>, call: Call) -> Response {
    call.answer(move |NoFields {}, context| api::rules::explain(variant, &id.id, context)).await
}

#[derive(serde::Deserialize)]
pub struct RuleId {
    id: String,
}

/// The service is up.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

/// Tell that the service is up
///
/// For liveness and readiness probes. It answers under any load, and never with 503.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = OK, body = Health)))]
pub async fn healthz() -> HttpResponse {
    let health = Health { status: "ok", version: env!("CARGO_PKG_VERSION") };
    HttpResponse::Ok().content_type(mime::APPLICATION_JSON).body(Reply::json(&health, 64).body)
}

/// Give the metrics
///
/// Requests, latency, verdicts and refusals by route and game, in the OpenMetrics text format that Prometheus reads.
/// `text/plain` is listed only for client generators that do not know that type.
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = OK, content((String = "application/openmetrics-text"), (String = "text/plain")))))]
pub async fn metrics(request: HttpRequest) -> HttpResponse {
    let service = Service::of(&request);
    METRICS.pool_jobs.set(service.pool.occupied() as i64);
    METRICS.bytes_in_flight.set(service.memory.held() as i64);
    HttpResponse::Ok().content_type(MEDIA_TYPE).body(METRICS.encode())
}
