//! When to give a reading up. With enough edits any text is any game, so the moves that are right must pay for those that are not.

const OF_A_SLIP: u8 = 5;
const OF_A_FAR_FETCHED_SLIP: u8 = 7;
const OF_A_BLANK: u8 = 2;
const EASED_BY_A_RIGHT_MOVE: u8 = 2;
/// Where all has fitted for a while, ten slips in a row can be borne. In the long run two moves in seven may be slips.
const MOST: u8 = 10 * OF_A_SLIP;
/// At the start nothing shows yet that the sheet is of this game, so only one can.
const AT_THE_START: u8 = MOST - OF_A_SLIP - 1;
/// Blanks invent nothing that the sheet denies, so ten more of them can be borne. Right moves must then pay for them.
const MOST_WITH_BLANKS: u8 = MOST + 10 * OF_A_BLANK;
/// No later move bears the last ones out, so only one slip may be left that no right move has paid for.
const MOST_AT_THE_END: u8 = AT_THE_START + OF_A_SLIP;
/// So many right moves in a row show that a reading has found its way.
const SURE_RUN: u8 = 5;

/// How one move of a reading agrees with the sheets, from the best to the worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// A sheet has it.
    #[default]
    Right,
    /// The sheets say nothing for it or against it.
    Blank,
    Slip,
    /// It has nothing to do with the sheets. Any move at all could be read so, which buys more than a slip does.
    FarFetched,
}

#[derive(Clone, Copy)]
pub struct Strain {
    level: u8,
    /// How many of the latest moves were right.
    right_run: u8,
}

impl Strain {
    pub const START: Self = Self { level: AT_THE_START, right_run: SURE_RUN };
    /// For a sheet whose numbers say that it begins in mid-game. Only its moves can show that the numbers are wrong.
    pub const IN_DOUBT: Self = Self { level: MOST, right_run: 0 };

    /// `None` if it is too much.
    pub fn after(self, fit: Fit) -> Option<Self> {
        let (level, right_run) = match fit {
            Fit::Right => (self.level.saturating_sub(EASED_BY_A_RIGHT_MOVE), self.right_run.saturating_add(1)),
            Fit::Blank => (self.level + OF_A_BLANK, self.right_run.min(SURE_RUN - 1)),
            Fit::Slip => (self.level + OF_A_SLIP, 0),
            Fit::FarFetched => (self.level + OF_A_FAR_FETCHED_SLIP, 0),
        };
        (level <= if fit <= Fit::Blank { MOST_WITH_BLANKS } else { MOST }).then_some(Self { level, right_run })
    }

    pub fn may_end(self) -> bool {
        self.level <= MOST_AT_THE_END
    }

    /// Whether the latest moves bear out all the edits before them.
    pub fn is_borne_out(self) -> bool {
        self.right_run >= SURE_RUN
    }
}
