//! What an operation is, and one request to it.

use serde::de::DeserializeOwned;
use utoipa::openapi::{KnownFormat, ObjectBuilder, RefOr, Schema, SchemaFormat, Type};
use utoipa::{PartialSchema, ToSchema};

#[cfg(feature = "server")]
use super::answer::reply::Media;
use super::answer::reply::Reply;
use super::context::Context;
use super::error::{Code, Result};
use super::request::input::{Input, Takes};
use crate::game::Variant;

/// Who waits for an operation's answer.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg(feature = "server")]
pub enum Work {
    /// The players of one game, whose clocks may be running.
    Live,
    /// Somebody who has sent many games, or has asked for a search.
    Bulk,
}

pub struct Operation {
    #[cfg(feature = "server")]
    pub name: &'static str,
    /// Its route without `/v1/`. A part in braces stands for any one name.
    pub path: &'static str,
    pub takes: Takes,
    #[cfg(feature = "server")]
    pub work: Work,
    /// What it answers with, unless text is asked for.
    #[cfg(feature = "server")]
    pub media: Media,
    pub run: fn(Call, &mut Context) -> Result<Reply>,
}

impl Operation {
    /// The path after the game's id, for an operation on one game.
    pub fn path_in_a_game(&self) -> Option<&'static str> {
        self.path.strip_prefix("{variant}")
    }

    /// The names that stand for its parts in braces, if the path is its own.
    pub fn names_in<'a>(&self, path: &'a str) -> Option<Vec<&'a str>> {
        let (mut given, mut names) = (path.split('/'), Vec::new());
        for wanted in self.path.split('/') {
            let part = given.next()?;
            match wanted.split_once('}') {
                Some((_, extension)) => names.push(part.strip_suffix(extension)?),
                None if part == wanted => {}
                None => return None,
            }
        }
        given.next().is_none().then_some(names)
    }
}

/// One request to an operation.
#[derive(Default)]
pub struct Call<'a> {
    /// The game that the path names.
    pub variant: Option<&'static Variant>,
    /// The other names in the path.
    pub names: &'a [&'a str],
    pub input: Input<'a>,
    pub file: File<'a>,
    /// All the operations, for a batch to choose from. The table fills it in.
    pub table: &'static [Operation],
}

/// The body of a request that takes a file.
#[derive(Default)]
pub struct File<'a> {
    pub bytes: &'a [u8],
    /// The encoding that came with it.
    pub charset: Option<&'a str>,
}

impl PartialSchema for File<'_> {
    fn schema() -> RefOr<Schema> {
        let binary = SchemaFormat::KnownFormat(KnownFormat::Binary);
        ObjectBuilder::new().schema_type(Type::String).format(Some(binary)).into()
    }
}

impl ToSchema for File<'_> {}

impl Call<'_> {
    /// The game, and the request in its type.
    pub fn read<T: DeserializeOwned>(self, context: &mut Context) -> Result<(&'static Variant, T)> {
        let variant = self.variant.ok_or_else(|| Code::InvalidRequest.at("variant", "\"variant\" is missing."))?;
        Ok((variant, self.input.decode(context)?))
    }
}

pub fn find_variant(id: &str, context: &Context) -> Result<&'static Variant> {
    context.catalogue.named(id).map_err(|message| Code::UnknownVariant.saying("variant", &message, context.lang))
}
