//! Field types that take what people send: a number as a string, a list as one string.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use utoipa::openapi::{KnownFormat, ObjectBuilder, RefOr, Schema, SchemaFormat, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::schema::{schemas, string};
use crate::board::Color;
use crate::notation::Breaks;
use crate::text::quote;

/// The one way in which a string of well-formed JSON can be no text.
pub const BAD_ESCAPE: &str = "cannot be read: a \\u escape in it is half of a character";

/// The text, unless it is blank. An empty form field means the same as none.
pub fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}

/// A string that borrows from the body unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// A string, or the text of any other JSON value, so that `3` and `"3"` read alike.
pub struct Scalar {
    pub text: String,
    pub is_container: bool,
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        let text = if json.starts_with('"') {
            serde_json::from_str(json).map_err(|_| Error::custom(BAD_ESCAPE))?
        } else {
            json.into()
        };
        Ok(Self { text, is_container: json.starts_with(['{', '[']) })
    }
}

impl Scalar {
    /// `wanted` says what `parse` takes.
    pub fn parse<T>(&self, wanted: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, String> {
        parse(self.text.trim()).ok_or_else(|| format!("must be {wanted}, not {}", quote(&self.text)))
    }

    /// Takes a number in this range. `usize::MAX` stands for no bound.
    pub fn whole_number(&self, range: RangeInclusive<usize>) -> Result<usize, String> {
        let wanted = match *range.end() {
            usize::MAX => format!("a whole number from {} up", range.start()),
            most => format!("a whole number from {} to {most}", range.start()),
        };
        // Some JSON libraries write 3 as `3.0`. A number that is too large for `usize` becomes `usize::MAX`.
        let whole = |text: &str| text.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        self.parse(&wanted, |text| whole(text).map(|number| number as usize).filter(|number| range.contains(number)))
    }

    /// Takes one of the words, in any case.
    pub fn choose<T: Copy>(&self, wanted: &str, words: &[(&str, T)]) -> Result<T, String> {
        self.parse(wanted, |text| words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|found| found.1))
    }
}

/// Position text, or the number of a Chess960 start.
pub struct PositionText {
    pub text: String,
    /// Whether it was sent as a JSON number, which the other variants refuse as the wrong type.
    pub is_a_number: bool,
}

impl<'de> Deserialize<'de> for PositionText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PositionVisitor)
    }
}

schemas! { PositionText => string(); }

struct PositionVisitor;

impl Visitor<'_> for PositionVisitor {
    type Value = PositionText;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<PositionText, E> {
        Ok(PositionText { text: text.into(), is_a_number: false })
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<PositionText, E> {
        Ok(PositionText { text: number.to_string(), is_a_number: true })
    }
}

/// A whole number from 1 up.
pub type Count = CountTo<{ usize::MAX }>;

/// A whole number from 1 to `MOST`. A field names it by an alias, since utoipa would take the number for a type.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
pub struct CountTo<const MOST: usize>(pub usize);

impl<const MOST: usize> PartialSchema for CountTo<MOST> {
    fn schema() -> RefOr<Schema> {
        let number =
            ObjectBuilder::new().schema_type(Type::Integer).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
        number.minimum(Some(1)).maximum((MOST < usize::MAX).then_some(MOST)).into()
    }
}

impl<const MOST: usize> ToSchema for CountTo<MOST> {
    fn name() -> Cow<'static, str> {
        format!("CountTo{MOST}").into()
    }
}

impl<const MOST: usize> TryFrom<Scalar> for CountTo<MOST> {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        value.whole_number(1..=MOST).map(Self)
    }
}

/// A whole number from 0 up.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
pub struct Seed(pub u64);

schemas! { Seed => u64::schema(); }

impl TryFrom<Scalar> for Seed {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        // It is read as 64 bits on every machine, so that a seed means the same in a browser.
        let seed = |text: &str| text.strip_suffix(".0").unwrap_or(text).parse().ok();
        value.parse("a whole number from 0 up, of 64 bits at most", seed).map(Self)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
pub struct Flag(bool);

schemas! { Flag => bool::schema(); }

impl Flag {
    pub fn is_set(flag: Option<Self>) -> bool {
        flag.is_some_and(|flag| flag.0)
    }
}

impl TryFrom<Scalar> for Flag {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        value.choose("true or false", &[("true", true), ("1", true), ("false", false), ("0", false)]).map(Self)
    }
}

#[derive(Clone, Copy, Deserialize, utoipa::ToSchema)]
#[serde(try_from = "Scalar", rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl TryFrom<Scalar> for Side {
    type Error = String;

    fn try_from(value: Scalar) -> Result<Self, String> {
        value.choose("white or black", &[("white", Self::White), ("black", Self::Black)])
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    static SEPARATORS: Breaks = Breaks::new(b",", &['，']);
    SEPARATORS.words(text)
}

/// Names or squares: an array of strings, or one string with spaces or commas.
pub struct List(String);

impl List {
    pub fn items(&self) -> impl Iterator<Item = &str> {
        split_list(&self.0)
    }
}

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListVisitor)
    }
}

schemas! { List => string(); }

struct ListVisitor;

impl<'de> Visitor<'de> for ListVisitor {
    type Value = List;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of strings")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<List, E> {
        Ok(List(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<List, A::Error> {
        let mut text = String::new();
        while let Some(Text(item)) = array.next_element()? {
            text.extend([&item, ","]);
        }
        Ok(List(text))
    }
}

/// An object's members in their order, repeated ones included. It keeps `LIMIT` of them and one more at most,
/// so that the reader can tell that there were too many before the memory is spent.
pub struct Members<K, V, const LIMIT: usize>(pub Vec<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Members<K, V, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MembersVisitor(PhantomData))
    }
}

struct MembersVisitor<T>(PhantomData<T>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>, const LIMIT: usize> Visitor<'de>
    for MembersVisitor<Members<K, V, LIMIT>>
{
    type Value = Members<K, V, LIMIT>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while members.len() <= LIMIT {
            let Some(member) = map.next_entry()? else { return Ok(Members(members)) };
            members.push(member);
        }
        while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        Ok(Members(members))
    }
}
