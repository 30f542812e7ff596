//! The language and the format of an answer.

use actix_web::http::header::{ACCEPT, ACCEPT_LANGUAGE, HeaderMap};

use crate::rulebook::Lang;

#[derive(Clone, Copy, Debug, Default)]
pub struct Voice {
    pub lang: Lang,
    pub plain_text: bool,
}

impl Voice {
    /// What the headers ask for. The `lang` and `format` parameters outrank them.
    pub fn negotiate(headers: &HeaderMap) -> Self {
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let languages = header(ACCEPT_LANGUAGE);
        let lang = if languages.is_empty() { None } else { preferred(languages, Lang::parse) };
        Self { lang: lang.map(|(lang, _)| lang).unwrap_or_default(), plain_text: wants_text(header(ACCEPT)) }
    }
}

fn wants_text(accept: &str) -> bool {
    let is_text = |media: &str| match media.to_ascii_lowercase().as_str() {
        "text/plain" | "text/*" => Some(true),
        "application/json" | "application/*" | "*/*" => Some(false),
        _ => None,
    };
    // JSON wins a tie: some clients send "application/json, text/plain, */*" unasked.
    let json_quality = || qualities(accept).find(|(media, _)| *media == "application/json").map(|(_, q)| q);
    accept.contains("text/")
        && preferred(accept, is_text).is_some_and(|(text, q)| text && json_quality().is_none_or(|json| json < q))
}

fn qualities(header: &str) -> impl Iterator<Item = (&str, f32)> {
    header.split_terminator(',').map(|item| {
        let mut parts = item.split(';').map(str::trim);
        let name = parts.next().unwrap_or_default();
        (name, parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0))
    })
}

/// The first of the offers that we know with the highest quality.
fn preferred<T>(header: &str, know: impl Fn(&str) -> Option<T>) -> Option<(T, f32)> {
    let known = qualities(header).filter(|(_, q)| *q > 0.0).filter_map(|(name, q)| Some((know(name)?, q)));
    known.reduce(|best, offer| if offer.1 > best.1 { offer } else { best })
}
