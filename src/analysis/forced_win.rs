//! Whether a side can win by force: the prover's answer, checked by the referee and put into words.

use crate::board::Color;
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{Draws, Game, History, Line, Position, Task, run_on};
use crate::rules::{Circumstances, Move};
use crate::search::Prospects;
use crate::search::forced::{Proved, prove};
use crate::text::{Key, Message, Value, keys};

/// A win against any defence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// It takes at most this many of the winner's moves, and 0 if that side has won already.
    pub moves: u8,
    /// Whether it is proved that no faster win exists.
    pub is_shortest: bool,
    /// The first moves that win so fast. There are none when the other side is to move.
    pub keys: Vec<Move>,
    /// One way to the win, against a stubborn defence.
    pub line: Line,
}

/// Whether a side can force a win within so many moves.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ForcedWinVerdict {
    /// It is proved that it can.
    Forced(Win),
    /// It is proved that it cannot.
    None,
    /// The nodes or the memory ran out first.
    Undetermined,
}

/// What a search for a forced win found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Whether there is one.
    pub verdict: ForcedWinVerdict,
    /// There is none within this many moves.
    pub refuted: u8,
    /// The work that the search did.
    pub nodes: u64,
    /// The verdict, for a player.
    pub message: Message,
}

impl Game {
    /// Whether `side` can win within so many of its moves, whatever the other does. A draw that could be claimed is a defence.
    ///
    /// ```
    /// # use warchess_arbiter::{Color, ForcedWinVerdict, Game, Variant};
    /// let game = Game::new(Variant::find("chess").unwrap(), "6k1/5ppp/8/8/8/8/8/R3K3 w", &[])?;
    /// let ForcedWinVerdict::Forced(win) = game.forced_win(Color::White, 3, 100_000).verdict else { panic!() };
    /// assert_eq!(win.line.to_string(), "1. Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forced_win(&self, side: Color, within: u8, max_nodes: u64) -> ForcedWin {
        unmetered(|budget| forced_win(self, side, within, max_nodes, budget))
    }
}

pub fn forced_win(
    game: &Game,
    side: Color,
    within: u8,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<ForcedWin, Interrupted> {
    let about = |key: Key| game.spec().in_its_words(Message::new(key).with("side", side).with("enemy", !side));
    let without_a_search = |verdict, refuted, key| Ok(ForcedWin { verdict, refuted, nodes: 0, message: about(key) });
    match game.outcome() {
        Some(outcome) if outcome.winner == Some(side) => {
            let win = Win { moves: 0, is_shortest: true, keys: Vec::new(), line: Line::after(game) };
            return without_a_search(ForcedWinVerdict::Forced(win), 0, keys::WINNABLE_ALREADY);
        }
        Some(_) => return without_a_search(ForcedWinVerdict::None, within, keys::UNWINNABLE_GAME_OVER),
        // The referee upholds a claim whoever is to move.
        None if !game.claimable().is_empty() => {
            return without_a_search(ForcedWinVerdict::None, within, keys::FORCED_WIN_CLAIM);
        }
        None => {}
    }

    let (win, refuted, nodes) = run_on(game, Proof { side, within, max_nodes, budget })?;
    budget.nodes.spend(nodes);
    let none_within = |moves: u8| about(keys::FORCED_WIN_NONE).with("count", u32::from(moves));
    let (verdict, message) = match win {
        Some(win) => {
            let key = match win.moves {
                0 => keys::FORCED_WIN_AT_ONCE,
                _ if win.is_shortest => keys::FORCED_WIN,
                _ => keys::FORCED_WIN_AT_MOST,
            };
            let message = about(key).with("count", u32::from(win.moves)).with("line", win.line.to_string());
            let message = message.then_some(other_keys(&win, game, budget)?);
            (ForcedWinVerdict::Forced(win), message)
        }
        None if refuted == within => (ForcedWinVerdict::None, none_within(within)),
        None => {
            let unknown =
                about(keys::FORCED_WIN_UNDETERMINED).with("count", u32::from(within)).with("nodes", nodes as usize);
            (ForcedWinVerdict::Undetermined, unknown.then_some((refuted > 0).then(|| none_within(refuted))))
        }
    };
    Ok(ForcedWin { verdict, refuted, nodes, message })
}

/// A sentence about the first moves that win as fast as that of the line, if there are any.
fn other_keys(win: &Win, game: &Game, budget: &mut Budget) -> Result<Option<Message>, Interrupted> {
    let mut written = Vec::new();
    for key in win.keys.iter().filter(|&key| Some(key) != win.line.moves.first()) {
        let line = Line::play(&mut game.clone(), std::slice::from_ref(key), budget)?;
        written.extend(line.notation.into_iter().map(Value::from));
    }
    Ok((!written.is_empty()).then(|| Message::new(keys::FORCED_WIN_OTHER_KEYS).with("keys", Value::Any(written))))
}

/// Takes out of a winning turn the steps that it wins without. The search may have taken them on its way.
fn drop_idle_steps<R: Prospects>(
    steps: &mut Vec<R::Step>,
    before: &Position<R>,
    winner: Color,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    for place in (0..steps.len()).rev() {
        budget.spend(steps.len() as u64 + before.core.move_cost())?;
        let shorter = [&steps[..place], &steps[place + 1..]].concat();
        // A step with a verb stays, since it may be one that the referee supplies when it is left out.
        let is_plain = R::expand(steps[place]).verb.is_none();
        let after =
            before.after((&R::whole_move(&shorter)).into(), Circumstances::on(R::SPEC.size), &mut Default::default());
        if is_plain && after.is_ok_and(|after| after.core.has_won(winner)) {
            *steps = shorter;
        }
    }
    Ok(())
}

struct Proof<'a> {
    side: Color,
    within: u8,
    max_nodes: u64,
    budget: &'a mut Budget,
}

impl Task for Proof<'_> {
    /// The win, the number of moves within which there is none, and the nodes.
    type Output = Result<(Option<Win>, u8, u64), Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let draws = Draws::automatic(game.options()).or(Draws::claimable(game.options()));
        let Proved { win, refuted, nodes } =
            prove(&history.question(self.side, draws, self.max_nodes), self.within, self.budget)?;
        let Some(mut win) = win else { return Ok((None, refuted, nodes)) };
        if let Some((last, earlier)) = win.line.split_last_mut().filter(|_| !R::SPEC.countable) {
            let mut before = history.now().clone();
            for steps in earlier {
                before = before.after_steps(steps.iter().copied());
            }
            drop_idle_steps(last, &before, self.side, self.budget)?;
            if let [key] = &mut win.keys[..] {
                key.clone_from(&win.line[0]);
            }
        }

        let expand = |moves: &[Vec<R::Step>]| moves.iter().map(|steps| R::whole_move(steps)).collect::<Vec<_>>();
        let mut keys = expand(&win.keys);
        keys.sort_by_cached_key(Move::to_string);
        let line = Line::winning(game, &expand(&win.line), self.side, self.budget)?;
        Ok((line.map(|line| Win { moves: win.moves, is_shortest: win.is_shortest, keys, line }), refuted, nodes))
    }
}
