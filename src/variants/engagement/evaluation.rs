//! How good a position looks to the player. The weights are estimates.

use super::position::{BISHOP, CompactStep, Engagement, Goal, KING, KNIGHT, PAWN, Phase, QUEEN, ROOK, SIZE, TurnState};
use crate::board::{Color, Kind, ORTHOGONAL, Square};
use crate::search::{Evaluation, Score, Tally, Term, WHOLE, terms};

terms! {
    PAWNS = 100,
    KNIGHTS = 220,
    BISHOPS = 380,
    ROOKS = 560,
    QUEENS = 1000,
    /// A King that is captured takes the place of its side's best unit. Until then, that is owed for each Pawn of its worth.
    SUCCESSION_DUE = -100,
    /// For each Pawn of the unit's worth, with two enemy Pawns on its ring and with one.
    IMMOBILISED = -30,
    HALF_IMMOBILISED = -4,
    SUPPORTED_PAWN = 3,
    /// For each file and rank that a unit is nearer to the enemy King, who is always the next target.
    PAWN_NEARNESS = 2,
    PIECE_NEARNESS = 1,
    /// For each enemy unit fewer than ours, which makes trades welcome to the side that is ahead.
    OUTNUMBERING = 60,
    /// These count as the enemy runs out of units.
    PREY_CENTRALITY = -8,
    HUNTER_NEARNESS = 3,
}

/// What the capture gains that ends the game.
const LAST_KING: Score = 20_000;
/// The most files and ranks that can lie between two squares.
const SPAN: u32 = 2 * (SIZE.files as u32 - 1);

/// A King has none: it is worth what would be crowned in its place.
fn material(kind: Kind) -> Option<Term> {
    match kind {
        PAWN => Some(PAWNS),
        KNIGHT => Some(KNIGHTS),
        BISHOP => Some(BISHOPS),
        ROOK => Some(ROOKS),
        QUEEN => Some(QUEENS),
        _ => None,
    }
}

impl Evaluation for Engagement {
    fn weigh(&self, side: Color, tally: &mut impl Tally) {
        let centre = Square::new(SIZE.files / 2, SIZE.ranks / 2);
        let prey = self.grid.find(KING.of(!side)).first().unwrap_or(centre);
        let enemies = self.grid.squares_of(!side).count() as u32;
        let hunt = WHOLE.saturating_sub(2 * enemies);
        let (mut units, mut best_heir, mut has_king) = (0_u32, 0, false);
        for (square, unit) in self.grid.pieces_of(side) {
            let term = material(unit.kind());
            let worth = (term.unwrap_or(ROOKS).weight / PAWNS.weight) as u32;
            units += 1;
            match term {
                Some(term) => {
                    tally.add(term, 1);
                    best_heir = best_heir.max(worth);
                }
                None => has_king = true,
            }
            match self.immobilisers(square, side).count() {
                0 => {}
                1 => tally.add(HALF_IMMOBILISED, worth),
                _ => tally.add(IMMOBILISED, worth),
            }
            let nearness = SPAN - files_and_ranks(square, prey).max(2);
            if unit.kind() == PAWN {
                let is_supported = SIZE.around(square, &ORTHOGONAL).any(|next| self.grid.holds(next, unit));
                tally.add(SUPPORTED_PAWN, is_supported.into());
                tally.add(PAWN_NEARNESS, nearness);
            } else if term.is_some() {
                tally.add(PIECE_NEARNESS, nearness);
            }
            tally.add_part(HUNTER_NEARNESS, nearness, hunt);
        }
        tally.add(SUCCESSION_DUE, if has_king { 0 } else { best_heir });
        tally.add_part(OUTNUMBERING, units.saturating_sub(enemies), WHOLE.saturating_sub(enemies));
        tally.add_part(PREY_CENTRALITY, SPAN / 2 - files_and_ranks(prey, centre), hunt);
    }

    fn gain(&self, step: CompactStep) -> Option<Score> {
        match step {
            CompactStep::Crown(_) => Some(QUEENS.weight),
            CompactStep::Fire(gun) => Some(PAWNS.weight * self.in_range(gun, self.grid.kind(gun)?).len() as Score),
            CompactStep::Move(from, to) => {
                let victim =
                    material(self.grid.kind(to)?).map_or_else(|| self.king_worth(!self.side), |term| term.weight);
                Some(victim - material(self.grid.kind(from)?).unwrap_or(QUEENS).weight / 16)
            }
        }
    }

    fn has_spare_move(&self) -> bool {
        !self.lacks_king() && self.units().nth(3).is_some()
    }

    fn has_weighty_steps_left(turn: &TurnState) -> bool {
        turn.allows(Phase::Main)
    }
}

impl Engagement {
    fn king_worth(&self, side: Color) -> Score {
        let may_be_crowned =
            |&kind: &Kind| self.goal == Goal::Annihilation || (self.goal == Goal::Pieces && kind != PAWN);
        let heirs = self.grid.pieces_of(side).map(|(_, unit)| unit.kind()).filter(may_be_crowned);
        heirs.filter_map(material).map(|term| term.weight).max().unwrap_or(LAST_KING)
    }
}

fn files_and_ranks(from: Square, to: Square) -> u32 {
    u32::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()))
}
