//! The sheets of one game, and the ways in which a reading of them can go on or end.

use std::ops::Range;

use super::costs::{self, Cost, LEAST_SLIP, LEFT_OUT, LONGER_SCRAMBLE, RESULT_CONTRADICTED, SCRAMBLE, TWO_STRAY_MOVES};
use super::cursor::{Advance, Place};
use super::frontier::{NextPly, Reading};
use super::lattice::{Agreement, Taken};
use super::matching::{Collector, Matcher, Testimonies, Testimony};
use super::sheet::Sheet;
use super::spelling::Has;
use super::strain::{Fit, Strain};
use crate::board::Size;
use crate::game::{GameResult, Position};
use crate::search::{Meter, Prospects};

/// Weighing what a move throws away takes about as long as this many steps.
const OVERSIGHT_STEPS: usize = 6;

pub struct Evidence<'a, R> {
    pub start: &'a Position<R>,
    pub size: Size,
    /// The clock at which the game is drawn. Zero is never.
    pub clock_limit: u32,
    pub lets_illegal_moves_stand: bool,
    /// One or two.
    pub sheets: &'a [Sheet<'a>],
    pub claimed: Option<GameResult>,
    /// That of a reading before its first move.
    pub strain: Strain,
    /// The entries of a lone sheet that are taken for a time scramble: one for each move, and each perhaps nonsense.
    pub scramble: Range<usize>,
}

/// Lists that the matcher fills, which are kept so that it does not allocate.
pub struct Room<S> {
    pub first_steps: Vec<S>,
    pub steps: Vec<S>,
}

impl<R: Prospects> Evidence<'_, R> {
    /// What a reading costs before its first move. Each pays once that there is a scramble at all.
    pub fn first_cost(&self) -> Cost {
        if self.scramble.is_empty() { 0 } else { SCRAMBLE - LONGER_SCRAMBLE }
    }

    /// What the reading costs if the game ends with it, and what is then left on each sheet.
    pub fn ending(&self, reading: &Reading<R>) -> Option<(Cost, Agreement)> {
        let (mut cost, mut agreement, mut least_left) = (reading.cost, Agreement::default(), Cost::MAX);
        for (index, sheet) in self.sheets.iter().enumerate() {
            let rest = reading.cursors[index].ending(sheet)?;
            (cost, least_left) = (cost + rest.cost, least_left.min(rest.cost));
            agreement.taken[index].dropped = rest.count;
        }
        // One sheet's last entries may be any number of stray ones, if the other is read through.
        let strain = match least_left {
            0..LEAST_SLIP => reading.strain,
            LEAST_SLIP..LEFT_OUT => reading.strain.after(Fit::Slip)?,
            LEFT_OUT..=TWO_STRAY_MOVES => reading.strain.after(Fit::FarFetched)?,
            _ => return None,
        };
        let winner = reading.position.core.board_outcome().map(|outcome| outcome.winner);
        let result = winner.map(|winner| winner.map_or(GameResult::Draw, GameResult::Win));
        if self.claimed.zip(result).is_some_and(|(claimed, result)| claimed != result) {
            cost += RESULT_CONTRADICTED;
        }
        strain.may_end().then_some((cost, agreement))
    }

    /// Whether the game is still going, and the sheets have more of it.
    pub fn goes_on(&self, Reading { position, cursors, .. }: &Reading<R>) -> bool {
        self.sheets.iter().zip(cursors).any(|(sheet, cursor)| cursor.progress() < sheet.entries.len())
            && (self.clock_limit == 0 || position.counters.clock < self.clock_limit)
            && (position.core.ends_only_if_stuck() || position.core.board_outcome().is_none())
    }

    /// Tries every way of reading the sheets' next entries.
    pub fn continue_reading(
        &self,
        parent: &Reading<R>,
        next_ply: &mut NextPly<R>,
        Room { first_steps, steps }: &mut Room<R::Step>,
        meter: &mut Meter,
    ) {
        first_steps.clear();
        let allowance = next_ply.limit() - parent.cost;
        self.for_each_way(0, parent, allowance, |first| {
            self.for_each_way(1, parent, allowance - first.cost(), |second| {
                let mut offer = Offer { next_ply, parent, ways: [first, second], weighed: 0 };
                let collector = &mut offer;
                let mut matcher =
                    Matcher { before: &parent.position, first_steps, size: self.size, steps, collector, meter };
                let (testimonies, cost) =
                    ([first.testimony, second.testimony], parent.cost + first.cost() + second.cost());
                matcher.find(testimonies, cost);
                if self.lets_illegal_moves_stand {
                    matcher.find_standing(testimonies, cost);
                }
                meter.count_steps(OVERSIGHT_STEPS * offer.weighed);
            });
        });
    }

    /// Each entry that one sheet may have the next move in, in each of its spellings.
    fn for_each_way<'s>(&'s self, index: usize, parent: &Reading<R>, allowance: Cost, mut visit: impl FnMut(Way<'s>)) {
        let Some(sheet) = self.sheets.get(index) else { return visit(Way::default()) };
        let cursor = parent.cursors[index];
        let other_left =
            self.sheets.get(1 - index).map_or(0, |other| other.entries.len() - parent.cursors[1 - index].progress());
        let is_in_a_scramble = self.scramble.contains(&cursor.progress());
        let most = if is_in_a_scramble { SCRAMBLE } else { allowance };
        cursor.for_each_advance(sheet, other_left, most, |advance| {
            let advance = if is_in_a_scramble { in_a_scramble(advance) } else { Some(advance) };
            let Some(advance) = advance.filter(|advance| advance.cost <= allowance) else { return };
            let (Place::Own(entry) | Place::Other(entry)) = advance.place else {
                return visit(Way { advance, ..Way::default() });
            };
            let spellings = sheet.entries[entry].spellings.iter();
            for spelling in spellings.filter(|spelling| advance.cost + spelling.cost <= allowance) {
                visit(Way { advance, spelling_cost: spelling.cost, testimony: Testimony::new(sheet, spelling) });
            }
        });
    }
}

/// There each entry is one move, legible or not.
fn in_a_scramble(advance: Advance) -> Option<Advance> {
    match advance.place {
        Place::Scribbled => Some(Advance { cost: LONGER_SCRAMBLE, place: Place::InAScramble, ..advance }),
        _ => (advance.cost == 0).then_some(advance),
    }
}

/// One way to read one sheet at one ply. The default is that of a sheet that is not there.
#[derive(Clone, Copy, Default)]
struct Way<'a> {
    advance: Advance,
    spelling_cost: Cost,
    testimony: Testimony<'a>,
}

impl Way<'_> {
    fn cost(&self) -> Cost {
        self.advance.cost + self.spelling_cost
    }

    /// `testimony` is its own, once a move has been matched with it.
    fn agreement(&self, testimony: &Testimony) -> (Taken, Fit) {
        let Advance { cost, dropped, place, .. } = self.advance;
        let has = match place {
            Place::Own(_) => testimony.has,
            Place::Other(_) | Place::Scribbled | Place::InAScramble => Has::Miswritten,
            Place::Nowhere | Place::InTheSameGap => Has::Nothing,
        };
        let fit = match place {
            Place::Nowhere => Fit::FarFetched,
            Place::InTheSameGap | Place::InAScramble => Fit::Blank,
            _ if cost + testimony.worst >= LEFT_OUT => Fit::FarFetched,
            _ if cost.max(testimony.worst) >= LEAST_SLIP => Fit::Slip,
            // A swap is one slip, but it must not pass for several right moves.
            Place::Other(_) => Fit::Blank,
            _ if testimony.is_silent() || self.testimony.has == Has::Miswritten => Fit::Blank,
            _ => Fit::Right,
        };
        (Taken { dropped, has }, fit)
    }
}

/// Offers the moves that continue one reading in one way.
struct Offer<'a, R: Prospects> {
    next_ply: &'a mut NextPly<R>,
    parent: &'a Reading<R>,
    ways: [Way<'a>; 2],
    /// How many moves have been weighed for what they throw away.
    weighed: usize,
}

impl<R: Prospects> Collector<R> for Offer<'_, R> {
    fn limit(&self) -> Cost {
        self.next_ply.limit()
    }

    fn found(&mut self, steps: &[R::Step], position: Position<R>, mut cost: Cost, testimonies: &Testimonies) {
        let [first, second] = [0, 1].map(|sheet| self.ways[sheet].agreement(&testimonies[sheet]));
        // One good sheet is enough.
        let agreement = Agreement { taken: [first.0, second.0], fit: first.1.min(second.1) };
        let Some(strain) = self.parent.strain.after(agreement.fit) else { return };
        // Every move fits a blank, so the beam keeps those that a player would make.
        let has_an_entry = self.ways.iter().any(|way| matches!(way.advance.place, Place::Own(_) | Place::InAScramble));
        if has_an_entry && testimonies.iter().all(Testimony::is_silent) {
            cost += costs::oversight(self.parent.position.core.oversight(steps)) / 2;
            self.weighed += 1;
        }
        if cost <= self.limit() {
            let (cursors, node) = (self.ways.map(|way| way.advance.next), self.parent.node);
            self.next_ply.add(Reading { position, cursors, strain, node, cost }, steps, agreement);
        }
    }
}
