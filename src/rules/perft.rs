//! Counts lines of play with the generator that lists legal moves. Repetition
//! and the clock are ignored.

use super::effects::NoEffects;
use super::rule_set::{Progress, Rules};

pub fn perft<R: Rules>(position: &R, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 if let Some(count) = position.count_moves() => count,
        _ if !R::SPEC.perft_plays_on && position.board_outcome().is_some() => 0,
        _ => continuations(position, &R::MoveState::default(), depth),
    }
}

/// Counts the lines that go on from a move that may already have some steps.
fn continuations<R: Rules>(position: &R, state: &R::MoveState, depth: u32) -> u64 {
    let mut steps = Vec::new();
    position.steps(state, &mut steps);
    let after_step = |step| {
        let (mut position, mut state) = (position.clone(), state.clone());
        if position.apply(&mut state, step, &mut NoEffects).progress != Progress::Ended {
            return continuations(&position, &state, depth);
        }
        position.end_move();
        perft(&position, depth - 1)
    };
    steps.into_iter().map(after_step).sum()
}
