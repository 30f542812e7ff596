//! What a game's earlier positions tell about repetition.

use foldhash::HashSet;

use super::draws::Draws;
use super::history::last_irreversible;
use super::play::Game;
use super::position::Position;
use crate::rules::Move;

/// The shortest history that is judged as the whole game would be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resume {
    /// Position text.
    pub position: String,
    /// The moves from there to the present position.
    pub moves: Vec<Move>,
    /// The clocks, any offer and the counts of incidents, for [`Game::resume_live`]. `None` where there are none.
    pub live: Option<String>,
}

impl Game {
    /// The least that must be kept to go on with this game elsewhere, beside its options and any [`Ending`](crate::Ending).
    pub fn resume(&self) -> Resume {
        let counts_repetitions = Draws::automatic(self.options()).or(Draws::claimable(self.options())).repetitions != 0;
        let first = if counts_repetitions { last_irreversible(self.history().plies()) } else { self.plies() };
        let live = self.stored_live().map(|stored| stored.to_string());
        Resume { position: self.history().position_at(first).text(), moves: self.history().moves_from(first), live }
    }

    /// The text that sets this game up again: its first position, or `startpos` where that was assumed.
    pub fn start_text(&self) -> String {
        if self.assumed_start() { "startpos".into() } else { self.history().position_at(0).text() }
    }

    /// Whether the position has stood on consecutive alternate moves every time.
    pub(crate) fn repeats_in_a_row(&self) -> bool {
        let plies = self.history().plies();
        let present = plies[self.plies()].first_stood;
        // Two moves by each side are the shortest way back to a position.
        let in_a_row = plies.iter().rev().step_by(4).take_while(|ply| ply.first_stood == present);
        in_a_row.count() == self.repetitions() as usize
    }

    /// The position after this many moves.
    pub(crate) fn position_at(&self, ply: usize) -> &Position {
        self.history().position_at(ply)
    }

    /// Each earlier ply whose position has the present placement, and yet is not the same position.
    pub(crate) fn look_alikes(&self) -> Vec<usize> {
        let (plies, board) = (self.history().plies(), self.board());
        let clock_reset = plies.iter().rposition(|ply| ply.counters.clock == 0).unwrap_or(0);
        let others =
            (clock_reset..self.plies()).filter(|&ply| plies[ply].first_stood != plies[self.plies()].first_stood);
        // A position that has stood more than once is looked at only where it first did.
        let mut alike = HashSet::default();
        let is_alike = |&ply: &usize| {
            if plies[ply].repetitions == 1 && self.history().position_at(ply).board() == board {
                alike.insert(plies[ply].first_stood);
            }
            alike.contains(&plies[ply].first_stood)
        };
        others.filter(is_alike).collect()
    }
}
