//! Whether a side can still win: the search's answer, checked by the referee and put into words.

use crate::board::Color;
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{Draws, Game, History, Line, Task, run_on};
use crate::search::{Answer, Prospects, search};
use crate::text::{Key, Message, keys};

/// The nodes that a search for one side takes, unless more or fewer are asked for.
pub const DEFAULT_MAX_NODES: u64 = 1_000_000;

/// Whether a side can win by any series of legal moves.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Winnability {
    /// It can, by this line. The line is empty if the side has won already.
    Winnable(Line),
    /// It is proved that it cannot.
    Unwinnable,
    /// The nodes or the memory ran out first.
    Undetermined,
}

/// What a search found of one side's chances.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    /// Whether the side can still win.
    pub verdict: Winnability,
    /// How many steps the search applied.
    pub nodes: u64,
    /// The verdict, or its proof, for a player.
    pub message: Message,
}

impl Game {
    /// Whether `side` can still win, even with the other's help. The search applies `max_nodes` steps at most.
    ///
    /// ```
    /// # use warchess_arbiter::{Color, Game, Variant, Winnability};
    /// let game = Game::new(Variant::find("chess").unwrap(), "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", &[])?;
    /// assert_eq!(game.winnable(Color::White, 1_000_000).verdict, Winnability::Unwinnable);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winnable(&self, side: Color, max_nodes: u64) -> Prospect {
        unmetered(|budget| winnable(self, side, max_nodes, budget))
    }
}

pub fn winnable(game: &Game, side: Color, max_nodes: u64, budget: &mut Budget) -> Result<Prospect, Interrupted> {
    let about = |key: Key| game.spec().in_its_words(Message::new(key).with("side", side).with("enemy", !side));
    if let Some(outcome) = game.outcome() {
        let (verdict, key) = match outcome.winner == Some(side) {
            true => (Winnability::Winnable(Line::after(game)), keys::WINNABLE_ALREADY),
            false => (Winnability::Unwinnable, keys::UNWINNABLE_GAME_OVER),
        };
        return Ok(Prospect { verdict, nodes: 0, message: about(key) });
    }

    let (answer, nodes) = run_on(game, Search { side, max_nodes, budget })?;
    budget.nodes.spend(nodes);
    let line = match answer {
        Answer::Proof(reason) => {
            return Ok(Prospect { verdict: Winnability::Unwinnable, nodes, message: about(reason.key()) });
        }
        Answer::Line(moves) => {
            let line = Line::winning(game, &moves, side, budget)?;
            debug_assert!(line.is_some(), "the referee refuses {moves:?}");
            line
        }
        Answer::Unknown => None,
    };
    let Some(line) = line else {
        let message = about(keys::UNDETERMINED).with("count", nodes as usize);
        return Ok(Prospect { verdict: Winnability::Undetermined, nodes, message });
    };
    // The other side helps only if it gets to move.
    let is_alone = line.moves.len() == 1 && game.turn() == side;
    let message = about(if is_alone { keys::WINNABLE_AT_ONCE } else { keys::WINNABLE }).with("count", line.moves.len());
    Ok(Prospect { verdict: Winnability::Winnable(line), nodes, message })
}

struct Search<'a> {
    side: Color,
    max_nodes: u64,
    budget: &'a mut Budget,
}

impl Task for Search<'_> {
    /// With the nodes that it took.
    type Output = Result<(Answer, u64), Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        search(&history.question(self.side, Draws::automatic(game.options()), self.max_nodes), self.budget)
    }
}
