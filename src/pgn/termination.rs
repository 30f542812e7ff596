//! The `Termination` tag, in the standard's words or a site's.

use super::record::Record;
use super::tags::{BLACK, TERMINATION, WHITE};
use crate::board::Color;
use crate::game::{GameResult, OutsideEnding};

#[derive(Clone, Copy)]
enum Cause {
    Time,
    Resignation,
    IllegalMove,
    Forfeit,
    Absence,
    Adjudication,
    Agreement,
    Claim,
}

/// The first phrase that the text holds names the cause.
const PHRASES: [(&[&str], Cause); 8] = [
    (
        &["time forfeit", "on time", "timeout", "time out", "out of time", "time-out", "flag fell", "flag fall"],
        Cause::Time,
    ),
    (&["resign"], Cause::Resignation),
    (&["illegal move"], Cause::IllegalMove),
    (&["abandon", "no show", "no-show"], Cause::Absence),
    (&["rules infraction", "forfeit"], Cause::Forfeit),
    (&["adjudicat"], Cause::Adjudication),
    (&["agree"], Cause::Agreement),
    (&["repetition", "threefold", "50-move", "50 move", "fifty"], Cause::Claim),
];

/// What a `Termination` tag says of a game.
pub struct Termination {
    cause: Cause,
    /// The loser, if the words name a side.
    loser: Option<Color>,
}

impl Termination {
    pub fn of(record: &Record) -> Option<Self> {
        let text = record
            .tag(TERMINATION)
            .filter(|tag| !tag.value.eq_ignore_ascii_case("normal"))?
            .value
            .trim()
            .to_lowercase();
        let [white, black] = [(Color::White, WHITE), (Color::Black, BLACK)].map(|(side, tag)| {
            let name = record.tag(tag).map(|tag| tag.value.trim().to_lowercase()).unwrap_or_default();
            [&name, side.id()].into_iter().find_map(|subject| loser(text.strip_prefix(subject)?, side))
        });
        // A player's name may hold any of the phrases.
        let how = text.rsplit_once(" won ").map_or(&*text, |(_, how)| how);
        let (_, cause) = PHRASES.into_iter().find(|(phrases, _)| phrases.iter().any(|phrase| how.contains(phrase)))?;
        Some(Self { cause, loser: white.xor(black) })
    }

    /// Whoever the words and the result do not blame, the side to move is.
    pub fn ending(&self, claimed: Option<GameResult>, game_is_over: bool, turn: Color) -> Option<OutsideEnding> {
        let loser = self.loser.or(claimed.and_then(GameResult::winner).map(|winner| !winner));
        let blamed = loser.or(claimed.map(|_| turn));
        match self.cause {
            _ if claimed == Some(GameResult::DoubleForfeit) => None,
            Cause::Time => Some(OutsideEnding::Timeout(loser.unwrap_or(turn))),
            Cause::Resignation => blamed.map(OutsideEnding::Resignation),
            Cause::IllegalMove => blamed.map(|by| OutsideEnding::IllegalMove(by, None)),
            Cause::Forfeit => loser.map(OutsideEnding::Forfeit),
            Cause::Absence => loser.map(OutsideEnding::NoShow),
            Cause::Adjudication => claimed.map(OutsideEnding::Adjudication),
            Cause::Agreement => Some(OutsideEnding::Agreement),
            Cause::Claim => (!game_is_over).then_some(OutsideEnding::DrawClaim),
        }
    }
}

/// Who lost, by the words that follow the name of `side`.
fn loser(predicate: &str, side: Color) -> Option<Color> {
    let begins = |verbs: &[&str]| verbs.iter().any(|verb| predicate.starts_with(verb));
    begins(&[" won", " wins"])
        .then_some(!side)
        .or(begins(&[" lost", " loses", " resign", " forfeit", " ran out"]).then_some(side))
}
