//! Writes answers as JSON. They are mostly short names and squares, on which serde_json's search for
//! characters to escape cost more than the ruling. Here that search is folded away for names and
//! vectorised for values; whatever does need escaping, and every number, is still left to serde_json.

use serde::Serialize;
use serde::ser::{Error as _, Impossible, SerializeMap, SerializeSeq, SerializeStruct, Serializer};
use serde_json::{Error, Result, to_writer};

pub fn write(value: &impl Serialize, out: &mut Vec<u8>) -> Result<()> {
    value.serialize(Writer(out))
}

struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    #[inline(always)]
    fn put(self, text: &str) -> Result<()> {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }

    #[inline(always)]
    fn open(self, bracket: u8) -> Result<Members<'a>> {
        self.0.push(bracket);
        Ok(Members(self.0))
    }
}

macro_rules! through_serde_json {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            to_writer(self.0, &value)
        }
    )*};
}

/// The shapes that no answer has.
macro_rules! unsupported {
    ($($method:ident $(<$generic:ident>)? ($($argument:ty),*) -> $output:ty;)*) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $argument),*) -> Result<$output> {
            Err(Error::custom(stringify!($method)))
        }
    )*};
}

type Never = Impossible<(), Error>;
type Name = &'static str;

impl<'a> Serializer for Writer<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Members<'a>;
    type SerializeMap = Members<'a>;
    type SerializeStruct = Members<'a>;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    through_serde_json! {
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_f32: f32, serialize_f64: f64, serialize_bytes: &[u8]
    }

    unsupported! {
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_unit_variant(Name, u32, Name) -> ();
        serialize_newtype_struct<T>(Name, &T) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_tuple(usize) -> Never;
        serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Result<()> {
        if text.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
            return to_writer(self.0, text);
        }
        self.0.push(b'"');
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(b'"');
        Ok(())
    }

    fn serialize_char(self, letter: char) -> Result<()> {
        self.serialize_str(letter.encode_utf8(&mut [0; 4]))
    }

    fn serialize_bool(self, value: bool) -> Result<()> {
        if value { self.put("true") } else { self.put("false") }
    }

    fn serialize_none(self) -> Result<()> {
        self.put("null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Members<'a>> {
        self.open(b'[')
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Members<'a>> {
        self.open(b'{')
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Members<'a>> {
        self.open(b'{')
    }
}

/// An open array or object. Every member is followed by a comma, and the last comma is taken back.
struct Members<'a>(&'a mut Vec<u8>);

impl Members<'_> {
    #[inline(always)]
    fn add(&mut self, value: &(impl Serialize + ?Sized), then: u8) -> Result<()> {
        value.serialize(Writer(self.0)).map(|()| self.0.push(then))
    }

    fn close(self, bracket: u8) -> Result<()> {
        self.0.pop_if(|last| *last == b',');
        self.0.push(bracket);
        Ok(())
    }
}

impl SerializeSeq for Members<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.add(value, b',')
    }

    fn end(self) -> Result<()> {
        self.close(b']')
    }
}

impl SerializeMap for Members<'_> {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.add(key, b':')
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.add(value, b',')
    }

    #[inline(always)]
    fn serialize_entry<K: Serialize + ?Sized, V: Serialize + ?Sized>(&mut self, key: &K, value: &V) -> Result<()> {
        self.serialize_key(key).and_then(|()| self.serialize_value(value))
    }

    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

impl SerializeStruct for Members<'_> {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Result<()> {
        Writer(self.0).serialize_str(name)?;
        self.0.push(b':');
        self.serialize_value(value)
    }

    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn writes_what_serde_json_writes_for_every_kind_of_character() {
        for letter in ('\0'..='\u{a0}').chain(['王', '\u{2028}', '🂡']) {
            for padding in [0, 15, 40] {
                let text = format!("{}{letter}", ",".repeat(padding));
                let value = BTreeMap::from([(text, vec![vec![], vec![Some(letter), None]]), (",".into(), vec![])]);
                let mut out = Vec::new();
                super::write(&value, &mut out).unwrap();
                assert_eq!(out, serde_json::to_vec(&value).unwrap());
            }
        }
    }
}
