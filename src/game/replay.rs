//! A whole game held against its claimed result.

use super::any_game::Game;
use super::outcome::{GameResult, OutsideEnding};
use crate::budget::{Budget, Interrupted};
use crate::rules::{MoveRecord, Spec, Violation};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ResultCheck {
    Confirmed,
    Contradicted,
    Unverified,
}

pub struct BadMove {
    pub text: String,
    pub violation: Box<Violation>,
}

pub struct Verdict {
    /// How many moves were legal.
    pub plies: usize,
    /// The move after those, if it is refused.
    pub bad_move: Option<BadMove>,
    /// The outside ending, if it is what ended the game.
    pub ending: Option<OutsideEnding>,
    pub claimed: Option<GameResult>,
    pub check: Option<ResultCheck>,
    /// For a record that names no variant: another one in which all its moves are legal.
    pub also_legal_in: Option<&'static Spec>,
}

impl Verdict {
    pub fn is_valid(&self) -> bool {
        self.bad_move.is_none() && self.check != Some(ResultCheck::Contradicted)
    }

    /// Why the bad move is refused.
    pub fn explain(&self, bad_move: &BadMove, spec: &Spec) -> Message {
        let message = bad_move.violation.message(spec);
        match self.also_legal_in {
            Some(other) => Message::new("also-legal-in").with("message", message).with("game", other.id),
            None => message,
        }
    }
}

type PlyObserver<'a> = &'a mut dyn FnMut(&MoveRecord, &dyn Game);

/// Plays moves until one is refused. `ending` is asked for once they are played, since a record may
/// blame the side to move. Moves are written out only if there is an `observer` to see them.
pub fn replay<'m>(
    game: &mut dyn Game,
    moves: impl Iterator<Item = &'m str>,
    claimed: Option<GameResult>,
    ending: impl FnOnce(&dyn Game) -> Option<OutsideEnding>,
    mut observer: Option<PlyObserver>,
    budget: &mut Budget,
) -> Result<Verdict, Interrupted> {
    let mut verdict = Verdict { plies: 0, bad_move: None, ending: None, claimed, check: None, also_legal_in: None };
    let mut record = MoveRecord::default();
    for text in moves {
        game.pay_for(text, budget)?;
        if let Err(violation) = game.play(text, observer.is_some().then_some(&mut record)) {
            verdict.bad_move = Some(BadMove { text: text.into(), violation });
            break;
        }
        verdict.plies += 1;
        if let Some(observe) = &mut observer {
            observe(&record, game);
        }
    }
    if verdict.bad_move.is_none() {
        verdict.ending = ending(game).filter(|&ending| game.end(ending));
    }
    verdict.check = claimed.map(|claimed| match game.outcome() {
        Some(outcome) if outcome.result == claimed => ResultCheck::Confirmed,
        Some(_) => ResultCheck::Contradicted,
        None if claimed.0.is_none() && verdict.bad_move.is_none() && !game.claimable().is_empty() => {
            ResultCheck::Confirmed
        }
        None => ResultCheck::Unverified,
    });
    Ok(verdict)
}
