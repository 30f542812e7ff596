//! Plays a list of moves until one is refused.

use super::any_game::{BadMove, Game};
use super::sent_move::SentMove;
use crate::budget::{Budget, Interrupted};
use crate::rules::MoveRecord;

/// Sees each move that is played, written into its record.
pub struct Observer<'a> {
    pub record: &'a mut MoveRecord,
    pub see: &'a mut dyn FnMut(&MoveRecord, &dyn Game),
}

/// Plays moves until one is refused, and tells how many were legal.
/// Moves are written out only if there is an `observer` to see them.
pub fn play_through<'m>(
    game: &mut dyn Game,
    moves: &mut impl Iterator<Item = SentMove<'m>>,
    observer: Option<Observer>,
    budget: &mut Budget,
) -> Result<(usize, Option<BadMove>), Interrupted> {
    let Some(Observer { record, see }) = observer else { return game.play_until_refused(moves, budget) };
    let mut plies = 0;
    for sent in moves {
        let text = sent.text_in(game);
        sent.pay(game, budget)?;
        if let Err(violation) = game.play(&text, Some(record)) {
            return Ok((plies, Some(BadMove { text: text.into(), violation })));
        }
        plies += 1;
        see(record, game);
    }
    Ok((plies, None))
}
