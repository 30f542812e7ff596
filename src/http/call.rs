//! Runs an operation for a request: on the worker while its work is small, and else on the pool.

use std::future::{Ready, ready};

use actix_web::body::BoxBody;
use actix_web::dev::Payload;
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode, Uri};
use actix_web::mime::{self, Mime};
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};
use serde::de::DeserializeOwned;

use super::body::{self, Keeping};
use super::connection::{Connection, Phase};
use super::memory::Charge;
use super::metrics::METRICS;
use super::service::Service;
use super::upload::Upload;
use super::{accept, gzip, refusal};
use crate::api::input::Input;
use crate::api::{Code, Context, Error, IntoReply, Media, Reply, Result, isolate};
use crate::budget::{Budget, Interrupted};
use crate::game::Variant;

/// The work that one request may do on a worker: about 3 ms.
const WORKER_BUDGET: u64 = 12_000;
/// An answer up to this size is never refused for want of room. The limit on connections bounds them all.
const SMALL_ANSWER: usize = 128 * 1024;

/// What stands for `{variant}` in a path under `/v1/`.
pub fn variant_segment(request: &HttpRequest) -> Option<&str> {
    let rest = request.match_info().as_str().strip_prefix("/v1/")?;
    rest.get(..rest.bytes().position(|byte| byte == b'/').unwrap_or(rest.len()))
}

/// The game that the path names.
pub struct InPath(pub &'static Variant);

impl FromRequest for InPath {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(refusal::variant_named(variant_segment(request).unwrap_or_default()).map(Self))
    }
}

/// What the body of a route's POST is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Body {
    Fields,
    /// What a failed export leaves must not pass as a valid game of no moves.
    FieldsNotEmpty,
    /// The fields are then in the query.
    File,
}

/// A request whose body has not been read yet.
pub struct Call {
    request: HttpRequest,
    payload: Payload,
    body: Body,
    usual_type: &'static Mime,
}

impl FromRequest for Call {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        ready(Ok(Self { request, payload, body: Body::Fields, usual_type: &mime::APPLICATION_JSON }))
    }
}

impl Call {
    pub fn taking(self, body: Body) -> Self {
        Self { body, ..self }
    }

    pub fn giving(self, usual_type: &'static Mime) -> Self {
        Self { usual_type, ..self }
    }

    /// Answers with an operation, whose request is decoded from the fields.
    pub fn answer<R: DeserializeOwned, A: IntoReply>(
        self,
        operation: impl Fn(R, &mut Context) -> Result<A> + Send + 'static,
    ) -> impl Future<Output = Result<HttpResponse>> {
        self.answer_with(move |input, _, context| Ok(operation(input.decode(context)?, context)?.into_reply(context)))
    }

    /// The same for an operation that reads its fields or its body itself.
    pub async fn answer_with(self, operation: impl Operation) -> Result<HttpResponse> {
        let (request, service) = (&self.request, Service::of(&self.request));
        let (body, charge) = if request.method() == Method::POST {
            if self.body != Body::File {
                refuse_multipart(request)?;
            }
            body::read(request, self.payload, service).await.map(|(body, charge)| (Some(body), charge))?
        } else if body::declared_length(request) > Some(0) || request.headers().contains_key(header::TRANSFER_ENCODING)
        {
            return Err(Code::InvalidRequest.at("body", "A GET takes its fields in the query. Send a body with POST."));
        } else {
            (None, None)
        };
        let (lang, plain_text) = (accept::language(request), accept::wants_text(request, self.usual_type));
        let context = move |budget| Context { lang, plain_text, ..Context::new(service.config.limits, budget) };
        let media = (self.body == Body::File).then(|| request.mime_type().ok().flatten().map(Box::new)).flatten();
        let job = Job { uri: request.uri().clone(), body, media, kind: self.body, _charge: charge, operation };

        // A long list or file would only waste the worker's time before it outgrew the budget.
        let is_bulk = self.body != Body::Fields && job.body.as_ref().is_some_and(|body| body.len() > body::SMALL_BODY);
        let (reply, charge) = match job.run(context(Budget::of(if is_bulk { 0 } else { WORKER_BUDGET }))) {
            Err(Error::Interrupted(Interrupted::OutOfBudget)) => {
                Box::pin(on_pool(request, service, move |budget| job.run(context(budget)))).await?
            }
            Ok(reply) if reply.body.len() > SMALL_ANSWER && service.memory.is_overdrawn() => Err(Error::overloaded())?,
            reply => charged(reply?, service),
        };
        METRICS.count_rulings(request, &reply.rulings);
        Ok(respond(request, reply, charge).await)
    }
}

pub trait Operation: Fn(Input, &Upload, &mut Context) -> Result<Reply> + Send + 'static {}
impl<F: Fn(Input, &Upload, &mut Context) -> Result<Reply> + Send + 'static> Operation for F {}

/// A whole request, free of the connection that brought it.
struct Job<F> {
    uri: Uri,
    body: Option<Bytes>,
    /// The type of a body that is a file.
    media: Option<Box<Mime>>,
    kind: Body,
    _charge: Option<Charge>,
    operation: F,
}

impl<F: Operation> Job<F> {
    fn run(&self, mut context: Context) -> Result<Reply> {
        isolate(|| {
            let bytes = self.body.as_deref().unwrap_or_default();
            context.budget.spend_on_bytes(bytes.len())?;
            if self.kind == Body::File {
                let upload = Upload::read(self.body.clone().unwrap_or_default(), self.media.as_deref())?;
                let query = [self.uri.query().unwrap_or_default(), "&", &upload.fields].concat();
                return (self.operation)(Input { query: &query, body: None }, &upload, &mut context);
            }
            let text = self.body.as_deref().map(Input::text_of).transpose()?;
            if self.kind == Body::FieldsNotEmpty && text.as_deref().is_some_and(|text| text.trim().is_empty()) {
                return Err(Code::InvalidRequest.at("body", "The body is empty."));
            }
            let input = Input { query: self.uri.query().unwrap_or_default(), body: text.as_deref() };
            (self.operation)(input, &Upload::default(), &mut context)
        })
    }
}

/// A job starts only while there is room, and its answer is charged before the next one starts.
async fn on_pool(
    request: &HttpRequest,
    service: &'static Service,
    job: impl FnOnce(Budget) -> Result<Reply> + Send + 'static,
) -> Result<(Reply, Option<Charge>)> {
    let room = || if service.memory.is_overdrawn() { Err(Error::overloaded()) } else { Ok(()) };
    room()?;
    let answer = service.pool.run(move |budget| room().and_then(|()| job(budget)).map(|reply| charged(reply, service)));
    let Some(connection) = Connection::of(request) else { return answer.await };
    let _waiting = connection.enter(Phase::Waiting);
    tokio::select! {
        biased;
        answer = answer => answer,
        () = connection.closed() => Err(Interrupted::Abandoned.into()),
    }
}

fn charged(mut reply: Reply, service: &Service) -> (Reply, Option<Charge>) {
    let charge = (reply.body.len() > SMALL_ANSWER).then(|| {
        reply.body.shrink_to_fit();
        service.memory.charge(reply.body.len())
    });
    (reply, charge)
}

async fn respond(request: &HttpRequest, reply: Reply, charge: Option<Charge>) -> HttpResponse {
    let body = Bytes::from(reply.body);
    let compressed = if gzip::is_wanted(request, &body) { Box::pin(gzip::compress(body.clone())).await } else { None };
    let is_compressed = compressed.is_some();
    let body = BoxBody::new(compressed.unwrap_or(body));
    let body = if charge.is_some() { BoxBody::new(Keeping(body, charge)) } else { body };
    let mut response = HttpResponse::with_body(StatusCode::OK, body);
    if is_compressed {
        gzip::mark(&mut response);
    }
    let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
    match reply.media {
        Media::Json => set(header::CONTENT_TYPE, "application/json"),
        Media::Text => set(header::CONTENT_TYPE, "text/plain; charset=utf-8"),
        Media::Svg => {
            set(header::CONTENT_SECURITY_POLICY, "default-src 'none'");
            set(header::CONTENT_TYPE, "image/svg+xml")
        }
    };
    if request.method() != Method::POST {
        set(header::CACHE_CONTROL, "public, max-age=3600");
    }
    response
}

fn refuse_multipart(request: &HttpRequest) -> Result<()> {
    if request.headers().get(header::CONTENT_TYPE).is_some_and(|media| media.as_bytes().starts_with(b"multipart/")) {
        let detail = "Only /v1/pgn reads a multipart body. With curl, use -d for fields.";
        return Err(Code::InvalidRequest.at("Content-Type", detail));
    }
    Ok(())
}
