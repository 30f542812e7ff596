//! The fields that name a game state, and the game that they lead to.

use std::ops::Range;

use super::ending::EndingField;
use super::input::{Moves, PositionText};
use super::live::{ELAPSED, Elapsed, check_is_timed};
use super::options::GivenOptions;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::arbiter::{NoRuling, RecordedEnd, Timeline, conclude, judge_record, run_clock};
use crate::board::{Size, Square};
use crate::budget::Limit;
use crate::game::{
    self, Game, Observer, SentMove, StatedEnding, StoredLive, Variant, Warning, WarningKind, WrittenResult,
};
use crate::pgn::{Judged, Keeps, PgnError, Provenance, Reading, Record, UserTags};
use crate::rules::{Options, Played};
use crate::text::{Lang, Message, keys, quote};

/// Declares a request that has the state's fields before its own.
/// `#[serde(flatten)]` would say the same, but it does not work with `deny_unknown_fields`.
macro_rules! request_with_state {
    (pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema, utoipa::IntoParams)]
        #[serde(deny_unknown_fields)]
        #[into_params(parameter_in = Query)]
        pub struct $name {
            /// Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number,
            /// 0 to 959, or its eight letters.
            #[serde(alias = "fen")]
            #[param(inline)]
            position: Option<$crate::api::request::input::PositionText>,
            /// The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
            #[param(value_type = Option<String>)]
            moves: Option<$crate::api::request::input::Moves>,
            /// The game's options.
            #[schema(nullable = false)]
            options: Option<$crate::api::request::options::GivenOptions>,
            /// An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
            #[schema(nullable = false)]
            #[param(value_type = Option<String>)]
            ending: Option<$crate::api::request::ending::EndingField>,
            /// The clocks, any offer and the counts of incidents, as a `resume` has them.
            live: Option<String>,
            $($fields)*
        }

        impl $name {
            fn state(&self) -> $crate::api::request::state_request::StateRequest<'_> {
                $crate::api::request::state_request::StateRequest {
                    position: self.position.as_ref(),
                    moves: self.moves.as_ref(),
                    options: self.options.as_ref(),
                    ending: self.ending.as_ref(),
                    live: $crate::api::request::input::filled(&self.live),
                }
            }
        }
    };
}
pub(crate) use request_with_state;

#[derive(Clone, Copy)]
pub struct StateRequest<'a> {
    pub position: Option<&'a PositionText>,
    pub moves: Option<&'a Moves>,
    pub options: Option<&'a GivenOptions>,
    pub ending: Option<&'a EndingField>,
    pub live: Option<&'a str>,
}

/// The game at its first position, and what was sent to be played in it.
pub struct Started<'a> {
    pub game: Game,
    pub moves: Vec<SentMove<'a>>,
    /// Where the game began, in case it has to be set up again.
    position: Option<&'a str>,
    /// The moves as a record, if they were pasted as movetext.
    pub movetext: Option<&'a Record>,
    /// The result at the end of pasted movetext.
    pub result: WrittenResult,
    pub ending: Option<StatedEnding>,
    pub live: Option<StoredLive>,
}

impl<'a> StateRequest<'a> {
    pub fn start(self, variant: &'static Variant, context: &mut Context) -> Result<Started<'a>> {
        let lang = context.lang;
        let mut ending = self.ending.map(|ending| ending.read(lang)).transpose()?.flatten();
        let live = self.live.map(str::parse).transpose().map_err(|why| bad_resume(why, lang))?;
        // The `resume` of a game that has ended has these three and its ending. That of one which goes on has `live` where it matters.
        if self.position.is_some() && self.moves.is_some() && self.options.is_some() && live.is_none() {
            ending = ending.map(StatedEnding::on_record);
        }
        let (moves, movetext) = read_moves(self.moves, "moves", context)?;
        let mut options = variant.default_options();
        if let Some(given) = self.options {
            given.apply(context, |name, value| options.set(name, value))?;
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
                None => record.warn_of_numbers(&mut game, self.position.is_some()),
            };
            checked.map_err(|error| Code::UnreadableMove.saying("moves", &error.cause, lang))?;
        }
        let (result, _) = movetext.and_then(|record| record.result).unwrap_or_default();
        Ok(Started { game, position, moves, movetext, result, ending, live })
    }

    /// The game after all the moves and the ending.
    pub fn play(self, variant: &'static Variant, context: &mut Context) -> Result<Game> {
        let mut started = self.start(variant, context)?;
        started.play(0..started.moves.len(), None, context)?;
        started.conclude(context)
    }
}

fn bad_resume(why: Message, lang: Lang) -> Error {
    Error::of_ending(NoRuling::BadResume(why), "live", lang)
}

impl Started<'_> {
    /// Plays some of the moves, which must be legal. `record` is left with the last. After the last of all, it takes up `live`.
    pub fn play(&mut self, plies: Range<usize>, record: Option<&mut Played>, context: &mut Context) -> Result<()> {
        let live = self.live.filter(|_| plies.end == self.moves.len());
        let mut moves = self.moves[plies].iter().copied();
        let see = &mut |_: &Played, _: &Game| {};
        let observer = record.map(|record| Observer { record, see });
        let Some(bad) = self.game.play_until_refused(&mut moves, observer, &mut context.budget)? else {
            return live.map_or(Ok(()), |live| self.game.take_up(live).map_err(|why| bad_resume(why, context.lang)));
        };
        let hint = game::hint_at_letters(&self.game.rewound(), self.moves.iter().copied(), &mut context.budget)?;
        Err(Error::illegal_history(self.game.plies(), &bad, hint, self.game.variant(), context.lang))
    }

    /// Lets the clock of the side to move run, once all the moves are played. The flag may fall.
    pub fn run_clock(&mut self, elapsed: Option<Elapsed>, context: &mut Context) -> Result<()> {
        let Some(Elapsed(elapsed_ms)) = elapsed else { return Ok(()) };
        check_is_timed(&self.game, context.lang)?;
        if self.live.is_some_and(|live| live.has_stopped) {
            return Ok(());
        }
        let has_begun = self.game.plies() > 0 || self.game.current_position().move_number() > 1;
        if has_begun && !self.live.is_some_and(StoredLive::has_a_clock) {
            self.game.warn(Warning::new(WarningKind::ClockAssumed, keys::WARNING_CLOCK_ASSUMED));
        }
        run_clock(&mut self.game, elapsed_ms, &mut context.budget)
            .map_err(|why| Error::of_ending(why, ELAPSED, context.lang))
    }

    /// Sets the game up under the laws that an audit would find in these tags, so that its PGN audits alike.
    pub fn follow_tags(
        &mut self,
        tags: &UserTags,
        result: WrittenResult,
        timeline: &Timeline,
        context: &mut Context,
    ) -> Result<()> {
        let provenance = Provenance::new(self.game.options().clone(), |name| tags.get(name));
        if !provenance.is_open() {
            return Ok(());
        }
        let mut judge = |options| {
            let mut game = self.set_up(options, context)?;
            let (timeline, ending) = (timeline.clone(), self.ending.clone());
            let end = RecordedEnd { result, timeline, ending, ..RecordedEnd::default() };
            let verdict = judge_record(&mut game, self.moves.iter().copied(), end, None, &mut context.budget);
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

    fn set_up(&self, options: Options, context: &Context) -> Result<Game> {
        set_up(self.game.variant(), self.position, options, context)
    }

    /// Rules on the ending, if one was sent.
    pub fn conclude(mut self, context: &mut Context) -> Result<Game> {
        if let Some(ending) = self.ending {
            let concluded = conclude(&mut self.game, ending, &mut context.budget);
            concluded.map_err(|error| Error::of_ending(error, "ending", context.lang))?;
        }
        Ok(self.game)
    }
}

fn set_up(variant: &'static Variant, position: Option<&str>, options: Options, context: &Context) -> Result<Game> {
    let game = Game::set_up(variant, position, options);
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
    let reading =
        Reading { letters: context.letters, keeps: Keeps::Text, ..Reading::new(context.catalogue.specs(), most) };
    let (moves, movetext) = given.read(reading, &mut context.budget)?;
    if moves.len() > most {
        return Err(Error::too_large(field, limit, context.lang));
    }
    Ok((moves, movetext))
}

/// Reads a field that names a square of this game's board.
pub fn read_square(text: &str, field: &str, size: Size, lang: Lang) -> Result<Square> {
    Square::parse(&text.trim().to_ascii_lowercase()).filter(|&square| size.contains(square)).ok_or_else(|| {
        let message = Message::new(keys::NO_SUCH_SQUARE).with("text", quote(text)).with("corner", size.corner());
        Code::UnreadableMove.saying(field, &message, lang)
    })
}
