//! The table of operations. HTTP, a batch, the commands and [`call`](super::call) all go through it.

use serde::de::DeserializeOwned;

use super::context::Context;
use super::error::{Code, Result};
use super::input::Input;
#[cfg(feature = "server")]
use super::reply::Media;
use super::reply::{IntoReply, Reply};
use super::{adjudicate, audit, batch, board_svg, legal_moves, piece_svg, position, repair, replay, rules, square};
use super::{variants, winnable};
use crate::game::Variant;

/// What an operation's request is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    /// A few short fields, all optional.
    Query,
    /// Fields that may be few or many.
    Fields,
    /// A whole document of fields. An empty one is refused, since a failed export would otherwise pass as a game.
    Document,
    /// A file, and a few short fields beside it.
    File,
}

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

/// Each line is the function that answers, and then the path, what it takes, its work and its media.
macro_rules! operations {
    ($($module:ident::$function:ident: $path:literal, $takes:ident, $work:ident, $media:ident;)*) => {
        pub static OPERATIONS: &[Operation] = &[$(Operation {
            name: stringify!($function),
            path: $path,
            takes: Takes::$takes,
            #[cfg(feature = "server")]
            work: Work::$work,
            #[cfg(feature = "server")]
            media: Media::$media,
            run: |call, context| Ok($module::$function(call, context)?.into_reply(context)),
        }),*];

        /// What the operations' comments and types say of them.
        #[cfg(feature = "openapi")]
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($module::$function),*))]
        pub struct Descriptions;
    };
}

operations! {
    adjudicate::adjudicate: "{variant}/adjudicate", Fields, Live, Json;
    legal_moves::legal_moves: "{variant}/legal-moves", Fields, Live, Json;
    position::position: "{variant}/position", Fields, Live, Json;
    square::square: "{variant}/square", Fields, Live, Json;
    winnable::winnable: "{variant}/winnable", Fields, Bulk, Json;
    replay::replay: "{variant}/replay", Document, Live, Json;
    repair::repair: "{variant}/repair", Document, Bulk, Json;
    board_svg::board_svg: "{variant}/board.svg", Query, Live, Svg;
    piece_svg::piece_svg: "{variant}/pieces/{color}/{piece}.svg", Query, Live, Svg;
    rules::rules: "{variant}/rules", Query, Live, Json;
    rules::rule: "{variant}/rules/{id}", Query, Live, Json;
    batch::batch: "batch", Document, Bulk, Json;
    audit::pgn: "pgn", File, Bulk, Json;
    variants::variants: "variants", Query, Live, Json;
    variants::variant: "{variant}", Query, Live, Json;
}

impl Operation {
    /// The path after the game's id, for an operation on one game.
    pub fn path_in_a_game(&self) -> Option<&'static str> {
        self.path.strip_prefix("{variant}")
    }

    /// The first operation whose path fits, and the names that stand for its parts in braces.
    pub fn at(path: &str) -> Option<(&'static Self, Vec<&str>)> {
        OPERATIONS.iter().find_map(|operation| Some((operation, operation.names_in(path)?)))
    }

    fn names_in<'a>(&self, path: &'a str) -> Option<Vec<&'a str>> {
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
    pub file: &'a [u8],
    /// The encoding that came with the file.
    pub charset: Option<&'a str>,
}

impl Call<'_> {
    /// The game, and the request in its type.
    pub(super) fn read<T: DeserializeOwned>(self, context: &mut Context) -> Result<(&'static Variant, T)> {
        let variant = self.variant.ok_or_else(|| Code::InvalidRequest.at("variant", "\"variant\" is missing."))?;
        Ok((variant, self.input.decode(context)?))
    }
}
