//! What it costs that one step was written as another.

use super::costs::*;
use crate::board::{Grid, Kind, Size, Square};
use crate::notation::pattern::{Lines, Pattern};
use crate::notation::token::{Form, Token, Wing};
use crate::rules::{Rules, Spec, Step};

/// A legal step, as far as a writer would describe it.
pub struct Described {
    facts: Step,
    /// The piece that acts.
    kind: Option<Kind>,
    captures: bool,
}

impl Described {
    pub fn new<R: Rules>(core: &R, grid: &Grid, step: R::Step) -> Self {
        let facts = R::expand(step);
        Self { facts, kind: facts.from.and_then(|from| grid.kind(from)), captures: core.captures(step) }
    }
}

/// A quick lower bound on `of_token`, from the last square of each. It rules out most steps.
pub fn at_least(token: &Token, step: &Step) -> Cost {
    let written = match token.form {
        Form::Plain { to, .. } | Form::Short { to, .. } => to,
        Form::Special { first, second, .. } => second.unwrap_or(first),
        _ => return 0,
    };
    let Some(played) = step.to.or(step.from) else { return 0 };
    match (written.file() == played.file(), written.rank() == played.rank()) {
        (true, true) => 0,
        (false, false) => SQUARES_REVERSED.min(LOOK_ALIKE_FILE + NEIGHBOUR - SAME_LAPSE),
        (false, true) => LOOK_ALIKE_FILE,
        (true, false) => NEIGHBOUR,
    }
}

/// What it costs that `step` was written as `token`, its marks aside.
pub fn of_token(token: &Token, step: &Described, spec: &Spec, size: Size) -> Cost {
    let Step { verb, from, to, becomes, castles, .. } = step.facts;
    let mut slips = Slips { size, total: 0 };
    match (token.form, from, to) {
        (Form::Castling(wing), Some(from), Some(to)) if castles => {
            slips.add_if((wing == Wing::King) != (to > from), WRONG_WING);
        }
        (Form::Plain { from: written_from, to: written_to }, Some(from), Some(to)) => {
            slips.add_if(verb.is_some(), WRONG_VERB);
            slips.piece(token.named, step.kind);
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
            let as_a_file = |kind: Option<Kind>| kind.map(|kind| kind.0 - b'A');
            if named != step.kind {
                let is_the_case = if is_pawn {
                    as_a_file(named) == Some(from.file())
                } else {
                    token.named.is_none() && file == as_a_file(step.kind)
                };
                if is_the_case { slips.add(WRONG_CASE) } else { slips.piece(named, step.kind) }
            } else if is_pawn {
                match file {
                    Some(file) => slips.add(slips.of_file(file, from.file())),
                    None => slips.add_if(from.file() != to.file(), NO_PAWN_FILE),
                }
            } else {
                let is_another =
                    file.is_some_and(|file| file != from.file()) || rank.is_some_and(|rank| rank != from.rank());
                slips.add_if(is_another, WRONG_ONE_OF_TWO);
            }
        }
        (Form::Files { from: written_from, to: written_to }, Some(from), Some(to)) => {
            slips.piece(spec.unlettered, step.kind);
            slips.add(slips.of_file(written_from, from.file()));
            slips.add(slips.of_file(written_to, to.file()));
        }
        _ => return UNRELATED,
    }
    slips.add(of_promotion(token.becomes, becomes));
    slips.total.min(UNRELATED)
}

/// The same for shorthand. `grid` is the board before the step.
pub fn of_pattern(pattern: &Pattern, step: &Described, grid: &Grid, size: Size) -> Cost {
    let Step { from: Some(from), to: Some(to), castles: false, becomes, .. } = step.facts else { return UNRELATED };
    let Some(mover) = grid.piece(from) else { return UNRELATED };
    let ([origin, target], mut slips) = (pattern.areas(mover.color()), Slips { size, total: 0 });
    slips.piece(pattern.piece, step.kind);
    slips.add_if(!origin.has(from), NEIGHBOUR);
    let least = |lines: Lines, cost: &dyn Fn(u8) -> Cost| lines.iter().map(cost).min().unwrap_or(UNRELATED);
    slips.add(least(target.files, &|file| slips.of_file(file, to.file())));
    slips.add(least(target.ranks, &|rank| slips.of_rank(rank, to.rank())));
    if step.captures {
        // A Pawn that takes en passant takes a Pawn, on another square.
        slips.add_if(pattern.victim.is_some_and(|victim| Some(victim) != grid.kind(to).or(step.kind)), WRONG_VICTIM);
    } else if pattern.marks.capture && !target.is_one_square() {
        // The capture was nearly all that it said.
        return UNRELATED;
    }
    slips.add(of_promotion(pattern.becomes, becomes));
    // Nothing shows on which wing a piece began, but it is mostly still the nearer of the two.
    let is_nearer =
        |other: Square, wing| if wing == Wing::King { other.file() > from.file() } else { other.file() < from.file() };
    let is_the_other = pattern.wing.is_some_and(|wing| grid.find(mover).iter().any(|other| is_nearer(other, wing)));
    (slips.total + if is_the_other { CROSSED_OVER } else { 0 }).min(UNRELATED)
}

fn of_promotion(written: Option<Kind>, played: Option<Kind>) -> Cost {
    match (written, played) {
        _ if written == played => 0,
        (None, Some(USUAL_PROMOTION)) => UNNAMED_PROMOTION,
        _ => WRONG_PROMOTION,
    }
}

/// The slips within one step.
struct Slips {
    size: Size,
    total: Cost,
}

impl Slips {
    fn add(&mut self, cost: Cost) {
        self.total += if self.total == 0 { cost } else { cost.saturating_sub(SAME_LAPSE) };
    }

    fn add_if(&mut self, is_wrong: bool, cost: Cost) {
        if is_wrong {
            self.add(cost);
        }
    }

    fn piece(&mut self, written: Option<Kind>, played: Option<Kind>) {
        if let Some(written) = written.filter(|&written| Some(written) != played) {
            let looks_alike = played.is_some_and(|played| is_among([written.0, played.0], &ALIKE_PIECES));
            self.add(if looks_alike { LOOK_ALIKE_PIECE } else { WRONG_PIECE });
        }
    }

    fn square(&mut self, written: Square, played: Square) {
        self.add(self.of_file(written.file(), played.file()));
        self.add(self.of_rank(written.rank(), played.rank()));
    }

    fn of_file(&self, written: u8, played: u8) -> Cost {
        let looks_alike = is_among([b'a' + written, b'a' + played], &ALIKE_FILES);
        of_line(written, played, self.size.files).min(if looks_alike { LOOK_ALIKE_FILE } else { OTHER_LINE })
    }

    fn of_rank(&self, written: u8, played: u8) -> Cost {
        let looks_alike = is_among([written + 1, played + 1], &ALIKE_RANKS);
        of_line(written, played, self.size.ranks).min(if looks_alike { LOOK_ALIKE_RANK } else { OTHER_LINE })
    }
}

/// A file or a rank, counted from zero among `lines`.
fn of_line(written: u8, played: u8, lines: u8) -> Cost {
    match written.abs_diff(played) {
        0 => 0,
        1 => NEIGHBOUR,
        _ if written + played + 1 == lines => MIRRORED,
        _ => OTHER_LINE,
    }
}

fn is_among([one, other]: [u8; 2], pairs: &[[u8; 2]]) -> bool {
    pairs.contains(&[one.min(other), one.max(other)])
}
