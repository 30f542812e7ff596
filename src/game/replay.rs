//! A whole game held against its claimed result.

use super::any_game::{BadMove, Game};
use super::conclude::{EndingError, conclude, shortfall};
use super::outcome::GameResult;
use super::outside_ending::OutsideEnding;
use super::sent_move::SentMove;
use super::warning::Warning;
use crate::board::token::{Form, read_move};
use crate::board::{Kind, Size};
use crate::budget::{Budget, Interrupted};
use crate::rules::reasons::CHECKMATE;
use crate::rules::{MoveRecord, Spec};
use crate::text::{Message, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ResultCheck {
    Confirmed,
    Contradicted,
    Unverified,
}

pub struct Verdict {
    /// How many moves were legal.
    pub plies: usize,
    /// The move after those, if it is refused.
    pub bad_move: Option<BadMove>,
    /// The outside ending that was given, whether or not it ended the game.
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

    /// Why the claim is not confirmed.
    pub fn doubt(&self, game: &dyn Game) -> Option<Message> {
        let claimed = self.claimed.filter(|_| self.check != Some(ResultCheck::Confirmed))?;
        Some(match (game.outcome(), claimed) {
            (Some(outcome), _) => Message::new("claim-contradicted")
                .with("claimed", claimed.id())
                .with("result", outcome.result.id())
                .with("message", game.explain(outcome)),
            _ if self.bad_move.is_some() => Message::new("claim-after-violation"),
            (_, GameResult::Win(winner)) if game.spec().has_rule(CHECKMATE.0) => {
                let key = match game.check() {
                    _ if game.turn() == winner => "claim-no-mate.off-turn",
                    Some(_) => "claim-no-mate.in-check",
                    None => "claim-no-mate",
                };
                let moves = game.first_steps().len();
                Message::new(key).with("side", !winner).with("enemy", winner).with("count", moves)
            }
            (_, GameResult::Draw) => Message::new("claim-no-draw").with("shortfall", shortfall(game)),
            _ => Message::new("claim-not-over").with("side", game.turn()),
        })
    }
}

/// Sees each move that is played, written into its record.
pub struct Observer<'a> {
    pub record: &'a mut MoveRecord,
    pub see: &'a mut dyn FnMut(&MoveRecord, &dyn Game),
}

/// Plays moves until one is refused, and tells how many were legal.
/// Moves are written out only if there is an `observer` to see them.
pub fn play_through<'m>(
    game: &mut dyn Game,
    moves: &mut impl Iterator<Item = SentMove<'m>>,
    observer: Option<Observer>,
    budget: &mut Budget,
) -> Result<(usize, Option<BadMove>), Interrupted> {
    let Some(Observer { record, see }) = observer else { return game.play_all(moves, budget) };
    let mut plies = 0;
    for sent in moves {
        let text = game.text_of(sent);
        game.pay_for(&text, budget)?;
        if let Err(violation) = game.play(&text, Some(record)) {
            return Ok((plies, Some(BadMove { text: text.into(), violation })));
        }
        plies += 1;
        see(record, game);
    }
    Ok((plies, None))
}

/// `ending` is asked for once the moves are played, since a record may blame the side to move.
pub fn replay<'m>(
    game: &mut dyn Game,
    mut moves: impl Iterator<Item = SentMove<'m>>,
    claimed: Option<GameResult>,
    ending: impl FnOnce(&dyn Game) -> Option<OutsideEnding>,
    observer: Option<Observer>,
    budget: &mut Budget,
) -> Result<Verdict, EndingError> {
    let (plies, bad_move) = play_through(game, &mut moves, observer, budget)?;
    let ending = ending(game);
    match ending.clone() {
        Some(ending) if bad_move.is_none() => conclude(game, ending, budget)?,
        Some(ending) => game.warn(Warning::new("ending-ignored.violation").with("kind", ending.kind())),
        None => {}
    }
    let check = claimed.map(|claimed| match game.outcome() {
        Some(outcome) if outcome.result == claimed => ResultCheck::Confirmed,
        Some(_) => ResultCheck::Contradicted,
        None if claimed == GameResult::Draw && bad_move.is_none() && !game.claimable().is_empty() => {
            ResultCheck::Confirmed
        }
        None => ResultCheck::Unverified,
    });
    let only_fault = bad_move.as_ref().filter(|_| moves.next().is_none() && check != Some(ResultCheck::Contradicted));
    if let Some(bad) = only_fault.filter(|bad| takes_a_king_to_the_centre(game, &bad.text)) {
        game.warn(Warning::new("board-reset").with("text", quote(&bad.text)));
    }
    Ok(Verdict { plies, bad_move, ending, claimed, check, also_legal_in: None })
}

/// That is how the players tell an electronic board the result.
fn takes_a_king_to_the_centre(game: &dyn Game, text: &str) -> bool {
    const KING: Kind = Kind(b'K');
    let (grid, mut tokens) = (game.grid(), Vec::new());
    let is_read =
        grid.size() == Size::new(8, 8) && read_move(text, &game.spec().dialect, grid.size(), &mut tokens).is_ok();
    let (mover, to) = match tokens[..] {
        [token] if is_read && let Form::Short { to, .. } = token.form => (token.named, to),
        [token] if is_read && let Form::Plain { from, to } = token.form => {
            (grid.piece(from).map(|piece| piece.kind()), to)
        }
        _ => return false,
    };
    mover == Some(KING) && ["d4", "e4", "d5", "e5"].contains(&to.label().as_str())
}
