//! A list that is serialized while its items are still being made.

use std::cell::Cell;

use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

type Fill<'a, T> = Box<dyn FnOnce(&mut dyn FnMut(T)) + 'a>;

/// Each item is written and dropped before the next is made. It can be serialized only once.
pub struct Streamed<'a, T>(Cell<Option<Fill<'a, T>>>);

impl<'a, T> Streamed<'a, T> {
    /// `fill` runs when the serializer comes to the list, and is given a function that adds one item.
    pub fn new(fill: impl FnOnce(&mut dyn FnMut(T)) + 'a) -> Self {
        Self(Cell::new(Some(Box::new(fill))))
    }
}

impl<T: Serialize> Serialize for Streamed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fill = self.0.take().ok_or_else(|| Error::custom("a streamed list was serialized twice"))?;
        let mut list = serializer.serialize_seq(None)?;
        let mut written = Ok(());
        fill(&mut |item| {
            if written.is_ok() {
                written = list.serialize_element(&item);
            }
        });
        written?;
        list.end()
    }
}
