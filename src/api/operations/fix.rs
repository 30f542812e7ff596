//! A PGN file, handed back corrected.

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use crate::api::answer::long_answer::LongAnswer;
use crate::api::answer::reply::Reply;
use crate::api::answer::report::Report;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::{Call, File};
use crate::api::request::file_request::request_with_file;
use crate::api::request::input::{Flag, List, Scalar};
use crate::api::schema::{schemas, string};
use crate::budget::Limit;
use crate::pgn::{self, ChangeKind, Fixed, Fixer, Fixes, Keeps, NoFix, Reader, Reading, Splicer, Strip, is_bare_move};
use crate::reconstruct::repair::Edit;
use crate::text::{Lang, echo, is_unprintable, quote};

request_with_file! {
    pub struct FixRequest {
        /// Also applies a repair where one reading is complete and well ahead of all others.
        #[param(inline)]
        repair: Option<Flag>,
        /// The repairs that an arbiter has chosen, as JSON: `[{"game": 0, "edits": [...]}]`. `game` counts from zero, and
        /// `edits` are those of one of that game's `repairs` under `/v1/pgn`.
        #[param(inline)]
        repairs: Option<ChosenRepairs>,
        /// Leaves out the games that are still invalid.
        #[param(inline)]
        drop_invalid: Option<Flag>,
        /// What to leave out: any of `comments`, `clocks`, `nags` and `variations`, with commas.
        #[param(inline)]
        strip: Option<List>,
        /// Writes every game in PGN's export format and in English letters.
        #[param(inline)]
        normalize: Option<Flag>,
    }
}

/// In the order of their games.
#[derive(Default, Deserialize)]
#[serde(try_from = "Scalar")]
struct ChosenRepairs(Vec<(usize, Vec<Edit>)>);

schemas! {
    ChosenRepairs => string();
    ChangeKind => string().description(Some(
        "An open set: `result`, `mark`, `after-end`, `repair`, `illegal-variation`, `numbers`, `lost-bytes`, `encoding`, `dropped`."));
}

/// A corrected file.
#[derive(Serialize, utoipa::ToSchema)]
struct FixAnswer {
    /// The file, as text. Without `strip` and `normalize`, all but the changes is as it came.
    pgn: String,
    /// The encoding in which the file was read, such as `UTF-8` or `windows-1251`.
    encoding: &'static str,
    /// In the order of the file.
    changes: Vec<FileChange>,
    /// The games that are still invalid, whether or not they were left out.
    faults: Vec<GameFault>,
    summary: FixSummary,
}

/// One change to a file.
#[derive(Serialize, utoipa::ToSchema)]
struct FileChange {
    /// The game's place in the file that was sent, from zero.
    game: usize,
    /// The line of that file, from 1.
    line: usize,
    kind: ChangeKind,
    /// What was written; null where nothing was.
    #[schema(required)]
    before: Option<String>,
    /// What stands there now; null where nothing does, or only a comment.
    #[schema(required)]
    after: Option<String>,
    /// A sentence about it, with the reason.
    message: String,
}

/// Why a game is still invalid.
#[derive(Serialize, utoipa::ToSchema)]
struct GameFault {
    /// The game's place in the file that was sent, from zero.
    game: usize,
    /// The line on which it starts there, from 1.
    line: usize,
    message: String,
}

/// The counts of a fix.
#[derive(Default, Serialize, utoipa::ToSchema)]
struct FixSummary {
    /// The games that were sent.
    games: usize,
    /// Those that are in `pgn`, and valid.
    valid: usize,
    /// Those that are in `pgn`, and invalid.
    invalid: usize,
    /// Those that were left out.
    dropped: usize,
    /// Those in `pgn` that have a change.
    changed: usize,
}

/// Hand back a PGN file corrected
///
/// It is read as by `/v1/pgn`. Only what is proved is corrected, unless more is asked for, and what was written stays in a
/// comment. A game that cannot be read passes through untouched. Under `format=text` the answer is the file alone.
#[utoipa::path(post, path = "/v1/pgn/fix", tag = "tournaments", params(FixRequest),
    request_body(content = inline(File), content_type = "application/octet-stream",
        example = json!("[Result \"1-0\"]\n\n1. f3 {Weak} e5 2. g4 Qxh4# 1-0\n")),
    responses((status = OK, body = FixAnswer)))]
pub fn fix(call: Call, context: &mut Context) -> Result<Reply> {
    let Call { input, file, .. } = call;
    let mut request: FixRequest = input.decode(context)?;
    let [repair, drop_invalid, normalize] = [request.repair, request.drop_invalid, request.normalize].map(Flag::is_set);
    let fixes = Fixes { repair, drop_invalid, normalize, strip: read_strip(request.strip.as_ref())? };
    let (reading, defaults, extras, games) = request.file().open(&file, context)?;
    let ChosenRepairs(chosen) = request.repairs.take().unwrap_or_default();
    if let Some((game, _)) = chosen.last().filter(|(game, _)| *game >= games) {
        let detail = format!("\"repairs\" names game {game}, but the file has {games}, counted from zero.");
        return Err(Code::InvalidRequest.at("repairs", detail));
    }

    let fixer = Fixer { defaults, reading: Reading { keeps: Keeps::Bytes, ..reading }, extras, fixes };
    let (mut reader, mut splicer) = (Reader::new(file.bytes, fixer.reading), Splicer::new(true));
    let (mut chosen, mut nodes_for_repairs) = (chosen.iter().peekable(), context.budget.nodes);
    let (mut answer, mut text, mut rulings) = (FixAnswer::empty(), Vec::new(), Vec::new());
    // Some programs know UTF-8 only by its mark.
    if Encoding::for_bom(file.bytes).is_some() && !normalize {
        text.extend("\u{feff}".as_bytes());
    }
    while let Some(record) = reader.next_within(&mut context.budget)? {
        let edits = chosen.next_if(|(game, _)| *game == answer.summary.games).map(|(_, edits)| &edits[..]);
        let mut fixed =
            fixer.fix(record, edits, &mut nodes_for_repairs, &mut context.budget).map_err(|why| match why {
                NoFix::Misfit(why) => Code::InvalidRequest.saying("repairs", &why, context.lang),
                NoFix::Interrupted(why) => why.into(),
            })?;
        // The answer is text, whatever the flags.
        if !normalize {
            fixed.report_decoding();
        }
        splicer.write(reader.take_source(), std::slice::from_ref(&fixed.patch), &mut text);
        rulings.extend(answer.add(fixed, context.lang).ruling());
        let most = context.limits.max_answer_bytes;
        if text.len() + answer.changes.len() * size_of::<FileChange>() > most {
            return Err(Error::too_large("body", Limit::AnswerBytes(most), context.lang));
        }
    }
    answer.pgn = String::from_utf8(text).expect("the splicer was told to write UTF-8");
    answer.encoding = splicer.encoding().unwrap_or(UTF_8).name();

    let out = LongAnswer::new("body", context);
    if context.plain_text {
        out.add_text(&answer.pgn)
    } else {
        out.add_json(&answer)
    }
    out.finish(rulings, context)
}

fn read_strip(list: Option<&List>) -> Result<Strip> {
    let list = list.iter().flat_map(|list| list.items()).collect::<Vec<_>>().join(",");
    list.parse().map_err(|_| {
        let detail = format!("\"strip\" must list comments, clocks, nags or variations, not {}.", quote(&list));
        Code::InvalidRequest.at("strip", detail)
    })
}

impl FixAnswer {
    fn empty() -> Self {
        Self {
            pgn: String::new(),
            encoding: "",
            changes: Vec::new(),
            faults: Vec::new(),
            summary: FixSummary::default(),
        }
    }

    fn add(&mut self, mut fixed: Fixed, lang: Lang) -> Report {
        let (game, line, summary) = (self.summary.games, fixed.record.line, &mut self.summary);
        summary.games += 1;
        summary.changed += usize::from(!fixed.is_dropped && !fixed.changes.is_empty());
        *match (fixed.is_dropped, fixed.is_valid()) {
            (true, _) => &mut summary.dropped,
            (false, true) => &mut summary.valid,
            (false, false) => &mut summary.invalid,
        } += 1;
        self.changes.extend(fixed.changes.drain(..).map(|pgn::Change { line, kind, before, after, message }| {
            FileChange { game, line, kind, before, after, message: message.text(lang) }
        }));
        let (report, fault) = Report::of_fixed(fixed, lang);
        self.faults.extend(fault.map(|message| GameFault { game, line, message }));
        report
    }
}

impl TryFrom<Scalar> for ChosenRepairs {
    type Error = String;

    fn try_from(value: Scalar) -> std::result::Result<Self, String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Chosen {
            game: usize,
            edits: Vec<ChosenEdit>,
        }
        /// Its `kind` follows from these.
        #[derive(Deserialize)]
        struct ChosenEdit {
            ply: usize,
            written: Option<String>,
            notation: Option<String>,
        }
        // An empty form field means the same as none.
        if value.text.trim().is_empty() {
            return Ok(Self::default());
        }
        let shape =
            r#"must be JSON such as [{"game": 0, "edits": [{"ply": 8, "written": "Nxe6", "notation": "Nxe5"}]}]"#;
        let mut all: Vec<Chosen> =
            serde_json::from_str(&value.text).map_err(|error| format!("{shape}: {}", echo(&error.to_string())))?;
        all.sort_by_key(|chosen| chosen.game);
        if let Some(pair) = all.windows(2).find(|pair| pair[0].game == pair[1].game) {
            return Err(format!("must name each game once, and names game {} twice", pair[0].game));
        }
        let read = |ChosenEdit { ply, written, notation }| match notation.as_deref() {
            Some(text) if !is_bare_move(text) || text.contains(is_unprintable) => {
                Err(format!("must have one move as each notation, not {}", quote(text)))
            }
            None if written.is_none() => Err("must have written, notation or both in each edit".into()),
            _ => Ok(Edit { ply, written, notation }),
        };
        let of_a_game =
            |Chosen { game, edits }| Ok((game, edits.into_iter().map(read).collect::<std::result::Result<_, _>>()?));
        all.into_iter().map(of_a_game).collect::<std::result::Result<_, _>>().map(Self)
    }
}
