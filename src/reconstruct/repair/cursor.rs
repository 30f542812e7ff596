//! Where a reading stands on a sheet, and which entry its next move may be. Usually that is the next entry,
//! but moves are also left out, doubled, swapped and scribbled.

use super::costs::{Cost, ENDED_EARLY, LEFT_OUT, LONGER_SCRAMBLE, LONGER_STRETCH, SCRAMBLE, SECOND_LEFT_OUT, SWAPPED};
use super::sheet::{Sheet, Skip};

/// How the next few moves are written.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Layout {
    #[default]
    InOrder,
    /// White's and Black's moves are in each other's columns.
    NeighboursSwapped,
    /// Two moves of one side are in each other's lines.
    OwnMovesSwapped,
    LinesSwapped,
}

impl Layout {
    /// For each of its moves, the entry that has it, counted from its first entry.
    fn entries(self) -> &'static [usize] {
        match self {
            Self::InOrder => &[0],
            Self::NeighboursSwapped => &[1, 0],
            Self::OwnMovesSwapped => &[2, 1, 0],
            Self::LinesSwapped => &[2, 3, 0, 1],
        }
    }
}

/// What went wrong with the last move, and so may well go wrong with the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lapse {
    OneLeftOut,
    SeveralLeftOut,
    Scramble,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cursor {
    /// The first entry of the layout.
    at: u32,
    layout: Layout,
    /// How many of the layout's moves have been read.
    done: u8,
    lapse: Option<Lapse>,
}

/// Where a sheet has a move.
#[derive(Clone, Copy, Default)]
pub enum Place {
    /// In this entry, which is its own.
    Own(usize),
    /// In this entry, which is another move's.
    Other(usize),
    /// Its own entry is nonsense.
    Scribbled,
    /// The same, among entries that are all taken for a time scramble.
    InAScramble,
    /// Nowhere, and nor is the move before it.
    InTheSameGap,
    #[default]
    Nowhere,
}

/// One way to go on by a move.
#[derive(Clone, Copy, Default)]
pub struct Advance {
    pub cost: Cost,
    /// How many entries are passed over first.
    pub dropped: u8,
    pub place: Place,
    pub next: Cursor,
}

impl Cursor {
    /// How many entries lie behind it.
    pub fn progress(self) -> usize {
        self.at as usize
    }

    /// Visits the ways to go on that cost at most `allowance`, the usual one first.
    /// `other_left` is how many entries are left on the other sheet, if there is one.
    pub fn for_each_advance(self, sheet: &Sheet, other_left: usize, allowance: Cost, mut visit: impl FnMut(Advance)) {
        let mut offer = |advance: Advance| {
            if advance.cost <= allowance {
                visit(advance);
            }
        };
        let lapse = |cost, place, at, lapse| Advance { cost, dropped: 0, place, next: Self { at, lapse, ..self } };
        let Some(entry) = sheet.entries.get(self.progress()) else {
            if sheet.has_a_partner {
                offer(lapse(ENDED_EARLY, Place::Nowhere, self.at, None));
            }
            return;
        };
        offer(self.follow(self.layout, 0));
        if self.done > 0 {
            return;
        }
        let left = sheet.entries.len() - self.progress();
        for &Skip { count, cost } in entry.skips.iter().filter(|skip| usize::from(skip.count) < left) {
            let skipped = Self { at: self.at + u32::from(count), ..self };
            offer(Advance { dropped: count, ..skipped.follow(Layout::InOrder, cost) });
        }
        for layout in [Layout::NeighboursSwapped, Layout::OwnMovesSwapped, Layout::LinesSwapped] {
            let has_slots = |at| sheet.written_at(at).is_some();
            if allowance >= SWAPPED && (self.progress()..).take(layout.entries().len()).all(has_slots) {
                offer(self.follow(layout, SWAPPED));
            }
        }
        let (cost, place, so_far) = match self.lapse {
            Some(Lapse::OneLeftOut) => (SECOND_LEFT_OUT, Place::InTheSameGap, Lapse::SeveralLeftOut),
            // A long gap shows in that the other sheet has more. Else it would be a cheap way to put off what does not fit.
            Some(Lapse::SeveralLeftOut) if other_left > left => {
                (LONGER_STRETCH, Place::InTheSameGap, Lapse::SeveralLeftOut)
            }
            _ => (LEFT_OUT, Place::Nowhere, Lapse::OneLeftOut),
        };
        offer(lapse(cost, place, self.at, Some(so_far)));
        let cost = if self.lapse == Some(Lapse::Scramble) { LONGER_SCRAMBLE } else { SCRAMBLE };
        if cost <= allowance && !entry.is_blank() {
            offer(lapse(cost, Place::Scribbled, self.at + 1, Some(Lapse::Scramble)));
        }
    }

    /// The entries that are passed over if the game ends here. `None` if they cannot be.
    pub fn ending(self, sheet: &Sheet) -> Option<Skip> {
        let left = sheet.entries.len() - self.progress();
        match sheet.entries.get(self.progress()) {
            _ if self.done > 0 => None,
            Some(entry) => entry.skips.last().filter(|skip| usize::from(skip.count) == left).copied(),
            None => Some(Skip::default()),
        }
    }

    fn follow(self, layout: Layout, cost: Cost) -> Advance {
        let (done, length) = (usize::from(self.done), layout.entries().len());
        let next = if done + 1 == length {
            Self { at: self.at + length as u32, ..Self::default() }
        } else {
            Self { at: self.at, layout, done: self.done + 1, lapse: None }
        };
        let offset = layout.entries()[done];
        let place = if offset == done { Place::Own } else { Place::Other }(self.progress() + offset);
        Advance { cost, dropped: 0, place, next }
    }
}
