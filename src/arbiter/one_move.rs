//! The ruling on one move that may come with an ending.

use super::endings::{NoRuling, conclude, decide};
use crate::budget::Budget;
use crate::game::{BadMove, Ending, Game, SentMove, StatedEnding};
use crate::rules::Played;

/// Rules on the ending, and then plays the move into `record`. The inner error is a move that is refused.
///
/// A player claims a draw by declaring the move that brings it about, so a claim that fails is tried again after the move.
pub fn judge_move(
    game: &mut Game,
    sent: SentMove,
    ending: Option<StatedEnding>,
    record: &mut Played,
    budget: &mut Budget,
) -> Result<Result<(), BadMove>, NoRuling> {
    let mut refused_claim = None;
    if let Some(ending) = ending {
        let is_claim = ending.ending == Ending::DrawClaim && game.outcome().is_none();
        let decision = decide(game, ending.clone(), budget)?;
        if is_claim && decision.outcome.is_none() {
            refused_claim = Some((ending, decision));
        } else {
            decision.apply(game);
        }
    }
    let played = game.play_sent(sent, Some(record), budget)?;
    match refused_claim {
        Some((claim, _)) if played.is_ok() => conclude(game, claim, budget)?,
        Some((_, refusal)) => refusal.apply(game),
        None => {}
    }
    if played.is_err() {
        record.clear();
    }
    Ok(played)
}
