//! Whether a side can win by force: the prover's answer, checked by the referee and put into words.

use super::any_game::Game;
use super::draws::Draws;
use super::frame::Frame;
use super::history::History;
use super::line::{Line, movetext};
use super::variant::{Task, run_on};
use super::walk::canonical_move;
use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::search::Prospects;
use crate::search::forced::{Proved, prove};
use crate::text::{Message, Value};

/// A forced win, in canonical moves.
pub struct Win {
    /// It takes at most this many of the winner's moves.
    pub moves: u8,
    pub is_shortest: bool,
    pub keys: Vec<String>,
    pub line: Vec<String>,
    pub notation: Vec<String>,
}

pub struct ForcedWin {
    pub win: Option<Win>,
    /// There is no forced win within this many moves.
    pub refuted: u8,
    pub nodes: u64,
    pub message: Message,
}

/// Whether `side` can win within so many of its moves, whatever the other does.
pub fn forced_win(
    game: &dyn Game,
    side: Color,
    within: u8,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<ForcedWin, Interrupted> {
    let about = |key| Message::new(key).with("side", side).with("enemy", !side);
    let without_a_search = |win: Option<Win>, message| {
        Ok(ForcedWin { refuted: if win.is_some() { 0 } else { within }, win, nodes: 0, message })
    };
    match game.outcome() {
        Some(outcome) if outcome.result.winner() == Some(side) => {
            let win = Win { moves: 0, is_shortest: true, keys: Vec::new(), line: Vec::new(), notation: Vec::new() };
            return without_a_search(Some(win), about("winnable_already"));
        }
        Some(_) => return without_a_search(None, about("unwinnable_game-over")),
        // The referee upholds a claim whoever is to move.
        None if !game.claimable().is_empty() => {
            return without_a_search(None, about("forced-win_claim"));
        }
        None => {}
    }

    let (win, refuted, nodes) = run_on(game, Asked { side, within, max_nodes, budget })?;
    let message = match &win {
        Some(win) => describe(win, side, game, budget)?,
        None if refuted == within => about("forced-win_none").with("count", u32::from(within)),
        None => {
            let unknown =
                about("forced-win_undetermined").with("count", u32::from(within)).with("nodes", nodes as usize);
            let known = (refuted > 0).then(|| about("forced-win_none").with("count", u32::from(refuted)));
            known.into_iter().fold(unknown, Message::then)
        }
    };
    Ok(ForcedWin { win, refuted, nodes, message })
}

fn describe(win: &Win, side: Color, game: &dyn Game, budget: &mut Budget) -> Result<Message, Interrupted> {
    let key = match win.moves {
        0 => "forced-win.at-once",
        _ if win.is_shortest => "forced-win",
        _ => "forced-win.at-most",
    };
    let message = Message::new(key).with("side", side).with("enemy", !side).with("count", u32::from(win.moves));
    let message = message.with("line", movetext(game, &win.notation));
    let mut other_keys = Vec::new();
    for key in win.keys.iter().filter(|&key| *key != win.line[0]) {
        let line = Line::play(game, std::slice::from_ref(key), budget)?;
        other_keys.extend(line.into_iter().flat_map(|line| line.notation).map(Value::from));
    }
    if other_keys.is_empty() {
        return Ok(message);
    }
    Ok(message.then(Message::new("forced-win_other-keys").with("keys", Value::Any(other_keys))))
}

/// Takes out of a winning turn the steps that it wins without. The search may have taken them on its way.
fn drop_idle_steps<R: Prospects>(
    steps: &mut Vec<R::Step>,
    before: &Frame<R>,
    winner: Color,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    for place in (0..steps.len()).rev() {
        budget.spend(steps.len() as u64 + before.position.move_cost())?;
        let shorter = [&steps[..place], &steps[place + 1..]].concat();
        // A step with a verb stays, since it may be one that the referee supplies when it is left out.
        let is_plain = R::step_facts(steps[place]).verb.is_none();
        let after = before.after(&canonical_move::<R>(&shorter), R::SPEC.size);
        if is_plain && after.is_ok_and(|after| after.position.has_won(winner)) {
            *steps = shorter;
        }
    }
    Ok(())
}

struct Asked<'a> {
    side: Color,
    within: u8,
    max_nodes: u64,
    budget: &'a mut Budget,
}

impl Task for Asked<'_> {
    type Output = Result<(Option<Win>, u8, u64), Interrupted>;

    fn run<R: Prospects>(self, game: &History<R>) -> Self::Output {
        let draws = Draws::automatic(game.options()).or(Draws::claimable(game.options()));
        let question = game.question(self.side, draws, self.max_nodes);
        let Proved { win, refuted, nodes } = prove(&question, self.within, self.budget)?;
        let Some(mut win) = win else { return Ok((None, refuted, nodes)) };
        if let Some((last, earlier)) = win.line.split_last_mut().filter(|_| !R::SPEC.countable) {
            let before =
                earlier.iter().fold(game.frame().clone(), |frame, steps| frame.after_steps(steps.iter().copied()));
            drop_idle_steps(last, &before, self.side, self.budget)?;
            if let [key] = &mut win.keys[..] {
                key.clone_from(&win.line[0]);
            }
        }

        let write = |moves: &[Vec<R::Step>]| moves.iter().map(|steps| canonical_move::<R>(steps)).collect::<Vec<_>>();
        let (line, mut keys) = (write(&win.line), write(&win.keys));
        keys.sort();
        let replayed = Line::play(game, &line, self.budget)?.filter(|replayed| replayed.is_won_by(self.side));
        let checked = replayed.map(|Line { notation, .. }| Win {
            moves: win.moves,
            is_shortest: win.is_shortest,
            keys,
            line,
            notation,
        });
        Ok((checked, refuted, nodes))
    }
}
