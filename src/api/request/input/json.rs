//! Hands well-formed JSON to serde's derived code, one value at a time. serde_json does the same, but its errors are only
//! sentences, and a refusal needs the field and the kind of fault.

use std::borrow::Cow;

use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::value::RawValue;

use super::field_error::{FieldError, Place};
use super::forgiving::{BAD_ESCAPE, Text};

type Result<T> = std::result::Result<T, FieldError>;

pub struct Json<'a>(pub &'a RawValue);

impl<'a> Json<'a> {
    /// The items of an array, or the names and values of an object in turn. They are not collected, since a body may
    /// hold millions.
    pub fn parts(&self) -> impl Iterator<Item = &'a RawValue> + use<'a> {
        let mut rest = self.0.get();
        std::iter::from_fn(move || {
            rest = rest.trim_ascii_start().strip_prefix(['[', '{', ',', ':'])?.trim_ascii_start();
            let part = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?;
            rest = &rest[part.get().len()..];
            Some(part)
        })
    }

    fn text(&self) -> Result<Cow<'a, str>> {
        serde_json::from_str(self.0.get()).map(|Text(text)| text).map_err(|_| FieldError::invalid(BAD_ESCAPE))
    }

    fn members(&self) -> impl Iterator<Item = Result<(Cow<'a, str>, &'a RawValue)>> + use<'a> {
        let mut parts = self.parts();
        std::iter::from_fn(move || {
            let (name, value) = (parts.next()?, parts.next()?);
            Some(Json(name).text().map(|name| (name, value)))
        })
    }
}

impl<'a> Deserializer<'a> for Json<'a> {
    type Error = FieldError;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.0.get() {
            "null" => visitor.visit_unit(),
            "true" => visitor.visit_bool(true),
            "false" => visitor.visit_bool(false),
            json if json.starts_with('"') => match self.text()? {
                Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
                Cow::Owned(text) => visitor.visit_string(text),
            },
            json if json.starts_with('[') => visitor.visit_seq(Array(self.parts().enumerate())),
            json if json.starts_with('{') => visitor.visit_map(Object::new(self.members())),
            number => match (number.parse(), number.parse()) {
                (Ok(whole), _) => visitor.visit_u64(whole),
                (_, Ok(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.parse().map_err(unreadable)?),
            },
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.0.get() == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    /// Left to serde_json, so that a field may be a `RawValue`.
    fn deserialize_newtype_struct<V: Visitor<'a>>(self, name: &'static str, visitor: V) -> Result<V::Value> {
        self.0.deserialize_newtype_struct(name, visitor).map_err(unreadable)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.0.deserialize_enum(name, variants, visitor).map_err(unreadable)
    }

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

fn unreadable(cause: impl std::fmt::Display) -> FieldError {
    FieldError::invalid(format_args!("cannot be read: {cause}"))
}

struct Array<I>(I);

impl<'a, I: Iterator<Item = (usize, &'a RawValue)>> SeqAccess<'a> for Array<I> {
    type Error = FieldError;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Json(item)).map(Some).map_err(|error| error.within(Place::Index(index)))
    }
}

/// Names with their values: a request, or an object within one.
pub struct Object<'a, I> {
    members: I,
    current: (Cow<'a, str>, &'a RawValue),
}

impl<I> Object<'_, I> {
    pub fn new(members: I) -> Self {
        Self { members, current: (Cow::default(), RawValue::NULL) }
    }
}

impl<'a, I: Iterator<Item = Result<(Cow<'a, str>, &'a RawValue)>>> MapAccess<'a> for Object<'a, I> {
    type Error = FieldError;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Some(member) = self.members.next() else { return Ok(None) };
        self.current = member?;
        seed.deserialize(self.current.0.as_ref().into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value> {
        let (name, value) = &self.current;
        // Null stands for a field that is left out.
        let blame = |error| if value.get() == "null" { FieldError::missing() } else { error }.in_field(name);
        seed.deserialize(Json(value)).map_err(blame)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn it_reads_what_serde_json_reads() {
        for json in [
            "[]",
            "{ }",
            "[[],{},[[1]],[ ]]",
            "[ 1 ,-2,\n3.5e1\t, 18446744073709551616,true,false,null ]",
            r#"{"a" : "x,]\"y", "\u0062:": {"c":["é", "\n"]} , "":0}"#,
        ] {
            let read = Value::deserialize(Json(serde_json::from_str(json).unwrap())).unwrap();
            assert_eq!(read, serde_json::from_str::<Value>(json).unwrap());
        }
    }
}
