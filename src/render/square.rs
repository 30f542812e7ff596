//! One square, as an arbiter would explain it at the board.

use super::text;
use crate::board::{Color, Square, SquareSet};
use crate::game::{Game, LegalStep};
use crate::rules::reasons::{ATTACKED, DEFENDED, MOVEMENT};
use crate::rules::{Finding, Violation};
use crate::text::{Lang, Message, Value};

/// Why a square is barred is told up to this distance.
const NEARBY: u8 = 2;

/// What was found out about a square.
pub struct Inspection {
    pub square: Square,
    /// White's and Black's.
    pub attackers: [SquareSet; 2],
    pub steps: Vec<LegalStep>,
    /// Each square that the piece cannot go to, and why.
    pub barred: Vec<(Square, Box<Violation>)>,
    /// Each verb that the piece has and cannot use now, and why.
    pub barred_verbs: Vec<(&'static str, Box<Violation>)>,
    /// The one that was asked about.
    pub asked: Option<(Square, Option<Box<Violation>>)>,
}

pub fn explain(game: &dyn Game, inspection: &Inspection, lang: Lang) -> String {
    let (spec, scene, square) = (game.spec(), game.scene(), inspection.square);
    let paragraph = |message: &Message, indent| lang.wrap(&spec.localizer(lang).format(message), indent);
    let (piece, mut page) = (scene.grid.piece(square), String::new());
    if let Some((to, violation)) = &inspection.asked {
        let legal = || Message::new("square-may-go").with("from", square).with("to", *to);
        page += &(paragraph(&violation.as_ref().map_or_else(legal, |violation| violation.message(spec)), "") + "\n");
    }
    let about = |key| Message::new(key).with("square", square);
    match piece {
        None => {
            page +=
                &paragraph(&about(if scene.grid.is_missing(square) { "square-missing" } else { "square-empty" }), "")
        }
        Some(piece) => {
            let kind = spec.piece(piece.kind());
            page += &paragraph(
                &about("square-holds").with("side", piece.color()).with("piece", kind.name()).with("gait", kind.gait()),
                "",
            );
            page.extend(
                scene.details.marks_on(square).map(|mark| paragraph(&Message::new(["mark-", mark].concat()), "")),
            );
            let key = if piece.color() == game.board().turn() && game.outcome().is_none() {
                "square-steps"
            } else {
                "square-steps.waiting"
            };
            let steps: Vec<_> = inspection.steps.iter().map(|step| step.notation.as_str()).collect();
            page += &paragraph(
                &Message::new(if steps.is_empty() { "square-steps.none" } else { key }).with("side", piece.color()),
                "",
            );
            page.extend((!steps.is_empty()).then(|| Lang::En.wrap(&steps.join(" "), "  ")));
        }
    }
    for (side, attackers) in Color::BOTH.into_iter().zip(inspection.attackers) {
        let is_own = piece.is_some_and(|piece| piece.color() == side);
        let message = match attackers.is_empty() {
            true => about(if is_own { "square-undefended" } else { "square-unattacked" }).with("side", side),
            false => Finding::from(if is_own { DEFENDED } else { ATTACKED }).to(square).others(attackers).message(
                spec,
                &scene.grid,
                side,
            ),
        };
        page += &paragraph(&message, "");
    }

    if !inspection.barred_verbs.is_empty() {
        page += &("\n".to_owned() + &paragraph(&Message::new("square-obstacles"), ""));
        page.extend(inspection.barred_verbs.iter().map(|(_, violation)| paragraph(&violation.message(spec), "  ")));
    }

    let nearby = inspection.barred.iter().filter(|(to, _)| square.distance(*to) <= NEARBY);
    let (off_its_lines, others): (Vec<_>, Vec<_>) =
        nearby.partition(|(_, violation)| violation.rule() == MOVEMENT.rule());
    let adjacent: Vec<_> =
        off_its_lines.iter().filter(|(to, _)| square.distance(*to) == 1).map(|(to, _)| Value::from(*to)).collect();
    if !others.is_empty() || !adjacent.is_empty() {
        page += &("\n".to_owned() + &paragraph(&Message::new("square-barred"), ""));
    }
    page.extend(others.iter().map(|(_, violation)| paragraph(&violation.message(spec), "  ")));
    page.extend(
        (!adjacent.is_empty())
            .then(|| paragraph(&Message::new("square-not-its-way").with("squares", Value::Any(adjacent)), "  ")),
    );
    format!("{page}\n{}", text::state(game, &scene, lang))
}
