//! A picture of a position.

use crate::api::answer::reply::{Media, Reply};
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::Call;
use crate::api::request::input::{CountTo, Flag, List, Side, filled};
use crate::api::request::state_request::{read_square, request_with_state};
use crate::board::{Color, Size, Square, SquareSet};
use crate::game::{Diagram, Game, Variant};
use crate::notation::move_text::read_move;
use crate::notation::token::Form;
use crate::render::svg::View;
use crate::render::{svg, text};
use crate::rules::{Details, read_diagram};
use crate::text::{Lang, Message, keys, quote};

const MAX_ARROWS: usize = 64;

type Pixels = CountTo<4096>;

request_with_state! {
    pub struct BoardRequest {
        /// The steps of the move chosen so far, joined by `/`.
        partial: Option<String>,
        /// A square, whose piece's targets are shown.
        from: Option<String>,
        /// The side at the bottom.
        #[param(inline)]
        orientation: Option<Side>,
        /// A move whose squares are lit. The default is what the last of `moves` changed.
        last_move: Option<String>,
        /// Squares to light in red, such as a violation's. Separate them with spaces or commas.
        #[param(inline)]
        highlight: Option<List>,
        /// Arrows, each as two squares such as `e2e4`. Separate them with spaces or commas. 64 at most.
        #[param(inline)]
        arrows: Option<List>,
        /// The picture's width in pixels.
        #[param(inline)]
        size: Option<Pixels>,
        /// Draws the placement of `position` as it is, whatever its size, without validating it.
        #[param(inline)]
        diagram: Option<Flag>,
    }
}

/// Draw a position
///
/// An SVG with coordinates, the last move, check and the game's marks. `from` shows that piece's targets, and
/// `partial` the board after those steps. Each square is a `rect` with `data-square`.
#[utoipa::path(get, path = "/v1/{variant}/board.svg", tag = "positions", params(BoardRequest),
    responses((status = OK, content_type = "image/svg+xml", body = String)))]
pub fn board_svg(call: Call, context: &mut Context) -> Result<Reply> {
    let (variant, request) = call.read::<BoardRequest>(context)?;
    if Flag::is_set(request.diagram) {
        return any_placement(variant, &request, context);
    }
    let mut started = request.state().start(variant, context)?;
    let last = started.moves.len().saturating_sub(1);
    started.play(0..last, None, context)?;
    let before_last = started.game.board();
    started.play(last..started.moves.len(), None, context)?;
    let game = started.conclude(context)?;
    let (game, lang, partial) = (&game, context.lang, filled(&request.partial));
    let turn = game.turn_after(partial, None).map_err(|violation| Error::bad_partial(&violation, variant, lang))?;
    let diagram = turn.diagram();
    let selected =
        filled(&request.from).map(|text| read_square(text, "from", diagram.grid.size(), lang)).transpose()?;
    let of_selected = turn.steps().into_iter().filter(|step| selected.is_some() && step.from == selected);
    let targets = of_selected.filter_map(|step| step.to).collect();
    let last_move = match filled(&request.last_move) {
        Some(text) => squares_named(text, game, lang)?,
        None => before_last.differences(&game.board()),
    };
    let view = View { last_move, selected, targets, ..request.view(diagram.grid.size(), lang)? };
    Ok(if context.plain_text {
        Reply::new(Media::Text, text::state(game, &diagram, lang))
    } else {
        Reply::new(Media::Svg, svg::board(&diagram, &view, variant.spec, lang))
    })
}

/// A picture of a placement that need not be a position of the game.
fn any_placement(variant: &Variant, request: &BoardRequest, context: &Context) -> Result<Reply> {
    let (spec, lang) = (variant.spec, context.lang);
    let needing_a_game = [
        ("moves", request.moves.is_some()),
        ("ending", request.ending.is_some()),
        ("partial", request.partial.is_some()),
        ("from", request.from.is_some()),
    ];
    if let Some((field, _)) = needing_a_game.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Code::InvalidRequest.saying(field, &Message::new(keys::DIAGRAM_WITH).with("field", field), lang));
    }
    let text = variant.position_text(request.position.as_ref().map(|position| position.text.as_str()));
    let grid = text.and_then(|text| read_diagram(text.as_deref().unwrap_or(variant.start()), spec));
    let grid = grid.map_err(|error| Error::invalid_position(&error, spec.localizer(lang)))?;
    let mut view = request.view(grid.size(), lang)?;
    if let Some(text) = filled(&request.last_move) {
        view.last_move.extend(read_arrow(text, "last_move", grid.size(), lang)?);
    }
    let diagram = Diagram { grid, details: Details::default(), facts: Vec::new(), check: None };
    Ok(if context.plain_text {
        Reply::new(Media::Text, text::board(&diagram, spec.localizer(lang)))
    } else {
        Reply::new(Media::Svg, svg::board(&diagram, &view, spec, lang))
    })
}

impl BoardRequest {
    /// The part of the view that needs no game.
    fn view(&self, size: Size, lang: Lang) -> Result<View> {
        let (highlighted, arrows) =
            (self.highlight.iter().flat_map(List::items), self.arrows.iter().flat_map(List::items));
        let arrows: Vec<_> =
            arrows.take(MAX_ARROWS + 1).map(|text| read_arrow(text, "arrows", size, lang)).collect::<Result<_>>()?;
        if arrows.len() > MAX_ARROWS {
            return Err(Code::InvalidRequest.at("arrows", format!("\"arrows\" may have {MAX_ARROWS} at most.")));
        }
        Ok(View {
            orientation: self.orientation.map_or(Color::White, Color::from),
            highlighted: highlighted.map(|text| read_square(text, "highlight", size, lang)).collect::<Result<_>>()?,
            arrows,
            width: self.size.map(|size| size.0 as u32),
            last_move: SquareSet::default(),
            selected: None,
            targets: SquareSet::default(),
        })
    }
}

/// Reads two squares, as in `e2e4` or `e2-e4`.
fn read_arrow(text: &str, field: &str, size: Size, lang: Lang) -> Result<[Square; 2]> {
    let lower = text.trim().to_ascii_lowercase();
    let square = |text: &str| Square::parse(text.trim_end_matches('-')).filter(|&square| size.contains(square));
    let halves = lower.rfind(char::is_alphabetic).map(|second| lower.split_at(second));
    let arrow = halves.and_then(|(from, to)| Some([square(from)?, square(to)?])).filter(|[from, to]| from != to);
    arrow.ok_or_else(|| {
        Code::UnreadableMove.saying(field, &Message::new(keys::NO_SUCH_ARROW).with("text", quote(text)), lang)
    })
}

/// The move is not judged: the position before it is not known.
fn squares_named(text: &str, game: &Game, lang: Lang) -> Result<SquareSet> {
    let mut tokens = Vec::new();
    read_move(&game.free_of_letters(text), &game.spec().dialect, game.size(), &mut tokens).map_err(|_| {
        Code::UnreadableMove.saying("last_move", &Message::new(keys::NO_SUCH_MOVE).with("text", quote(text)), lang)
    })?;
    let squares = tokens.iter().flat_map(|token| match token.form {
        Form::Castling(wing) => game.spec().castling.map_or([None; 2], |squares| squares(!game.turn(), wing).map(Some)),
        Form::Plain { from, to } => [Some(from), Some(to)],
        Form::Short { to, .. } => [None, Some(to)],
        Form::Files { .. } => [None, None],
        Form::Special { first, second, .. } => [Some(first), second],
    });
    Ok(squares.flatten().collect())
}
