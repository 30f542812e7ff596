//! Infected pieces and contaminated squares.

use super::pieces::GUARD;
use super::position::Unconventional;
use crate::board::{Piece, Square};

impl Unconventional {
    /// Infects the piece on the square, and tells whether it was healthy until now.
    fn infect(&mut self, square: Square) -> bool {
        let catches = self.grid.kind(square).is_some_and(|kind| kind != GUARD) && !self.infected.contains(square);
        if catches {
            self.infected.insert(square);
        }
        catches
    }

    pub(super) fn contaminate(&mut self, square: Square) {
        self.contaminated.insert(square);
        self.infect(square);
    }

    /// Sets a piece down: it leaves its infection on the square, or catches what is there.
    pub(super) fn arrive(&mut self, square: Square, piece: Piece, infected: bool) {
        self.grid.put(square, piece);
        if infected || self.contaminated.contains(square) {
            self.contaminate(square);
        }
    }

    /// Runs infection along every chain of adjacent pieces.
    pub(super) fn spread(&mut self) {
        let mut carriers = self.infected;
        while let Some(carrier) = carriers.pop() {
            for neighbour in self.grid.size().neighbours(carrier) {
                if self.infect(neighbour) {
                    carriers.insert(neighbour);
                }
            }
        }
    }
}
