//! The fields that name a game state, and the game that they lead to.

use super::context::{Context, Limit};
use super::error::{Code, Error, Result};
use super::input::List;
use super::options::GivenOptions;
use crate::board::Square;
use crate::game::{Game, Variant};
use crate::text::{Lang, Message, quote};

/// Declares a request that has the state's fields before its own.
/// `#[serde(flatten)]` would say the same, but it does not work with `deny_unknown_fields`.
macro_rules! request_with_state {
    (pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema, utoipa::IntoParams)]
        #[serde(deny_unknown_fields)]
        #[into_params(parameter_in = Query)]
        pub struct $name {
            /// Position text, or `startpos`. The default is the game's start.
            #[serde(alias = "fen")]
            position: Option<String>,
            /// The moves already played from `position`. In a query, separate them with spaces or commas.
            #[schema(value_type = Option<Vec<String>>)]
            #[param(value_type = Option<String>)]
            moves: Option<$crate::api::input::List>,
            /// The game's options.
            #[schema(value_type = Option<crate::api::options::Options>, nullable = false)]
            #[param(ignore)]
            options: Option<$crate::api::options::GivenOptions>,
            $($fields)*
        }

        impl $name {
            fn state(&self) -> $crate::api::state_request::StateRequest<'_> {
                $crate::api::state_request::StateRequest {
                    position: self.position.as_deref(),
                    moves: self.moves.as_ref(),
                    options: self.options.as_ref(),
                }
            }
        }
    };
}
pub(super) use request_with_state;

#[derive(Clone, Copy)]
pub struct StateRequest<'a> {
    pub position: Option<&'a str>,
    pub moves: Option<&'a List>,
    pub options: Option<&'a GivenOptions>,
}

impl<'a> StateRequest<'a> {
    /// How many moves there are, or one more than `limit`.
    pub fn count_moves(self, limit: usize) -> usize {
        self.moves.map_or(0, |moves| moves.items(limit).len())
    }

    /// The game at its first position, and the moves that were sent with it.
    pub fn start(self, variant: &Variant, context: &Context) -> Result<(Box<dyn Game>, Vec<&'a str>)> {
        let (limits, lang) = (&context.limits, context.lang);
        let limit = if limits.max_moves <= limits.max_request_moves {
            Limit("max-moves", limits.max_moves)
        } else {
            Limit("max-request-moves", limits.max_request_moves)
        };
        let moves = self.moves.map(|moves| moves.items(limit.1)).unwrap_or_default();
        if moves.len() > limit.1 {
            return Err(Error::too_large("moves", limit, lang));
        }
        let mut options = variant.default_options();
        if let Some(given) = self.options {
            given.apply(lang, |name, value| options.set(name, value))?;
        }
        let game = variant.start(self.position, options);
        let mut game = game.map_err(|error| Error::invalid_position(&error, variant.spec.localizer(lang)))?;
        game.reserve(moves.len() + 1);
        Ok((game, moves))
    }

    /// The game after all the moves.
    pub fn play(self, variant: &Variant, context: &mut Context) -> Result<Box<dyn Game>> {
        let (mut game, moves) = self.start(variant, context)?;
        moves.iter().enumerate().try_for_each(|(ply, text)| play_history(&mut *game, ply, text, context))?;
        Ok(game)
    }
}

/// Plays one of `moves`, which must be legal.
pub fn play_history(game: &mut dyn Game, ply: usize, text: &str, context: &mut Context) -> Result<()> {
    game.pay_for(text, &mut context.budget)?;
    game.play(text, None).map_err(|violation| Error::illegal_history(ply, text, &violation, game.spec(), context.lang))
}

/// Reads a field that names a square of this game's board.
pub fn read_square(text: &str, field: &str, game: &dyn Game, lang: Lang) -> Result<Square> {
    let size = game.grid().size();
    Square::parse(&text.trim().to_ascii_lowercase()).filter(|&square| size.contains(square)).ok_or_else(|| {
        let message = Message::new("no-such-square").with("text", quote(text)).with("corner", size.corner());
        Code::UnreadableMove.saying(field, &message, lang)
    })
}
