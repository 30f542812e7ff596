use super::{Answer, Doc, Methods, Route, text};
use crate::board::{Label, Square};
use crate::catalog::Table;
use crate::game::Choice;
use crate::http::call::Call;
use crate::http::input::Input;
use crate::http::input::fields::{FROM, MOVES, OPTIONS, PARTIAL, POSITION};
use crate::http::problem::{Code, Problem, Result};
use crate::http::reply::{Reply, TEXT};
use crate::http::wire::{LegalMoves, State, Step};
use crate::rulebook::{Speaker, quote, t};

pub const ROUTE: Route = Route {
    methods: Methods::Both,
    fields: &[POSITION, MOVES, OPTIONS, FROM, PARTIAL],
    doc: Some(Doc {
        tag: "moves",
        summary: "List what can be played",
        description: "Lists next steps, since some games have too many whole moves to list. Add a step to `partial` \
            and ask again, until a step has `ends_move` or the player ends a turn that `can_end`.",
        answer: Answer::Json("LegalMoves"),
        example: r#"{"from": "e2"}"#,
    }),
    ..Route::get("legal_moves", "/v1/{variant}/legal-moves", handle)
};

/// A board full of weapons has tens of thousands of steps. So long a list is made on the pool.
const MAX_STEPS_ON_WORKER: usize = 4096;
const JSON_BYTES_A_STEP: usize = 144;

fn handle(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|input, voice| {
        let speaker = variant.speaker(voice.lang);
        let partial = input.filled_text(&PARTIAL)?;
        let table = input.game_state(variant, &call.limits)?.played(speaker)?;
        let menu = table.referee.menu(partial.as_deref(), origin(input, &table)?);
        let menu = menu.map_err(|violation| Problem::bad_partial(&violation, speaker))?;
        call.defer_if(menu.len() > MAX_STEPS_ON_WORKER)?;
        let legal_moves: Vec<_> = menu.choices().iter().map(step).collect();
        let answer = LegalMoves {
            dests: dests(&legal_moves),
            legal_moves,
            can_end: menu.can_end(),
            preview: menu.preview().placement(),
            state: State::new(&table, speaker),
        };
        if voice.plain_text {
            let state = text::state_after(&table, partial.as_deref(), &answer.state, speaker);
            return Ok(Reply::new(TEXT, format!("{state}\n{}", listing(&answer, speaker))));
        }
        Reply::json_of_size(&answer, 512 + JSON_BYTES_A_STEP * answer.legal_moves.len())
    })
}

/// The `from` field.
pub fn origin(input: &Input, table: &Table) -> Result<Option<Square>> {
    input.text(&FROM)?.map(|text| square(&text, FROM.name, table)).transpose()
}

pub fn square(text: &str, field: &str, table: &Table) -> Result<Square> {
    let size = table.referee.grid().size();
    Square::parse(&text.trim().to_ascii_lowercase()).filter(|&square| size.contains(square)).ok_or_else(|| {
        let detail = format!("{} is no square of this board, which runs from a1 to {}.", quote(text), size.corner());
        Code::UnreadableMove.at(field, detail)
    })
}

fn step(&Choice { facts, notation, capture }: &Choice) -> Step {
    Step {
        canonical: facts.canonical(),
        notation,
        kind: facts.verb.unwrap_or("move"),
        from: facts.from.map(Square::label),
        to: facts.to.map(Square::label),
        becomes: facts.becomes.map(|kind| kind.letter()),
        capture,
        ends_move: facts.ends_move,
    }
}

fn dests(steps: &[Step]) -> Vec<(Label, Vec<Label>)> {
    let plain = &steps[..steps.partition_point(|step| step.kind == "move")];
    let of_one_piece = |steps: &[Step]| {
        let mut targets = Vec::with_capacity(steps.len());
        targets.extend(steps.iter().filter(|step| step.becomes.is_none()).filter_map(|step| step.to));
        Some((steps.first()?.from?, targets))
    };
    plain.chunk_by(|a, b| a.from == b.from).filter_map(of_one_piece).collect()
}

fn listing(answer: &LegalMoves, speaker: Speaker) -> String {
    let steps: Vec<_> = answer.legal_moves.iter().map(|step| step.notation.as_str()).collect();
    let mut listing = format!("{}: {}\n", speaker.say(t("Legal steps", "合法步骤")), steps.len());
    if !steps.is_empty() {
        listing += &text::wrap(&steps.join(" "), "  ");
    }
    if answer.can_end {
        listing += speaker.say(t("The move may end here.\n", "这一着可以到此结束。\n"));
    }
    listing
}
