//! What the Python and JavaScript packages need beside the library: their arguments read as the service reads them, and
//! the service's refusals and JSON. So they hold no rule and no sentence of their own. It is not part of the library's interface.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError, RwLock};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::answer::state::Outcome;
use super::call::{Refusal, default_context};
use super::context::Limits;
use super::error::{Code, Error, Problem};
use super::operation::find_variant;
use super::operations::suggest::{Level, read_player};
use super::request::annotations::{GivenTags, read_tags};
use super::request::ending::{self, EndingField};
use super::request::input::{Count, Input, Moves, PositionText, Seed, Takes};
use super::request::options::{GivenOptions, Options};
use super::request::state_request::{StateRequest, read_square};
use crate::arbiter::EndingError;
use crate::board::{Color, Square};
use crate::budget::Limit;
use crate::game::{Catalogue, Game, StatedEnding, Variant};
use crate::pgn::{Audited, Extras, Record};
use crate::render;
use crate::rules::Violation;
use crate::text::{Lang, Message, echo, keys, unknown};

type Result<T> = std::result::Result<T, Refusal>;

// The games that a program has loaded.

/// The catalogue in use, unless that is the built-in one.
static LOADED: RwLock<Option<&'static Catalogue>> = RwLock::new(None);

/// The games that were loaded last.
pub fn catalogue() -> &'static Catalogue {
    LOADED.read().unwrap_or_else(PoisonError::into_inner).unwrap_or_else(Catalogue::built_in)
}

/// Puts a games file in the place of any earlier one, and gives the ids of all the games. If it is refused, nothing changes.
pub fn load_games(text: &str) -> Result<Vec<&'static str>> {
    // A catalogue is never freed, so each text is read only once.
    static KNOWN: Mutex<BTreeMap<String, &Catalogue>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let loaded = known.get(text).copied().map_or_else(|| Catalogue::load(text), Ok);
    let loaded = loaded.map_err(|error| Code::InvalidRequest.at("text", error.to_string()))?;
    known.insert(text.into(), loaded);
    *LOADED.write().unwrap_or_else(PoisonError::into_inner) = Some(loaded);
    Ok(loaded.variants().iter().map(Variant::id).collect())
}

// Reading arguments.

/// The game that a [`state`] names. Each of its fields may be left out.
pub fn game(variant: &str, state: &str) -> Result<Game> {
    game_in(catalogue(), variant, state)
}

/// The game that was stored as its [`base`] and its [`state`]. No games file bears on it.
pub fn stored_game(variant: &str, state: &str) -> Result<Game> {
    game_in(Catalogue::built_in(), variant, state)
}

fn game_in(catalogue: &'static Catalogue, variant: &str, state: &str) -> Result<Game> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        position: Option<PositionText>,
        moves: Option<Moves>,
        options: Option<GivenOptions>,
        ending: Option<EndingField>,
        live: Option<String>,
    }
    let context = &mut default_context(catalogue);
    let variant = find_variant(variant, context)?;
    let Fields { position, moves, options, ending, live } = &decode(state)?;
    let (position, moves, options, ending) = (position.as_ref(), moves.as_ref(), options.as_ref(), ending.as_ref());
    Ok(StateRequest { position, moves, options, ending, live: live.as_deref() }.play(variant, context)?)
}

/// The game of a record, unless the record cannot be read or has a move that cannot be played.
pub fn game_of(record: &Record) -> Result<Game> {
    let audited = record.audit_in(catalogue(), Extras::default());
    let audited = audited.map_err(|error| Error::from(Problem::of_record(&error, Lang::En)))?;
    let Audited { mut game, verdict, .. } = audited;
    if let (Some(why), Some(mut bad)) = (verdict.why_refused(&game), verdict.bad_move) {
        bad.violation.message = why;
        return Err(Error::illegal_history(verdict.plies, &bad, None, game.variant(), Lang::En).into());
    }
    // The game leaves its tags behind, so its own PGN must name the laws that they chose.
    game.notes_mut().inferred_laws = false;
    Ok(game)
}

/// A record's tree as JSON, unless the record cannot be read.
pub fn tree(record: &Record) -> Result<String> {
    let tree = record.tree().map_err(|error| Error::from(Problem::of_record(&error, Lang::En)))?;
    Ok(serde_json::to_string(&tree).expect("a tree is plain data"))
}

/// A square of this game's board.
pub fn square(game: &Game, text: &str) -> Result<Square> {
    Ok(read_square(text, "square", game.size(), Lang::En)?)
}

/// `white` or `black`.
pub fn color(text: &str) -> Result<Color> {
    text.parse().map_err(|_| {
        let message = unknown(Message::new(keys::WHAT_COLOR), text, &Color::BOTH.map(Color::id));
        Code::InvalidRequest.saying("color", &message, Lang::En).into()
    })
}

/// The ending in a JSON object whose one field is `ending`.
pub fn ending(request: &str) -> Result<StatedEnding> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        ending: Option<EndingField>,
    }
    let ending = decode::<Fields>(request)?.ending.map(|ending| ending.read(Lang::En)).transpose()?.flatten();
    ending.ok_or_else(|| Code::InvalidRequest.at("ending", "\"ending\" is missing.").into())
}

/// The move of the player that a JSON object describes, unless the game is over.
pub fn suggest(game: &Game, request: &str) -> Result<Option<String>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        level: Option<Level>,
        seed: Option<Seed>,
        max_nodes: Option<Count>,
    }
    let Fields { level, seed, max_nodes } = decode(request)?;
    let player = read_player(level, seed, max_nodes, &default_context(Catalogue::built_in()))?;
    Ok(game.suggest(player, 1).suggestions.first().map(|best| best.first_move().to_string()))
}

fn decode<T: DeserializeOwned>(json: &str) -> Result<T> {
    let input = Input::new(Catalogue::built_in().option_names()).with_json(json, Takes::Fields)?;
    Ok(input.decode(&mut default_context(Catalogue::built_in()))?)
}

// Refusing.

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

/// The refusal of a whole move.
pub fn refused_move(game: &Game, violation: &Violation) -> Refusal {
    Error::refused_move(violation, game.variant(), Lang::En).into()
}

/// The refusal of the first steps of a move.
pub fn refused_partial(game: &Game, violation: &Violation) -> Refusal {
    Error::bad_partial(violation, game.variant(), Lang::En).into()
}

/// The refusal of an ending.
pub fn refused_ending(error: &EndingError) -> Refusal {
    Code::InvalidEnding.at("ending", error.to_string()).into()
}

/// The refusal to take back a move where none has been played.
pub fn no_move_to_undo() -> Refusal {
    Code::InvalidRequest.because("No move has been played, so none can be taken back.").into()
}

/// The refusal to list whole moves where the library does not.
pub fn too_many_to_list() -> Refusal {
    Code::TooLarge.because("There are too many whole moves to list. Ask for the legal steps instead.").into()
}

/// Refuses a game that is as long as the service allows, since its state could not be sent or unpickled after another move.
pub fn check_room_for_a_move(game: &Game) -> Result<()> {
    let most = Limits::DEFAULT.max_moves;
    if game.plies() >= most {
        return Err(Error::too_large("move", Limit::Moves(most), Lang::En).into());
    }
    Ok(())
}

// Writing.

/// Whether an answer of [`call`](crate::call) is JSON. Every such answer is an object, and no text or SVG begins like one.
pub fn is_json(answer: &str) -> bool {
    answer.starts_with('{')
}

/// An outcome as JSON, as the service's answers have it.
pub fn outcome(outcome: &crate::game::Outcome) -> String {
    json!(Outcome::new(outcome, Lang::En)).to_string()
}

/// The id of the built-in game whose rules it has.
pub fn base(game: &Game) -> &'static str {
    game.spec().id
}

/// The whole game as JSON, in the fields by which a request names a state.
pub fn state(game: &Game) -> String {
    let options = Options(game.options().clone());
    let mut state = json!({"position": game.start_text(), "moves": game.moves(), "options": options});
    if let Some(ending) = game.ending() {
        state["ending"] = json!(ending::Ending::new(&ending));
    }
    if let Some(live) = game.stored_live() {
        state["live"] = json!(live.to_string());
    }
    state.to_string()
}

/// The game as PGN. `request` is a JSON object whose one field is `tags`.
pub fn pgn(game: &Game, request: &str) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        tags: Option<GivenTags>,
    }
    let tags = read_tags(decode::<Fields>(request)?.tags.as_ref())?;
    Ok(game.pgn_with(&tags))
}

/// The board for a terminal.
pub fn text(game: &Game) -> String {
    render::text::state(game, &game.diagram(), Lang::En).trim_end().into()
}
