//! Which path leads to which handler.

use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::{App, FromRequest, Handler, HttpRequest, HttpResponse, Resource, Responder, Scope, guard, web};

use super::call::variant_segment;
use super::metrics::{METRICS, NONE};
use super::refusal::{not_found, variant_named};
use super::service::Service;
use super::{cors, middleware, pages, routes};
use crate::api::{Code, Result};
use crate::game::Variant;
use crate::text::echo;

const GET: &[Method] = &[Method::GET, Method::HEAD];
const POST: &[Method] = &[Method::POST];
const BOTH: &[Method] = &[Method::GET, Method::HEAD, Method::POST];

pub fn app(
    service: &'static Service,
) -> App<
    impl ServiceFactory<ServiceRequest, Config = (), Response = ServiceResponse, Error = actix_web::Error, InitError = ()>,
> {
    let app = App::new().app_data(service).wrap_fn(move |request, routes| middleware::around(service, request, routes));
    // A game's own id is matched as plain text. Only its other spellings take the router's regular expression.
    let app = Variant::all().iter().fold(app, |app, variant| app.service(game_routes(variant.id())));
    let routes = Routes { variant: NONE };
    app.service(routes.add("batch", "/v1/batch", POST, routes::batch))
        .service(routes.add("pgn", "/v1/pgn", POST, routes::pgn))
        .service(routes.add("variants", "/v1/variants", GET, routes::variants))
        .service(routes.add("healthz", "/healthz", GET, routes::healthz))
        .service(routes.add("metrics", "/metrics", GET, routes::metrics))
        .service(routes.add("openapi", "/openapi.json", GET, pages::openapi))
        .service(game_routes("{variant}"))
        .service(routes.add("playground", "/", GET, pages::playground))
        .service(routes.add("playground", "/playground/{file}", GET, pages::playground))
        .service(routes.add("docs", "/docs", GET, pages::docs))
        .service(routes.add("docs", "/docs/{file}", GET, pages::docs))
        .default_service(web::to(async |request: HttpRequest| -> Result<HttpResponse> {
            Err(not_found(request.path()))
        }))
}

fn game_routes(segment: &'static str) -> Scope {
    let routes = Routes { variant: Variant::find(segment).map_or(NONE, Variant::id) };
    web::scope(&format!("/v1/{segment}"))
        .service(routes.add("adjudicate", "/adjudicate", BOTH, routes::adjudicate))
        .service(routes.add("legal_moves", "/legal-moves", BOTH, routes::legal_moves))
        .service(routes.add("position", "/position", BOTH, routes::position))
        .service(routes.add("square", "/square", BOTH, routes::square))
        .service(routes.add("winnable", "/winnable", BOTH, routes::winnable))
        .service(routes.add("board_svg", "/board.svg", GET, routes::board_svg))
        .service(routes.add("replay", "/replay", POST, routes::replay))
        .service(routes.add("variant", "", GET, routes::variant))
        .service(routes.add("rules", "/rules", GET, routes::rules))
        .service(routes.add("rule", "/rules/{id}", GET, routes::rule))
        .service(routes.add("piece_svg", "/pieces/{color}/{piece}.svg", GET, routes::piece_svg))
}

/// The routes of one game, or of none.
struct Routes {
    variant: &'static str,
}

impl Routes {
    /// `name` is the route's label in metrics.
    fn add<F: Handler<Args, Output: Responder + 'static>, Args: FromRequest + 'static>(
        &self,
        name: &str,
        path: &str,
        methods: &'static [Method],
        handler: F,
    ) -> Resource {
        METRICS.declare(name, self.variant);
        let takes_method = guard::fn_guard(|request| methods.contains(&request.head().method));
        web::resource(path)
            .name(name)
            .route(web::route().guard(takes_method).to(handler))
            .default_service(web::to(move |request| other_method(request, methods)))
    }
}

/// Answers a CORS preflight, or refuses a method that the route does not take.
async fn other_method(request: HttpRequest, methods: &[Method]) -> Result<HttpResponse> {
    let allowed = methods.iter().map(Method::as_str).chain(["OPTIONS"]).collect::<Vec<_>>().join(", ");
    let mut response = if request.method() == Method::OPTIONS {
        let origin = request.headers().get(header::ORIGIN);
        if origin.is_some_and(|origin| !Service::of(&request).origins.allow(origin)) {
            return Err(Code::OriginNotAllowed.at("Origin", "This origin is not among those named by --cors-origin."));
        }
        let mut response = HttpResponse::NoContent().finish();
        cors::add_preflight_headers(request.headers(), response.headers_mut());
        response
    } else {
        request.match_info().get("variant").and(variant_segment(&request)).map(variant_named).transpose()?;
        let (path, method) = (echo(request.path()), echo(request.method().as_str()));
        HttpResponse::from_error(Code::MethodNotAllowed.because(format!("{path} takes {allowed}, not {method}.")))
    };
    response.headers_mut().insert(header::ALLOW, allowed.try_into().expect("methods are ASCII"));
    Ok(response)
}
