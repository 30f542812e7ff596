//! The audit of a PGN file.

use std::cell::RefCell;

use serde::Serialize;

use crate::api::answer::long_answer::LongAnswer;
use crate::api::answer::reply::Reply;
use crate::api::answer::report::{PgnGame, PgnSummary, Report};
use crate::api::answer::streamed::Streamed;
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::operation::{Call, File};
use crate::api::request::file_request::request_with_file;
use crate::api::request::input::Flag;
use crate::pgn::{Extras, Keeps, Reader, Reading};
use crate::text::Lang;

request_with_file! {
    pub struct AuditRequest {
        /// Adds each game's legal moves as the file has them, and their comments.
        #[param(inline)]
        with_moves: Option<Flag>,
        /// Adds `claims` to each replay: the points at which a draw could have been claimed.
        #[param(inline)]
        claims: Option<Flag>,
        /// Adds `repairs` to each game that has a bad move. They are proposals, and change no verdict.
        #[param(inline)]
        repair: Option<Flag>,
    }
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
    let Call { input, file, .. } = call;
    let request: AuditRequest = input.decode(context)?;
    let (reading, defaults, extras, _) = request.file().open(&file, context)?;
    let [with_moves, claims, repair] = [request.with_moves, request.claims, request.repair].map(Flag::is_set);
    let keeps = if !context.plain_text || repair || extras.clocks { Keeps::Text } else { Keeps::Moves };
    let (extras, lang) = (Extras { claims, ..extras }, context.lang);

    let (out, mut rulings) = (LongAnswer::new("body", context), Vec::new());
    let (plain_text, summary) = (context.plain_text, RefCell::new(PgnSummary::default()));
    let mut audit_all = |add: &mut dyn FnMut(Report)| -> Result<()> {
        let mut nodes_for_repairs = context.budget.nodes;
        let mut reader = Reader::new(file.bytes, Reading { keeps, ..reading });
        while let Some(record) = reader.next_within(&mut context.budget)? {
            let mut report = Report::new(record, &defaults, extras, context)?;
            if repair {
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
