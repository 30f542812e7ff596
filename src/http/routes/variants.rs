use super::{Answer, Doc, Route, text};
use crate::Variant;
use crate::http::call::Call;
use crate::http::problem::Result;
use crate::http::reply::Reply;
use crate::http::wire::{Board, OptionInfo, Options, PieceInfo, VariantInfo, VariantList};
use crate::rulebook::Lang;
use crate::variants::Domain;

pub const LIST: Route = Route {
    doc: Some(Doc {
        tag: "games",
        summary: "List the games",
        description: "Every game, described as by `/v1/{variant}`.",
        answer: Answer::Json("VariantList"),
        example: "{}",
    }),
    ..Route::get("variants", "/v1/variants", list)
};

pub const ONE: Route = Route {
    doc: Some(Doc {
        tag: "games",
        summary: "Describe a game",
        description: "Its board, pieces, start, options and credit, and whether the start is our reconstruction.",
        answer: Answer::Json("VariantInfo"),
        example: "{}",
    }),
    ..Route::get("variant", "/v1/{variant}", one)
};

fn list(call: &Call) -> Result<Reply> {
    call.with_input(|_, voice| {
        let answer =
            VariantList { variants: Variant::all().iter().map(|variant| describe(variant, voice.lang)).collect() };
        Reply::answer(voice, &answer, || answer.variants.iter().map(as_text).collect::<Vec<_>>().join("\n"))
    })
}

fn one(call: &Call) -> Result<Reply> {
    call.with_input(|_, voice| {
        let answer = describe(call.variant()?, voice.lang);
        Reply::answer(voice, &answer, || as_text(&answer))
    })
}

fn as_text(game: &VariantInfo) -> String {
    let about = text::wrap(&format!("{} {}", game.description, game.credit), "  ");
    format!("{}: {}\n{about}  {}\n", game.id, game.name, game.start)
}

fn describe(variant: &Variant, lang: Lang) -> VariantInfo {
    let (spec, words, speaker) = (variant.spec, variant.words, variant.speaker(lang));
    let pieces = words.pieces.iter().map(|piece| PieceInfo {
        id: piece.id,
        letter: piece.kind.letter(),
        name: speaker.say(piece.name),
        moves: speaker.say(piece.gait),
    });
    let options = spec.options.iter().map(|option| OptionInfo {
        name: option.name,
        description: speaker.option(option.name),
        choices: match option.domain {
            Domain::Count { .. } => None,
            Domain::Choice(choices) => Some(choices.to_vec()),
        },
    });
    VariantInfo {
        id: spec.id,
        name: speaker.say(words.name),
        description: speaker.say(words.summary),
        credit: speaker.say(words.credit),
        source_url: words.source_url,
        board: Board { files: spec.size.files, ranks: spec.size.ranks, any_shape: spec.any_board },
        pieces: pieces.collect(),
        start: spec.start,
        start_reconstructed: spec.reconstructed,
        options: options.collect(),
        defaults: Options(variant.default_options().in_full()),
        verbs: spec.dialect.verbs.iter().map(|verb| verb.name).collect(),
    }
}
