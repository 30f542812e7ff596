//! Writes a proposed repair as a game.

use super::user_tags::UserTags;
use super::writer::Scoresheet;
use crate::arbiter::{NoRuling, RecordedEnd, Verdict, judge_record};
use crate::budget::Budget;
use crate::game::{Ending, Game, WrittenResult};
use crate::reconstruct::repair::Repair;
use crate::text::{Message, keys};

/// The work of writing one ply of a repair.
const PLY_COST: u64 = 3;

/// Writes a repair of a record that has this result and this ending. `start` is the game before its first move.
pub fn write_repair(
    start: &Game,
    repair: &Repair,
    result: WrittenResult,
    ending: Option<&Ending>,
    tags: &UserTags,
    budget: &mut Budget,
) -> Result<String, NoRuling> {
    budget.spend(PLY_COST * repair.line.moves.len() as u64)?;
    let mut game = start.clone();
    for next in &repair.line.moves {
        game.play_move(next).expect("a line has been played by the referee");
    }
    let mut scoresheet = Scoresheet::of(&game);
    // The result is that of the whole game, and not of a part.
    if !repair.is_complete {
        scoresheet.cut_short(&game, Message::new(keys::PGN_CUT_SHORT_NO_READING));
        return Ok(scoresheet.finish(&game, &Verdict::without_a_claim(&game), tags));
    }
    let mut judge = |ending| {
        judge_record(
            &mut game,
            std::iter::empty(),
            RecordedEnd { result, ending, ..RecordedEnd::default() },
            None,
            budget,
        )
    };
    let verdict = match judge(ending.cloned()) {
        // An ending may not fit this reading, as when the move that lost the game is legal in it.
        Err(NoRuling::Impossible(_)) => judge(None)?,
        judged => judged?,
    };
    Ok(scoresheet.finish(&game, &verdict, tags))
}
