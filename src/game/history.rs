//! The positions and moves of one game, in its variant's own types.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::draws::Draws;
use super::position::Position;
use crate::board::Color;
use crate::notation::Counters;
use crate::rules::{Applied, Circumstances, FalseMark, GivenMove, NoEffects, PartialMove, Played, Progress, Rules};
use crate::rules::{Scratch, Violation, judge_move_fast};
use crate::search::Question;

/// Room is made for this many moves at most, since moves that are announced may never be played.
const MAX_RESERVED: usize = 256;

#[derive(Clone)]
pub struct History<R: Rules> {
    now: Position<R>,
    /// How often each position has stood, in the order in which they first did.
    /// Whole positions are compared, so that no hash collision can become a ruling.
    counts: IndexMap<R, u32, RandomState>,
    /// The start, and then one for each move.
    plies: Vec<Ply>,
    /// The steps of all the moves, end to end.
    steps: Vec<R::Step>,
    scratch: Scratch<R>,
}

/// Where a game stood at its start, or after one of its moves.
#[derive(Clone, Copy)]
pub struct Ply {
    /// Plies with the same id have the same position, as far as repetition goes.
    pub position_id: usize,
    pub counters: Counters,
    /// How often the position has stood, counting this time.
    pub repetitions: u32,
    /// Whether no earlier position can ever stand again.
    pub is_irreversible: bool,
    /// How many steps the game has had so far.
    steps: usize,
}

/// What is known of a move as soon as it is made.
pub struct Made {
    /// The first mark in its text that is not true.
    pub false_mark: Option<FalseMark>,
    /// Whether the game goes on if the side to move now has any legal move.
    pub ends_only_if_stuck: bool,
}

impl<R: Rules> History<R> {
    pub(super) fn new(start: Position<R>) -> Self {
        let (counts, scratch) = (IndexMap::default(), Scratch::default());
        let mut history = Self { now: start, counts, plies: Vec::new(), steps: Vec::new(), scratch };
        history.add_ply(true);
        history
    }

    pub fn now(&self) -> &Position<R> {
        &self.now
    }

    pub(super) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The position after this many moves.
    pub fn position_at(&self, ply: usize) -> Position<R> {
        // Equal positions may differ in what only a refusal mentions, so one that has stood before is played to again.
        let first_time = self.plies[..=ply].iter().rposition(|earlier| earlier.repetitions == 1).unwrap_or(0);
        let Ply { position_id, counters, .. } = self.plies[first_time];
        let mut position = Position { core: self.counts.keys()[position_id].clone(), counters };
        for steps in self.moves_from(first_time).take(ply - first_time) {
            position = position.after_steps(steps.iter().copied());
        }
        position
    }

    /// The steps of each move that was played after this many.
    pub fn moves_from(&self, ply: usize) -> impl Iterator<Item = &[R::Step]> {
        self.plies[ply..].windows(2).map(|pair| &self.steps[pair[0].steps..pair[1].steps])
    }

    pub(super) fn reserve(&mut self, moves: usize) {
        let moves = moves.min(MAX_RESERVED);
        self.counts.reserve(moves);
        self.plies.reserve(moves);
        self.steps.reserve(moves);
    }

    /// Plays a whole move in a game that these draws would end. If it is refused, nothing changes.
    pub(super) fn play(
        &mut self,
        given: GivenMove,
        circumstances: &Circumstances,
        draws: Draws,
        record: Option<&mut Played>,
    ) -> Result<Made, Box<Violation>> {
        let core = &mut self.now.core;
        let (applied, false_mark) = if record.is_none()
            && let Some((step, marks)) = judge_move_fast(core, given, circumstances)
        {
            let false_capture = FalseMark::of_step(marks, core, step);
            let applied = core.apply(&mut R::MoveState::default(), step, &mut NoEffects);
            debug_assert!(applied.progress != Progress::MustGoOn, "only a step with a verb needs another");
            core.end_move();
            self.steps.push(step);
            (applied, false_capture.or(FalseMark::of_move(marks, core)))
        } else {
            let played = PartialMove::whole(core, given, *circumstances, &mut self.scratch, record)?;
            *core = played.position;
            self.steps.extend(&self.scratch.steps);
            (played.applied, played.false_mark)
        };
        let Applied { resets_clock, irreversible, .. } = applied;
        self.now.counters.advance(!self.now.core.side(), resets_clock);
        let repetitions = self.add_ply(irreversible);
        let is_drawn = draws.is_reached(repetitions, self.now.counters.clock);
        Ok(Made { false_mark, ends_only_if_stuck: !is_drawn && self.now.core.ends_only_if_stuck() })
    }

    /// Gives how often the present position has now stood.
    #[inline(always)]
    fn add_ply(&mut self, is_irreversible: bool) -> u32 {
        let entry = self.counts.entry(self.now.core.clone());
        let position_id = entry.index();
        let repetitions = *entry.and_modify(|count| *count += 1).or_insert(1);
        let (counters, steps) = (self.now.counters, self.steps.len());
        self.plies.push(Ply { position_id, counters, repetitions, is_irreversible, steps });
        repetitions
    }

    /// Takes back the last move, if there is one.
    pub(super) fn undo(&mut self) {
        let [.., before, last] = self.plies[..] else { return };
        // A position that has stood only once is the newest.
        if last.repetitions == 1 {
            self.counts.pop();
        } else {
            self.counts[last.position_id] -= 1;
        }
        self.plies.pop();
        self.steps.truncate(before.steps);
        self.now = self.position_at(self.plies.len() - 1);
    }

    /// How often a position has stood.
    pub(super) fn times_seen(&self, core: &R) -> u32 {
        self.counts.get(core).copied().unwrap_or(0)
    }

    /// The positions that would reach one of these draws by standing once more.
    pub fn one_short_of(&self, draws: Draws) -> Vec<&R> {
        let first_that_can_recur = self.plies[last_irreversible(&self.plies)].position_id;
        let would_draw =
            self.counts[first_that_can_recur..].iter().filter(|&(_, count)| draws.is_reached(count + 1, 0));
        would_draw.map(|(core, _)| core).collect()
    }

    /// Asks a search for a win by `winner` that runs into none of these draws.
    pub fn question(&self, winner: Color, draws: Draws, max_nodes: u64) -> Question<'_, R> {
        let (position, clock, barred) = (&self.now.core, self.now.counters.clock, self.one_short_of(draws));
        Question { position, winner, clock, clock_limit: draws.clock, barred, max_nodes }
    }
}

/// The ply after the last irreversible move, or the start. No ruling on repetition depends on what came before it.
pub(super) fn last_irreversible(plies: &[Ply]) -> usize {
    plies.iter().rposition(|ply| ply.is_irreversible).unwrap_or(0)
}
