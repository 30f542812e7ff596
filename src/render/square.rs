//! One square, as an arbiter would explain it at the board.

use super::text;
use crate::analysis::SquareReport;
use crate::board::{Color, Square};
use crate::game::Game;
use crate::rules::reasons::{ATTACKED, DEFENDED, MOVEMENT};
use crate::rules::{Finding, Violation};
use crate::text::{Lang, Message, Value, keys};

/// Why a square is barred is told up to this distance.
const NEARBY: u8 = 2;

/// `asked` is a square that the piece was asked to go to, and why it may not.
pub fn explain(
    game: &Game,
    inspection: &SquareReport,
    asked: Option<(Square, Option<Violation>)>,
    lang: Lang,
) -> String {
    let (spec, diagram, square) = (game.spec(), game.diagram(), inspection.square);
    let paragraph = |message: &Message, indent| lang.wrap(&spec.localizer(lang).format(message), indent);
    let (piece, mut page) = (diagram.grid.piece(square), String::new());
    if let Some((to, violation)) = &asked {
        let legal = || Message::new(keys::SQUARE_MAY_GO).with("from", square).with("to", *to);
        page += &(paragraph(&violation.as_ref().map_or_else(legal, |violation| violation.message.clone()), "") + "\n");
    }
    let about = |key| Message::new(key).with("square", square);
    match piece {
        None => {
            page += &paragraph(
                &about(if diagram.grid.is_missing(square) { keys::SQUARE_MISSING } else { keys::SQUARE_EMPTY }),
                "",
            )
        }
        Some(piece) => {
            let kind = spec.piece(piece.kind());
            page += &paragraph(
                &about(keys::SQUARE_HOLDS)
                    .with("side", piece.color())
                    .with("piece", kind.name())
                    .with("gait", kind.gait()),
                "",
            );
            page.extend(
                diagram
                    .details
                    .marks_on(square)
                    .map(|mark| paragraph(&Message::composed(["mark-", mark].concat()), "")),
            );
            let key = if piece.color() == game.turn() && game.outcome().is_none() {
                keys::SQUARE_STEPS
            } else {
                keys::SQUARE_STEPS_WAITING
            };
            let steps: Vec<_> = inspection.steps.iter().map(|step| step.notation.as_str()).collect();
            page += &paragraph(
                &Message::new(if steps.is_empty() { keys::SQUARE_STEPS_NONE } else { key }).with("side", piece.color()),
                "",
            );
            page.extend((!steps.is_empty()).then(|| Lang::En.wrap(&steps.join(" "), "  ")));
        }
    }
    for (side, attackers) in Color::BOTH.into_iter().zip(inspection.attackers) {
        let is_own = piece.is_some_and(|piece| piece.color() == side);
        let message = match attackers.is_empty() {
            true => about(if is_own { keys::SQUARE_UNDEFENDED } else { keys::SQUARE_UNATTACKED }).with("side", side),
            false => Finding::from(if is_own { DEFENDED } else { ATTACKED }).to(square).others(attackers).message(
                spec,
                &diagram.grid,
                side,
            ),
        };
        page += &paragraph(&message, "");
    }

    let barred_verbs: Vec<_> = inspection.obstacles.iter().filter(|obstacle| obstacle.verb.is_some()).collect();
    if !barred_verbs.is_empty() {
        page += &("\n".to_owned() + &paragraph(&Message::new(keys::SQUARE_OBSTACLES), ""));
        page.extend(barred_verbs.iter().map(|obstacle| paragraph(&obstacle.violation.message, "  ")));
    }

    let nearby = inspection.barred.iter().filter(|(to, _)| square.distance(*to) <= NEARBY);
    let (off_its_lines, others): (Vec<_>, Vec<_>) =
        nearby.partition(|(_, violation)| violation.rule == MOVEMENT.rule());
    let adjacent: Vec<_> =
        off_its_lines.iter().filter(|(to, _)| square.distance(*to) == 1).map(|(to, _)| Value::from(*to)).collect();
    if !others.is_empty() || !adjacent.is_empty() {
        page += &("\n".to_owned() + &paragraph(&Message::new(keys::SQUARE_BARRED), ""));
    }
    page.extend(others.iter().map(|(_, violation)| paragraph(&violation.message.clone(), "  ")));
    page.extend(
        (!adjacent.is_empty())
            .then(|| paragraph(&Message::new(keys::SQUARE_NOT_ITS_WAY).with("squares", Value::Any(adjacent)), "  ")),
    );
    format!("{page}\n{}", text::state(game, &diagram, lang))
}
