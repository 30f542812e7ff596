//! What a move wins and loses at first sight, in any variant. It only guides, and no ruling rests on it.

use crate::rules::{Effect, Rules};

/// How much worse the move does than the best capture, or than no capture where none wins anything.
pub fn oversight<R: Rules>(before: &R, steps: &[R::Step]) -> u32 {
    let (mut after, mut state, mut effects) = (before.clone(), R::MoveState::default(), Vec::new());
    for &step in steps {
        after.apply(&mut state, step, &mut effects);
    }
    after.end_move();
    if after.board_outcome().is_some() {
        return 0;
    }
    // A check keeps the turn, in effect: what could be taken before it can mostly be taken afterwards.
    let passed_up = best_gain(before) / if after.check().is_none() { 1 } else { 3 };
    (passed_up + best_gain(&after)).saturating_add_signed(-winnings(before, &effects))
}

/// The worth of the enemy's pieces that the side to move has destroyed, less that of its own.
fn winnings<R: Rules>(before: &R, effects: &[Effect]) -> i32 {
    let of_effect = |effect: &Effect| match effect {
        Effect::Destroyed(_, piece) => {
            let worth = R::SPEC.piece(piece.kind()).worth as i32;
            if piece.color() == before.side() { -worth } else { worth }
        }
        _ => 0,
    };
    effects.iter().map(of_effect).sum()
}

/// The most that the side to move wins by one capture, if a captor that can be taken back is.
fn best_gain<R: Rules>(position: &R) -> u32 {
    let mut steps = Vec::new();
    position.steps(&R::MoveState::default(), &mut steps);
    let gain = |step: R::Step| {
        let (mut after, mut effects) = (position.clone(), Vec::new());
        after.apply(&mut R::MoveState::default(), step, &mut effects);
        let at_risk = effects.iter().find_map(|effect| match *effect {
            Effect::Moved { to, piece, .. } => Some((to, piece.kind())),
            _ => None,
        });
        let lost = at_risk.filter(|&(square, kind)| !after.attackers(!position.side(), square, kind).is_empty());
        winnings(position, &effects) - lost.map_or(0, |(_, kind)| R::SPEC.piece(kind).worth as i32)
    };
    steps.into_iter().filter(|&step| position.captures(step)).map(gain).max().unwrap_or(0).max(0) as u32
}
