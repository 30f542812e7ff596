//! The fields that name a game state, and the game that they lead to.

use std::ops::Range;

use super::context::Context;
use super::ending::EndingField;
use super::error::{Code, Error, Result};
use super::input::{Moves, PositionText};
use super::options::GivenOptions;
use crate::board::{Size, Square};
use crate::budget::Limit;
use crate::game::{self, Account, Game, Observer, OutsideEnding, SentMove, Variant, WrittenResult};
use crate::pgn::{Judged, PgnError, Provenance, Reading, Record};
use crate::rules::{MoveRecord, Options};
use crate::text::{Lang, Message, quote};

/// Declares a request that has the state's fields before its own.
/// `#[serde(flatten)]` would say the same, but it does not work with `deny_unknown_fields`.
macro_rules! request_with_state {
    (pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema, utoipa::IntoParams))]
        #[serde(deny_unknown_fields)]
        #[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
        pub struct $name {
            /// Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number,
            /// 0 to 959, or its eight letters.
            #[serde(alias = "fen")]
            #[cfg_attr(feature = "openapi", schema(value_type = Option<String>), param(value_type = Option<String>))]
            position: Option<$crate::api::input::PositionText>,
            /// The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
            #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<String>>))]
            #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
            moves: Option<$crate::api::input::Moves>,
            /// The game's options.
            #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::api::options::Options>, nullable = false))]
            #[cfg_attr(feature = "openapi", param(ignore))]
            options: Option<$crate::api::options::GivenOptions>,
            /// An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
            #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::api::ending::Ending>, nullable = false))]
            #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
            ending: Option<$crate::api::ending::EndingField>,
            $($fields)*
        }

        impl $name {
            fn state(&self) -> $crate::api::state_request::StateRequest<'_> {
                $crate::api::state_request::StateRequest {
                    position: self.position.as_ref(),
                    moves: self.moves.as_ref(),
                    options: self.options.as_ref(),
                    ending: self.ending.as_ref(),
                }
            }
        }
    };
}
pub(super) use request_with_state;

#[derive(Clone, Copy)]
pub struct StateRequest<'a> {
    pub position: Option<&'a PositionText>,
    pub moves: Option<&'a Moves>,
    pub options: Option<&'a GivenOptions>,
    pub ending: Option<&'a EndingField>,
}

/// The game at its first position, and what was sent to be played in it.
pub struct Started<'a> {
    pub game: Box<dyn Game>,
    pub moves: Vec<SentMove<'a>>,
    /// Where the game began, in case it has to be set up again.
    origin: (&'static Variant, Option<&'a str>),
    /// The moves as a record, if they were pasted as movetext.
    pub movetext: Option<&'a Record>,
    /// The result at the end of pasted movetext.
    pub result: WrittenResult,
    pub ending: Option<OutsideEnding>,
}

impl<'a> StateRequest<'a> {
    pub fn start(self, variant: &'static Variant, context: &mut Context) -> Result<Started<'a>> {
        let lang = context.lang;
        let ending = self.ending.map(|ending| ending.read(lang)).transpose()?.flatten();
        let (moves, movetext) = read_moves(self.moves, "moves", context)?;
        let mut options = variant.default_options();
        if let Some(given) = self.options {
            given.apply(lang, |name, value| options.set(name, value))?;
        }
        if variant.spec.arrays.is_none() && self.position.is_some_and(|position| position.is_a_number) {
            return Err(Code::InvalidRequest.at("position", "\"position\" must be a string, not a number."));
        }
        let position = self.position.map(|position| position.text.as_str());
        let mut game = set_up(variant, position, options, context)?;
        context.budget.foresee(moves.len() as u64)?;
        if let Some(record) = movetext {
            let checked = match &record.error {
                Some(error) => Err(PgnError::clone(error)),
                None => record.check_numbers(&mut *game, self.position.is_some()),
            };
            checked.map_err(|error| Code::UnreadableMove.saying("moves", &error.cause, lang))?;
        }
        let (result, _) = movetext.and_then(|record| record.result).unwrap_or_default();
        Ok(Started { game, origin: (variant, position), moves, movetext, result, ending })
    }

    /// The game after all the moves and the ending.
    pub fn play(self, variant: &'static Variant, context: &mut Context) -> Result<Box<dyn Game>> {
        let mut started = self.start(variant, context)?;
        started.play(0..started.moves.len(), None, context)?;
        started.conclude(context)
    }
}

impl Started<'_> {
    /// Plays some of the moves, which must be legal. `record` is left with the last.
    pub fn play(&mut self, plies: Range<usize>, record: Option<&mut MoveRecord>, context: &mut Context) -> Result<()> {
        let mut moves = self.moves[plies.clone()].iter().copied();
        let see = &mut |_: &MoveRecord, _: &dyn Game| {};
        let observer = record.map(|record| Observer { record, see });
        let (legal, bad_move) = game::play_through(&mut *self.game, &mut moves, observer, &mut context.budget)?;
        let Some(bad) = bad_move else { return Ok(()) };
        let hint = self.hint_at_letters(context)?;
        Err(Error::illegal_history(plies.start + legal, &bad, hint, self.game.spec(), context.lang))
    }

    /// Sets the game up under the laws that an audit would find in these tags, so that its PGN audits alike.
    pub fn follow_tags(
        &mut self,
        tags: &[(String, String)],
        result: WrittenResult,
        context: &mut Context,
    ) -> Result<()> {
        let tag =
            |name: &str| tags.iter().find(|(given, _)| given.eq_ignore_ascii_case(name)).map(|(_, value)| &value[..]);
        let provenance = Provenance::new(self.game.options().clone(), tag);
        if !provenance.is_open() {
            return Ok(());
        }
        let mut judge = |options| {
            let mut game = self.set_up(options, context)?;
            let account = Account { result, ending: self.ending.clone(), ..Account::default() };
            let verdict = game::replay(&mut *game, self.moves.iter().copied(), account, None, &mut context.budget);
            verdict
                .map(|verdict| Judged { game, verdict })
                .map_err(|error| Error::of_ending(error, "ending", context.lang))
        };
        let best = provenance.best_fit(judge(provenance.likeliest())?, judge)?;
        let mut start = self.set_up(best.game.options().clone(), context)?;
        *start.notes_mut() = self.game.notes().clone();
        start.notes_mut().inferred_laws = provenance.is_inferred();
        self.game = start;
        Ok(())
    }

    fn set_up(&self, options: Options, context: &Context) -> Result<Box<dyn Game>> {
        let (variant, position) = self.origin;
        set_up(variant, position, options, context)
    }

    fn hint_at_letters(&self, context: &mut Context) -> Result<Option<Message>> {
        let start = self.set_up(self.game.options().clone(), context)?;
        Ok(game::hint_at_letters(&*start, self.moves.iter().copied(), &mut context.budget)?)
    }

    /// Rules on the ending, if one was sent.
    pub fn conclude(mut self, context: &mut Context) -> Result<Box<dyn Game>> {
        if let Some(ending) = self.ending {
            let concluded = game::conclude(&mut *self.game, ending, &mut context.budget);
            concluded.map_err(|error| Error::of_ending(error, "ending", context.lang))?;
        }
        Ok(self.game)
    }
}

fn set_up(variant: &Variant, position: Option<&str>, options: Options, context: &Context) -> Result<Box<dyn Game>> {
    let game = variant.start(position, options);
    let mut game = game.map_err(|error| Error::invalid_position(&error, variant.spec.localizer(context.lang)))?;
    game.use_letters(context.letters);
    Ok(game)
}

/// Reads a field that holds the moves of a game, and gives their record too if they were pasted as movetext.
pub fn read_moves<'a>(
    given: Option<&'a Moves>,
    field: &str,
    context: &mut Context,
) -> Result<(Vec<SentMove<'a>>, Option<&'a Record>)> {
    let Some(given) = given else { return Ok((Vec::new(), None)) };
    let limits = context.limits;
    let (most, limit) = if limits.max_moves <= limits.max_request_moves {
        (limits.max_moves, Limit::Moves(limits.max_moves))
    } else {
        (limits.max_request_moves, Limit::RequestMoves(limits.max_request_moves))
    };
    let reading = Reading { letters: context.letters, keeps_comments: true, ..Reading::new(Variant::specs(), most) };
    let (moves, movetext) = given.read(reading, &mut context.budget)?;
    if moves.len() > most {
        return Err(Error::too_large(field, limit, context.lang));
    }
    Ok((moves, movetext))
}

/// Reads a field that names a square of this game's board.
pub fn read_square(text: &str, field: &str, size: Size, lang: Lang) -> Result<Square> {
    Square::parse(&text.trim().to_ascii_lowercase()).filter(|&square| size.contains(square)).ok_or_else(|| {
        let message = Message::new("no-such-square").with("text", quote(text)).with("corner", size.corner());
        Code::UnreadableMove.saying(field, &message, lang)
    })
}
