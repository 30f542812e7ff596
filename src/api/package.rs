//! All that the Python and JavaScript packages need, so that they hold no rule and no wording of their own.
//! It is not part of the library's interface.

use serde::Deserialize;
use serde_json::json;

use super::answer::reply::Media;
use super::answer::state::State;
use super::call::{Refusal, default_context, reply};
use super::context::Limits;
use super::error::{Code, Error, isolate};
use super::operation::find_variant;
use super::request::input::{Input, PositionText, Takes};
use super::request::options::{GivenOptions, Options};
use super::request::state_request::StateRequest;
use crate::budget::Limit;
use crate::game::Catalogue;
use crate::render;
use crate::text::{Lang, echo};

/// An answer of [`call`].
pub enum Answer {
    /// To be parsed.
    Json(String),
    /// Plain text or SVG.
    Text(String),
}

/// Like [`crate::call`], and it tells JSON from text.
pub fn call(path: &str, request: &str) -> Result<Answer, Refusal> {
    let reply = isolate(|| reply(path, request, &mut default_context()))?;
    Ok(if reply.media == Media::Json { Answer::Json(reply.into_text()) } else { Answer::Text(reply.into_text()) })
}

/// The refusal of an argument that is not a string.
pub fn not_a_string(name: &str) -> Refusal {
    Code::InvalidRequest.at(name, format!("\"{name}\" must be a string.")).into()
}

/// The refusal of an argument that could not be written as JSON, for this cause.
pub fn not_json(name: &str, cause: &str) -> Refusal {
    Code::InvalidRequest
        .at(name, format!("\"{name}\" cannot be written as JSON: {}", echo(cause.lines().next().unwrap_or_default())))
        .into()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    position: Option<PositionText>,
    options: Option<GivenOptions>,
}

/// The library's game under the service's limits, with the service's refusals.
#[derive(Clone)]
pub struct Game {
    /// What can be asked of it without a refusal.
    pub library: crate::Game,
}

impl Game {
    /// `setup` is a JSON object with `position` and `options`, both optional.
    pub fn new(variant: &str, setup: &str) -> Result<Self, Refusal> {
        let context = &mut default_context();
        let variant = find_variant(variant, context)?;
        let input = Input::new(Catalogue::built_in().option_names()).with_json(setup, Takes::Fields)?;
        let Setup { position, options } = input.decode(context)?;
        let state = StateRequest { position: position.as_ref(), options: options.as_ref(), moves: None, ending: None };
        let game = state.play(variant, context)?;
        Ok(Self { library: game })
    }

    /// The id of its variant.
    pub fn variant(&self) -> &'static str {
        self.library.spec().id
    }

    /// Plays a move, and gives it in canonical form.
    pub fn push(&mut self, text: &str) -> Result<String, Refusal> {
        let (ply, most) = (self.library.plies(), Limits::DEFAULT.max_moves);
        if ply >= most {
            return Err(Error::too_large("move", Limit::Moves(most), Lang::En).into());
        }
        match self.library.play(text) {
            Ok(played) => Ok(played.canonical.to_string()),
            Err(violation) => Err(Error::refused_move(&violation, self.library.spec(), Lang::En).into()),
        }
    }

    /// Takes back the last move, and gives it.
    pub fn pop(&mut self) -> Result<String, Refusal> {
        self.library
            .undo()
            .map(|last| last.to_string())
            .ok_or_else(|| Code::InvalidRequest.because("No move has been played, so none can be taken back.").into())
    }

    /// Shows `see` each whole move, in canonical form.
    pub fn legal_moves(&self, mut see: impl FnMut(&str)) -> Result<(), Refusal> {
        if let Some(moves) = self.library.legal_moves() {
            moves.iter().for_each(|legal| see(&legal.to_string()));
            return Ok(());
        }
        Err(Code::TooLarge.because("There are too many whole moves to list. Ask for the legal steps instead.").into())
    }

    /// The canonical steps that may follow those in `partial`.
    pub fn legal_steps(&self, partial: &str) -> Result<Vec<String>, Refusal> {
        let game = &self.library;
        let steps = game.legal_steps(partial);
        let steps = steps.map_err(|violation| Error::bad_partial(&violation, game.spec(), Lang::En))?;
        Ok(steps.iter().map(ToString::to_string).collect())
    }

    /// The `outcome` of an answer as JSON, once the game is over.
    pub fn outcome(&self) -> Option<String> {
        let game = &self.library;
        game.outcome().map(|_| json!(State::new(game, Lang::En).outcome).to_string())
    }

    /// The whole game as JSON, in the fields by which a request names a state.
    pub fn state(&self) -> String {
        let options = Options(self.library.options().clone());
        json!({"position": self.library.start_text(), "moves": self.library.moves(), "options": options}).to_string()
    }

    /// The board for a terminal.
    pub fn text(&self) -> String {
        let game = &self.library;
        render::text::state(game, &game.diagram(), Lang::En).trim_end().into()
    }

    /// The board as `board.svg` draws it.
    pub fn svg(&self) -> Result<String, Refusal> {
        crate::call(&format!("{}/board.svg", self.variant()), &self.state())
    }
}
