//! Modern Warfare Chess.

mod generate;
mod judge;
mod position;
mod san;

pub use position::MwChess;
use position::{KINDS, KING, Move, PAWN, QUEEN, ROOK};

use super::common::{self, CHECKMATE, NOT_A_STEP, STALEMATE};
use super::{Casualty, Details, Ending, Fact, Finding, Objections, OptionSpec, Options};
use super::{Progress, Reason, Rules, Spec, StepFacts};
use crate::board::bits::{self, cell, far_rank, square, squares};
use crate::board::token::{Dialect, Form, Token};
use crate::board::{Color, Grid, Label, Setup, Square, SquareSet, TagWriter};

pub mod reasons {
    reasons! {
        NO_SUCH_PIECE = "no-piece/none-of-that-kind",
        NO_SUCH_PIECE_THERE = "no-piece/none-on-that-line",
        NO_PAWN_BEHIND = "no-piece/no-pawn-behind",
        CHESS_KNIGHT = "movement/chess-knight",
        CHESS_ROOK = "movement/chess-rook",
        OWN_PIECE_STAYS = "own-piece/stays",
        BARE_SQUARE_CAPTURE = "cannot-capture/bare-square",
        DOUBLE_STEP_CAPTURE = "cannot-capture/double-step",
        DISTANT_BISHOP_CAPTURE = "cannot-capture/distant-bishop",
        PAWN_HAS_MOVED = "double-step-used/has-moved",
        PAWN_OFF_HOME_RANK = "double-step-used/off-home-rank",
        BISHOP_OUT_OF_LINE = "bishop-deployment",
        BISHOP_WITHOUT_ROOK = "bishop-deployment/no-rook",
        BISHOP_IMMUNE = "bishop-immune",
        PAWN_NOT_SUPPRESSED = "pawn-not-suppressed",
        POLIWIN = "poliwin",
        ONLY_KING_AND_ROOKS = "timeout/only-king-and-rooks",
        TWO_POLIWINS = "position/two-poliwins",
        NOT_A_HOME_RANK_PAWN = "position/not-a-home-rank-pawn",
    }
}

const DOUBLE_STEP: OptionSpec = OptionSpec::choice("double_step", &["first-move", "home-rank"]);
const MOVED: &str = "moved";

impl Rules for MwChess {
    type Step = Move;
    type Turn = ();

    const SPEC: &'static Spec = &Spec {
        id: "mwchess",
        start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
        reconstructed: false,
        size: bits::SIZE,
        any_board: false,
        a1_is_light: false,
        territories: false,
        dialect: Dialect { letters: &KINDS, verbs: &[], arrow: None, short_forms: true },
        promotion: false,
        tags: &[MOVED],
        options: &[OptionSpec::repetition(3), OptionSpec::no_capture_limit(100), DOUBLE_STEP],
        countable: true,
    };

    fn validate(setup: &Setup, options: &Options) -> Result<Self, Objections> {
        Self::from_setup(setup, options.is(&DOUBLE_STEP, "first-move"))
    }

    fn grid(&self) -> Grid {
        self.bits.to_grid(&KINDS)
    }

    fn side(&self) -> Color {
        self.side
    }

    fn write_tags(&self, tags: &mut TagWriter) {
        tags.squares(MOVED, squares(self.moved));
    }

    fn judge(&self, _: &(), token: &Token) -> Result<Move, Finding> {
        match token.form {
            Form::Plain { from, to } => {
                let found = self.bits.piece_at(cell(from));
                common::actor(found.map(|(color, role)| KINDS[role].of(color)), from, token.named, self.side)?;
                let role = found.map_or(PAWN, |(_, role)| role);
                self.judge_move(Move::new(role, cell(from), cell(to)))
            }
            Form::Short { file, rank, to, capture_mark } => self.resolve(token.named, (file, rank), to, capture_mark),
            _ => Err(NOT_A_STEP.into()),
        }
    }

    fn apply(&mut self, _: &mut (), step: Move, casualties: &mut Vec<Casualty>) -> Progress {
        if let Some(victim) = self.make(step) {
            casualties.push((square(step.to), KINDS[victim].of(!self.side)));
        }
        Progress::Ended
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, _: &(), steps: &mut Vec<Move>) {
        self.list_moves(steps);
    }

    fn count_moves(&self) -> Option<u64> {
        Some(if self.poliwin().is_some() { 0 } else { self.count_legal_moves().into() })
    }

    fn step_facts(step: Move) -> StepFacts {
        StepFacts::plain(square(step.from), square(step.to))
    }

    fn captures(&self, step: Move) -> bool {
        self.bits.occupied().has(step.to)
    }

    fn notation(&self, step: Move) -> Label {
        self.san(step)
    }

    fn ending(&self) -> Option<Ending> {
        let stuck = !self.has_legal_move();
        if stuck && let Some((king, checkers)) = self.check() {
            return Some(Ending::win(!self.side, Finding::from(CHECKMATE).focus(king).others(checkers)));
        }
        match self.poliwin() {
            Some((winner, queen)) => Some(Ending::win(winner, reasons::POLIWIN.by(square(queen)))),
            None => stuck.then(|| Ending::draw(STALEMATE)),
        }
    }

    fn cannot_win(&self, side: Color) -> Option<Reason> {
        let harmless = self.bits.role(KING) | self.bits.role(ROOK);
        self.bits.side(side).is_subset(harmless).then_some(reasons::ONLY_KING_AND_ROOKS)
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        let checkers = self.checkers(self.side);
        (!checkers.is_empty()).then(|| (square(self.king(self.side)), squares(checkers)))
    }

    fn details(&self) -> Details {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        moves.retain(|step| step.role() == QUEEN && far_rank(self.side).has(step.to));
        let mut wins: Vec<_> = moves.into_iter().map(Self::step_facts).collect();
        wins.sort_unstable();
        let wins = Fact::new("poliwin-moves", self.side, wins.into_iter().map(StepFacts::canonical));
        let suppressed = self.suppressed(Color::White) | self.suppressed(Color::Black);
        Details {
            marks: vec![("suppressed", squares(suppressed)), (MOVED, squares(self.moved))],
            facts: vec![Fact { lists_moves: true, ..wins }],
            ..Details::default()
        }
    }
}
