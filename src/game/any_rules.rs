//! The rules of any variant, behind one object-safe trait.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use crate::board::{Color, Grid, Kind, Piece, Square, SquareSet};
use crate::notation::Counters;
use crate::rules::{BoardOutcome, Details, Fact, Reason, Rules, Spec, perft, write_position};
use crate::search::Prospects;

/// Those methods of [`Rules`] and [`Prospects`] that name none of the variant's own types. They are documented there.
pub trait AnyRules: Send + Sync {
    fn spec(&self) -> &'static Spec;
    fn grid(&self) -> Grid;
    fn side(&self) -> Color;
    fn check(&self) -> Option<(Square, SquareSet)>;
    fn board_outcome(&self) -> Option<BoardOutcome>;
    fn lacks_material(&self, side: Color) -> Option<Reason>;
    fn proof(&self, winner: Color) -> Option<Reason>;
    fn move_cost(&self) -> u64;
    fn details(&self) -> Details;
    fn facts(&self) -> Vec<Fact>;
    fn attackers(&self, by: Color, target: Square, victim: Kind) -> SquareSet;
    fn premoves(&self, from: Square, piece: Piece) -> SquareSet;
    fn perft(&self, depth: u32) -> u64;
    fn text(&self, counters: Counters) -> String;
    fn key(&self) -> u64;
}

impl<R: Prospects> AnyRules for R {
    fn spec(&self) -> &'static Spec {
        R::SPEC
    }

    fn grid(&self) -> Grid {
        Rules::grid(self)
    }

    fn side(&self) -> Color {
        Rules::side(self)
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        Rules::check(self)
    }

    fn board_outcome(&self) -> Option<BoardOutcome> {
        Rules::board_outcome(self)
    }

    fn lacks_material(&self, side: Color) -> Option<Reason> {
        Rules::lacks_material(self, side).filter(|_| !self.has_ignored_check())
    }

    fn proof(&self, winner: Color) -> Option<Reason> {
        self.proof_at_the_start(winner)
    }

    fn move_cost(&self) -> u64 {
        Rules::move_cost(self)
    }

    fn details(&self) -> Details {
        Rules::details(self)
    }

    fn facts(&self) -> Vec<Fact> {
        Rules::facts(self)
    }

    fn attackers(&self, by: Color, target: Square, victim: Kind) -> SquareSet {
        Rules::attackers(self, by, target, victim)
    }

    fn premoves(&self, from: Square, piece: Piece) -> SquareSet {
        Rules::premoves(self, from, piece)
    }

    fn perft(&self, depth: u32) -> u64 {
        perft(self, depth)
    }

    fn text(&self, counters: Counters) -> String {
        write_position(self, counters)
    }

    fn key(&self) -> u64 {
        FixedState::default().hash_one(self)
    }
}
