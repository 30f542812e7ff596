//! Whether a side can still win: the search's answer, checked by the referee and put into words.

use super::any_game::Game;
use super::draws::Draws;
use super::history::History;
use super::line::Line;
use super::variant::{Task, run_on};
use super::walk::canonical_move;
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

/// Whether `side` can still win by any series of legal moves, found in at most `max_nodes` steps applied.
pub fn winnable(game: &dyn Game, side: Color, max_nodes: u64, budget: &mut Budget) -> Result<Searched, Interrupted> {
    let Some(outcome) = game.outcome() else { return run_on(game, Asked { side, max_nodes, budget }) };
    let (verdict, key) = if outcome.result.winner() == Some(side) {
        (Winnability::Winnable(Vec::new()), "winnable_already")
    } else {
        (Winnability::Unwinnable, "unwinnable_game-over")
    };
    Ok(Searched { verdict, nodes: 0, message: about(side, key) })
}

struct Asked<'a> {
    side: Color,
    max_nodes: u64,
    budget: &'a mut Budget,
}

impl Task for Asked<'_> {
    type Output = Result<Searched, Interrupted>;

    fn run<R: Prospects>(self, game: &History<R>) -> Self::Output {
        let question = game.question(self.side, Draws::automatic(game.options()), self.max_nodes);
        answer(&question, game, self.budget)
    }
}

fn answer<R: Prospects>(question: &Question<R>, game: &dyn Game, budget: &mut Budget) -> Result<Searched, Interrupted> {
    let side = question.winner;
    let (answer, nodes) = search(question, budget)?;
    let undetermined = || (Winnability::Undetermined, about(side, "undetermined").with("count", nodes as usize));
    let (verdict, message) = match answer {
        Answer::Line(links) => {
            let line = write_moves::<R>(&links);
            let wins = Line::play(game, &line, budget)?.is_some_and(|replayed| replayed.is_won_by(side));
            debug_assert!(wins, "the referee refuses {line:?}");
            // The other side helps only if it gets to move.
            let is_alone = line.len() == 1 && game.board().turn() == side;
            let key = if is_alone { "winnable.at-once" } else { "winnable" };
            let message = about(side, key).with("count", line.len());
            if wins { (Winnability::Winnable(line), message) } else { undetermined() }
        }
        Answer::Proof(reason) => (Winnability::Unwinnable, about(side, reason.0)),
        Answer::Unknown => undetermined(),
    };
    Ok(Searched { verdict, nodes, message })
}

fn write_moves<R: Rules>(links: &[Link<R::Step>]) -> Vec<String> {
    let write = |links: &[Link<R::Step>]| canonical_move::<R>(&links.iter().map(|link| link.step).collect::<Vec<_>>());
    links.split_inclusive(|link| link.ends_move).map(write).collect()
}
