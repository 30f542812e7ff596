//! The boards of an `infer` request, and what was found of each, in words.

use serde::Serialize;

use super::context::Context;
use super::error::{Error, Result};
use super::input::has_several_boards;
use super::violation::Violation;
use crate::board::{Sees, Sighting, Size, SquareSet};
use crate::budget::Limit;
use crate::game::{Game, Warning};
use crate::reconstruct::infer::{Inference, MAX_CANDIDATES, Remark, Status, Verdict};
use crate::rules::{PositionError, Spec, read_sighting};
use crate::text::{Lang, Message};

/// The work of reading one board and of writing its verdict.
const BOARD_COST: u64 = 4;

/// What one board was found to be.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BoardVerdict {
    /// `unchanged`, `moved`, `takeback`, `in-progress`, `illegal` or `unknown`. The last three change nothing.
    status: &'static str,
    /// For `illegal`: why. Else null.
    #[cfg_attr(feature = "openapi", schema(required))]
    violation: Option<Violation>,
    /// For `illegal` and `unknown`: a sentence about the board. Else null.
    #[cfg_attr(feature = "openapi", schema(required))]
    message: Option<String>,
}

impl BoardVerdict {
    pub fn new(verdict: &Verdict, spec: &Spec, lang: Lang) -> Self {
        let violation = verdict.bad_move.as_ref();
        Self {
            status: verdict.status.into(),
            violation: violation
                .map(|(bad, ply)| Violation::new(&bad.violation, spec, lang).at_ply(*ply, bad.text.clone())),
            message: (verdict.status >= Status::Illegal).then(|| spec.localizer(lang).format(&describe(verdict, spec))),
        }
    }

    /// A line for a terminal, if the board needs one.
    pub fn line(&self, index: usize) -> Option<String> {
        Some(format!("boards[{index}]: {}", self.message.as_ref()?))
    }
}

/// `ends_in_board` tells whether the last text came as the field `board`.
pub fn read_boards<'a>(
    texts: impl Iterator<Item = &'a str> + Clone,
    ends_in_board: bool,
    sees: Sees,
    game: &dyn Game,
    context: &mut Context,
) -> Result<Vec<Sighting>> {
    let most = context.limits.max_moves;
    let count = texts.clone().take(most.saturating_add(1)).count();
    if count > most {
        return Err(Error::too_large("boards", Limit::Boards(most), context.lang));
    }
    context.budget.spend(BOARD_COST * count as u64)?;
    let (spec, size) = (game.spec(), game.board().grid().size());
    let read = |(index, text)| {
        read_one(text, spec, size, sees).map_err(|error| {
            let field = if ends_in_board && index + 1 == count { "board" } else { "boards" };
            Error::unreadable_board(field, index, &error, spec.localizer(context.lang))
        })
    };
    texts.enumerate().map(read).collect()
}

fn read_one(text: &str, spec: &Spec, size: Size, sees: Sees) -> std::result::Result<Sighting, PositionError> {
    // Only the first placement would be read, and the others lost in silence.
    if has_several_boards(text) {
        return Err(PositionError(vec![(Message::new("infer-several-boards"), SquareSet::default())]));
    }
    read_sighting(text, spec, size, sees)
}

fn describe(verdict: &Verdict, spec: &Spec) -> Message {
    let remark = verdict.remark.map(|remark| match remark {
        Remark::Kings { result: Some(result), is_alone } => {
            let signal = Message::new("infer-kings.result").with("result", result.id());
            if is_alone { signal } else { signal.then(Message::new("infer-kings.others")) }
        }
        Remark::Kings { result: None, .. } => Message::new("infer-kings"),
        Remark::SetUpAgain => Message::new("infer-set-up-again"),
        Remark::AfterTheGame => Message::new("infer-after-the-game"),
        Remark::WrongWayRound => Message::new("infer-wrong-way-round"),
        Remark::OutOfNodes => Message::new("infer-out-of-nodes"),
    });
    let violation = verdict.bad_move.as_ref().map(|(bad, _)| bad.violation.message(spec));
    let of_status = || Message::new(["infer-board.", verdict.status.into()].concat());
    match (violation, remark) {
        (Some(_), Some(remark)) if matches!(verdict.remark, Some(Remark::Kings { .. })) => remark,
        (Some(violation), Some(remark)) if verdict.remark == Some(Remark::WrongWayRound) => violation.then(remark),
        (Some(violation), _) => of_status().then(violation),
        (None, remark) => remark.unwrap_or_else(of_status),
    }
}

/// A note on the last board, and on what is still open.
pub fn summary(inference: &Inference, spec: &Spec) -> Message {
    let last = inference.verdicts.last().map_or_else(|| Message::new("infer-no-boards"), |last| describe(last, spec));
    let open = match inference.candidates.len() {
        0 => return last,
        _ if inference.has_lost_candidates => return last.then(Message::new("infer-candidates.lost")),
        count if count > MAX_CANDIDATES => Message::new("infer-candidates.more").with("count", MAX_CANDIDATES),
        count => Message::new("infer-candidates").with("count", count),
    };
    let key = match (inference.has_stopped, inference.candidates_transpose) {
        (true, _) => "infer-outlook.stopped",
        (false, true) => "infer-outlook.never",
        (false, false) => "infer-outlook",
    };
    last.then(open).then(Message::new(key))
}

/// One warning for each mishap, at the first board that shows it.
pub fn warnings(verdicts: &[Verdict]) -> Vec<Warning> {
    let first = |is_it: fn(Remark) -> bool| verdicts.iter().position(|verdict| verdict.remark.is_some_and(is_it));
    let mishaps = [
        ("board-reset.seen", first(|remark| matches!(remark, Remark::Kings { .. }))),
        ("board-reset.again", first(|remark| remark == Remark::SetUpAgain)),
        ("board-turned", first(|remark| remark == Remark::WrongWayRound)),
    ];
    mishaps.into_iter().filter_map(|(key, index)| Some(Warning::new(key).with("index", index?))).collect()
}
