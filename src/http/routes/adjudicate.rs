use super::{Answer, Doc, Methods, Route, text};
use crate::Variant;
use crate::catalog::Table;
use crate::game::Written;
use crate::http::call::Call;
use crate::http::config::Limits;
use crate::http::input::Input;
use crate::http::input::fields::{MOVE, MOVES, OPTIONS, POSITION};
use crate::http::problem::{Problem, Result};
use crate::http::reply::{Reply, Ruling};
use crate::http::wire::{Adjudication, Captured, Change, Resume, State, Violation};
use crate::rulebook::{Lang, Speaker, t};

pub const ROUTE: Route = Route {
    methods: Methods::Both,
    fields: &[POSITION, MOVES, OPTIONS, MOVE],
    doc: Some(Doc {
        tag: "moves",
        summary: "Judge one move",
        description: "A move that can be read gets 200, legal or not. `resume` plus the next `move` is the next \
            request. Sending back `position` alone works too, but forgets repetitions.",
        answer: Answer::Json("Adjudication"),
        example: r#"{"moves": ["e2e4", "d7d5"], "move": "e4d5"}"#,
    }),
    ..Route::get("adjudicate", "/v1/{variant}/adjudicate", handle)
};

fn handle(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|input, voice| {
        let (answer, table) = adjudicate(variant, input, &call.limits, voice.lang)?;
        let speaker = variant.speaker(voice.lang);
        let text = || format!("{}\n\n{}", verdict(&answer, speaker), text::state(&table, &answer.state, speaker));
        Ok(Reply::answer(voice, &answer, text)?.with_rulings(vec![ruling(variant, &answer)]))
    })
}

pub fn ruling(variant: &'static Variant, answer: &Adjudication) -> Ruling {
    (variant, if answer.legal { "legal" } else { "illegal" })
}

pub fn adjudicate(
    variant: &'static Variant,
    input: &Input,
    limits: &Limits,
    lang: Lang,
) -> Result<(Adjudication, Table)> {
    let speaker = variant.speaker(lang);
    let text = input.required(&MOVE)?.text(MOVE.name)?;
    let mut table = input.game_state(variant, limits)?.played(speaker)?;
    let before = table.referee.grid();
    let mut written = Written::default();
    let (mut changes, mut captured) = (Vec::new(), Vec::new());
    let violation = match table.referee.play(&text, Some(&mut written)) {
        Ok(()) => {
            let after = table.referee.grid();
            changes.extend(before.differences(&after).iter().map(|square| Change {
                square: square.label(),
                before: before.symbol(square),
                after: after.symbol(square),
            }));
            let casualties = table.referee.casualties().iter();
            captured
                .extend(casualties.map(|(square, piece)| Captured { square: square.label(), piece: piece.letter() }));
            None
        }
        Err(violation) => match Problem::unjudged(MOVE.name, &violation, speaker) {
            Some(problem) => return Err(problem),
            None => Some(Violation::new(&violation, speaker)),
        },
    };
    let legal = violation.is_none();
    let answer = Adjudication {
        legal,
        canonical: legal.then_some(written.canonical),
        notation: legal.then_some(written.notation),
        violation,
        changes,
        captured,
        state: State::new(&table, speaker),
        resume: Resume::new(&table),
    };
    Ok((answer, table))
}

/// The ruling on one line.
pub fn verdict(answer: &Adjudication, speaker: Speaker) -> String {
    match &answer.violation {
        Some(violation) => {
            format!("{} ({}): {}", speaker.say(t("Illegal", "不合法")), violation.rule, violation.message)
        }
        None => format!("{}: {}", speaker.say(t("Legal", "合法")), answer.notation.as_deref().unwrap_or_default()),
    }
}
