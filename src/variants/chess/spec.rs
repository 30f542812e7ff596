//! The names, start, notation, options and wording of chess and Chess960.

use cozy_chess::{File, Rank};

use super::fen::{drops_chess960_rights, fits_only_chess960};
use super::position::castled_files;
use super::rulebook::{CHESS960_ENTRIES, ENTRIES};
use super::{arrays, laws};
use crate::board::bits::{self, Cell, square};
use crate::board::{Color, Square};
use crate::notation::token::{Dialect, Wing};
use crate::rules::captures;
use crate::rules::chess_set::{BISHOP, CENTRE, KINDS, KING, KNIGHT, PAWN, PIECES};
use crate::rules::options::{AFTER_END, AfterEnd, DEAD_POSITION, DeadPosition, OptionSpec, RESIGNATION, Resignation};
use crate::rules::options::{CLAIM_LIMIT, CLAIM_REPETITION, NO_CAPTURE_LIMIT, REPETITION, TIMEOUT, Timeout};
use crate::rules::options::{ILLEGAL_MOVES, IllegalMoves, UNTIMED};
use crate::rules::{Arrays, Look, PgnStyle, Spec};
use crate::search;
use crate::text::Wording;

const FILES: [&str; 2] = [include_str!("en.ftl"), include_str!("zh.ftl")];
const PROOFS: [&str; 2] = [include_str!("prospects/en.ftl"), include_str!("prospects/zh.ftl")];
static WORDING: Wording = Wording::new(&[FILES, search::WORDING, PROOFS]);
static CHESS960_WORDING: Wording =
    Wording::new(&[FILES, search::WORDING, PROOFS, [include_str!("en-960.ftl"), include_str!("zh-960.ftl")]]);

fn on_first_rank(color: Color, files: [File; 2]) -> [Square; 2] {
    files.map(|file| square(Cell::new(file, if color == Color::White { Rank::First } else { Rank::Eighth })))
}

pub const CHESS: Spec = Spec {
    id: "chess",
    names: &["Chess", "国际象棋", "Standard", "Normal", "Regular", "Orthodox", "Classical", "From Position"],
    source_url: "https://handbook.fide.com/chapter/E012023",
    authority: "fide",
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    reconstructed: false,
    arrays: None,
    size: bits::SIZE,
    any_board: false,
    dialect: Dialect { letters: &KINDS, verbs: &[], arrow: None, short_forms: true, en_passant: true },
    sample_moves: "e2e4, Nf3, exd5, O-O, e8=Q",
    castling: Some(|color, wing| on_first_rank(color, [File::E, castled_files(wing)[0]])),
    promotion: true,
    tags: &[],
    options: &[
        REPETITION.by_default(5),
        NO_CAPTURE_LIMIT.by_default(150),
        CLAIM_REPETITION.by_default(3),
        CLAIM_LIMIT.by_default(100),
        TIMEOUT.by_default_choice(Timeout::Proof as usize),
        RESIGNATION.by_default_choice(Resignation::Proof as usize),
        DEAD_POSITION.by_default_choice(DeadPosition::Claim as usize),
        AFTER_END.by_default_choice(AfterEnd::Warn as usize),
        OptionSpec::laws(&laws::IDS),
        UNTIMED,
        ILLEGAL_MOVES.by_default_choice(IllegalMoves::Violation as usize),
    ],
    laws: &laws::LAWS,
    options_of_start: |_, _| {},
    dead_position_ends_game: true,
    countable: true,
    perft_plays_on: true,
    drops_rights: drops_chess960_rights,
    minor_pieces: &[KINDS[KNIGHT.index()], KINDS[BISHOP.index()]],
    pgn: PgnStyle { variant_tag: None, always_fen: false, passes_for_untagged: false, owns_start: |_| false },
    look: Look::PLAIN,
    wording: &WORDING,
    rulebook: &[ENTRIES],
    search_words: include_str!("search-words.txt"),
    synonyms: "",
    capture: |captor, victim| captures::under_check(captor == KINDS[KING], victim == KINDS[KING]),
    pieces: PIECES,
    royal: KINDS[KING.index()],
    unlettered: Some(KINDS[PAWN.index()]),
    centre: CENTRE,
    marks: &[],
};

pub const CHESS960: Spec = Spec {
    id: "chess960",
    names: &["Chess960", "菲舍尔任意制象棋", "Fischerandom", "Fischer Random", "Fischer Random Chess", "FRC"],
    // The position after castling does not show where the King and Rook came from, so light where they end up.
    castling: Some(|color, wing: Wing| on_first_rank(color, castled_files(wing))),
    pgn: PgnStyle { owns_start: fits_only_chess960, ..PgnStyle::tagged("Chess960") },
    drops_rights: |_| false,
    arrays: Some(Arrays { count: arrays::COUNT, position: arrays::position }),
    wording: &CHESS960_WORDING,
    rulebook: &[ENTRIES, CHESS960_ENTRIES],
    ..CHESS
};
