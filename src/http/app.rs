//! Which path leads to which handler.

use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::web::Payload;
use actix_web::{App, FromRequest, Handler, HttpRequest, HttpResponse, Resource, Responder, Scope, guard, web};

use super::handler::handle;
use super::metrics::{METRICS, NONE};
use super::record::variant_segment;
use super::refusal::{method_not_allowed, not_found, origin_not_allowed, variant_named};
use super::service::Service;
use super::{cors, format, middleware, pages, probes};
use crate::api::Result;
use crate::api::operation::Operation;
use crate::api::request::input::Takes;
use crate::api::table::OPERATIONS;

const GET: &[Method] = &[Method::GET, Method::HEAD];
const POST: &[Method] = &[Method::POST];
const BOTH: &[Method] = &[Method::GET, Method::HEAD, Method::POST];

pub fn app(
    service: &'static Service,
) -> App<
    impl ServiceFactory<ServiceRequest, Config = (), Response = ServiceResponse, Error = actix_web::Error, InitError = ()>,
> {
    let mut app = App::new().app_data(service).wrap_fn(move |request, next| middleware::around(service, request, next));
    // A game's own id is matched as plain text. Only its other spellings take the router's regular expression.
    for variant in service.config.catalogue.variants() {
        app = app.service(game_routes(variant.id(), Routes { variant: variant.id() }));
    }
    let routes = Routes { variant: NONE };
    for operation in OPERATIONS.iter().filter(|operation| operation.path_in_a_game().is_none()) {
        app = app.service(routes.add_operation(operation, &format!("/v1/{}", operation.path)));
    }
    app.service(routes.add("healthz", "/healthz", GET, probes::healthz))
        .service(routes.add("metrics", "/metrics", GET, probes::metrics))
        .service(routes.add("openapi", "/openapi.json", GET, pages::openapi))
        .service(game_routes("{variant}", Routes { variant: NONE }))
        .service(routes.add("playground", "/", GET, pages::playground))
        .service(routes.add("playground", "/playground/{file}", GET, pages::playground))
        .service(routes.add("docs", "/docs", GET, pages::docs))
        .service(routes.add("docs", "/docs/{file}", GET, pages::docs))
        .default_service(web::to(other_path))
}

async fn other_path(request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    format::look_in_unread_body(&request, payload).await;
    Err(not_found(request.path(), Service::of(&request).config.catalogue))
}

fn game_routes(segment: &str, routes: Routes) -> Scope {
    let mut scope = web::scope(&format!("/v1/{segment}"));
    for operation in OPERATIONS {
        if let Some(path) = operation.path_in_a_game() {
            scope = scope.service(routes.add_operation(operation, path));
        }
    }
    scope
}

/// The routes of one game, or of none.
struct Routes {
    variant: &'static str,
}

impl Routes {
    fn add_operation(&self, operation: &'static Operation, path: &str) -> Resource {
        let methods = match operation.takes {
            Takes::Query => GET,
            Takes::Fields => BOTH,
            Takes::Document | Takes::File => POST,
        };
        self.add(operation.name, path, methods, move |request, payload| handle(operation, request, payload))
    }

    /// `name` is the route's label in metrics.
    fn add<F: Handler<Args, Output: Responder + 'static>, Args: FromRequest + 'static>(
        &self,
        name: &'static str,
        path: &str,
        methods: &'static [Method],
        handler: F,
    ) -> Resource {
        METRICS.declare(name, self.variant);
        let takes_method = guard::fn_guard(|request| methods.contains(&request.head().method));
        web::resource(path)
            .name(name)
            .route(web::route().guard(takes_method).to(handler))
            .default_service(web::to(move |request, payload| other_method(request, payload, methods)))
    }
}

/// Answers a CORS preflight, or refuses a method that the route does not take.
async fn other_method(request: HttpRequest, payload: Payload, methods: &[Method]) -> Result<HttpResponse> {
    let allowed = methods.iter().map(Method::as_str).chain(["OPTIONS"]).collect::<Vec<_>>().join(", ");
    let mut response = if request.method() == Method::OPTIONS {
        let origin = request.headers().get(header::ORIGIN);
        if origin.is_some_and(|origin| !Service::of(&request).origins.allow(origin)) {
            return Err(origin_not_allowed());
        }
        let mut response = HttpResponse::NoContent().finish();
        cors::add_preflight_headers(request.headers(), response.headers_mut());
        response
    } else {
        format::look_in_unread_body(&request, payload).await;
        // An unknown game is the graver fault.
        if let (Some(_), Some(id)) = (request.match_info().get("variant"), variant_segment(&request)) {
            variant_named(id, Service::of(&request).config.catalogue)?;
        }
        HttpResponse::from_error(method_not_allowed(request.path(), request.method().as_str(), &allowed))
    };
    response.headers_mut().insert(header::ALLOW, allowed.try_into().expect("methods are ASCII"));
    Ok(response)
}
