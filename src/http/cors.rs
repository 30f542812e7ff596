//! CORS without credentials. actix-cors is not used, since it refuses in plain text and not as problem+json.

use actix_web::http::header::{self, HeaderMap, HeaderValue};

const EXPOSED: HeaderValue = HeaderValue::from_static("X-Request-Id, Retry-After");

/// The origins that browsers may call from. None at all means every one.
pub struct Origins(Vec<String>);

/// Reads the value of `--cors-origin`.
pub fn parse_origin(text: &str) -> Result<String, String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_host =
        |host: &str| !host.is_empty() && host.bytes().all(|c| c.is_ascii_alphanumeric() || b".-_:[]".contains(&c));
    // Browsers leave a scheme's own port out.
    let own_port = match origin.split_once("://") {
        None if origin == "*" => "",
        Some(("http", host)) if is_host(host) => ":80",
        Some(("https", host)) if is_host(host) => ":443",
        Some((scheme, host)) if is_host(scheme) && is_host(host) => "",
        _ => return Err("an origin is a scheme and a host, such as https://example.org".into()),
    };
    Ok(origin.strip_suffix(own_port).unwrap_or(&origin).into())
}

impl Origins {
    pub fn new(named: &[String]) -> Self {
        Self(if named.iter().any(|origin| origin == "*") { Vec::new() } else { named.to_vec() })
    }

    pub fn are_named(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn allow(&self, origin: &HeaderValue) -> bool {
        !self.are_named() || self.0.iter().any(|named| named.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
    }

    /// `may_be_cached`: a cache could hand this answer to a browser, though the request had no origin.
    pub fn add_headers(&self, request: &HeaderMap, may_be_cached: bool, response: &mut HeaderMap) {
        let allowed = match request.get(header::ORIGIN) {
            origin if !self.are_named() && (origin.is_some() || may_be_cached) => HeaderValue::from_static("*"),
            Some(origin) if self.allow(origin) => origin.clone(),
            _ => return,
        };
        response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, allowed);
        response.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, EXPOSED);
    }
}

pub fn add_preflight_headers(request: &HeaderMap, response: &mut HeaderMap) {
    response.insert(header::ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, HEAD, POST"));
    response.insert(header::ACCESS_CONTROL_MAX_AGE, HeaderValue::from_static("86400"));
    if let Some(asked) = request.get(header::ACCESS_CONTROL_REQUEST_HEADERS) {
        response.insert(header::ACCESS_CONTROL_ALLOW_HEADERS, asked.clone());
    }
}
