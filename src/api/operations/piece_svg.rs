//! A picture of one piece.

use crate::api::answer::reply::{Media, Reply};
use crate::api::context::Context;
use crate::api::error::{Code, Result};
use crate::api::operation::Call;
use crate::api::request::input::NoFields;
use crate::board::Color;
use crate::render::svg;
use crate::text::{Lang, Message, keys, unknown};

/// Draw one piece
///
/// An SVG of 48×48 on a clear ground, for a frontend's own board.
#[utoipa::path(get, path = "/v1/{variant}/pieces/{color}/{piece}.svg", tag = "positions",
    params(("color" = String, Path, description = "`white` or `black`.", example = "white"),
        ("piece" = String, Path, description = "The id of a piece.", example = "knight")),
    responses((status = OK, content_type = "image/svg+xml", body = String)))]
pub fn piece_svg(call: Call, context: &mut Context) -> Result<Reply> {
    let (color, id) = (call.names[0], call.names[1]);
    let (variant, NoFields {}) = call.read(context)?;
    let refuse = |field, what, name, known: &[&str]| {
        Code::NotFound.saying(field, &unknown(Message::new(what), name, known), Lang::En)
    };
    let side =
        Color::parse(color).ok_or_else(|| refuse("color", keys::WHAT_COLOR, color, &Color::BOTH.map(Color::id)))?;
    let (spec, ids): (_, Vec<_>) = (variant.spec, variant.spec.pieces.iter().map(|piece| piece.id).collect());
    let piece = spec
        .pieces
        .iter()
        .find(|piece| piece.id.eq_ignore_ascii_case(id))
        .ok_or_else(|| refuse("piece", keys::WHAT_PIECE, id, &ids))?;
    let localizer = spec.localizer(context.lang);
    Ok(if context.plain_text {
        Reply::new(Media::Text, context.lang.wrap(&localizer.format(&piece.description()), ""))
    } else {
        Reply::new(Media::Svg, svg::piece(piece, side, localizer))
    })
}
