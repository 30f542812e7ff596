//! Whether a refusal is wanted as text. A request may be refused before its fields are decoded, or because they cannot
//! be, so `format` is looked for on its own.

use actix_web::web::Payload;
use actix_web::{HttpMessage, HttpRequest};
use serde::Deserialize;

use super::service::Service;
use super::{accept, body};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
}

impl Format {
    fn parse(value: &str) -> Option<Self> {
        match value.trim().to_ascii_lowercase().as_str() {
            "json" => Some(Self::Json),
            "text" => Some(Self::Text),
            _ => None,
        }
    }

    pub fn among(fields: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Option<Self> {
        let (_, value) = fields.into_iter().find(|(name, _)| name.as_ref() == "format")?;
        Self::parse(value.as_ref())
    }

    /// The format that a body of JSON or a form names.
    pub fn in_fields(body: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Fields {
            format: String,
        }
        let text = body::text_of(body).ok()?;
        let text = text.trim();
        if text.starts_with('{') {
            Self::parse(&serde_json::from_str::<Fields>(text).ok()?.format)
        } else {
            Self::among(form_urlencoded::parse(text.as_bytes()))
        }
    }

    /// The query outranks the body, and both outrank `Accept`.
    pub fn of_refusal(request: &HttpRequest) -> Self {
        let in_query = Self::among(form_urlencoded::parse(request.query_string().as_bytes()));
        match in_query.or_else(|| request.extensions().get().copied()) {
            Some(format) => format,
            None if accept::wants_refusal_as_text(request) => Self::Text,
            None => Self::Json,
        }
    }
}

/// Keeps the format that the body names with the request, for [`Format::of_refusal`].
pub fn remember(request: &HttpRequest, in_body: Option<Format>) {
    if let Some(format) = in_body {
        request.extensions_mut().insert(format);
    }
}

/// For a request that is refused for its path or its method: `curl -d format=text` names the format in the body.
pub async fn look_in_unread_body(request: &HttpRequest, payload: Payload) {
    if body::is_declared_small(request)
        && let Ok(body) = body::read(request, payload, Service::of(request)).await
    {
        remember(request, body.if_small_and_plain().and_then(|bytes| Format::in_fields(bytes)));
    }
}
