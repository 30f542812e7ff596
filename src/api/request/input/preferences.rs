//! The fields that every route takes.

use serde::Deserialize;

use super::forgiving::Scalar;
use crate::api::context::Context;
use crate::api::schema::{schemas, string};
use crate::notation::letters::Letters;
use crate::text::Lang;

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Preferences {
    /// The language of messages, names and rules. It outranks `Accept-Language`.
    #[param(inline)]
    lang: Option<Language>,
    /// `text` answers for a terminal. It outranks `Accept`.
    #[param(inline)]
    format: Option<Format>,
    /// The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`,
    /// `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    #[param(inline)]
    letters: Option<PieceLetters>,
}

impl Preferences {
    pub const FIELDS: [&str; 3] = ["lang", "format", "letters"];

    pub fn apply(self, context: &mut Context) {
        context.is_lang_asked |= self.lang.is_some();
        context.lang = self.lang.map_or(context.lang, |lang| if lang == Language::Zh { Lang::Zh } else { Lang::En });
        context.plain_text = self.format.map_or(context.plain_text, |format| format == Format::Text);
        context.letters = self.letters.map(|letters| letters.0).or(context.letters);
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Scalar")]
struct PieceLetters(Letters);

schemas! {
    PieceLetters => string().pattern(Some("^(en|de|da|no|sv|fr|es|it|pt|nl|cs|pl|hu|ru|[A-Z]{5})$"));
}

impl TryFrom<Scalar> for PieceLetters {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        value.parse(&Letters::choices(), Letters::parse).map(Self)
    }
}

#[derive(PartialEq, Deserialize, utoipa::ToSchema)]
#[serde(try_from = "Scalar", rename_all = "lowercase")]
enum Language {
    En,
    Zh,
}

impl TryFrom<Scalar> for Language {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        Ok(match value.parse("en or zh", Lang::parse)? {
            Lang::En => Self::En,
            Lang::Zh => Self::Zh,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, utoipa::ToSchema)]
#[serde(try_from = "Scalar", rename_all = "lowercase")]
enum Format {
    Json,
    Text,
}

impl TryFrom<Scalar> for Format {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        value.choose("json or text", &[("json", Self::Json), ("text", Self::Text)])
    }
}
