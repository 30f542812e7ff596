use super::{Answer, BULK_BYTES, Doc, Methods, Route, text};
use crate::catalog::Table;
use crate::game::{Claim, GameResult, OutsideEnding, Referee, Verdict, Written, replay};
use crate::http::call::Call;
use crate::http::input::fields::{ENDING_BY, ENDING_FIELDS, ENDING_KIND, MOVES, OPTIONS, POSITION};
use crate::http::input::{Field, GameState, Input, Shape};
use crate::http::problem::{Code, Problem, Result};
use crate::http::reply::{Reply, Ruling};
use crate::http::wire::{Ply, Replay};
use crate::pgn::Scoresheet;
use crate::pgn::tags::{self, MAX_TAG_BYTES, MAX_TAGS};
use crate::rulebook::{Speaker, echo, quote, t};
use crate::{Color, Variant};

const CLAIMED_RESULT: Field = Field::optional(
    "claimed_result",
    Shape::Choice(&["1-0", "0-1", "1/2-1/2", "*"]),
    "The result to check. `*` is no claim.",
);
const ENDING: Field = Field::optional(
    "ending",
    Shape::Object("Ending", ENDING_FIELDS),
    "An end from outside the board. An ending on the board outranks it, and it is ignored after a violation.",
);
const TAGS: Field =
    Field::optional("tags", Shape::Dictionary, "Tags for the PGN. Those that the service writes itself are refused.");
const DETAIL: Field = Field::optional("detail", Shape::Flag, "Adds each ply's move, notation and position.");

pub const ROUTE: Route = Route {
    methods: Methods::Post,
    fields: &[POSITION, MOVES, OPTIONS, CLAIMED_RESULT, ENDING, TAGS, DETAIL],
    worker_bytes: BULK_BYTES,
    doc: Some(Doc {
        tag: "tournaments",
        summary: "Judge a whole game and its claimed result",
        description: "A bad move is a finding here, not an error: the answer has its ply, and the state after the \
            legal moves before it.",
        answer: Answer::Json("Replay"),
        example: r#"{"moves": ["e4", "e5"], "claimed_result": "1-0", "ending": {"kind": "timeout", "by": "black"},
            "tags": {"Event": "Club evening"}}"#,
    }),
    ..Route::get("replay", "/v1/{variant}/replay", handle)
};

/// Beyond this many plies, `detail` is written on the pool.
const MAX_DETAIL_ON_WORKER: usize = 400;
/// Room is left for the roster and the reserved tags, so that the game reads back.
const MAX_USER_TAGS: usize = MAX_TAGS - tags::ROSTER.len() - tags::RESERVED.len();

fn handle(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|input, voice| {
        let speaker = variant.speaker(voice.lang);
        let claimed = input.parsed(&CLAIMED_RESULT, "1-0, 0-1, 1/2-1/2 or *", GameResult::parse_claim)?.flatten();
        let (ending, tags) = (ending(input)?, user_tags(input)?);
        let wants_detail = input.flag(&DETAIL)?;
        let GameState { mut table, moves } = input.game_state(variant, &call.limits)?;
        let limit = call.limits.max_detail_moves;
        if wants_detail && moves.len() > limit {
            return Err(Problem::too_large(MOVES.name, "moves in a game with detail", limit, "max-detail-moves"));
        }
        call.defer_if(wants_detail && moves.len() > MAX_DETAIL_ON_WORKER)?;

        table.referee.reserve(moves.len());
        let mut scoresheet = Scoresheet::new(&table);
        let mut detail = wants_detail.then(Vec::new);
        let mut observe = |written: &Written, referee: &dyn Referee| {
            scoresheet.add(&written.notation);
            if let Some(detail) = &mut detail {
                let Written { canonical, notation } = written.clone();
                detail.push(Ply { canonical, notation, position: referee.position() });
            }
        };
        let verdict =
            replay(&mut *table.referee, moves.iter().map(AsRef::as_ref), claimed, |_| ending, Some(&mut observe));
        let pgn = Some(scoresheet.finish(&table, &verdict, &tags));
        let mut answer = Replay::new(&table, &verdict, speaker);
        (answer.detail, answer.pgn) = (detail, pgn);
        let text =
            || format!("{}\n\n{}", finding(&table, &verdict, speaker), text::state(&table, &answer.state, speaker));
        Ok(Reply::answer(voice, &answer, text)?.with_rulings(vec![ruling(variant, &verdict)]))
    })
}

pub fn ruling(variant: &'static Variant, verdict: &Verdict) -> Ruling {
    (variant, if verdict.is_valid() { "valid" } else { "invalid" })
}

/// The verdict on one line, with the move number at which it was reached.
pub fn finding(table: &Table, verdict: &Verdict, speaker: Speaker) -> String {
    let referee = &table.referee;
    let number = format!("{}{}", referee.move_number(), if referee.turn() == Color::White { "." } else { "..." });
    match (&verdict.bad_move, verdict.claimed.zip(referee.outcome())) {
        (Some(bad), _) => {
            let (word, message) = (speaker.say(t("Illegal move", "不合法的着法")), speaker.violation(&bad.violation));
            format!("{word} {number} {} ({}): {message}", echo(&bad.text), bad.violation.rule())
        }
        (None, Some((claimed, outcome))) if verdict.claim == Some(Claim::Contradicted) => {
            let last = referee.move_number() - u32::from(referee.turn() == Color::White && verdict.plies > 0);
            let template = t(
                "False result after move #: @ is claimed, but it is $. ",
                "第 # 回合后的结果不实：声称 @，实际为 $。",
            );
            let text = speaker.say(template).replace('#', &last.to_string()).replace('@', claimed.id());
            text.replace('$', outcome.result.id()) + &speaker.outcome(outcome, &referee.grid())
        }
        _ => speaker
            .say(t("Valid. Legal plies: #.", "有效。合法的半回合数：#。"))
            .replace('#', &verdict.plies.to_string()),
    }
}

/// An object, or for forms the text of the PGN tag: `timeout white`.
fn ending(input: &Input) -> Result<Option<OutsideEnding>> {
    let Some(object) = input.value(&ENDING).and_then(|value| value.json('{')) else {
        return input.parsed(&ENDING, OutsideEnding::FORMS, OutsideEnding::parse);
    };
    let parts = Input::nested(object, ENDING.name, ENDING_FIELDS)?;
    let (kind, by) = (parts.required(&ENDING_KIND)?.text(ENDING_KIND.name)?, parts.text(&ENDING_BY)?);
    let ending = OutsideEnding::from_parts(&kind, by.as_deref()).ok_or_else(|| {
        let by = by.as_deref().map_or("nobody".into(), quote);
        Code::InvalidRequest
            .at(ENDING.name, format!("\"ending\" must be {}, not {} by {by}.", OutsideEnding::FORMS, quote(&kind)))
    });
    ending.map(Some)
}

fn user_tags(input: &Input) -> Result<Vec<(String, String)>> {
    let given = input.value(&TAGS).map(|value| value.object(TAGS.name, MAX_USER_TAGS)).transpose()?.unwrap_or_default();
    let too_large = || {
        Code::TooLarge
            .at(TAGS.name, format!("The tags are over the limit of {MAX_USER_TAGS} tags and {MAX_TAG_BYTES} bytes."))
    };
    if given.len() > MAX_USER_TAGS {
        return Err(too_large());
    }
    let (mut tags, mut bytes) = (Vec::<(String, String)>::new(), 0);
    for (name, value) in given.iter().filter(|(_, value)| !value.is_null()) {
        let is_container = value.json('{').or(value.json('[')).is_some();
        let (name, text) = (tags::usual_name(name), value.scalar(TAGS.name)?);
        bytes += name.len() + text.len();
        let objection = match name {
            _ if bytes > MAX_TAG_BYTES => return Err(too_large()),
            _ if name.is_empty() || !name.chars().all(tags::is_name_character) => {
                "must be named with ASCII letters, digits, _ or -"
            }
            _ if tags::RESERVED.contains(&name) => "is one that the service writes itself",
            _ if tags::misspelling_of(name).is_some() => "is too like one that the service writes itself",
            _ if tags.iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) => "is given twice",
            _ if is_container => "must be a string",
            _ if text.chars().any(char::is_control) => {
                "holds a line break or another control character, which PGN cannot"
            }
            _ => {
                tags.push((name.into(), text.into()));
                continue;
            }
        };
        return Err(Code::InvalidRequest.at(TAGS.name, format!("The tag {} {objection}.", quote(name))));
    }
    Ok(tags)
}
