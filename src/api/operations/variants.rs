//! The games, described.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::api::answer::captures::{self, CaptureInfo};
use crate::api::answer::reply::Answer;
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::operation::Call;
use crate::api::request::input::NoFields;
use crate::api::request::options::Options;
use crate::board::Kind;
use crate::game::Variant;
use crate::rules::options::LAWS;
use crate::rules::{Laws, Spec};
use crate::text::{Lang, Message, keys};

/// All the games.
#[derive(Serialize, utoipa::ToSchema)]
pub struct VariantList {
    variants: Vec<VariantInfo>,
}

/// One game.
#[derive(Serialize, utoipa::ToSchema)]
pub struct VariantInfo {
    /// The `{variant}` of routes.
    id: &'static str,
    name: String,
    /// For a house game with an id of its own: the game whose rules it has. Else null.
    #[schema(required)]
    base: Option<&'static str>,
    description: String,
    /// The inventor, and the terms of the original.
    credit: String,
    /// Where the inventor publishes the rules.
    source_url: &'static str,
    board: Board,
    pieces: Vec<PieceInfo>,
    marks: Vec<MarkInfo>,
    /// The first position.
    start: &'static str,
    /// Whether `start` is our reconstruction and not the inventor's diagram.
    start_reconstructed: bool,
    /// How many numbered starting arrays it has, if it has many. `position` takes their numbers, from zero.
    #[schema(required)]
    arrays: Option<u32>,
    /// The tags of position text that take one of a few values, such as the status.
    settings: Vec<SettingInfo>,
    options: Vec<OptionInfo>,
    /// The value of each option that is not given.
    defaults: Options,
    /// The verbs of the game's special steps.
    verbs: Vec<&'static str>,
}

/// The board of the start.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Board {
    files: u8,
    ranks: u8,
    /// Whether a position may bring a board of another shape.
    any_shape: bool,
    a1_is_light: bool,
    /// Whether each half of the board belongs to a side.
    territories: bool,
}

/// A kind of piece.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PieceInfo {
    id: &'static str,
    /// Its capital letter.
    letter: Kind,
    name: String,
    /// How it moves and captures.
    moves: String,
    /// The same as a whole sentence.
    description: String,
    /// Whether it is the King, Flag or President.
    royal: bool,
    /// Whether it can capture each kind of enemy. Kinds with the same answer are listed together.
    captures: Vec<CaptureInfo>,
}

/// A mark that a piece or a square can have.
#[derive(Serialize, utoipa::ToSchema)]
pub struct MarkInfo {
    id: &'static str,
    name: String,
    description: String,
    /// Whether position text has it as a tag with squares. Otherwise it follows from the placement.
    written: bool,
}

/// A tag of position text that takes one of a few values.
#[derive(Serialize, utoipa::ToSchema)]
pub struct SettingInfo {
    id: &'static str,
    name: String,
    /// The default first.
    values: Vec<SettingValue>,
}

/// One value of such a tag.
#[derive(Serialize, utoipa::ToSchema)]
pub struct SettingValue {
    id: &'static str,
    name: String,
}

/// An option of a game.
#[derive(Serialize, utoipa::ToSchema)]
pub struct OptionInfo {
    name: &'static str,
    /// A few plain words for a form.
    label: String,
    description: String,
    /// The values that it takes; null for a whole number, or for letters.
    #[schema(required)]
    choices: Option<Vec<&'static str>>,
    /// For `laws`: the defaults of all the options under each of its choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    sets: Option<BTreeMap<&'static str, Options>>,
}

/// List the games
///
/// Every game, described as by `/v1/{variant}`.
#[utoipa::path(get, path = "/v1/variants", tag = "games", responses((status = OK, body = VariantList)))]
pub fn variants(call: Call, context: &mut Context) -> Result<VariantList> {
    let NoFields {} = call.input.decode(context)?;
    Ok(VariantList {
        variants: context.catalogue.variants().iter().map(|variant| describe(variant, context)).collect(),
    })
}

/// Describe a game
///
/// Its board, pieces, start, options and credit, and whether the start is our reconstruction.
#[utoipa::path(get, path = "/v1/{variant}", tag = "games", responses((status = OK, body = VariantInfo)))]
pub fn variant(call: Call, context: &mut Context) -> Result<VariantInfo> {
    let (variant, NoFields {}) = call.read(context)?;
    Ok(describe(variant, context))
}

fn describe(variant: &Variant, context: &Context) -> VariantInfo {
    let (spec, localizer) = (variant.spec, variant.spec.localizer(context.lang));
    let pieces = spec.pieces.iter().map(|piece| PieceInfo {
        id: piece.id,
        letter: piece.kind,
        name: localizer.format(&piece.name()),
        moves: localizer.format(&piece.gait()),
        description: localizer.format(&piece.description()),
        royal: piece.kind == spec.royal,
        captures: captures::row(piece, spec, context.lang),
    });
    let marks = spec.marks.iter().map(|&id| MarkInfo {
        id,
        name: localizer.format(&Message::term(id)),
        description: localizer.format(&Message::composed(["mark-", id].concat())),
        written: spec.tags.contains(&id),
    });
    let term = |id| localizer.format(&Message::term(id));
    let settings = spec.look.gauge.iter().map(|gauge| SettingInfo {
        id: gauge.fact,
        name: term(gauge.fact),
        values: gauge.levels.iter().map(|&(id, _)| SettingValue { id, name: term(id) }).collect(),
    });
    let under = |laws: &Laws| {
        let mut options = variant.default_options();
        options.set(LAWS, laws.id).expect("each of a variant's laws is a choice of its option");
        (laws.id, Options(options.in_full()))
    };
    let size = variant.start_setup().grid.size();
    let options = spec.options.iter().map(|option| OptionInfo {
        name: option.name,
        label: localizer.format(&option.label()),
        description: localizer.format(&option.description()),
        choices: option.choices().map(<[_]>::to_vec),
        sets: (option.name == LAWS).then(|| spec.laws.iter().map(under).collect()),
    });
    VariantInfo {
        id: variant.id(),
        name: localizer.format(&variant.title()),
        base: variant.base(),
        description: localizer.format(&summary(variant)),
        credit: localizer.format(&Spec::credit()),
        source_url: spec.source_url,
        board: Board {
            files: size.files,
            ranks: size.ranks,
            any_shape: spec.any_board,
            a1_is_light: spec.look.a1_is_light,
            territories: spec.look.territories,
        },
        pieces: pieces.collect(),
        marks: marks.collect(),
        start: variant.start(),
        start_reconstructed: variant.is_reconstructed(),
        arrays: spec.arrays.as_ref().map(|arrays| arrays.count),
        settings: settings.collect(),
        options: options.collect(),
        defaults: Options(variant.default_options().in_full()),
        verbs: spec.dialect.verbs.iter().map(|verb| verb.name).collect(),
    }
}

fn summary(variant: &Variant) -> Message {
    let summary = match variant.base() {
        Some(_) => Message::new(keys::HOUSE_GAME).with("base", Spec::name()).then(Spec::summary()),
        None => Spec::summary(),
    };
    let is_ours = variant.is_reconstructed().then_some(keys::ASSUMED_START);
    summary.then_some(is_ours.or(variant.has_house_start().then_some(keys::HOUSE_START)).map(Message::new))
}

impl Answer for VariantList {
    fn text(&self, lang: Lang) -> String {
        self.variants.iter().map(|variant| variant.text(lang)).collect::<Vec<_>>().join("\n")
    }
}

impl Answer for VariantInfo {
    fn text(&self, lang: Lang) -> String {
        let about = lang.wrap(&format!("{} {}", self.description, self.credit), "  ");
        format!("{}: {}\n{about}  {}\n", self.id, self.name, self.start)
    }
}
