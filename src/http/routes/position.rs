use super::{Answer, Doc, Methods, Route, text};
use crate::http::call::Call;
use crate::http::input::fields::{MOVES, OPTIONS, POSITION};
use crate::http::problem::{Problem, Result};
use crate::http::reply::Reply;
use crate::http::wire::{Fact, PlacedPiece, PositionReport, State, labels};

pub const ROUTE: Route = Route {
    methods: Methods::Both,
    fields: &[POSITION, MOVES, OPTIONS],
    doc: Some(Doc {
        tag: "positions",
        summary: "Validate and describe a position",
        description: "Gives the canonical text, the pieces with their marks, and whatever else the game tracks. \
            A position that the rules cannot be applied to gets 422 with all its faults.",
        answer: Answer::Json("PositionReport"),
        example: r#"{"position": "7k/8/8/3p4/2Q1P3/8/8/K7 w"}"#,
    }),
    ..Route::get("position", "/v1/{variant}/position", handle)
};

fn handle(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|input, voice| {
        let speaker = variant.speaker(voice.lang);
        let table = input.game_state(variant, &call.limits)?.played(speaker)?;
        let scene = table.referee.scene(None).map_err(|_| Problem::internal())?;
        let pieces = scene.grid.pieces().filter_map(|(square, piece)| {
            let words = speaker.piece(piece.kind())?;
            Some(PlacedPiece {
                square: square.label(),
                color: piece.color().id(),
                piece: words.id,
                name: speaker.say(words.name),
                letter: piece.letter(),
                marks: scene.details.marks_on(square).collect(),
            })
        });
        let facts = scene.details.facts.iter().map(|fact| Fact {
            id: fact.id,
            color: fact.color.map(|color| color.id()),
            values: fact.values.clone(),
            text: speaker.fact(fact),
        });
        let answer = PositionReport {
            state: State::new(&table, speaker),
            files: scene.grid.size().files,
            ranks: scene.grid.size().ranks,
            missing: labels(scene.grid.missing()),
            contaminated: labels(scene.details.contaminated),
            pieces: pieces.collect(),
            checkers: labels(scene.check.map(|(_, checkers)| checkers).unwrap_or_default()),
            repetitions: table.referee.repetitions(),
            facts: facts.collect(),
        };
        Reply::answer(voice, &answer, || text::state(&table, &answer.state, speaker))
    })
}
