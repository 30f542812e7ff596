//! The playground, the API browser and the OpenAPI document. They are part of the binary, and are never copied.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, Mutex};

use actix_web::http::header;
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use foldhash::HashMap;
use rust_embed::Embed;

use super::gzip;
use super::refusal::not_found;
use super::service::Service;
use crate::api::Result;

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'";

#[derive(Embed)]
#[folder = "src/playground"]
struct Playground;

/// Open the playground
///
/// A page that plays all the games through this API alone.
#[utoipa::path(get, path = "/", tag = "pages", responses((status = OK, content_type = "text/html", body = String)))]
pub async fn playground(request: HttpRequest) -> Result<HttpResponse> {
    let mut response =
        send(&request, ("playground", file_name(&request)), |name| Some(Playground::get(name)?.data)).await?;
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, header::HeaderValue::from_static(POLICY));
    Ok(response)
}

/// Browse this document
///
/// Swagger UI. It works offline.
#[utoipa::path(get, path = "/docs/", tag = "pages", responses((status = OK, content_type = "text/html", body = String)))]
pub async fn docs(request: HttpRequest) -> Result<HttpResponse> {
    // Every address is relative, so that the page works behind a path prefix.
    if request.uri().path() == "/docs" {
        return Ok(HttpResponse::PermanentRedirect().insert_header((header::LOCATION, "docs/")).finish());
    }
    send(&request, ("docs", file_name(&request)), swagger_file).await
}

fn swagger_file(name: &str) -> Option<Cow<'static, [u8]>> {
    if name == "swagger-initializer.js" {
        return Some(Playground::get("api-browser.js")?.data);
    }
    Some(utoipa_swagger_ui::serve(name, Arc::new("../openapi.json".into())).ok()??.bytes)
}

/// Give this document
///
/// The OpenAPI document, generated from the code. Its examples are real answers.
#[utoipa::path(get, path = "/openapi.json", tag = "operations", responses((status = OK, body = Object)))]
pub async fn openapi(request: HttpRequest) -> Result<HttpResponse> {
    send(&request, ("", "openapi.json"), |_| Some(Service::of(&request).document.as_bytes().into())).await
}

fn file_name(request: &HttpRequest) -> &str {
    request.match_info().get("file").unwrap_or("index.html")
}

/// `load` finds a file of the folder by its name.
async fn send(
    request: &HttpRequest,
    (folder, name): (&'static str, &str),
    load: impl Fn(&str) -> Option<Cow<'static, [u8]>>,
) -> Result<HttpResponse> {
    let catalogue = Service::of(request).config.catalogue;
    let file = Bytes::from_owner(load(name).ok_or_else(|| not_found(request.uri().path(), catalogue))?);
    let mut response = HttpResponse::Ok();
    // Browsers ask again each time, so that an upgrade never mixes versions.
    response.content_type(media_type(name)).insert_header((header::CACHE_CONTROL, "no-cache"));
    if gzip::is_wanted(request, &file)
        && let Some(packed) = compressed((folder, name.into()), &file).await
    {
        let mut response = response.body(packed);
        gzip::mark(&mut response);
        return Ok(response);
    }
    Ok(response.body(file))
}

/// Each file is compressed once, so that clients who are slow to read share one copy.
async fn compressed(path: (&'static str, String), file: &Bytes) -> Option<Bytes> {
    static FILES: LazyLock<Mutex<HashMap<(&str, String), Bytes>>> = LazyLock::new(Mutex::default);
    if let Some(packed) = FILES.lock().ok()?.get(&path) {
        return Some(packed.clone());
    }
    let packed = gzip::compress(file.clone()).await?;
    Some(FILES.lock().ok()?.entry(path).or_insert(packed).clone())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    }
}
