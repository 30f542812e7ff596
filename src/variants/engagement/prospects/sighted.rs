//! The steps of a turn that can lead to what a board shows. A unit that has acted stays where it is until its side's
//! next turn, so the squares that differ leave few.

use super::super::position::{CompactStep, Engagement, TurnState};
use crate::board::{Sees, Sighting, Square};

/// `later` is 1 if the enemy has a turn before the board is seen, and else 0.
pub fn keep_leading_to(
    position: &Engagement,
    board: &Sighting,
    later: u32,
    turn: &TurnState,
    steps: &mut Vec<CompactStep>,
) {
    debug_assert!(later <= 1, "a second turn of the mover's could take its units anywhere");
    let (grid, mover) = (&position.grid, position.side);
    let differences = board.differences(grid);
    let shows = |square: Square, side| board.color(square) == Some(side);

    // How many more units of a side stand here than on the board.
    let surplus = |side| {
        let surplus = |square| i32::from(grid.color(square) == Some(side)) - i32::from(shows(square, side));
        differences.iter().map(surplus).sum::<i32>()
    };
    let change = board.change_from(grid);
    let to_be_lost = change.vacated as i32 - change.filled as i32;
    let (own_losses, enemy_losses) = match board.sees() {
        Sees::Occupancy if later == 0 => (0, to_be_lost),
        Sees::Occupancy => (to_be_lost, 0),
        _ => (surplus(mover), surplus(!mover)),
    };
    // A unit that ends its turn where the board does not show it must be among the mover's losses.
    let strays = turn.acted.iter().filter(|&square| differences.contains(square)).count() as i32;
    let needs_an_enemy_turn = own_losses > 0 || differences.iter().any(|square| shows(square, !mover));
    if strays > own_losses || enemy_losses < 0 || (later == 0 && needs_an_enemy_turn) {
        steps.clear();
        return;
    }

    // Pawn steps that lead to one position can be taken in many orders. One is enough: fill the first square that is
    // empty and must be filled. That only ever makes room for the others.
    let must_be_filled = |&square: &Square| grid.is_vacant(square) && (later == 0 || shows(square, mover));
    let next_to_fill = differences.iter().find(must_be_filled);
    // The Pawns move last, and capture nothing.
    let pawns_may_move = later > 0 || enemy_losses == 0;
    steps.retain(|&step| {
        let (from, to) = match step {
            CompactStep::Crown(_) => return true,
            CompactStep::Fire(gun) => (gun, gun),
            CompactStep::Move(from, to) => (from, to),
        };
        let Some(unit) = grid.piece(from) else { return false };
        let is_in_order =
            !position.is_a_pawn_step(step) || (pawns_may_move && next_to_fill.is_none_or(|square| square == to));
        is_in_order && (board.fits(to, unit) || strays < own_losses)
    });
}
