//! The names, start, notation, options and wording of Unconventional Warfare Chess.

use super::pieces::{KINDS, PRESIDENT};
use super::position::{ANGRY, INFECTED, STATUS, TAGS};
use super::rulebook::{ENTRIES, capture};
use super::step::VERBS;
use super::symbols::PIECES;
use crate::board::Size;
use crate::notation::token::Dialect;
use crate::rules::options::UNTIMED;
use crate::rules::options::{AFTER_END, AfterEnd, DEAD_POSITION, DeadPosition, RESIGNATION, Resignation};
use crate::rules::options::{CLAIM_LIMIT, CLAIM_REPETITION, NO_CAPTURE_LIMIT, REPETITION, WARFARE_TIMEOUT};
use crate::rules::{Badge, Gauge, Look, PgnStyle, Spec};
use crate::search;
use crate::text::Wording;

const LOOK: Look = Look {
    a1_is_light: false,
    territories: true,
    badges: &[
        Badge { mark: INFECTED, at: (39, 9), color: "#8a35c9", sign: "M0-4v8M-3.5-2l7 4M3.5-2l-7 4" },
        Badge { mark: ANGRY, at: (9, 9), color: "#d92d20", sign: "M0-4v4.5M0 3.7v.1" },
    ],
    gauge: Some(Gauge {
        fact: STATUS,
        levels: &[("blue", "#4a90e2"), ("green", "#3fb45b"), ("yellow", "#f2c230"), ("red", "#e5483c")],
    }),
};

static WORDING: Wording = Wording::new(&[
    [include_str!("en.ftl"), include_str!("zh.ftl")],
    search::WORDING,
    [include_str!("prospects/en.ftl"), include_str!("prospects/zh.ftl")],
]);

pub const SPEC: Spec = Spec {
    id: "unconventional",
    names: &["Unconventional Warfare Chess", "非常规战争象棋"],
    source_url: "http://chessvariants.org/large.dir/contest84/unconventionalwarfarechess.html",
    authority: "inventor",
    start: "xnjpisb/vaghgaf/cmrcmrc/1c1c1c1/7/7/7/7/1C1C1C1/CMRCMRC/VAGHGAF/XNJPISB w - - 0 1",
    reconstructed: true,
    arrays: None,
    size: Size::new(7, 12),
    any_board: true,
    dialect: Dialect { letters: &KINDS, verbs: &VERBS, arrow: None, short_forms: false, en_passant: false },
    sample_moves: "b4b5, Mb3-d5, draft:b4=M, launch:a1e10",
    castling: None,
    promotion: false,
    tags: &TAGS,
    options: &[
        REPETITION.by_default(0),
        NO_CAPTURE_LIMIT.by_default(0),
        CLAIM_REPETITION.by_default(0),
        CLAIM_LIMIT.by_default(0),
        WARFARE_TIMEOUT,
        RESIGNATION.by_default_choice(Resignation::Loss as usize),
        DEAD_POSITION.by_default_choice(DeadPosition::Off as usize),
        AFTER_END.by_default_choice(AfterEnd::Warn as usize),
        UNTIMED,
    ],
    laws: &[],
    options_of_start: |_, _| {},
    dead_position_ends_game: false,
    countable: true,
    perft_plays_on: false,
    drops_rights: |_| false,
    minor_pieces: &[],
    pgn: PgnStyle::tagged("unconventional"),
    look: LOOK,
    wording: &WORDING,
    rulebook: &[ENTRIES],
    search_words: include_str!("search-words.txt"),
    synonyms: include_str!("synonyms.txt"),
    capture,
    pieces: PIECES,
    royal: PRESIDENT,
    unlettered: None,
    centre: &[],
    marks: &["infected", "angry", "contaminated"],
};
