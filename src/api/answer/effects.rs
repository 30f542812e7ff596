//! What each step of a move did, for a frontend to animate.

use serde::Serialize;

use super::pieces::Symbol;
use crate::board::{Piece, Square};
use crate::rules::{self, Fate, Spec, StepEffects};
use crate::text::{Lang, Message, keys};

/// What one step did. Take off `removed`, make all of `moved` at once, and put on `added`: that is the next placement.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Effect {
    /// The step in canonical form.
    step: rules::Step,
    removed: Vec<PieceAt>,
    moved: Vec<Moved>,
    /// Each replaces what stands there, as in a promotion. A square that goes missing is added as `*`.
    added: Vec<PieceAt>,
    /// The marks that squares gain. One that a piece takes along is lost by one square and gained by the next.
    marked: Vec<MarkAt>,
    unmarked: Vec<MarkAt>,
    /// A sentence for each piece that changes into another, in the game's own words.
    notes: Vec<String>,
}

/// A piece on a square.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PieceAt {
    square: Square,
    /// The letter of position text: capitals are White.
    piece: Symbol,
}

/// A piece that goes from one square to another.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Moved {
    from: Square,
    to: Square,
    /// Its letter before the step.
    piece: Piece,
}

/// A mark on a square, or on the piece that stands there.
#[derive(Serialize, utoipa::ToSchema)]
pub struct MarkAt {
    square: Square,
    /// One of the game's `marks`.
    mark: &'static str,
}

impl PieceAt {
    fn new((square, piece): (Square, Piece)) -> Self {
        Self { square, piece: Symbol(piece.letter()) }
    }
}

impl Effect {
    pub fn list(steps: &[StepEffects], spec: &Spec, lang: Lang) -> Vec<Self> {
        steps.iter().map(|step| Self::new(step, spec, lang)).collect()
    }

    fn new(step: &StepEffects, spec: &Spec, lang: Lang) -> Self {
        let marks = |marks: &[(Square, _)]| marks.iter().map(|&(square, mark)| MarkAt { square, mark }).collect();
        let mut effect = Self {
            step: step.step,
            removed: Vec::new(),
            moved: Vec::new(),
            added: Vec::new(),
            marked: marks(&step.marked),
            unmarked: marks(&step.unmarked),
            notes: Vec::new(),
        };
        for &Fate { before, after } in &step.fates {
            let Some(((from, old), (to, new))) = before.zip(after) else {
                effect.removed.extend(before.map(PieceAt::new));
                effect.added.extend(after.map(PieceAt::new));
                continue;
            };
            effect.moved.extend((from != to).then_some(Moved { from, to, piece: old }));
            if old != new {
                effect.added.push(PieceAt::new((to, new)));
                let key = if old.color() == new.color() { keys::PIECE_CHANGES } else { keys::PIECE_CHANGES_SIDES };
                let note = Message::new(key).with("side", new.color()).with("enemy", !new.color()).with("to", to);
                let [old, new] = [old, new].map(|piece| spec.piece(piece.kind()).name());
                effect.notes.push(spec.localizer(lang).format(&note.with("old", old).with("new", new)));
            }
        }
        effect.added.extend(step.lost_squares.iter().map(|&square| PieceAt { square, piece: Symbol('*') }));
        effect
    }
}
