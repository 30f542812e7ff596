use super::replay::{finding, ruling};
use super::{Answer, BULK_BYTES, Doc, Methods, Route};
use crate::Variant;
use crate::http::call::Call;
use crate::http::config::Limits;
use crate::http::input::fields::OPTIONS;
use crate::http::input::{Field, Input, Shape};
use crate::http::problem::{Code, Problem, Result, isolate};
use crate::http::reply::{JSON, Reply, TEXT, write_json};
use crate::http::wire::{Options, PgnGame, PgnSummary, Replay};
use crate::pgn::{Audited, Defaults, Reader, Record, Summary, audit};
use crate::rulebook::{Lang, echo};

const VARIANT: Field = Field::optional("variant", Shape::Variant, "The game of records that have no `Variant` tag.");

const WITH_MOVES: Field =
    Field::optional("with_moves", Shape::Flag, "Adds each game's legal moves, as the file has them.");

pub const ROUTE: Route = Route {
    methods: Methods::Post,
    fields: &[VARIANT, OPTIONS, WITH_MOVES],
    worker_bytes: BULK_BYTES,
    doc: Some(Doc {
        tag: "tournaments",
        summary: "Audit a PGN file of many games",
        description: "The body is the file, in UTF-8, UTF-16 with a byte-order mark, or Latin-1. Options in the query \
            are defaults for the games that have them. One broken game spoils no other.",
        answer: Answer::Json("PgnAnswer"),
        example: "[Variant \"mwchess\"]\n[Result \"1-0\"]\n[Ending \"resignation black\"]\n\n1. e4 e5 1-0\n",
    }),
    ..Route::get("pgn", "/v1/pgn", handle)
};

/// The audit of one game, for this route and for the `audit` command.
pub struct Report<'a> {
    record: &'a Record,
    audited: Result<Audited>,
}

pub fn report<'a>(record: &'a Record, defaults: &Defaults) -> Report<'a> {
    Report { record, audited: isolate(|| audit(record, defaults).map_err(Problem::flawed_game)) }
}

impl Report<'_> {
    pub fn summary(&self) -> Summary {
        Summary::of(self.audited.as_ref().ok().map(|audited| &audited.verdict))
    }

    /// The line, the players and the fault, if the game has one.
    pub fn fault(&self, lang: Lang) -> Option<String> {
        let reason = match &self.audited {
            Ok(Audited { verdict, .. }) if verdict.is_valid() => return None,
            Ok(Audited { table, verdict }) => finding(table, verdict, table.variant.speaker(lang)),
            Err(problem) => problem.detail.clone(),
        };
        let [white, black] =
            ["White", "Black"].map(|side| self.record.tag(side).map_or("?".into(), |tag| echo(&tag.value)));
        Some(format!("{}: {white} - {black}: {reason}\n", self.record.line))
    }

    pub fn write_json(self, file: Option<&str>, with_moves: bool, lang: Lang, out: &mut Vec<u8>) -> Result<()> {
        let audited = self.audited.as_ref().ok();
        let table = audited.map(|audited| &audited.table);
        let game = PgnGame {
            file: file.map(String::from),
            line: self.record.line,
            tags: self.record.tags.iter().map(|tag| (tag.name.clone(), tag.value.clone())).collect(),
            variant: table.map(|table| table.variant.id()),
            options: table.map(|table| Options(table.options.in_full())),
            replay: audited.map(|Audited { table, verdict }| Replay::new(table, verdict, table.variant.speaker(lang))),
            moves: audited
                .filter(|_| with_moves)
                .map(|audited| self.record.moves().take(audited.verdict.plies).map(String::from).collect()),
            error: self.audited.err(),
        };
        write_json(&game, out)
    }
}

fn handle(call: &Call) -> Result<Reply> {
    call.with_input(|input, voice| {
        let (defaults, with_moves) = (defaults(input)?, input.flag(&WITH_MOVES)?);
        let records = read_records(call.body.as_deref().unwrap_or_default(), &call.limits)?;
        let (mut summary, mut rulings) = (Summary::default(), Vec::new());
        let mut body = Vec::from(if voice.plain_text { "" } else { r#"{"games":["# });
        for (index, record) in records.into_iter().enumerate() {
            let report = report(&record, &defaults);
            summary.add(report.summary());
            rulings.extend(report.audited.as_ref().ok().map(|audited| ruling(audited.table.variant, &audited.verdict)));
            if voice.plain_text {
                body.extend(report.fault(voice.lang).unwrap_or_default().bytes());
            } else {
                body.extend((index > 0).then_some(b','));
                report.write_json(None, with_moves, voice.lang, &mut body)?;
            }
        }
        let summary = PgnSummary::from(summary);
        if voice.plain_text {
            body.extend(format!("{}\n", summary.line(voice.lang)).bytes());
            return Ok(Reply::new(TEXT, body).with_rulings(rulings));
        }
        body.extend_from_slice(br#"],"summary":"#);
        write_json(&summary, &mut body)?;
        body.extend_from_slice(b"}\n");
        Ok(Reply::new(JSON, body).with_rulings(rulings))
    })
}

fn defaults(input: &Input) -> Result<Defaults> {
    let find = |id: &str| Variant::named(id).map_err(|detail| Code::UnknownVariant.at(VARIANT.name, detail));
    let mut defaults = Defaults::new(input.text(&VARIANT)?.as_deref().map(find).transpose()?);
    for (name, value) in &input.options {
        defaults.set(name, &value.scalar(name)?).map_err(|detail| Code::InvalidOption.at(name, detail))?;
    }
    Ok(defaults)
}

/// Splits the whole file before any game is judged, so that one over a limit is refused quickly.
fn read_records(file: &[u8], limits: &Limits) -> Result<Vec<Record>> {
    let (mut records, mut moves) = (Vec::new(), 0);
    for record in Reader::new(file, limits.max_moves) {
        let record =
            record.map_err(|error| Code::InvalidRequest.at("body", format!("The file cannot be read: {error}.")))?;
        // A game that is too long is refused on its own, and none of it is played.
        moves += if record.move_count <= limits.max_moves { record.move_count } else { 0 };
        records.push(record);
        if records.len() > limits.max_entries {
            return Err(Problem::too_large("body", "games in a file", limits.max_entries, "max-entries"));
        }
        if moves > limits.max_request_moves {
            return Err(Problem::too_large(
                "body",
                "moves in a request",
                limits.max_request_moves,
                "max-request-moves",
            ));
        }
    }
    Ok(records)
}
