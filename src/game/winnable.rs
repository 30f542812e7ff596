//! Whether a side can still win: the search's answer, checked by the referee and put into words.

use super::outcome::Outcome;
use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::rules::Rules;
use crate::search::{Answer, Link, Prospects, Question, search};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Winnability {
    /// Canonical moves that end in the side's win.
    Winnable(Vec<String>),
    Unwinnable,
    Undetermined,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searched {
    pub verdict: Winnability,
    /// How many steps the search applied.
    pub nodes: u64,
    /// The verdict, or its proof, for a player.
    pub message: Message,
}

fn about(side: Color, key: &'static str) -> Message {
    Message::new(key).with("side", side).with("enemy", !side)
}

pub(super) fn after_the_end(outcome: &Outcome, side: Color) -> Searched {
    let (verdict, key) = if outcome.result.winner() == Some(side) {
        (Winnability::Winnable(Vec::new()), "winnable_already")
    } else {
        (Winnability::Unwinnable, "unwinnable_game-over")
    };
    Searched { verdict, nodes: 0, message: about(side, key) }
}

/// `referee` plays a line on a copy of the game, and gives the outcome if every move was legal.
pub(super) fn answer<R: Prospects>(
    question: &Question<R>,
    budget: &mut Budget,
    referee: impl FnOnce(&[String]) -> Option<Outcome>,
) -> Result<Searched, Interrupted> {
    let side = question.winner;
    let (answer, nodes) = search(question, budget)?;
    let undetermined = || (Winnability::Undetermined, about(side, "undetermined").with("count", nodes as usize));
    let (verdict, message) = match answer {
        Answer::Line(links) => {
            budget.spend(links.len() as u64 * question.position.move_cost())?;
            let line = write_moves::<R>(&links);
            let wins = referee(&line).is_some_and(|outcome| outcome.result.winner() == Some(side));
            debug_assert!(wins, "the referee refuses {line:?}");
            let message = about(side, "winnable").with("count", line.len());
            if wins { (Winnability::Winnable(line), message) } else { undetermined() }
        }
        Answer::Proof(reason) => (Winnability::Unwinnable, about(side, reason.0)),
        Answer::Unknown => undetermined(),
    };
    Ok(Searched { verdict, nodes, message })
}

fn write_moves<R: Rules>(links: &[Link<R::Step>]) -> Vec<String> {
    let write = |links: &[Link<R::Step>]| {
        let mut text = String::new();
        for link in links {
            text.extend([R::canonical(link.step).as_str(), if link.ends_move { "" } else { "/" }]);
        }
        text
    };
    links.split_inclusive(|link| link.ends_move).map(write).collect()
}
