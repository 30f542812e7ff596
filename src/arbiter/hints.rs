//! What may explain a result that is not confirmed: another site's rule, or a habit of the program that wrote it.

use super::endings::drawing_reason;
use crate::game::Ending;
use crate::game::GameResult;
use crate::game::{Game, OutcomeReason};
use crate::rules::options::{self, Resignation, Timeout};
use crate::text::{Message, keys};

/// Names an option under which `ending` gives `claimed`. Only material is looked at, so this costs no search.
pub(super) fn option_that_gives(claimed: GameResult, game: &Game, ending: &Ending) -> Option<Message> {
    let setting = match *ending {
        Ending::Timeout { by } | Ending::IllegalMove { by, .. } | Ending::Disconnect { by } => {
            let result_under = |rule| match drawing_reason(game, by, rule) {
                Some(_) => GameResult::Draw,
                None => GameResult::Win(!by),
            };
            let mut rules = [Timeout::Material, Timeout::LoneMinor, Timeout::Loss].into_iter();
            let rule: &str = rules.find(|&rule| result_under(rule) == claimed)?.into();
            format!("timeout={rule}")
        }
        Ending::Resignation { by } => match game.options().get(&options::RESIGNATION) {
            Resignation::Loss
                if claimed == GameResult::Draw && game.current_position().lacks_material(!by).is_some() =>
            {
                "resignation=proof".into()
            }
            Resignation::Material | Resignation::Proof
                if claimed == GameResult::Win(!by)
                    && game.outcome().is_some_and(|outcome| outcome.reason != OutcomeReason::DeadPosition) =>
            {
                "resignation=loss".into()
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Message::new(keys::HINT_OPTION).with("setting", setting))
}

/// For a game that the board ended against its written result: was the last move made after the flag had fallen?
pub(super) fn late_move(claimed: GameResult, game: &Game, ending: &Ending) -> Option<Message> {
    let last_mover = !game.turn();
    let fits = *ending == Ending::Timeout { by: last_mover } && claimed == GameResult::Win(!last_mover);
    fits.then(|| Message::new(keys::HINT_LATE_MOVE).with("side", last_mover))
}
