//! An end from outside the board, as requests and answers have it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use strum::VariantNames;
use utoipa::openapi::{Object, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::input::{Scalar, decode_object};
use crate::api::error::{Code, Result};
use crate::api::schema::one_of;
use crate::game::{self, EndingParts, StatedEnding};
use crate::text::Lang;

/// An end from outside the board. An ending on the board outranks it, and it is ignored after a violation.
#[derive(Deserialize, Serialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    #[schema(schema_with = kinds)]
    kind: String,
    #[schema(schema_with = sides)]
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<String>,
    /// With `illegal-move`: the move that was tried, as any text.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[schema(schema_with = results)]
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    /// Why, in the arbiter's own words. It may have 1,000 bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

fn kinds() -> Object {
    one_of(game::Ending::VARIANTS, "How the game ended.")
}

fn sides() -> Object {
    one_of(
        &["white", "black"],
        "The side at fault, in a resignation, forfeit, timeout, illegal-move, no-show or disconnect.",
    )
}

fn results() -> Object {
    one_of(&["1-0", "0-1", "1/2-1/2", "0-0"], "With `adjudication`: the result that was awarded.")
}

impl Ending {
    pub fn new(ending: &StatedEnding) -> Self {
        let EndingParts { kind, by, tried, result, reason } = ending.parts();
        let [by, tried, result, reason] = [by, tried, result, reason].map(|part| part.map(String::from));
        Self { kind: kind.into(), by, tried, result, reason }
    }

    fn parts(&self) -> EndingParts<'_> {
        EndingParts {
            kind: &self.kind,
            by: self.by.as_deref(),
            tried: self.tried.as_deref(),
            result: self.result.as_deref(),
            reason: self.reason.as_deref(),
        }
    }
}

/// An [`Ending`], or for forms the text of the PGN tag: `timeout white`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct EndingField(Box<RawValue>);

impl PartialSchema for EndingField {
    fn schema() -> RefOr<Schema> {
        Ending::schema()
    }
}

/// In JSON, only the object is described.
impl ToSchema for EndingField {
    fn name() -> Cow<'static, str> {
        Ending::name()
    }
}

impl EndingField {
    /// An empty form field is no ending.
    pub fn read(&self, lang: Lang) -> Result<Option<StatedEnding>> {
        let (ending, given) = if self.0.get().starts_with('{') {
            let ending: Ending = decode_object(&self.0, "ending")?;
            (StatedEnding::from_parts(ending.parts()), ending.parts().to_string())
        } else {
            let text = Scalar::deserialize(&*self.0).map_or_else(|_| self.0.get().into(), |scalar| scalar.text);
            (text.parse().ok(), text)
        };
        if ending.is_none() && self.0.get() != "\"\"" {
            return Err(Code::InvalidRequest.saying("ending", &StatedEnding::unknown(&given), lang));
        }
        Ok(ending)
    }
}
