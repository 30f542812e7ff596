//! The audit of a PGN file.

use encoding_rs::Encoding;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, Limit};
use super::error::{Code, Error, Result};
use super::input::{Flag, filled};
use super::options::GivenOptions;
use super::reply::{ListWriter, Reply};
use super::report::{PgnGame, PgnSummary, Report};
use crate::game::Variant;
use crate::pgn::{self, Defaults, Extras, Reader, Reading, Record};

/// Splitting PGN takes this many times the work of reading JSON.
const PGN_BYTE_COST: usize = 4;
/// The work of setting up a game and reporting on it.
const GAME_COST: u64 = 16;

/// The fields come in the query, since the body is the file.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AuditRequest {
    /// The game of records that have no `Variant` tag.
    variant: Option<String>,
    #[param(ignore)]
    options: Option<GivenOptions>,
    /// The file's encoding, such as `gbk`. It outranks the `charset` of `Content-Type`.
    encoding: Option<String>,
    /// Adds each game's legal moves as the file has them, and their comments.
    #[param(value_type = Option<bool>)]
    with_moves: Option<Flag>,
    /// Adds `claims` to each replay: the points at which a draw could have been claimed.
    #[param(value_type = Option<bool>)]
    claims: Option<Flag>,
    /// Judges the variations too. An illegal move in one is a warning.
    #[param(value_type = Option<bool>)]
    variations: Option<Flag>,
    /// Where a side lost on time and the last move is that side's, leaves that move unplayed. fastchess writes such moves.
    #[param(value_type = Option<bool>)]
    late_moves: Option<Flag>,
}

/// The audit of a PGN file. It is written one game at a time, so this is only its schema.
#[derive(ToSchema)]
#[expect(dead_code)]
pub struct PgnAnswer {
    /// In the order of the file.
    games: Vec<PgnGame>,
    summary: PgnSummary,
}

/// `charset` is the encoding that came with the file.
pub fn audit(file: &[u8], charset: Option<&str>, request: AuditRequest, context: &mut Context) -> Result<Reply> {
    let lang = context.lang;
    let find = |id| Variant::named(id).map_err(|message| Code::UnknownVariant.saying("variant", &message, lang));
    let mut defaults = Defaults::new(request.variant.as_deref().map(find).transpose()?);
    if let Some(options) = &request.options {
        options.apply(lang, |name, value| defaults.set(name, value))?;
    }
    context.budget.spend_on_bytes(file.len() * PGN_BYTE_COST)?;
    let reading = Reading {
        encoding: encoding(filled(&request.encoding), charset)?,
        keeps_variations: Flag::is_set(request.variations),
        ..Reading::up_to(context.limits.max_moves)
    };
    let extras = Extras { claims: Flag::is_set(request.claims), late_moves: Flag::is_set(request.late_moves) };
    check_limits(file, reading, context)?;
    let with_moves = Flag::is_set(request.with_moves);

    let (mut list, mut summary) = (ListWriter::new("games", "body", context), PgnSummary::default());
    for record in records(file, Reading { keeps_comments: with_moves, ..reading }) {
        let report = Report::new(record?, &defaults, extras, context)?;
        summary += report.summary();
        list.count(report.ruling());
        match context.plain_text {
            true => report
                .fault(lang)
                .into_iter()
                .chain(report.claims(lang))
                .chain(report.warnings(lang).map(|(_, line)| line))
                .try_for_each(|line| list.add_line(Some(line), context))?,
            false => list.add(&report.into_json(None, with_moves, lang), context)?,
        }
    }
    if context.plain_text {
        list.add_line(Some(summary.line(lang)), context)?;
    }
    list.finish(Some(("summary", &summary)), context)
}

fn encoding(in_query: Option<&str>, charset: Option<&str>) -> Result<Option<&'static Encoding>> {
    // `file --mime` gives these where it cannot tell.
    let charset =
        charset.filter(|label| !["binary", "unknown-8bit", "us-ascii"].contains(&&*label.to_ascii_lowercase()));
    let named = in_query.map(|label| ("encoding", label)).or(charset.map(|label| ("Content-Type", label)));
    named
        .map(|(field, label)| pgn::encoding_named(label).map_err(|detail| Code::InvalidRequest.at(field, detail)))
        .transpose()
}

fn records(file: &[u8], reading: Reading) -> impl Iterator<Item = Result<Record>> {
    let unreadable = |error| Code::InvalidRequest.at("body", format!("The file cannot be read: {error}."));
    Reader::new(file, reading).map(move |record| record.map_err(unreadable))
}

/// Counts the games and moves before any is judged, so that a file over a limit is refused quickly.
/// The records are not kept: they can take many times the memory of the file.
fn check_limits(file: &[u8], reading: Reading, context: &mut Context) -> Result<()> {
    let (limits, mut moves) = (context.limits, 0);
    for (index, record) in records(file, reading).enumerate() {
        context.budget.spend(GAME_COST)?;
        // A game that is too long is refused on its own, and none of it is played.
        let record = record?;
        if record.move_count <= limits.max_moves {
            moves += record.move_count + record.variations.len();
        }
        if index >= limits.max_entries {
            return Err(Error::too_large("body", Limit("max-entries.games", limits.max_entries), context.lang));
        }
        if moves > limits.max_request_moves {
            return Err(Error::too_large("body", Limit("max-request-moves", limits.max_request_moves), context.lang));
        }
    }
    Ok(())
}
