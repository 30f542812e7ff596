//! Wrappers that take less than serde would.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A struct from an object alone. serde would also take an array of its fields in their order.
pub struct Object<T>(pub T);

/// An array of structs, which is refused at the item that is one too many.
pub struct Objects<T, const LIMIT: usize>(pub Vec<T>);

struct VisitorOf<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(VisitorOf::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for VisitorOf<Object<T>> {
    type Value = Object<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Object)
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Objects<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(VisitorOf::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for VisitorOf<Objects<T, LIMIT>> {
    type Value = Objects<T, LIMIT>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{LIMIT} objects at most")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Object(item)) = array.next_element()? {
            if items.len() == LIMIT {
                return Err(Error::invalid_length(LIMIT + 1, &self));
            }
            items.push(item);
        }
        Ok(Objects(items))
    }
}
