//! An end from outside the board, as a request gives it.

use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;

use super::error::{Code, Result};
use super::input::{Scalar, decode_object, one_of};
use crate::game::OutsideEnding;
use crate::text::quote;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    #[schema(schema_with = kinds)]
    kind: String,
    #[schema(schema_with = sides)]
    by: Option<String>,
}

fn kinds() -> Object {
    one_of(&OutsideEnding::KINDS, "How the game ended.")
}

fn sides() -> Object {
    one_of(&["white", "black"], "Who resigned, forfeited or ran out of time. An agreement has none.")
}

/// An [`Ending`], or for forms the text of the PGN tag: `timeout white`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct EndingField(Box<RawValue>);

impl EndingField {
    pub fn read(&self) -> Result<OutsideEnding> {
        let (ending, given) = if self.0.get().starts_with('{') {
            let Ending { kind, by } = decode_object(&self.0, "ending")?;
            let given = format!("{} by {}", quote(&kind), by.as_deref().map_or("nobody".into(), quote));
            (OutsideEnding::from_parts(&kind, by.as_deref()), given)
        } else {
            let text = Scalar::deserialize(&*self.0).map_or_else(|_| self.0.get().into(), |scalar| scalar.text);
            (OutsideEnding::parse(&text), quote(&text))
        };
        let wanted = OutsideEnding::FORMS;
        ending.ok_or_else(|| Code::InvalidRequest.at("ending", format!("\"ending\" must be {wanted}, not {given}.")))
    }
}
