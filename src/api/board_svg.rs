//! A picture of a position.

use super::context::Context;
use super::error::{Code, Error, Result};
use super::input::{List, Side, filled};
use super::operation::Call;
use super::reply::{Media, Reply};
use super::state_request::{read_square, request_with_state};
use crate::board::token::{Form, read_move};
use crate::board::{Color, SquareSet};
use crate::game::Game;
use crate::render::svg::View;
use crate::render::{svg, text};
use crate::text::{Lang, Message, quote};

request_with_state! {
    pub struct BoardRequest {
        /// The steps of the move chosen so far, joined by `/`.
        partial: Option<String>,
        /// A square, whose piece's targets are shown.
        from: Option<String>,
        /// The side at the bottom.
        #[cfg_attr(feature = "openapi", param(inline))]
        orientation: Option<Side>,
        /// A move whose squares are lit. The default is what the last of `moves` changed.
        last_move: Option<String>,
        /// Squares to light in red, such as a violation's. Separate them with spaces or commas.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
        #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
        highlight: Option<List>,
    }
}

/// Draw a position
///
/// An SVG with coordinates, the last move, check and the game's marks. `from` shows that piece's targets, and
/// `partial` the board after those steps. Each square is a `rect` with `data-square`.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/v1/{variant}/board.svg", tag = "positions", params(BoardRequest, super::options::Options),
    responses((status = OK, content_type = "image/svg+xml", body = String))))]
pub fn board_svg(call: Call, context: &mut Context) -> Result<Reply> {
    let (variant, request) = call.read::<BoardRequest>(context)?;
    let mut started = request.state().start(variant, context)?;
    let last = started.moves.len().saturating_sub(1);
    started.play(0..last, None, context)?;
    let before_last = started.game.board().grid();
    started.play(last..started.moves.len(), None, context)?;
    let game = started.conclude(context)?;
    let (game, lang, partial) = (&*game, context.lang, filled(&request.partial));
    let bad_partial = |violation: Box<_>| Error::bad_partial(&violation, variant.spec, lang);
    let scene = game.snapshot_after(partial, None).map_err(bad_partial)?.scene();
    let selected = filled(&request.from).map(|text| read_square(text, "from", game, lang)).transpose()?;
    let mut targets = SquareSet::default();
    if selected.is_some() {
        let steps = game.legal_steps(partial, selected).map_err(bad_partial)?;
        targets.extend(steps.describe().iter().filter_map(|step| step.facts.to));
    }
    let highlighted = request.highlight.iter().flat_map(List::items);
    let view = View {
        orientation: request.orientation.map_or(Color::White, Color::from),
        last_move: match filled(&request.last_move) {
            Some(text) => squares_named(text, game, lang)?,
            None => before_last.differences(&game.board().grid()),
        },
        highlighted: highlighted.map(|text| read_square(text, "highlight", game, lang)).collect::<Result<_>>()?,
        selected,
        targets,
    };
    Ok(if context.plain_text {
        Reply::new(Media::Text, text::state(game, &scene, lang))
    } else {
        Reply::new(Media::Svg, svg::board(&scene, &view, variant.spec, lang))
    })
}

/// The move is not judged: the position before it is not known.
fn squares_named(text: &str, game: &dyn Game, lang: Lang) -> Result<SquareSet> {
    let mut tokens = Vec::new();
    read_move(&game.in_any_letters(text), &game.spec().dialect, game.board().grid().size(), &mut tokens).map_err(
        |_| Code::UnreadableMove.saying("last_move", &Message::new("no-such-move").with("text", quote(text)), lang),
    )?;
    let squares = tokens.iter().flat_map(|token| match token.form {
        Form::Castling(wing) => {
            game.spec().castling.map_or([None; 2], |squares| squares(!game.board().turn(), wing).map(Some))
        }
        Form::Plain { from, to } => [Some(from), Some(to)],
        Form::Short { to, .. } => [None, Some(to)],
        Form::Files { .. } => [None, None],
        Form::Special { first, second, .. } => [Some(first), second],
    });
    Ok(squares.flatten().collect())
}
