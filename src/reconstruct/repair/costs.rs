//! How people miswrite a move, and what each way costs.
//!
//! A cost is ten times the natural logarithm of how unlikely something is, so costs add where chances multiply: 23 is one
//! in ten, 46 one in a hundred and 69 one in a thousand. The chances are estimates from the nature of each slip, and are
//! taken from no data.

use crate::board::{Kind, Size, Square};
use crate::notation::token::{Form, Token, Wing};
use crate::rules::{Spec, Step};

pub type Cost = u32;

// One coordinate of a square.
const NEIGHBOUR: Cost = 62;
/// The board was counted from the wrong side, as Black often does.
const MIRRORED: Cost = 64;
const LOOK_ALIKE: Cost = 66;
const OTHER_LINE: Cost = 88;
/// Pairs of files and of ranks that are taken for each other in handwriting.
const ALIKE_FILES: [[u8; 2]; 6] = [*b"ad", *b"ag", *b"bd", *b"bh", *b"ce", *b"ae"];
const ALIKE_RANKS: [[u8; 2]; 6] = [[1, 7], [2, 7], [3, 5], [3, 8], [5, 8], [6, 8]];

// These arise only where there is a choice, and are common there.
/// Two pieces could make the move, and the sheet does not say which.
pub const AMBIGUOUS: Cost = 30;
const WRONG_ONE_OF_TWO: Cost = 45;
const WRONG_WING: Cost = 45;
const WRONG_PROMOTION: Cost = 45;
/// The text is one legal move, and fits this other one too.
pub const ALSO_FITS: Cost = 55;
/// A Pawn's capture without the Pawn's file.
const NO_PAWN_FILE: Cost = 55;
/// The least that a move costs which is written as another legal move.
pub const CHEAPEST_OTHER_MOVE: Cost = 45;

const WRONG_PIECE: Cost = 70;
/// A Bishop for the b-Pawn, or the other way round.
const WRONG_CASE: Cost = 55;
const WRONG_VERB: Cost = 65;
const SQUARES_REVERSED: Cost = 85;
/// A writer who gets one thing wrong is likelier to get another wrong in the same move. Each further one costs this less.
const SAME_LAPSE: Cost = 28;
/// A move that has nothing to do with what is written.
pub const UNRELATED: Cost = 140;

// What cannot be read.
/// Each of the moves that a `?` could be.
pub const BLANK: Cost = 30;
/// Each of the moves that a word could be which is near to no move at all.
pub const SCRAWL: Cost = 60;
/// Each of the characters that a `?` within a move could be.
pub const BLANK_CHARACTER: Cost = 20;
/// One character of a word that is no move is wrong, or is one too many or too few.
pub const GARBLED_CHARACTER: Cost = 75;
/// A step of a turn is not written, or one is written that was not made.
pub const STRAY_STEP: Cost = 100;

// Moves out of their places. Which move was left out is unknown, and that is part of the cost.
pub const LEFT_OUT: Cost = 95;
pub const PAIR_LEFT_OUT: Cost = 115;
pub const DOUBLED: Cost = 60;
pub const STRAY_MOVE: Cost = 120;
pub const SWAPPED: Cost = 72;
/// Each move that one of two sheets has after the other has ended.
pub const ENDED_EARLY: Cost = 10;

// Evidence, which by itself is no edit.
pub const FALSE_MARK: Cost = 45;
/// On a sheet that has that mark elsewhere.
pub const MISSING_MARK: Cost = 32;
/// The sheet says which piece moved, though only one could.
pub const NEEDLESS_ORIGIN: Cost = 20;
pub const RESULT_CONTRADICTED: Cost = 100;

/// What it costs that a player throws away this many Pawns' worth of material. Sacrifices and poisoned Pawns are common.
pub fn oversight(pawns: u32) -> Cost {
    match pawns {
        0 => 0,
        1 => 4,
        2 => 10,
        3..=5 => 16,
        _ => 22,
    }
}
/// Oversights only rank the readings that fit about equally well. They never outweigh a slip.
pub const MAX_OVERSIGHTS: Cost = 55;

/// A legal step, as far as a writer would describe it.
pub struct Described {
    pub facts: Step,
    /// The piece that acts.
    pub kind: Option<Kind>,
}

/// A quick lower bound on `miswriting`, from the last square of each. It rules out most steps.
pub fn at_least(token: &Token, step: &Step) -> Cost {
    let written = match token.form {
        Form::Plain { to, .. } | Form::Short { to, .. } => to,
        Form::Special { first, second, .. } => second.unwrap_or(first),
        _ => return 0,
    };
    let Some(played) = step.to.or(step.from) else { return 0 };
    match (written.file() == played.file(), written.rank() == played.rank()) {
        (true, true) => 0,
        (false, false) => SQUARES_REVERSED.min(2 * NEIGHBOUR - SAME_LAPSE),
        _ => NEIGHBOUR,
    }
}

/// What it costs that `step` was written as `token`, its marks aside.
pub fn miswriting(token: &Token, step: &Described, spec: &Spec, size: Size) -> Cost {
    let Step { verb, from, to, becomes, castles, .. } = step.facts;
    let mut slips = Slips { size, total: 0 };
    match (token.form, from, to) {
        (Form::Castling(wing), Some(from), Some(to)) if castles => {
            slips.add_if((wing == Wing::King) != (to > from), WRONG_WING);
        }
        (Form::Plain { from: written_from, to: written_to }, Some(from), Some(to)) => {
            slips.add_if(verb.is_some(), WRONG_VERB);
            slips.add_if(token.named.is_some() && token.named != step.kind, WRONG_PIECE);
            if (written_from, written_to) == (to, from) {
                slips.add(SQUARES_REVERSED);
            } else {
                slips.square(written_from, from);
                slips.square(written_to, to);
            }
        }
        (Form::Special { verb: written, first, second }, ..) => {
            slips.add_if(verb != Some(written.name), WRONG_VERB);
            match (second, from, to) {
                (Some(second), Some(from), Some(to)) => {
                    slips.square(first, from);
                    slips.square(second, to);
                }
                (None, Some(only), None) | (None, None, Some(only)) => slips.square(first, only),
                _ => return UNRELATED,
            }
        }
        (Form::Short { file, rank, to: written_to }, Some(from), Some(to)) => {
            slips.add_if(castles, WRONG_VERB);
            slips.square(written_to, to);
            let (named, is_pawn) = (token.named.or(spec.unlettered), step.kind == spec.unlettered);
            if named != step.kind {
                let as_a_file = |kind: Option<Kind>| kind.map(|kind| kind.0 - b'A');
                let is_the_case = if is_pawn {
                    as_a_file(named) == Some(from.file())
                } else {
                    token.named.is_none() && file == as_a_file(step.kind)
                };
                slips.add(if is_the_case { WRONG_CASE } else { WRONG_PIECE });
            } else if is_pawn {
                match file {
                    Some(file) => slips.file(file, from.file()),
                    None => slips.add_if(from.file() != to.file(), NO_PAWN_FILE),
                }
            } else {
                let is_another =
                    file.is_some_and(|file| file != from.file()) || rank.is_some_and(|rank| rank != from.rank());
                slips.add_if(is_another, WRONG_ONE_OF_TWO);
            }
        }
        (Form::Files { from: written_from, to: written_to }, Some(from), Some(to)) => {
            slips.add_if(step.kind != spec.unlettered, WRONG_PIECE);
            slips.file(written_from, from.file());
            slips.file(written_to, to.file());
        }
        _ => return UNRELATED,
    }
    slips.add_if(token.becomes != becomes, WRONG_PROMOTION);
    slips.total.min(UNRELATED)
}

/// The slips within one step.
struct Slips {
    size: Size,
    total: Cost,
}

impl Slips {
    fn add(&mut self, cost: Cost) {
        self.total += if self.total == 0 { cost } else { cost - SAME_LAPSE };
    }

    fn add_if(&mut self, is_wrong: bool, cost: Cost) {
        if is_wrong {
            self.add(cost);
        }
    }

    fn square(&mut self, written: Square, played: Square) {
        self.file(written.file(), played.file());
        let (written, played) = (written.rank(), played.rank());
        self.line(written, played, self.size.ranks, || is_among([written + 1, played + 1], &ALIKE_RANKS));
    }

    fn file(&mut self, written: u8, played: u8) {
        self.line(written, played, self.size.files, || is_among([b'a' + written, b'a' + played], &ALIKE_FILES));
    }

    /// A file or a rank, counted from zero among `lines`.
    fn line(&mut self, written: u8, played: u8, lines: u8, looks_alike: impl Fn() -> bool) {
        match written.abs_diff(played) {
            0 => {}
            1 => self.add(NEIGHBOUR),
            _ if written + played + 1 == lines => self.add(MIRRORED),
            _ if looks_alike() => self.add(LOOK_ALIKE),
            _ => self.add(OTHER_LINE),
        }
    }
}

fn is_among([one, other]: [u8; 2], pairs: &[[u8; 2]]) -> bool {
    pairs.contains(&[one.min(other), one.max(other)])
}
