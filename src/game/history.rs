//! The positions and moves of one game, in its variant's own types.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::draws::Draws;
use super::position::Position;
use super::sent_move::SentMove;
use crate::board::{Color, Size};
use crate::budget::{Budget, Interrupted};
use crate::notation::Counters;
use crate::rules::{Circumstances, FalseMark, GivenMove, NoEffects, PartialMove, Played, Progress, Rules};
use crate::rules::{Scratch, Violation, judge_move_fast, standing};
use crate::search::Question;

/// Room is made for this many moves at most, since a long list may be refused at its first.
const MAX_RESERVED: usize = 256;

#[derive(Clone)]
pub struct History<R: Rules> {
    /// The start, and then the position after each move.
    positions: Vec<Position<R>>,
    /// One for each of those.
    plies: Vec<Visit>,
    /// How often each position has stood. The cores themselves are compared, so that no hash collision can become a ruling.
    counts: HashTable<Count>,
    hasher: RandomState,
    /// The steps of all the moves, end to end.
    steps: Vec<R::Step>,
    scratch: Scratch<R>,
    /// How many moves came before each illegal one that stood.
    stood: Vec<usize>,
    /// The ply after the last of those that reset the clock. Such a move may undo a Pawn's, and bring back a position that
    /// `resume` has dropped, so no position before it counts for repetition.
    counts_from: usize,
}

/// Where a game stood at its start, or after one of its moves.
#[derive(Clone, Copy)]
pub struct Visit {
    /// The ply at which this position first stood, as far as repetition goes.
    pub first_stood: usize,
    pub counters: Counters,
    /// How often the position has stood, counting this time.
    pub repetitions: u32,
    /// Whether no earlier position can ever stand again.
    pub is_irreversible: bool,
    /// How many steps the game has had so far.
    steps: usize,
}

#[derive(Clone, Copy)]
struct Count {
    /// The ply at which the position first stood, which is where to find it.
    first_stood: usize,
    times: u32,
}

impl<R: Rules> History<R> {
    pub(super) fn new(start: Position<R>) -> Self {
        let mut history = Self {
            positions: vec![start],
            plies: Vec::new(),
            counts: HashTable::new(),
            hasher: RandomState::default(),
            steps: Vec::new(),
            scratch: Scratch::default(),
            stood: Vec::new(),
            counts_from: 0,
        };
        history.add_ply(true);
        history
    }

    pub fn now(&self) -> &Position<R> {
        self.positions.last().expect("a history has its start")
    }

    pub(super) fn plies(&self) -> &[Visit] {
        &self.plies
    }

    /// The position after this many moves.
    pub fn position_at(&self, ply: usize) -> &Position<R> {
        &self.positions[ply]
    }

    /// The steps of each move that was played after this many.
    pub fn moves_from(&self, ply: usize) -> impl Iterator<Item = &[R::Step]> {
        self.plies[ply..].windows(2).map(|pair| &self.steps[pair[0].steps..pair[1].steps])
    }

    /// Writes the move that was played after this many, as people do.
    pub(super) fn write_notation(&self, ply: usize, text: &mut String) {
        match self.moves_from(ply).next().unwrap_or_default() {
            &[step] if self.stood.binary_search(&ply).is_ok() => {
                *text += &standing::notation(&self.positions[ply].core, step)
            }
            steps => self.positions[ply].write_notation(steps, text),
        }
    }

    pub(super) fn stood(&self) -> &[usize] {
        &self.stood
    }

    pub(super) fn reserve(&mut self, moves: usize) {
        let moves = moves.min(MAX_RESERVED);
        self.counts.reserve(moves, |count| self.hasher.hash_one(&self.positions[count.first_stood].core));
        self.positions.reserve(moves);
        self.plies.reserve(moves);
        self.steps.reserve(moves);
    }

    /// Plays a whole move, and gives the first mark in its text that is not true. If it is refused, nothing changes.
    pub(super) fn play(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> Result<Option<FalseMark>, Violation> {
        let core = &self.positions[self.positions.len() - 1].core;
        let played = PartialMove::whole(core, given, circumstances, &mut self.scratch, record)?;
        let false_mark = played.false_mark;
        self.add_move(played);
        Ok(false_mark)
    }

    /// Carries out a move that `play` has refused, and tells whether that could be done.
    pub(super) fn let_stand(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> bool {
        let ply = self.positions.len() - 1;
        let core = &self.positions[ply].core;
        let Some(played) = PartialMove::standing(core, given, circumstances, &mut self.scratch, record) else {
            return false;
        };
        self.stood.push(ply);
        if played.applied.resets_clock {
            self.counts_from = ply + 1;
        }
        self.add_move(played);
        true
    }

    /// Its steps are in `scratch`.
    fn add_move(&mut self, played: PartialMove<R>) {
        let mut counters = self.now().counters;
        counters.advance(self.now().core.side(), played.applied.resets_clock);
        self.positions.push(Position { core: played.position, counters });
        self.steps.extend(&self.scratch.steps);
        self.add_ply(played.applied.irreversible);
    }

    /// The fast path for a list of moves, in a game that is going on. `draws` are the limits at which it is drawn.
    /// It plays them for as long as they are routine, and gives the first that is not, unplayed.
    ///
    /// It does not look for a mate or a stalemate, since the next legal move shows that there was none. So the caller must
    /// look at the last position. A property test holds this equal to playing the moves one by one.
    pub(super) fn play_routine_moves<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        size: Size,
        draws: Draws,
        budget: &mut Budget,
    ) -> Result<Option<SentMove<'m>>, Interrupted> {
        let move_cost = self.now().core.move_cost();
        for sent in moves {
            if sent.promotion.is_some() || !self.play_if_routine(sent.text, size, draws) {
                return Ok(Some(sent));
            }
            budget.spend(move_cost + sent.reading_cost())?;
        }
        Ok(None)
    }

    /// A move is routine if it is one legal step in a common form, and its marks (`x`, `+`, `#`) are true.
    /// It must not end the game either, except perhaps by mate or stalemate.
    fn play_if_routine(&mut self, text: &str, size: Size, draws: Draws) -> bool {
        let Some((step, marks)) = judge_move_fast(&self.now().core, text, size) else { return false };
        self.positions.extend_from_within(self.positions.len() - 1..);
        let Position { core, counters } = self.positions.last_mut().expect("one has just been added");
        let false_capture = FalseMark::of_step(marks, core, step);
        let applied = core.apply(&mut R::MoveState::default(), step, &mut NoEffects);
        debug_assert!(applied.progress != Progress::MustGoOn, "only a step with a verb needs another");
        counters.advance(core.side(), applied.resets_clock);
        core.end_move();
        let goes_on = core.ends_only_if_stuck() || core.board_outcome().is_none();
        if !goes_on || false_capture.or(FalseMark::of_move(marks, core)).is_some() {
            self.positions.pop();
            return false;
        }
        self.steps.push(step);
        let Visit { repetitions, counters, .. } = self.add_ply(applied.irreversible);
        if draws.is_reached(repetitions, counters.clock) {
            self.undo();
            return false;
        }
        true
    }

    /// Counts the position that has just been added.
    #[inline(always)] // See `judge_move_fast`.
    fn add_ply(&mut self, is_irreversible: bool) -> Visit {
        let ply = self.plies.len();
        let Position { core, counters } = &self.positions[ply];
        let core_of = |count: &Count| &self.positions[count.first_stood].core;
        let rehash = |count: &Count| self.hasher.hash_one(core_of(count));
        let is_it = |count: &Count| core_of(count) == core && count.first_stood >= self.counts_from;
        let entry = self.counts.entry(self.hasher.hash_one(core), is_it, rehash);
        let count = entry.or_insert(Count { first_stood: ply, times: 0 }).into_mut();
        count.times += 1;
        let (first_stood, repetitions, steps) = (count.first_stood, count.times, self.steps.len());
        let added = Visit { first_stood, counters: *counters, repetitions, is_irreversible, steps };
        self.plies.push(added);
        added
    }

    /// Takes back the last move, if there is one.
    pub(super) fn undo(&mut self) {
        let [.., before, last] = self.plies[..] else { return };
        let hash = self.hasher.hash_one(&self.now().core);
        if let Ok(mut entry) = self.counts.find_entry(hash, |count| count.first_stood == last.first_stood) {
            entry.get_mut().times -= 1;
            if entry.get().times == 0 {
                entry.remove();
            }
        }
        self.positions.pop();
        self.plies.pop();
        self.steps.truncate(before.steps);
        if self.stood.pop_if(|ply| *ply == self.plies.len() - 1).is_some() {
            let mut after_each = self.stood.iter().rev().map(|ply| ply + 1);
            self.counts_from = after_each.find(|&ply| self.plies[ply].counters.clock == 0).unwrap_or(0);
        }
    }

    /// How often a position has stood.
    pub(super) fn times_seen(&self, core: &R) -> u32 {
        let is_it =
            |count: &Count| self.positions[count.first_stood].core == *core && count.first_stood >= self.counts_from;
        self.counts.find(self.hasher.hash_one(core), is_it).map_or(0, |count| count.times)
    }

    /// The positions that would reach one of these draws by standing once more.
    pub fn one_short_of(&self, draws: Draws) -> Vec<&R> {
        let can_recur = last_irreversible(&self.plies)..self.plies.len();
        let distinct = can_recur.filter(|&ply| self.plies[ply].repetitions == 1).map(|ply| &self.positions[ply].core);
        distinct.filter(|core| draws.is_reached(self.times_seen(core) + 1, 0)).collect()
    }

    /// What to ask a search: for a win by `winner` that runs into none of these draws.
    pub fn question(&self, winner: Color, draws: Draws, max_nodes: u64) -> Question<'_, R> {
        let (position, clock, barred) = (&self.now().core, self.now().counters.clock, self.one_short_of(draws));
        Question { position, winner, clock, clock_limit: draws.clock, barred, max_nodes }
    }
}

/// The ply after the last irreversible move, or the start. No ruling on repetition depends on what came before it.
pub(super) fn last_irreversible(plies: &[Visit]) -> usize {
    plies.iter().rposition(|ply| ply.is_irreversible).unwrap_or(0)
}
