//! What may explain a result that is not confirmed: another site's rule, or a habit of the program that wrote it.

use super::any_game::Game;
use super::conclude::drawing_reason;
use super::outcome::GameResult;
use super::outside_ending::OutsideEnding;
use crate::rules::options::{self, Resignation, Timeout};
use crate::rules::reasons::DEAD_POSITION;
use crate::text::Message;

/// Names an option under which `ending` gives `claimed`. Only material is looked at, so this costs no search.
pub(super) fn option_that_gives(claimed: GameResult, game: &dyn Game, ending: &OutsideEnding) -> Option<Message> {
    let setting = match *ending {
        OutsideEnding::Timeout(by) | OutsideEnding::IllegalMove(by, _) => {
            let result_under = |rule| match drawing_reason(game, by, rule) {
                Some(_) => GameResult::Draw,
                None => GameResult::Win(!by),
            };
            let mut rules = [Timeout::Material, Timeout::LoneMinor, Timeout::Loss].into_iter();
            let rule: &str = rules.find(|&rule| result_under(rule) == claimed)?.into();
            format!("timeout={rule}")
        }
        OutsideEnding::Resignation(by) => match game.options().get(&options::RESIGNATION) {
            Resignation::Loss if claimed == GameResult::Draw && game.board().lacks_material(!by).is_some() => {
                "resignation=proof".into()
            }
            Resignation::Material | Resignation::Proof
                if claimed == GameResult::Win(!by)
                    && game.outcome().is_some_and(|outcome| outcome.finding.reason != DEAD_POSITION) =>
            {
                "resignation=loss".into()
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Message::new("hint-option").with("setting", setting))
}

/// For a game that the board ended against its written result: was the last move made after the flag had fallen?
pub(super) fn late_move(claimed: GameResult, game: &dyn Game, ending: &OutsideEnding) -> Option<Message> {
    let last_mover = !game.board().turn();
    let fits = *ending == OutsideEnding::Timeout(last_mover) && claimed == GameResult::Win(!last_mover);
    fits.then(|| Message::new("hint-late-move").with("side", last_mover))
}
