//! What the `Accept` headers ask for (RFC 9110). The `lang` and `format` fields outrank them.

use actix_web::HttpRequest;
use actix_web::http::header::{self, Accept, AcceptLanguage, Header, Preference, Quality};
use actix_web::mime::{self, Mime};

use super::refusal::PROBLEM_JSON;
use crate::text::Lang;

pub fn language(request: &HttpRequest) -> Option<Lang> {
    if !request.headers().contains_key(header::ACCEPT_LANGUAGE) {
        return None;
    }
    let AcceptLanguage(offers) = AcceptLanguage::parse(request).ok()?;
    let known = offers.iter().filter(|offer| offer.quality > Quality::ZERO).filter_map(|offer| match &offer.item {
        Preference::Specific(tag) => Some((Lang::parse(tag.primary_language())?, offer.quality)),
        Preference::Any => None,
    });
    // Among equals, the first is taken.
    known.rev().max_by_key(|(_, quality)| *quality).map(|(lang, _)| lang)
}

/// Whether plain text is preferred to the route's `usual` type.
pub fn wants_text(request: &HttpRequest, usual: &Mime) -> bool {
    if request.headers().get_all(header::ACCEPT).all(|value| value == "*/*" || value == usual.as_ref()) {
        return false;
    }
    // The usual type wins a tie, since some clients send "application/json, text/plain, */*" unasked.
    Accept::parse(request).is_ok_and(|accept| rank(&accept, &mime::TEXT_PLAIN) > rank(&accept, usual))
}

/// Whether plain text is preferred to problem+json, and to whatever else a route may answer with.
pub fn wants_refusal_as_text(request: &HttpRequest) -> bool {
    let problem = PROBLEM_JSON.parse().expect("it is a media type");
    [mime::APPLICATION_JSON, mime::IMAGE_SVG, problem].iter().all(|other| wants_text(request, other))
}

/// The weight of the most specific range that covers the type, and how specific that range is.
fn rank(accept: &Accept, media: &Mime) -> Option<(Quality, u8)> {
    let specificity = |range: &Mime| match (range.type_(), range.subtype()) {
        _ if range.essence_str() == media.essence_str() => Some(2),
        (kind, mime::STAR) if kind == media.type_() => Some(1),
        (mime::STAR, mime::STAR) => Some(0),
        _ => None,
    };
    let covering = accept.iter().filter_map(|range| Some((range.quality, specificity(&range.item)?)));
    covering.max_by_key(|(_, specificity)| *specificity).filter(|(quality, _)| *quality > Quality::ZERO)
}
