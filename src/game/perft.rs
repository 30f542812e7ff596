//! Counts lines of play with the generator that lists legal moves. A game that has ended is not
//! played on; repetition and the clock are ignored.

use crate::variants::{Casualty, Progress, Rules};

pub fn perft<R: Rules>(position: &R, depth: u32) -> u64 {
    lines(position, depth, &mut Vec::new())
}

fn lines<R: Rules>(position: &R, depth: u32, casualties: &mut Vec<Casualty>) -> u64 {
    match depth {
        0 => 1,
        1 if let Some(count) = position.count_moves() => count,
        _ if position.ending().is_some() => 0,
        _ => continuations(position, &R::Turn::default(), depth, casualties),
    }
}

fn continuations<R: Rules>(position: &R, turn: &R::Turn, depth: u32, casualties: &mut Vec<Casualty>) -> u64 {
    let mut steps = Vec::new();
    position.steps(turn, &mut steps);
    let after_step = |step| {
        let (mut position, mut turn) = (position.clone(), turn.clone());
        casualties.clear();
        if position.apply(&mut turn, step, casualties) != Progress::Ended {
            return continuations(&position, &turn, depth, casualties);
        }
        position.end_move();
        lines(&position, depth - 1, casualties)
    };
    steps.into_iter().map(after_step).sum()
}
