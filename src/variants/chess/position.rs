//! The position, what it attacks, and how a move changes it.

use std::hash::{Hash, Hasher};

use cozy_chess::{File, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_moves};
use cozy_chess::{get_bishop_rays, get_rook_rays};

use crate::board::bits::{BitBoard, Bits, Cell, Role, forward, rank_of, square, unblocked};
use crate::board::{Color, Kind};
use crate::notation::token::Wing;
use crate::rules::chess_set::{BISHOP, KINDS, KING, KNIGHT, PAWN, QUEEN, ROOK};
use crate::rules::{Applied, Effect, Effects, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    None,
    /// `to` is the Rook's square.
    Castle,
    EnPassant,
    Promotion(Promoted),
}

/// What a Pawn may become. It is an enum, and not a `Role`, so that a `Move` fits in four bytes and so in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promoted {
    Queen = QUEEN.index() as isize,
    Rook = ROOK.index() as isize,
    Bishop = BISHOP.index() as isize,
    Knight = KNIGHT.index() as isize,
}

impl Promoted {
    pub const ALL: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    pub fn role(self) -> Role {
        Role::new(self as usize)
    }

    pub fn kind(self) -> Kind {
        KINDS[self.role()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompactStep {
    role: Role,
    pub from: Cell,
    pub to: Cell,
    pub special: Special,
}

impl CompactStep {
    pub fn new(role: Role, from: Cell, to: Cell, special: Special) -> Self {
        Self { role, from, to, special }
    }

    pub fn role(self) -> Role {
        self.role
    }

    /// Whether the move goes two ranks straight up or down, which is 16 cells in cozy-chess's order.
    fn spans_two_ranks(self) -> bool {
        (self.from as u8).abs_diff(self.to as u8) == 16
    }

    /// Where the Pawn stands that this move would capture en passant.
    pub fn passed_pawn(self) -> Cell {
        Cell::new(self.to.file(), self.from.rank())
    }

    /// Where the King and the Rook end up, if this move castles.
    pub fn castled(self) -> [Cell; 2] {
        let wing = if self.to > self.from { Wing::King } else { Wing::Queen };
        castled_files(wing).map(|file| Cell::new(file, self.from.rank()))
    }
}

/// The files on which the King and the Rook end up.
pub const fn castled_files(wing: Wing) -> [File; 2] {
    match wing {
        Wing::King => [File::G, File::F],
        Wing::Queen => [File::C, File::D],
    }
}

/// A position of chess or Chess960. The two differ only in how castling is set up and written.
#[derive(Clone, Debug, Eq)]
pub struct Position {
    pub bits: Bits<6>,
    /// The Rooks that may still castle.
    pub castling: BitBoard,
    pub side: Color,
    /// The square that a Pawn has just passed, if it can legally be captured there.
    pub en_passant: Option<Cell>,
    /// The square that a Pawn has just passed, if capturing there would leave the King in check.
    /// It only serves to explain that violation, so it does not count for repetition.
    pub barred_en_passant: Option<Cell>,
    /// Whether the laws in use draw a game in which only minor pieces that cannot force a mate are left.
    pub minor_pieces_draw: bool,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.bits, self.castling, self.side, self.en_passant)
            == (&other.bits, other.castling, other.side, other.en_passant)
    }
}

impl Hash for Position {
    #[inline(always)] // See `judge_move_fast`.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bits.hash(hasher);
        // All three fit in one word: castling Rooks are on ranks 1 and 8, and the en passant square on rank 3 or 6.
        let side_on_a2 = (self.side as u64) << 8;
        let en_passant = self.en_passant.map_or(0, |cell| cell.bitboard().0);
        hasher.write_u64(self.castling.0 | side_on_a2 | en_passant);
    }
}

pub const fn pawn_attacks(color: Color, from: Cell) -> BitBoard {
    get_pawn_attacks(
        from,
        if matches!(color, Color::White) { cozy_chess::Color::White } else { cozy_chess::Color::Black },
    )
}

/// Where a piece other than a Pawn moves and captures.
pub fn reach(role: Role, from: Cell, occupied: BitBoard) -> BitBoard {
    match role {
        KNIGHT => get_knight_moves(from),
        BISHOP => get_bishop_moves(from, occupied),
        ROOK => get_rook_moves(from, occupied),
        QUEEN => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        _ => get_king_moves(from),
    }
}

/// The same on an empty board.
pub const fn open_reach(role: Role, from: Cell) -> BitBoard {
    match role {
        BISHOP => get_bishop_rays(from),
        ROOK => get_rook_rays(from),
        QUEEN => BitBoard(get_bishop_rays(from).0 | get_rook_rays(from).0),
        KNIGHT => get_knight_moves(from),
        _ => get_king_moves(from),
    }
}

/// Every square that the piece's way of moving could take it to. A Pawn's includes the double step and both captures.
pub fn shape(color: Color, role: Role, from: Cell) -> BitBoard {
    // It uses a table, since the processor would mispredict a `match` on the role on most moves.
    static SHAPES: [Shapes; 2] = [shapes_of(Color::White), shapes_of(Color::Black)];
    SHAPES[color as usize][role][from as usize]
}

/// One side's [`shape`] for each role and cell.
type Shapes = [[BitBoard; Cell::NUM]; KINDS.len()];

const fn shapes_of(color: Color) -> Shapes {
    let mut shapes = [[BitBoard::EMPTY; Cell::NUM]; KINDS.len()];
    let mut index = 0;
    while index < KINDS.len() * Cell::NUM {
        let role = Role::new(index / Cell::NUM);
        let from = Cell::ALL[index % Cell::NUM];
        let ahead = forward(color, from.bitboard());
        shapes[role.index()][from as usize] = match role {
            PAWN => BitBoard(ahead.0 | forward(color, ahead).0 | pawn_attacks(color, from).0),
            _ => open_reach(role, from),
        };
        index += 1;
    }
    shapes
}

impl Position {
    pub fn king(&self, color: Color) -> Cell {
        self.bits.of(color, KING).next_square().expect("each side has a King, and no move captures one")
    }

    /// The pieces of `color` that attack the cell, if `occupied` is what stands in the way.
    #[inline(always)] // See `judge_move_fast`.
    pub fn attackers(&self, color: Color, cell: Cell, occupied: BitBoard) -> BitBoard {
        let bits = &self.bits;
        let leapers = (pawn_attacks(!color, cell) & bits.role(PAWN))
            | (get_knight_moves(cell) & bits.role(KNIGHT))
            | (get_king_moves(cell) & bits.role(KING));
        let sliders = (get_bishop_rays(cell) & (bits.role(BISHOP) | bits.role(QUEEN)))
            | (get_rook_rays(cell) & (bits.role(ROOK) | bits.role(QUEEN)));
        (leapers & bits.side(color)) | unblocked(sliders & bits.side(color), cell, occupied)
    }

    pub fn checkers(&self, color: Color) -> BitBoard {
        self.attackers(!color, self.king(color), self.bits.occupied())
    }

    /// The enemies that would attack the mover's King after a move, without making it.
    #[inline(always)] // See `judge_move_fast`.
    pub fn checkers_after(&self, mover: Color, step: CompactStep) -> BitBoard {
        let (lifted, to) = (self.bits.occupied() ^ step.from.bitboard(), step.to.bitboard());
        let (king, occupied, victim) = match step.special {
            Special::Castle => {
                let [king, rook] = step.castled();
                (king, (lifted ^ to) | king.bitboard() | rook.bitboard(), BitBoard::EMPTY)
            }
            Special::EnPassant => {
                let victim = step.passed_pawn().bitboard();
                (self.king(mover), (lifted ^ victim) | to, victim)
            }
            _ => (if step.role() == KING { step.to } else { self.king(mover) }, lifted | to, to),
        };
        self.attackers(!mover, king, occupied) - victim
    }

    /// The legal captures en passant by `color` on this square.
    pub fn en_passant_captures(&self, color: Color, passed: Cell) -> impl Iterator<Item = CompactStep> {
        let pawns = pawn_attacks(!color, passed) & self.bits.of(color, PAWN);
        let captures = pawns.into_iter().map(move |from| CompactStep::new(PAWN, from, passed, Special::EnPassant));
        captures.filter(move |&capture| self.checkers_after(color, capture).is_empty())
    }

    /// Notes that a Pawn has just passed this square, where one of `captor`'s may be waiting.
    pub fn offer_en_passant(&mut self, captor: Color, passed: Cell) {
        if self.en_passant_captures(captor, passed).next().is_some() {
            self.en_passant = Some(passed);
        } else if !pawn_attacks(!captor, passed).is_disjoint(self.bits.of(captor, PAWN)) {
            self.barred_en_passant = Some(passed);
        }
    }

    pub fn end_move(&mut self) {
        // After a pass, the capture en passant that the mover was offered is still there.
        if self.en_passant.or(self.barred_en_passant).is_some_and(|passed| rank_of(self.side, 5).has(passed)) {
            self.clear_en_passant();
        }
        self.side = !self.side;
    }

    fn clear_en_passant(&mut self) {
        self.en_passant = None;
        self.barred_en_passant = None;
    }

    pub fn captures(&self, step: CompactStep) -> bool {
        step.special == Special::EnPassant || self.bits.side(!self.side).has(step.to)
    }

    /// Makes the move without passing the turn.
    #[inline(always)] // See `judge_move_fast`.
    pub fn make(&mut self, step: CompactStep, effects: &mut impl Effects) -> Applied {
        let (us, role) = (self.side, step.role());
        let rights_before = self.castling;
        self.clear_en_passant();
        // A King that moves loses both rights. A Rook loses its own by moving or by being captured.
        let moved = if role == KING { rank_of(us, 0) } else { step.from.bitboard() };
        self.castling -= moved | step.to.bitboard();
        if step.special == Special::Castle {
            let [king, rook] = step.castled();
            self.shift(KING, step.from, king, effects);
            self.shift(ROOK, step.to, rook, effects);
            return Applied { progress: Progress::Ended, resets_clock: false, irreversible: true };
        }
        let target = if step.special == Special::EnPassant { step.passed_pawn() } else { step.to };
        let victim = self.bits.take(!us, target);
        if let Some(victim) = victim {
            effects.report(Effect::Destroyed(square(target), KINDS[victim].of(!us)));
        }
        self.shift(role, step.from, step.to, effects);
        if let Special::Promotion(new) = step.special {
            self.bits.toggle(us, PAWN, step.to.bitboard());
            self.bits.toggle(us, new.role(), step.to.bitboard());
            effects.report(Effect::Placed(square(step.to), new.kind().of(us)));
        } else if role == PAWN && step.spans_two_ranks() {
            // An illegal move that stood may have come from another rank, or leapt a piece.
            for passed in forward(us, step.from.bitboard()) & (rank_of(us, 2) - self.bits.occupied()) {
                self.offer_en_passant(!us, passed);
            }
        }
        let resets_clock = role == PAWN || victim.is_some();
        // Position text cannot hold a barred en passant square. Calling the double step reversible makes `resume`
        // start before it and replay it, which restores the square.
        let irreversible = (resets_clock || self.castling != rights_before) && self.barred_en_passant.is_none();
        Applied { progress: Progress::Ended, resets_clock, irreversible }
    }

    fn shift(&mut self, role: Role, from: Cell, to: Cell, effects: &mut impl Effects) {
        // In Chess960 the King or the Rook may stay where it is.
        if from != to {
            self.bits.toggle(self.side, role, from.bitboard() | to.bitboard());
            effects.report(Effect::Moved { from: square(from), to: square(to), piece: KINDS[role].of(self.side) });
        }
    }
}
