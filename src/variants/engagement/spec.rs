//! The names, start, notation, options and wording of Engagement Chess.

use super::position::{Goal, KINDS, KING, SIZE};
use super::rulebook::{ENTRIES, capture};
use crate::notation::token::{Dialect, Verb};
use crate::rules::chess_set::PIECES;
use crate::rules::options::UNTIMED;
use crate::rules::options::{AFTER_END, AfterEnd, DEAD_POSITION, DeadPosition, RESIGNATION, Resignation};
use crate::rules::options::{CLAIM_LIMIT, CLAIM_REPETITION, NO_CAPTURE_LIMIT, OptionKey, REPETITION, WARFARE_TIMEOUT};
use crate::rules::{Badge, Look, PgnStyle, Spec};
use crate::search;
use crate::text::Wording;

pub const GOAL: OptionKey<Goal> = OptionKey::choice("goal");
pub const CROWN: Verb = Verb::new("crown", 1, "crown:c1");
pub const FIRE: Verb = Verb::new("fire", 1, "fire:c3");
pub const IMMOBILISED: Badge = Badge { mark: "immobilised", at: (39, 9), color: "#2563c9", sign: "M-3-3l6 6M3-3l-6 6" };

static WORDING: Wording = Wording::new(&[[include_str!("en.ftl"), include_str!("zh.ftl")], search::WORDING]);

pub const SPEC: Spec = Spec {
    id: "engagement",
    names: &["Engagement Chess", "交战象棋"],
    source_url: "http://quadibloc.com/chess/ch0604.htm",
    authority: "inventor",
    start: "6p5r1k/7pp2n1q1/8pp2bbr/9pp2n1/10pp3/11pp2/P11pp1/PP11pp/1PP11p/2PP11/3PP10/1N2PP9/RBB2PP8/1Q1N2PP7/K1R5P6 w - - 0 1",
    reconstructed: true,
    arrays: None,
    size: SIZE,
    any_board: false,
    dialect: Dialect { letters: &KINDS, verbs: &[CROWN, FIRE], arrow: None, short_forms: false, en_passant: false },
    sample_moves: "b4a6, Nb4-a6/e5-f6, fire:c3/e5f6, crown:b2/b2b3",
    castling: None,
    promotion: false,
    tags: &[],
    options: &[
        REPETITION.by_default(5),
        NO_CAPTURE_LIMIT.by_default(150),
        GOAL.by_default_choice(Goal::Annihilation as usize),
        CLAIM_REPETITION.by_default(3),
        CLAIM_LIMIT.by_default(100),
        WARFARE_TIMEOUT,
        RESIGNATION.by_default_choice(Resignation::Loss as usize),
        DEAD_POSITION.by_default_choice(DeadPosition::Off as usize),
        AFTER_END.by_default_choice(AfterEnd::Warn as usize),
        UNTIMED,
    ],
    laws: &[],
    options_of_start: |_, _| {},
    dead_position_ends_game: false,
    countable: false,
    perft_plays_on: false,
    drops_rights: |_| false,
    minor_pieces: &[],
    pgn: PgnStyle::tagged("engagement"),
    look: Look { a1_is_light: true, badges: &[IMMOBILISED], ..Look::PLAIN },
    wording: &WORDING,
    rulebook: &[ENTRIES],
    search_words: include_str!("search-words.txt"),
    synonyms: include_str!("synonyms.txt"),
    capture,
    pieces: PIECES,
    royal: KING,
    unlettered: None,
    centre: &[],
    marks: &[IMMOBILISED.mark],
};
