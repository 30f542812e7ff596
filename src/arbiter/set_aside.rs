//! Moves at the end of a record that are no part of its game, and so are no fault.

use crate::game::SentMove;
use crate::game::Warning;
use crate::game::{BadMove, Game, WarningKind};
use crate::notation::move_text::read_move;
use crate::notation::token::Form;
use crate::rules::options::{self, AfterEnd};
use crate::text::{keys, quote};

/// The warning under which a refused move and the `later` ones are set aside. `None` where it is a violation.
/// `tells_a_result` is whether the record says that the game has ended.
pub(super) fn set_aside<'m>(
    game: &Game,
    refused: &BadMove,
    mut later: impl Iterator<Item = SentMove<'m>>,
    tells_a_result: bool,
) -> Option<Warning> {
    if game.options().get(&options::AFTER_END) == AfterEnd::Violation {
        return None;
    }
    let second = later.next();
    let count = 1 + usize::from(second.is_some()) + later.count();
    let may_play_on = game.outcome().is_some_and(|outcome| !outcome.reason.leaves_no_move());
    // Players tell an electronic board the result by putting both Kings in the centre, and it may record that as moves.
    let only_kings_go_to_the_centre = count <= 2
        && takes_a_king_to_the_centre(game, &refused.text)
        && second.is_none_or(|second| takes_a_king_to_the_centre(game, second.text));
    let warning = match count {
        2 if only_kings_go_to_the_centre => Warning::new(WarningKind::BoardReset, keys::WARNING_BOARD_RESET_BOTH),
        _ if may_play_on => Warning::new(WarningKind::PlayedOn, keys::WARNING_PLAYED_ON).with("count", count),
        1 if only_kings_go_to_the_centre && (tells_a_result || game.outcome().is_some()) => {
            Warning::new(WarningKind::BoardReset, keys::WARNING_BOARD_RESET)
        }
        _ => return None,
    };
    Some(warning.with("text", quote(&refused.text)))
}

fn takes_a_king_to_the_centre(game: &Game, text: &str) -> bool {
    let (spec, grid, mut tokens) = (game.spec(), game.board(), Vec::new());
    if read_move(&game.free_of_letters(text), &spec.dialect, grid.size(), &mut tokens).is_err() {
        return false;
    }
    let [token] = tokens[..] else { return false };
    let (mover, to) = match token.form {
        Form::Short { to, .. } => (token.named, to),
        Form::Plain { from, to } => (grid.kind(from), to),
        _ => return false,
    };
    mover == Some(spec.royal) && spec.centre.contains(&to)
}
