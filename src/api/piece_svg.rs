//! A picture of one piece.

use super::context::Context;
use super::error::{Code, Result};
use super::reply::{Media, Reply};
use crate::board::Color;
use crate::game::Variant;
use crate::render::svg;
use crate::text::{Lang, Message, unknown};

pub fn piece_svg(variant: &Variant, color: &str, id: &str, context: &Context) -> Result<Reply> {
    let refuse = |field, what, name, known: &[&str]| {
        Code::NotFound.saying(field, &unknown(Message::new(what), name, known), Lang::En)
    };
    let side = Color::parse(color).ok_or_else(|| refuse("color", "what-color", color, &Color::BOTH.map(Color::id)))?;
    let (spec, ids): (_, Vec<_>) = (variant.spec, variant.spec.pieces.iter().map(|piece| piece.id).collect());
    let piece = spec
        .pieces
        .iter()
        .find(|piece| piece.id.eq_ignore_ascii_case(id))
        .ok_or_else(|| refuse("piece", "what-piece", id, &ids))?;
    let localizer = spec.localizer(context.lang);
    Ok(match context.plain_text {
        true => Reply::new(Media::Text, context.lang.wrap(&localizer.format(&piece.description()), "")),
        false => Reply::new(Media::Svg, svg::piece(piece, side, localizer)),
    })
}
