//! The audit of a PGN file.

use std::cell::RefCell;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::api::answer::long_answer::LongAnswer;
use crate::api::answer::reply::Reply;
use crate::api::answer::report::{PgnGame, PgnSummary, Report};
use crate::api::answer::streamed::Streamed;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::{Call, File, find_variant};
use crate::api::request::input::{Flag, filled};
use crate::api::request::options::GivenOptions;
use crate::budget::Limit;
use crate::pgn::{self, Defaults, Extras, Reader, Reading};
use crate::text::Lang;

/// The work of setting up a game and reporting on it.
const GAME_COST: u64 = 16;

/// The fields come in the query, since the body is the file.
#[derive(Deserialize, utoipa::IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AuditRequest {
    /// The game of records that have no `Variant` tag.
    variant: Option<String>,
    options: Option<GivenOptions>,
    /// The file's encoding, such as `gbk`. It outranks the `charset` of `Content-Type`.
    encoding: Option<String>,
    /// Adds each game's legal moves as the file has them, and their comments.
    #[param(inline)]
    with_moves: Option<Flag>,
    /// Adds `claims` to each replay: the points at which a draw could have been claimed.
    #[param(inline)]
    claims: Option<Flag>,
    /// Adds `repairs` to each game that has a bad move. They are proposals, and change no verdict.
    #[param(inline)]
    repair: Option<Flag>,
    /// Judges the variations too. An illegal move in one is a warning.
    #[param(inline)]
    variations: Option<Flag>,
    /// Where a side lost on time and the last move is that side's, leaves that move unplayed, whatever the `laws`.
    #[param(inline)]
    late_moves: Option<Flag>,
    /// Makes a game with a warning invalid.
    #[param(inline)]
    strict: Option<Flag>,
}

/// The audit of a PGN file.
#[derive(Serialize, utoipa::ToSchema)]
struct PgnAnswer<'a> {
    /// In the order of the file.
    #[schema(value_type = Vec<PgnGame>)]
    games: Streamed<'a, PgnGame>,
    // The games are counted into it while they are written, so it must come after them.
    summary: &'a RefCell<PgnSummary>,
}

/// Audit a PGN file of many games
///
/// The body is the file, in the encoding that `encoding` or `charset` names, or else in the one that is
/// detected. A multipart form with one file is read too. Options in the query are defaults for the games that have
/// them. One broken game spoils no other.
#[utoipa::path(post, path = "/v1/pgn", tag = "tournaments", params(AuditRequest),
    request_body(content = inline(File), content_type = "application/octet-stream",
        example = json!("[Variant \"mwchess\"]\n[Result \"1-0\"]\n[Ending \"resignation black\"]\n\n1. e4 e5 1-0\n")),
    responses((status = OK, body = PgnAnswer)))]
pub fn pgn(call: Call, context: &mut Context) -> Result<Reply> {
    let Call { input, file: File { bytes: file, charset }, .. } = call;
    let request: AuditRequest = input.decode(context)?;
    let lang = context.lang;
    let mut defaults =
        Defaults::new(context.catalogue, request.variant.as_deref().map(|id| find_variant(id, context)).transpose()?);
    defaults.letters = context.letters;
    if let Some(options) = &request.options {
        options.apply(context, |name, value| defaults.set(name, value))?;
    }
    let reading = Reading {
        encoding: encoding(filled(&request.encoding), charset)?,
        letters: context.letters,
        keeps_variations: Flag::is_set(request.variations),
        ..Reading::new(context.catalogue.specs(), context.limits.max_moves)
    };
    let extras = Extras {
        claims: Flag::is_set(request.claims),
        late_moves: Flag::is_set(request.late_moves),
        strict: Flag::is_set(request.strict),
    };
    check_limits(file, reading, context)?;
    let with_moves = Flag::is_set(request.with_moves);

    let (out, mut rulings) = (LongAnswer::new("body", context), Vec::new());
    let (plain_text, summary) = (context.plain_text, RefCell::new(PgnSummary::default()));
    let mut audit_all = |add: &mut dyn FnMut(Report)| -> Result<()> {
        let mut nodes_for_repairs = context.budget.nodes;
        let mut reader = Reader::new(file, Reading { keeps_comments: with_moves, ..reading });
        while let Some(record) = reader.next_within(&mut context.budget)? {
            let mut report = Report::new(record, &defaults, extras, context)?;
            if Flag::is_set(request.repair) {
                report.add_repairs(&mut nodes_for_repairs, context)?;
            }
            *summary.borrow_mut() += report.summary();
            rulings.extend(report.ruling());
            add(report);
            out.check(context)?;
        }
        Ok(())
    };
    if plain_text {
        audit_all(&mut |report| lines(&report, lang).for_each(|line| out.add_line(&line)))?;
        out.add_line(&summary.borrow().line(lang));
    } else {
        let mut done = Ok(());
        let games = Streamed::new(|add| done = audit_all(&mut |report| add(report.into_json(None, with_moves, lang))));
        out.add_json(&PgnAnswer { games, summary: &summary });
        done?;
    }
    out.finish(rulings, context)
}

/// What the answer as text says of one game.
fn lines(report: &Report, lang: Lang) -> impl Iterator<Item = String> {
    let findings = [report.fault(lang), report.best_repair(lang), report.claims(lang)];
    findings.into_iter().flatten().chain(report.warnings(lang).map(|(_, line)| line))
}

fn encoding(in_query: Option<&str>, charset: Option<&str>) -> Result<Option<&'static Encoding>> {
    // `file --mime` gives these where it cannot tell, and many clients name UTF-8 whatever they send.
    let charset = charset.filter(|label| {
        !["binary", "unknown-8bit", "us-ascii", "utf-8", "utf8"].contains(&&*label.to_ascii_lowercase())
    });
    let named = in_query.map(|label| ("encoding", label)).or(charset.map(|label| ("Content-Type", label)));
    named
        .map(|(field, label)| pgn::encoding_named(label).map_err(|detail| Code::InvalidRequest.at(field, detail)))
        .transpose()
}

/// Counts the games and moves before any is judged, so that a file over a limit is refused quickly.
/// The records are not kept: they can take many times the memory of the file.
fn check_limits(file: &[u8], reading: Reading, context: &mut Context) -> Result<()> {
    let (limits, mut moves) = (context.limits, 0);
    let (mut reader, mut games) = (Reader::new(file, reading), 0);
    while let Some(record) = reader.next_within(&mut context.budget)? {
        games += 1;
        context.budget.spend(GAME_COST)?;
        // A game that is too long is refused on its own, and none of it is played.
        if record.move_count <= limits.max_moves {
            moves += record.move_count + record.variations.len();
        }
        if games > limits.max_entries {
            return Err(Error::too_large("body", Limit::Games(limits.max_entries), context.lang));
        }
        if moves > limits.max_request_moves {
            return Err(Error::too_large("body", Limit::RequestMoves(limits.max_request_moves), context.lang));
        }
    }
    Ok(())
}
