//! The ways to an answer, cheapest first.

use super::meter::Meter;
use super::pass::{Finish, Pass, SearchMode};
use super::prospects::Prospects;
use super::question::{Answer, Link, Question};
use crate::budget::{Budget, Interrupted};
use crate::rules::{Move, Reason};

const EXHAUSTED: Reason = Reason("unwinnable_exhausted");
const OUT_OF_MOVES: Reason = Reason("unwinnable_out-of-moves");

/// The quick pass takes at most this many nodes, and at most half of all.
const QUICK_NODES: u64 = 20_000;

/// Returns the answer, and how many nodes it took.
pub fn search<R: Prospects>(question: &Question<R>, budget: &mut Budget) -> Result<(Answer, u64), Interrupted> {
    if let Some(reason) = question.position.proof_at_the_start(question.winner) {
        return Ok((Answer::Proof(reason), 0));
    }
    let mut meter = Meter::new(question.position, question.max_nodes, budget);
    let mut run = |mode, max_nodes| Pass::new(question, mode, max_nodes).run(&mut meter);
    let answer = match run(SearchMode::Quick, QUICK_NODES.min(question.max_nodes / 2))? {
        Finish::Won(links) => line::<R>(&links),
        _ => match run(SearchMode::Thorough, question.max_nodes)? {
            Finish::Won(links) => line::<R>(&links),
            Finish::Spent => Answer::Unknown,
            Finish::Exhausted { met_the_limit: false } => Answer::Proof(EXHAUSTED),
            // A shorter way to some position might have left the time to win from it.
            Finish::Exhausted { met_the_limit: true } => match run(SearchMode::AgainstTheClock, question.max_nodes)? {
                Finish::Won(links) => line::<R>(&links),
                Finish::Spent => Answer::Unknown,
                Finish::Exhausted { met_the_limit } => {
                    Answer::Proof(if met_the_limit { OUT_OF_MOVES } else { EXHAUSTED })
                }
            },
        },
    };
    Ok((answer, meter.nodes))
}

fn line<R: Prospects>(links: &[Link<R::Step>]) -> Answer {
    let moves = links.split_inclusive(|link| link.ends_move);
    Answer::Line(moves.map(|links| Move::new(links.iter().map(|link| R::expand(link.step)))).collect())
}
