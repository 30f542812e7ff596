//! A whole game held against its claimed result.

use super::{GameResult, OutsideEnding, Referee, Violation, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Confirmed,
    Contradicted,
    Unverified,
}

impl Claim {
    pub fn id(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Contradicted => "contradicted",
            Self::Unverified => "unverified",
        }
    }
}

#[derive(Debug)]
pub struct BadMove {
    pub ply: usize,
    pub text: String,
    pub violation: Box<Violation>,
}

#[derive(Debug)]
pub struct Verdict {
    /// How many moves were legal.
    pub plies: usize,
    pub bad_move: Option<BadMove>,
    /// The outside ending, if it is what ended the game.
    pub ending: Option<OutsideEnding>,
    pub claimed: Option<GameResult>,
    pub claim: Option<Claim>,
}

impl Verdict {
    pub fn is_valid(&self) -> bool {
        self.bad_move.is_none() && self.claim != Some(Claim::Contradicted)
    }
}

type PlyObserver<'a> = &'a mut dyn FnMut(&Written, &dyn Referee);

/// Plays moves until one is refused. `ending` is asked for once they are played, since a record may
/// blame the side to move. Moves are written out only if there is an `observer` to see them.
pub fn replay<'m>(
    referee: &mut dyn Referee,
    moves: impl Iterator<Item = &'m str>,
    claimed: Option<GameResult>,
    ending: impl FnOnce(&dyn Referee) -> Option<OutsideEnding>,
    mut observer: Option<PlyObserver>,
) -> Verdict {
    let mut verdict = Verdict { plies: 0, bad_move: None, ending: None, claimed, claim: None };
    let mut written = Written::default();
    referee.reserve(moves.size_hint().0);
    for text in moves {
        if let Err(violation) = referee.play(text, observer.is_some().then_some(&mut written)) {
            verdict.bad_move = Some(BadMove { ply: verdict.plies, text: text.into(), violation });
            break;
        }
        verdict.plies += 1;
        if let Some(observe) = &mut observer {
            observe(&written, referee);
        }
    }
    if verdict.bad_move.is_none() {
        verdict.ending = ending(referee).filter(|&ending| referee.end(ending));
    }
    verdict.claim = claimed.map(|claimed| match referee.outcome() {
        Some(outcome) if outcome.result == claimed => Claim::Confirmed,
        Some(_) => Claim::Contradicted,
        None => Claim::Unverified,
    });
    verdict
}
