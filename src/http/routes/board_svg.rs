use super::legal_moves::{origin, square};
use super::{Answer, Doc, Route, text};
use crate::board::token::{Form, read_move};
use crate::board::{Color, SquareSet};
use crate::catalog::Table;
use crate::http::call::Call;
use crate::http::input::fields::{FROM, MOVES, OPTIONS, PARTIAL, POSITION};
use crate::http::input::{Field, Input, Shape};
use crate::http::problem::{Code, Problem, Result};
use crate::http::reply::{Reply, TEXT};
use crate::http::wire::State;
use crate::render::svg::{self, View};
use crate::rulebook::quote;

const ORIENTATION: Field =
    Field::optional("orientation", Shape::Choice(&["white", "black"]), "The side at the bottom.");
const LAST_MOVE: Field = Field::optional(
    "last_move",
    Shape::Text,
    "A move whose squares are lit. The default is what the last of `moves` changed.",
);
const HIGHLIGHT: Field = Field::optional("highlight", Shape::List, "Squares to light in red, such as a violation's.");

pub const ROUTE: Route = Route {
    fields: &[POSITION, MOVES, OPTIONS, PARTIAL, FROM, ORIENTATION, LAST_MOVE, HIGHLIGHT],
    doc: Some(Doc {
        tag: "positions",
        summary: "Draw a position",
        description: "An SVG with coordinates, the last move, check and the game's marks. `from` shows that piece's \
            targets, and `partial` the board after those steps. Each square is a `rect` with `data-square`.",
        answer: Answer::Media("image/svg+xml"),
        example: r#"{"position": "7k/8/8/8/8/8/4P3/K7 w", "from": "e2"}"#,
    }),
    ..Route::get("board_svg", "/v1/{variant}/board.svg", handle)
};

fn handle(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|input, voice| {
        let speaker = variant.speaker(voice.lang);
        let partial = input.filled_text(&PARTIAL)?;
        let mut state = input.game_state(variant, &call.limits)?;
        let last = state.moves.len().saturating_sub(1);
        state.play(0, last, speaker)?;
        let before = state.table.referee.grid();
        state.play(last, last + 1, speaker)?;
        let table = &state.table;

        let bad_partial = |violation: Box<_>| Problem::bad_partial(&violation, speaker);
        let scene = table.referee.scene(partial.as_deref()).map_err(bad_partial)?;
        let selected = origin(input, table)?;
        let mut targets = SquareSet::default();
        if selected.is_some() {
            let menu = table.referee.menu(partial.as_deref(), selected).map_err(bad_partial)?;
            targets.extend(menu.choices().iter().filter_map(|choice| choice.facts.to));
        }
        let view = View {
            orientation: input.parsed(&ORIENTATION, "white or black", Color::parse)?.unwrap_or(Color::White),
            last_move: last_move(input, table)?.unwrap_or_else(|| before.differences(&table.referee.grid())),
            highlighted: highlighted(input, table)?,
            selected,
            targets,
        };
        if voice.plain_text {
            return Ok(Reply::new(
                TEXT,
                text::state_after(table, partial.as_deref(), &State::new(table, speaker), speaker),
            ));
        }
        let picture = Reply::new("image/svg+xml", svg::board(&scene, &view, speaker));
        Ok(picture.with_headers(&[("content-security-policy", "default-src 'none'")]))
    })
}

/// The squares that the move names. It is not judged: the position before it is not known.
fn last_move(input: &Input, table: &Table) -> Result<Option<SquareSet>> {
    let Some(text) = input.filled_text(&LAST_MOVE)? else { return Ok(None) };
    let mut tokens = Vec::new();
    read_move(&text, &table.variant.spec.dialect, table.referee.grid().size(), &mut tokens)
        .map_err(|_| Code::UnreadableMove.at(LAST_MOVE.name, format!("{} is no move on this board.", quote(&text))))?;
    let squares = tokens.iter().flat_map(|token| match token.form {
        Form::Castling => [None, None],
        Form::Plain { from, to } => [Some(from), Some(to)],
        Form::Short { to, .. } => [None, Some(to)],
        Form::Special { first, second, .. } => [Some(first), second],
    });
    Ok(Some(squares.flatten().collect()))
}

fn highlighted(input: &Input, table: &Table) -> Result<SquareSet> {
    let named = input.value(&HIGHLIGHT).map(|value| value.list(HIGHLIGHT.name, usize::from(u16::MAX))).transpose()?;
    named.iter().flatten().map(|text| square(text, HIGHLIGHT.name, table)).collect()
}
