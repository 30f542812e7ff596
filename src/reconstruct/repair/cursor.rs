//! Where a reading stands on a sheet, and which entry its next move may be. Usually that is the next entry,
//! but moves are also left out, doubled and swapped.

use arrayvec::ArrayVec;

use super::costs::{Cost, DOUBLED, ENDED_EARLY, LEFT_OUT, PAIR_LEFT_OUT, STRAY_MOVE, SWAPPED};
use super::sheet::Sheet;

/// How the next few moves are written.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Layout {
    #[default]
    InOrder,
    PairLeftOut,
    /// White's and Black's moves are in each other's columns.
    NeighboursSwapped,
    /// Two moves of one side are in each other's lines.
    OwnMovesSwapped,
    LinesSwapped,
}

impl Layout {
    /// For each of its moves, the entry that has it, counted from its first entry.
    fn entries(self) -> &'static [Option<usize>] {
        match self {
            Self::InOrder => &[Some(0)],
            Self::PairLeftOut => &[None, None],
            Self::NeighboursSwapped => &[Some(1), Some(0)],
            Self::OwnMovesSwapped => &[Some(2), Some(1), Some(0)],
            Self::LinesSwapped => &[Some(2), Some(3), Some(0), Some(1)],
        }
    }

    fn length_on_the_sheet(self) -> usize {
        self.entries().iter().flatten().count()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cursor {
    /// The first entry of the layout.
    at: u32,
    layout: Layout,
    /// How many of the layout's moves have been read.
    done: u8,
}

/// One way to go on by a move.
#[derive(Clone, Copy)]
pub struct Advance {
    pub cost: Cost,
    /// How many entries are passed over first.
    pub dropped: u8,
    /// The entry that the move is written in. `None` if it is left out.
    pub entry: Option<usize>,
    /// Whether that entry is in the move's own place.
    pub is_in_place: bool,
    pub next: Cursor,
}

impl Cursor {
    /// How many entries lie behind it.
    pub fn progress(self) -> usize {
        self.at as usize
    }

    /// The ways to go on that cost at most `allowance`, the usual one first.
    /// `may_end_early` is for a sheet beside which there is another.
    pub fn advances(self, sheet: &Sheet, may_end_early: bool, allowance: Cost) -> ArrayVec<Advance, 8> {
        let left = sheet.entries.len() - self.progress();
        let mut advances = ArrayVec::new();
        let stay = |cost| Advance { cost, dropped: 0, entry: None, is_in_place: false, next: self };
        if self.done > 0 {
            advances.push(self.follow(self.layout, 0));
        } else if left == 0 {
            advances.extend(may_end_early.then(|| stay(ENDED_EARLY)));
        } else {
            advances.push(self.follow(Layout::InOrder, 0));
            if allowance >= DOUBLED || sheet.entries[self.progress()].written.may_be_a_remark {
                for dropped in (1..=2).filter(|&dropped| dropped < left) {
                    let skipped = Self { at: self.at + dropped as u32, ..self };
                    let cost = self.dropping(dropped, sheet);
                    advances.push(Advance { dropped: dropped as u8, ..skipped.follow(Layout::InOrder, cost) });
                }
                for layout in [Layout::NeighboursSwapped, Layout::OwnMovesSwapped, Layout::LinesSwapped] {
                    advances.extend((layout.length_on_the_sheet() <= left).then(|| self.follow(layout, SWAPPED)));
                }
                advances.extend([stay(LEFT_OUT), self.follow(Layout::PairLeftOut, PAIR_LEFT_OUT)]);
            }
        }
        advances.retain(|advance| advance.cost <= allowance);
        advances
    }

    /// What it costs to end here, with the entries that are left passed over. `None` if there are too many.
    pub fn ending(self, sheet: &Sheet) -> Option<(Cost, u8)> {
        match sheet.entries.len() - self.progress() {
            _ if self.done > 0 => None,
            0 => Some((0, 0)),
            left @ 1..=2 => Some((self.dropping(left, sheet), left as u8)),
            _ => None,
        }
    }

    fn follow(self, layout: Layout, cost: Cost) -> Advance {
        let done = usize::from(self.done);
        let entry = layout.entries()[done];
        let next = if done + 1 == layout.entries().len() {
            Self { at: self.at + layout.length_on_the_sheet() as u32, ..Self::default() }
        } else {
            Self { at: self.at, layout, done: self.done + 1 }
        };
        Advance {
            cost,
            dropped: 0,
            entry: entry.map(|offset| self.progress() + offset),
            is_in_place: entry == Some(done),
            next,
        }
    }

    /// What it costs that the next `count` entries are no moves of the game.
    fn dropping(self, count: usize, sheet: &Sheet) -> Cost {
        let at = self.progress();
        if sheet.entries[at..at + count].iter().all(|entry| entry.written.may_be_a_remark) {
            0
        } else if [at.checked_sub(count), at.checked_sub(2), Some(at + 2)]
            .into_iter()
            .any(|other| sheet.repeats(at, count, other))
        {
            DOUBLED
        } else {
            STRAY_MOVE * count as Cost
        }
    }
}
