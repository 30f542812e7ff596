//! One schema for each of the library's value types. The types of requests have theirs where they are declared.
//!
//! Sets such as the outcomes are plain strings and no enums, so that a client that was generated today takes the values
//! of tomorrow.

use strum::VariantNames;
use utoipa::openapi::schema::{Object, ObjectBuilder, Type};

use crate::arbiter::ResultCheck;
use crate::board::{Color, Kind, Piece, Square, SquareSet};
use crate::game::{GameResult, OutcomeReason, WarningKind};
use crate::rules;

/// Gives each type its schema. The document writes it out wherever the type is used, so its name there is never seen.
macro_rules! schemas {
    ($($name:ty => $schema:expr;)*) => {$(
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $schema.into()
            }
        }

        impl utoipa::ToSchema for $name {
            // With its path, since the library and the answers both have a `Step`.
            fn name() -> std::borrow::Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }
        }
    )*};
}
pub(crate) use schemas;

schemas! {
    Square => string();
    SquareSet => Vec::<String>::schema();
    Color => string();
    Kind => string();
    Piece => string();
    rules::Step => string();
    rules::Move => string();
    GameResult => string();
    OutcomeReason => string();
    ResultCheck => string();
    WarningKind => string().description(Some(format!("An open set: `{}`.", WarningKind::VARIANTS.join("`, `"))));
}

pub fn string() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

/// The schema of a field that takes one of these words.
pub fn one_of(choices: &[&str], description: &str) -> Object {
    string().enum_values(Some(choices.iter().copied())).description(Some(description)).build()
}
