//! Plain exhaustive search, which knows no proofs and no guesses, to hold the real one against.

use std::collections::{HashSet, VecDeque};

use crate::board::Color;
use crate::budget::Budget;
use crate::game::Variant;
use crate::rules::{NoEffects, Progress, Rules, read_setup};
use crate::search::{Answer, Prospects, Question, search};

/// A position under the default options, if it is valid and its game is going on.
pub fn going<R: Rules>(text: &str) -> Option<R> {
    valid::<R>(text).filter(|position| position.board_outcome().is_none())
}

pub fn valid<R: Rules>(text: &str) -> Option<R> {
    R::validate(&read_setup(text, R::SPEC).ok()?, &Variant::find(R::SPEC.id).unwrap().default_options()).ok()
}

/// The position after each whole move, and whether the move resets the clock.
pub fn successors<R: Rules>(position: &R) -> Vec<(R, bool)> {
    let (mut found, mut begun) = (Vec::new(), vec![(position.clone(), R::MoveState::default(), false)]);
    while let Some((position, state, has_reset)) = begun.pop() {
        let mut steps = Vec::new();
        position.steps(&state, &mut steps);
        for step in steps {
            let (mut position, mut state) = (position.clone(), state.clone());
            let applied = position.apply(&mut state, step, &mut NoEffects);
            let resets = has_reset || applied.resets_clock;
            if applied.progress != Progress::Ended {
                begun.push((position.clone(), state, resets));
            }
            if applied.progress != Progress::MustGoOn {
                position.end_move();
                found.push((position, resets));
            }
        }
    }
    found
}

/// Whether `winner` can win before the clock reaches `limit`, or `None` if `most` positions do not tell.
pub fn can_win<R: Rules>(start: &R, winner: Color, limit: Option<u32>, most: usize) -> Option<bool> {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, clock)) = queue.pop_front() {
        for (next, resets) in successors(&position) {
            let clock = if resets || limit.is_none() { 0 } else { clock + 1 };
            if !seen.insert((next.clone(), clock)) {
                continue;
            }
            match next.board_outcome() {
                Some(ending) if ending.winner == Some(winner) => return Some(true),
                None if Some(clock) != limit => queue.push_back((next, clock)),
                _ => {}
            }
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

/// How many verdicts of each kind plain search confirmed, and how many of a game's own proofs it failed to refute.
#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub exhaustions: u32,
    pub proofs: u32,
}

impl Tally {
    /// Panics if the search and plain search disagree, for either side.
    pub fn compare<R: Prospects>(&mut self, text: &str, limit: Option<u32>, most: usize) {
        let Some(position) = going::<R>(text) else { return };
        for winner in Color::BOTH {
            let (clock_limit, max_nodes) = (limit.unwrap_or(0), 4 * most as u64);
            let question = Question { position: &position, winner, clock: 0, clock_limit, barred: vec![], max_nodes };
            let found = match search(&question, &mut Budget::unlimited()).unwrap().0 {
                Answer::Line(_) => true,
                Answer::Proof(_) => false,
                Answer::Unknown => continue,
            };
            let truth = can_win(&position, winner, limit, most);
            assert_ne!(truth, Some(!found), "{winner:?} in {text}, with a limit of {limit:?}");
            self.wins += u32::from(truth == Some(true));
            self.exhaustions += u32::from(truth == Some(false));
            self.proofs += u32::from(position.proof(winner).is_some());
        }
    }
}
