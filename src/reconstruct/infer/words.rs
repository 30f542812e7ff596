//! What was found of the boards, in words.

use super::continuations::MAX_CANDIDATES;
use super::observation::{BoardStatus, BoardVerdict, Remark};
use super::track::Tracked;
use crate::game::{Game, Warning, WarningKind};
use crate::text::{Message, Value, keys};

impl BoardVerdict {
    /// A sentence about the board. `game` is the one that it was seen in.
    pub fn message(&self, game: &Game) -> Message {
        let of_status = Message::new(match self.status {
            BoardStatus::Unchanged => keys::INFER_BOARD_UNCHANGED,
            BoardStatus::Moved => keys::INFER_BOARD_MOVED,
            BoardStatus::Takeback => keys::INFER_BOARD_TAKEBACK,
            BoardStatus::InProgress => keys::INFER_BOARD_IN_PROGRESS,
            BoardStatus::Illegal => keys::INFER_BOARD_ILLEGAL,
            BoardStatus::Unknown => keys::INFER_BOARD_UNKNOWN,
        });
        let violation = self.bad_move.as_ref().map(|(bad, _)| bad.violation.message.clone());
        let message = match (violation, self.remark) {
            (Some(violation), Some(remark @ Remark::WrongWayRound)) => violation.then(describe(remark)),
            (Some(_), Some(remark @ Remark::Kings { .. })) | (None, Some(remark)) => describe(remark),
            _ if self.status <= BoardStatus::Takeback && !self.differs.is_empty() => {
                let squares = Value::All(self.differs.iter().map(|square| square.to_string().into()).collect());
                of_status.then(Message::new(keys::INFER_MISREAD).with("squares", squares))
            }
            (violation, _) => of_status.then_some(violation),
        };
        let may_be_our_start = game.assumed_start() && self.status >= BoardStatus::Illegal && self.remark.is_none();
        game.spec().in_its_words(message.then_some(may_be_our_start.then(|| Message::new(keys::ASSUMED_START))))
    }
}

fn describe(remark: Remark) -> Message {
    match remark {
        Remark::Kings { result: Some(result), is_alone } => {
            let signal = Message::new(keys::INFER_KINGS_RESULT).with("result", result.id());
            signal.then_some((!is_alone).then(|| Message::new(keys::INFER_KINGS_OTHERS)))
        }
        Remark::Kings { result: None, .. } => Message::new(keys::INFER_KINGS),
        Remark::SetUpAgain => Message::new(keys::INFER_SET_UP_AGAIN),
        Remark::AfterTheGame => Message::new(keys::INFER_AFTER_THE_GAME),
        Remark::WrongWayRound => Message::new(keys::INFER_WRONG_WAY_ROUND),
        Remark::OutOfNodes => Message::new(keys::INFER_OUT_OF_NODES),
    }
}

/// A note on the last board, and on what is still open.
pub fn summary(tracked: &Tracked, game: &Game) -> Message {
    let last = tracked.verdicts.last().map_or_else(|| Message::new(keys::INFER_NO_BOARDS), |last| last.message(game));
    let open = match tracked.candidates.len() {
        0 => return last,
        _ if tracked.has_lost_candidates => return last.then(Message::new(keys::INFER_CANDIDATES_LOST)),
        count if count > MAX_CANDIDATES => Message::new(keys::INFER_CANDIDATES_MORE).with("count", MAX_CANDIDATES),
        count => Message::new(keys::INFER_CANDIDATES).with("count", count),
    };
    let outlook = match (tracked.has_stopped, tracked.candidates_transpose) {
        (true, _) => keys::INFER_OUTLOOK_STOPPED,
        (false, true) => keys::INFER_OUTLOOK_NEVER,
        (false, false) => keys::INFER_OUTLOOK,
    };
    last.then(open).then(Message::new(outlook))
}

/// One warning for each mishap, at the first board that shows it.
pub fn warnings(verdicts: &[BoardVerdict]) -> Vec<Warning> {
    let first = |is_it: fn(Remark) -> bool| verdicts.iter().position(|verdict| verdict.remark.is_some_and(is_it));
    let mishaps = [
        (
            WarningKind::BoardReset,
            keys::WARNING_BOARD_RESET_SEEN,
            first(|remark| matches!(remark, Remark::Kings { .. })),
        ),
        (WarningKind::BoardReset, keys::WARNING_BOARD_RESET_AGAIN, first(|remark| remark == Remark::SetUpAgain)),
        (WarningKind::BoardTurned, keys::WARNING_BOARD_TURNED, first(|remark| remark == Remark::WrongWayRound)),
    ];
    mishaps.into_iter().filter_map(|(kind, key, index)| Some(Warning::new(kind, key).with("index", index?))).collect()
}
