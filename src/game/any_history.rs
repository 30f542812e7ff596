//! The history of a game of any variant, behind one object-safe trait.

use std::any::Any;

use super::draws::Draws;
use super::history::{History, Visit};
use super::next_steps::{AnyNextSteps, NextSteps};
use super::position::Position;
use super::sent_move::SentMove;
use crate::board::Size;
use crate::budget::{Budget, Interrupted};
use crate::rules::{Circumstances, FalseMark, GivenMove, Move, Played, Violation};
use crate::search::Prospects;

/// Most methods are those of [`History`], and are documented there.
pub trait AnyHistory: Any + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnyHistory>;
    /// The same game before its first move.
    fn rewound(&self) -> Box<dyn AnyHistory>;
    /// A history of the present position alone, to try a move on.
    fn now_alone(&self) -> Box<dyn AnyHistory>;
    fn now(&self) -> &Position;
    fn plies(&self) -> &[Visit];
    fn position_at(&self, ply: usize) -> &Position;
    fn moves_from(&self, ply: usize) -> Vec<Move>;
    fn write_notation(&self, ply: usize, text: &mut String);
    fn reserve(&mut self, moves: usize);
    fn play(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> Result<Option<FalseMark>, Violation>;
    fn let_stand(&mut self, given: GivenMove, circumstances: Circumstances, record: Option<&mut Played>) -> bool;
    fn stood(&self) -> &[usize];
    fn play_routine_moves<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        size: Size,
        draws: Draws,
        budget: &mut Budget,
    ) -> Result<Option<SentMove<'m>>, Interrupted>;
    fn undo(&mut self);
    /// Begins a move, to be put together step by step.
    fn next_steps(&self) -> Box<dyn AnyNextSteps + '_>;
}

impl<R: Prospects> AnyHistory for History<R> {
    fn boxed_clone(&self) -> Box<dyn AnyHistory> {
        Box::new(self.clone())
    }

    fn rewound(&self) -> Box<dyn AnyHistory> {
        Box::new(Self::new(self.position_at(0).clone()))
    }

    fn now_alone(&self) -> Box<dyn AnyHistory> {
        Box::new(Self::new(self.now().clone()))
    }

    fn now(&self) -> &Position {
        self.now()
    }

    fn plies(&self) -> &[Visit] {
        self.plies()
    }

    fn position_at(&self, ply: usize) -> &Position {
        self.position_at(ply)
    }

    fn moves_from(&self, ply: usize) -> Vec<Move> {
        self.moves_from(ply).map(R::whole_move).collect()
    }

    fn write_notation(&self, ply: usize, text: &mut String) {
        self.write_notation(ply, text);
    }

    fn reserve(&mut self, moves: usize) {
        self.reserve(moves);
    }

    fn play(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> Result<Option<FalseMark>, Violation> {
        self.play(given, circumstances, record)
    }

    fn let_stand(&mut self, given: GivenMove, circumstances: Circumstances, record: Option<&mut Played>) -> bool {
        self.let_stand(given, circumstances, record)
    }

    fn stood(&self) -> &[usize] {
        self.stood()
    }

    fn play_routine_moves<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        size: Size,
        draws: Draws,
        budget: &mut Budget,
    ) -> Result<Option<SentMove<'m>>, Interrupted> {
        self.play_routine_moves(moves, size, draws, budget)
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn next_steps(&self) -> Box<dyn AnyNextSteps + '_> {
        Box::new(NextSteps::new(self))
    }
}

impl Clone for Box<dyn AnyHistory> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
