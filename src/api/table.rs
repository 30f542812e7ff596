//! The table of operations. HTTP, a batch and [`call`](super::call) all go through it.

use super::answer::reply::IntoReply;
use super::operation::{Call, Operation};
use super::operations::{
    adjudicate, audit, batch, board_svg, legal_moves, piece_svg, position, repair, replay, rules, square,
};
use super::operations::{fix, forced_win, incident, infer, suggest, variants, winnable};
use super::request::input::Takes;
#[cfg(feature = "server")]
use super::{answer::reply::Media, operation::Work};

/// Each line is the function that answers, and then the path, what it takes, its work and its media.
macro_rules! operations {
    ($($module:ident::$function:ident: $path:literal, $takes:ident, $work:ident, $media:ident;)*) => {
        pub static OPERATIONS: &[Operation] = &[$(Operation {
            #[cfg(feature = "server")]
            name: stringify!($function),
            path: $path,
            takes: Takes::$takes,
            #[cfg(feature = "server")]
            work: Work::$work,
            #[cfg(feature = "server")]
            media: Media::$media,
            run: |call, context| Ok($module::$function(Call { table: OPERATIONS, ..call }, context)?.into_reply(context)),
        }),*];

        /// What the operations' comments and types say of them.
        #[cfg(feature = "server")]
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
    forced_win::forced_win: "{variant}/forced-win", Fields, Bulk, Json;
    suggest::suggest: "{variant}/suggest", Fields, Bulk, Json;
    incident::incident: "{variant}/incident", Document, Live, Json;
    replay::replay: "{variant}/replay", Document, Live, Json;
    repair::repair: "{variant}/repair", Document, Bulk, Json;
    infer::infer: "{variant}/infer", Fields, Live, Json;
    board_svg::board_svg: "{variant}/board.svg", Query, Live, Svg;
    piece_svg::piece_svg: "{variant}/pieces/{color}/{piece}.svg", Query, Live, Svg;
    rules::rules: "{variant}/rules", Query, Live, Json;
    rules::rule: "{variant}/rules/{id}", Query, Live, Json;
    batch::batch: "batch", Document, Bulk, Json;
    audit::pgn: "pgn", File, Bulk, Json;
    fix::fix: "pgn/fix", File, Bulk, Json;
    variants::variants: "variants", Query, Live, Json;
    variants::variant: "{variant}", Query, Live, Json;
}
