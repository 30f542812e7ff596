//! The fields of a live game: the time that has passed, and an incident.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;
use strum::VariantNames;
use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, Type};
use utoipa::openapi::{KnownFormat, Object, Ref, RefOr, Schema, SchemaFormat};
use utoipa::{PartialSchema, ToSchema};

use super::input::{self, Scalar, decode_object, split_list};
use crate::api::error::{Code, Result};
use crate::api::schema::{one_of, schemas};
use crate::arbiter::{Moment, Timeline};
use crate::game::{self, Game, IncidentKind};
use crate::text::{Lang, Message, keys, quote};

pub const ELAPSED: &str = "elapsed_ms";
/// A year.
const MAX_ELAPSED_MS: u64 = 365 * 24 * 3_600_000;

/// A time in whole milliseconds.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Scalar")]
pub struct Elapsed(pub u64);

impl TryFrom<Scalar> for Elapsed {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        // Some JSON libraries write 3 as `3.0`.
        let ms = |text: &str| text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|&ms| ms <= MAX_ELAPSED_MS);
        value.parse("a whole number of milliseconds from 0 to a year", ms).map(Self)
    }
}

/// One for each move: an array, or one string with spaces or commas. They are read once the number of moves is known.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct MoveTimes(Box<RawValue>);

/// An array of [`GameIncident`], or for forms one string: `2 draw-offer white, 3 draw-accept black`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct GameIncidents(Box<RawValue>);

schemas! {
    Elapsed => milliseconds();
    MoveTimes => ArrayBuilder::new().items(milliseconds());
    GameIncidents => ArrayBuilder::new().items(Ref::from_schema_name(GameIncident::name()));
}

fn milliseconds() -> ObjectBuilder {
    let number =
        ObjectBuilder::new().schema_type(Type::Integer).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
    number.minimum(Some(0)).maximum(Some(MAX_ELAPSED_MS))
}

/// Something that a player does beside moving.
#[derive(Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Incident {
    #[schema(schema_with = kinds)]
    kind: String,
    #[schema(schema_with = sides)]
    by: String,
}

/// An incident at its place in a game.
#[derive(Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameIncident {
    /// How many of the moves come before it.
    ply: usize,
    #[schema(schema_with = kinds)]
    kind: String,
    #[schema(schema_with = sides)]
    by: String,
    /// The time that was sent with it. The next move's does not include it.
    #[schema(inline)]
    elapsed_ms: Option<Elapsed>,
}

fn kinds() -> Object {
    one_of(IncidentKind::VARIANTS, "What is done.")
}

fn sides() -> Object {
    one_of(&["white", "black"], "The side that does it.")
}

/// An [`Incident`], or for forms its text: `draw-offer white`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct IncidentField(Box<RawValue>);

impl PartialSchema for IncidentField {
    fn schema() -> RefOr<Schema> {
        Incident::schema()
    }
}

/// In JSON, only the object is described.
impl ToSchema for IncidentField {
    fn name() -> Cow<'static, str> {
        Incident::name()
    }
}

impl IncidentField {
    pub fn read(&self, lang: Lang) -> Result<game::Incident> {
        if !self.0.get().starts_with('{') {
            return read_incident(&text_of(&self.0), "incident", lang);
        }
        let Incident { kind, by } = decode_object(&self.0, "incident")?;
        read_incident(&format!("{kind} {by}"), "incident", lang)
    }
}

fn text_of(value: &RawValue) -> String {
    Scalar::deserialize(value).map_or_else(|_| value.get().into(), |scalar| scalar.text)
}

fn read_incident(text: &str, field: &str, lang: Lang) -> Result<game::Incident> {
    text.parse().map_err(|_| {
        let message = Message::new(keys::UNKNOWN_INCIDENT).with("text", quote(text));
        Code::InvalidRequest.saying(field, &message.with("kinds", IncidentKind::VARIANTS.join(", ")), lang)
    })
}

/// Refuses a time that is sent for a game that has no clock.
pub fn check_is_timed(game: &Game, lang: Lang) -> Result<()> {
    match game.time_control() {
        Some(_) => Ok(()),
        None => Err(Code::InvalidRequest.saying(ELAPSED, &Message::new(keys::ELAPSED_UNTIMED), lang)),
    }
}

impl MoveTimes {
    fn read(&self, moves: usize) -> Result<Vec<u64>> {
        let texts: Vec<_> = if self.0.get().starts_with('[') {
            input::items(&self.0, ELAPSED, moves)?.into_iter().map(text_of).collect()
        } else {
            split_list(&text_of(&self.0)).take(moves + 1).map(String::from).collect()
        };
        if texts.len() != moves {
            return Err(Code::InvalidRequest
                .at(ELAPSED, format!("\"{ELAPSED}\" must have one time for each of the {moves} moves.")));
        }
        let read = |(index, text)| {
            let refuse = |why| Code::InvalidRequest.at(ELAPSED, format!("\"{ELAPSED}[{index}]\" {why}."));
            Elapsed::try_from(Scalar { text, is_container: false }).map(|elapsed| elapsed.0).map_err(refuse)
        };
        texts.into_iter().enumerate().map(read).collect()
    }
}

impl GameIncidents {
    /// `most` and one more at most.
    fn read(&self, most: usize) -> Result<Vec<GameIncident>> {
        if self.0.get().starts_with('[') {
            let objects = input::items(&self.0, "incidents", most)?;
            return objects.into_iter().map(|object| decode_object(object, "incidents")).collect();
        }
        let read = |text: &str| match text.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            [ply, kind, by] if let Ok(ply) = ply.parse() => {
                Ok(GameIncident { ply, kind: kind.into(), by: by.into(), elapsed_ms: None })
            }
            _ => Err(Code::InvalidRequest
                .at("incidents", format!("{} is not as in \"2 draw-offer white\".", quote(text.trim())))),
        };
        text_of(&self.0)
            .split(',')
            .filter(|text| !text.trim().is_empty())
            .take(most.saturating_add(1))
            .map(read)
            .collect()
    }
}

/// The times and incidents of a game of so many moves. There may be `most` incidents.
pub fn read_timeline(
    times: Option<&MoveTimes>,
    incidents: Option<&GameIncidents>,
    (game, moves): (&Game, usize),
    most: usize,
    lang: Lang,
) -> Result<Timeline> {
    let refuse = |detail| Err(Code::InvalidRequest.at("incidents", detail));
    let incidents = incidents.map_or(Ok(Vec::new()), |incidents| incidents.read(most))?;
    if incidents.len() > most {
        return Err(Code::TooLarge
            .at("incidents", format!("\"incidents\" may have {most} at most, as many as a game may have moves.")));
    }
    if times.is_some() || incidents.iter().any(|incident| incident.elapsed_ms.is_some()) {
        check_is_timed(game, lang)?;
    }
    let mut moments = Vec::new();
    for GameIncident { ply, kind, by, elapsed_ms } in incidents {
        if ply > moves {
            return refuse(format!("An incident has \"ply\" {ply}, but there are only {moves} moves."));
        }
        moments.extend(elapsed_ms.map(|elapsed| (ply, Moment::Elapsed(elapsed.0))));
        moments.push((ply, Moment::Incident(read_incident(&format!("{kind} {by}"), "incidents", lang)?)));
    }
    let times = times.map_or(Ok(Vec::new()), |times| times.read(moves))?;
    moments.extend(times.into_iter().map(Moment::Elapsed).enumerate());
    // The sort is stable, so incidents keep their order, and come before the time of the move that follows them.
    moments.sort_by_key(|&(ply, _)| ply);
    Ok(Timeline(moments))
}
