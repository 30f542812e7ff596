//! The names, start, notation, options and wording of Modern Warfare Chess.

use super::rulebook::{ENTRIES, capture};
use crate::board::bits;
use crate::notation::token::Dialect;
use crate::rules::chess_set::{CENTRE, KINDS, KING, PAWN, PIECES};
use crate::rules::options::{AFTER_END, AfterEnd, DEAD_POSITION, DeadPosition, RESIGNATION, Resignation};
use crate::rules::options::{CLAIM_LIMIT, CLAIM_REPETITION, NO_CAPTURE_LIMIT, OptionKey, REPETITION, WARFARE_TIMEOUT};
use crate::rules::options::{ILLEGAL_MOVES, IllegalMoves, UNTIMED};
use crate::rules::{Badge, Look, PgnStyle, Spec};
use crate::search;
use crate::text::Wording;

/// Which Pawns may step twice.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum DoubleStep {
    FirstMove,
    HomeRank,
}

pub const DOUBLE_STEP: OptionKey<DoubleStep> = OptionKey::choice("double_step");
pub const MOVED: &str = "moved";
pub const SUPPRESSED: &str = "suppressed";

const BADGES: &[Badge] = &[
    Badge { mark: SUPPRESSED, at: (39, 9), color: "#d9730d", sign: "M-3-3l3 2.5 3-2.5M-3 .5l3 2.5 3-2.5" },
    Badge { mark: MOVED, at: (9, 9), color: "#6b7780", sign: "M-3 0h6" },
];

static WORDING: Wording = Wording::new(&[
    [include_str!("en.ftl"), include_str!("zh.ftl")],
    search::WORDING,
    [include_str!("prospects/en.ftl"), include_str!("prospects/zh.ftl")],
]);

pub const SPEC: Spec = Spec {
    id: "mwchess",
    names: &["Modern Warfare Chess", "现代战争象棋"],
    source_url: "https://github.com/ModernWarfareChess/MWChess",
    authority: "inventor",
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
    reconstructed: false,
    arrays: None,
    size: bits::SIZE,
    any_board: false,
    dialect: Dialect { letters: &KINDS, verbs: &[], arrow: None, short_forms: true, en_passant: false },
    sample_moves: "e2e4, e4, c2-e4, Nxe6",
    castling: None,
    promotion: false,
    tags: &[MOVED],
    options: &[
        REPETITION.by_default(3),
        NO_CAPTURE_LIMIT.by_default(100),
        DOUBLE_STEP.by_default_choice(DoubleStep::FirstMove as usize),
        CLAIM_REPETITION.by_default(0),
        CLAIM_LIMIT.by_default(0),
        WARFARE_TIMEOUT,
        RESIGNATION.by_default_choice(Resignation::Loss as usize),
        DEAD_POSITION.by_default_choice(DeadPosition::Off as usize),
        AFTER_END.by_default_choice(AfterEnd::Warn as usize),
        UNTIMED,
        ILLEGAL_MOVES.by_default_choice(IllegalMoves::Violation as usize),
    ],
    laws: &[],
    options_of_start: |_, _| {},
    dead_position_ends_game: false,
    countable: true,
    perft_plays_on: false,
    drops_rights: |_| false,
    minor_pieces: &[],
    pgn: PgnStyle { always_fen: false, passes_for_untagged: true, ..PgnStyle::tagged("mwchess") },
    look: Look { badges: BADGES, ..Look::PLAIN },
    wording: &WORDING,
    rulebook: &[ENTRIES],
    search_words: include_str!("search-words.txt"),
    synonyms: include_str!("synonyms.txt"),
    capture,
    pieces: PIECES,
    royal: KINDS[KING.index()],
    unlettered: Some(KINDS[PAWN.index()]),
    centre: CENTRE,
    marks: &[SUPPRESSED, MOVED],
};
