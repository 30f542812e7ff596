//! The names, start, notation, options and wording of World War Chess.

use super::army::{self, ARMY};

use super::position::{FLAG, KINDS};
use super::rulebook::ENTRIES;
use super::symbols::PIECES;
use crate::board::bits;
use crate::notation::token::{Dialect, Verb};
use crate::rules::captures;
use crate::rules::options::{AFTER_END, AfterEnd, DEAD_POSITION, DeadPosition, RESIGNATION, Resignation};
use crate::rules::options::{CLAIM_LIMIT, CLAIM_REPETITION, NO_CAPTURE_LIMIT, REPETITION, WARFARE_TIMEOUT};
use crate::rules::options::{ILLEGAL_MOVES, IllegalMoves, UNTIMED};
use crate::rules::{Look, PgnStyle, Spec};
use crate::search;
use crate::text::Wording;

pub const BLITZ: Verb = Verb::new("blitz", 2, "blitz:a1c3");

static WORDING: Wording = Wording::new(&[
    [include_str!("en.ftl"), include_str!("zh.ftl")],
    search::WORDING,
    [include_str!("prospects/en.ftl"), include_str!("prospects/zh.ftl")],
]);

pub const SPEC: Spec = Spec {
    id: "world-war",
    names: &["World War Chess", "世界大战象棋"],
    source_url: "http://www.worldwarchess.com/help.html",
    authority: "inventor",
    start: "aphbfhpa/ciiiiiic/8/8/8/8/CIIIIIIC/APHBFHPA w - - 0 1",
    reconstructed: true,
    arrays: None,
    size: bits::SIZE,
    any_board: false,
    dialect: Dialect { letters: &KINDS, verbs: &[BLITZ], arrow: Some(&BLITZ), short_forms: false, en_passant: false },
    sample_moves: "b1a3, b1-a3, blitz:a1c3, a7a8=B",
    castling: None,
    promotion: true,
    tags: &[],
    options: &[
        REPETITION.by_default(0),
        NO_CAPTURE_LIMIT.by_default(0),
        CLAIM_REPETITION.by_default(0),
        CLAIM_LIMIT.by_default(0),
        WARFARE_TIMEOUT,
        ARMY.by_default("AABCCHHPP"),
        RESIGNATION.by_default_choice(Resignation::Loss as usize),
        DEAD_POSITION.by_default_choice(DeadPosition::Claim as usize),
        AFTER_END.by_default_choice(AfterEnd::Warn as usize),
        UNTIMED,
        ILLEGAL_MOVES.by_default_choice(IllegalMoves::Violation as usize),
    ],
    laws: &[],
    options_of_start: army::take_from_array,
    dead_position_ends_game: false,
    countable: true,
    perft_plays_on: false,
    drops_rights: |_| false,
    minor_pieces: &[],
    pgn: PgnStyle::tagged("world-war"),
    look: Look::PLAIN,
    wording: &WORDING,
    rulebook: &[ENTRIES],
    search_words: include_str!("search-words.txt"),
    synonyms: include_str!("synonyms.txt"),
    capture: |captor, victim| captures::under_check(captor == KINDS[FLAG], victim == KINDS[FLAG]),
    pieces: PIECES,
    royal: KINDS[FLAG.index()],
    unlettered: None,
    centre: &[],
    marks: &[],
};
