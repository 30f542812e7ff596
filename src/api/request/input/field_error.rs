//! What is wrong with a request's fields, and where. serde reports each kind of fault through a method of its own.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

use crate::api::error::{Code, Error};
use crate::text::{Lang, Message, echo, keys, unknown};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub struct FieldError {
    /// The way from the request down to the value at fault.
    pub path: Vec<Place>,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Place {
    Field(String),
    Index(usize),
}

#[derive(Debug)]
pub enum Fault {
    Unknown {
        name: String,
        known: &'static [&'static str],
    },
    /// The rest of a sentence that begins with the value's name, such as "is missing".
    Invalid(String),
}

impl FieldError {
    pub fn invalid(complaint: impl fmt::Display) -> Self {
        Self { path: Vec::new(), fault: Fault::Invalid(complaint.to_string()) }
    }

    pub fn missing() -> Self {
        Self::invalid("is missing")
    }

    pub fn within(mut self, place: Place) -> Self {
        self.path.insert(0, place);
        self
    }

    pub fn in_field(self, name: &str) -> Self {
        self.within(Place::Field(echo(name)))
    }
}

impl de::Error for FieldError {
    /// The field types word their complaints to follow a name: "must be white or black".
    fn custom<T: fmt::Display>(complaint: T) -> Self {
        Self::invalid(complaint)
    }

    /// It names the kind of value and never the value, which may be of any length.
    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Map => "an object",
            Unexpected::Seq => "an array",
            Unexpected::Str(_) => "a string",
            Unexpected::Bool(_) => "a boolean",
            Unexpected::Unit => "null",
            _ => "a number",
        };
        Self::invalid(format_args!("must be {wanted}, not {found}"))
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self { path: Vec::new(), fault: Fault::Unknown { name: name.into(), known } }
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::invalid("is given twice").in_field(name)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::missing().in_field(name)
    }
}

impl From<FieldError> for Error {
    fn from(FieldError { path, fault }: FieldError) -> Self {
        let complaint = match fault {
            Fault::Unknown { name, known } => return unknown_field(&name, known),
            Fault::Invalid(complaint) => complaint,
        };
        let (field, inner) = match path.as_slice() {
            [Place::Field(field), inner @ ..] => (field.as_str(), inner),
            inner => ("body", inner),
        };
        let inner = inner.iter().map(|place| match place {
            Place::Field(name) => format!(".{name}"),
            Place::Index(index) => format!("[{index}]"),
        });
        Code::InvalidRequest.at(field, format!("\"{field}{}\" {complaint}.", inner.collect::<String>()))
    }
}

pub fn unknown_field(name: &str, known: &[&str]) -> Error {
    // serde lists aliases too, and one name for a field is enough.
    let known: Vec<_> = known.iter().copied().filter(|field| *field != "fen").collect();
    Code::InvalidRequest.saying(name, &unknown(Message::new(keys::WHAT_FIELD), name, &known), Lang::En)
}
