//! An illegal move that stood: which step it is carried out as, and how that is written.

use super::reasons::{INTO_CHECK, MOVEMENT};
use super::rule_set::Rules;
use super::step::{long_algebraic, write_becomes};
use crate::board::{Label, Square};
use crate::notation::token::{Form, Token};

/// How near a piece comes to making a move legally.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    NotItsWay,
    Barred,
    /// Only its own King's safety is against it.
    Unsafe,
}

/// The step that an illegal one is carried out as. `None` unless it names one piece of the mover and one square, or a castling.
pub fn standing_step<R: Rules>(position: &R, token: &Token) -> Option<R::Step> {
    let form = match token.form {
        Form::Short { file, rank, to } => Form::Plain { from: origin(position, token, (file, rank), to)?, to },
        Form::Files { .. } => return None,
        form => form,
    };
    let names_another_piece = |from| token.named.is_some_and(|named| position.grid().kind(from) != Some(named));
    match form {
        Form::Plain { from, .. } | Form::Special { first: from, .. } if names_another_piece(from) => None,
        _ if token.becomes.is_some() && !R::SPEC.promotion => None,
        _ => position.as_it_stands(&Token { form, ..*token }),
    }
}

/// The one piece that short notation means: the only one of its kind, or the only one that comes so near to a legal move.
fn origin<R: Rules>(position: &R, token: &Token, (file, rank): (Option<u8>, Option<u8>), to: Square) -> Option<Square> {
    let kind = token.named.or(R::SPEC.unlettered)?;
    // A bare square is a move straight up its file.
    let is_bare = token.named.is_none() && file.or(rank).is_none() && !token.marks.capture;
    let file = if is_bare { Some(to.file()) } else { file };
    let fits = |from: &Square| file.is_none_or(|it| it == from.file()) && rank.is_none_or(|it| it == from.rank());

    let mut candidates = Vec::new();
    for from in position.grid().find(kind.of(position.side())).iter().filter(fits) {
        // A legal move is not illegal, and two of them are ambiguous.
        let finding = position.judge(&Default::default(), &Token { form: Form::Plain { from, to }, ..*token }).err()?;
        let nearness = match finding.reason.rule() {
            rule if rule == MOVEMENT.rule() => Nearness::NotItsWay,
            rule if rule == INTO_CHECK.rule() => Nearness::Unsafe,
            _ => Nearness::Barred,
        };
        candidates.push((nearness, from));
    }
    let nearest = candidates.iter().map(|&(nearness, _)| nearness).max()?;
    candidates.retain(|&(nearness, _)| nearness == nearest);
    if let [(_, from)] = candidates[..] { Some(from) } else { None }
}

/// Whether the step looks right at the board: it only leaves its own King in check, or is a castling.
pub fn is_easily_missed<R: Rules>(position: &R, step: R::Step) -> bool {
    let token = R::expand(step).token(&R::SPEC.dialect, position.grid().size());
    let finding = token.and_then(|token| position.judge(&Default::default(), &token).err());
    finding.is_some_and(|finding| R::expand(step).castles || finding.reason.rule() == INTO_CHECK.rule())
}

/// Such a step with both its squares, since a short form could be read as another piece's move.
pub fn notation<R: Rules>(position: &R, step: R::Step) -> Label {
    let facts = R::expand(step);
    let Some((from, to)) = facts.from.zip(facts.to).filter(|_| R::SPEC.dialect.short_forms && !facts.castles) else {
        return position.notation(step);
    };
    let letter = position.grid().kind(from).filter(|&kind| Some(kind) != R::SPEC.unlettered);
    let mut text = long_algebraic(letter, from, to, position.captures(step));
    write_becomes(facts.becomes, &mut text);
    text
}
