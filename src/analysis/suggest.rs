//! The player's opinion of the best moves, checked by the referee and put into words. Only `win_in` is proved.

use super::forced_win::{ForcedWinVerdict, forced_win};
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{Draws, Game, History, Line, Task, run_on};
use crate::rules::{Circumstances, Move, Scratch, Violation};
use crate::search::Prospects;
use crate::search::choice::{Choice, Level, MAX_LEVEL, Scored, Wanted, choose, plies_to_the_end};
use crate::text::{Message, keys};

/// One of so many nodes is kept back to prove the wins that the player believes it sees.
const PROOF_SHARE: u64 = 16;

/// How the player of [`Game::suggest`] thinks. The default is its best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    /// From 1, which a beginner can beat, to 8.
    pub level: u8,
    /// Varies the choice among moves that are about as good.
    pub seed: u64,
    /// How much the search may do.
    pub max_nodes: u64,
}

impl Player {
    /// The strongest level.
    pub const MAX_LEVEL: u8 = MAX_LEVEL;
}

impl Default for Player {
    fn default() -> Self {
        Self { level: MAX_LEVEL, seed: 0, max_nodes: 200_000 }
    }
}

/// A legal move, and what the player thinks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// For the side to move, in hundredths of the weakest piece. Where the player sees a win it is near 30,000.
    pub score: i32,
    /// In how many of its moves the side wins with this one, where that is proved. It is negative for a loss.
    pub win_in: Option<i32>,
    /// The move, and then those that the player expects.
    pub line: Line,
}

impl Suggestion {
    /// The move itself.
    pub fn first_move(&self) -> &Move {
        &self.line.moves[0]
    }
}

/// What the player thinks of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opinion {
    /// The best first. There are none when the game is over.
    pub suggestions: Vec<Suggestion>,
    /// The move that was asked about.
    pub judged: Option<Suggestion>,
    /// How many plies ahead the player looked, in its main lines.
    pub depth: u32,
    /// The work that the search did.
    pub nodes: u64,
    /// The opinion, for a player.
    pub message: Message,
}

impl Opinion {
    /// How much worse than the best the move that was asked about is.
    pub fn loss(&self) -> Option<i32> {
        Some(self.suggestions.first()?.score - self.judged.as_ref()?.score)
    }
}

impl Game {
    /// The `count` moves that the player likes best. It is an opinion, and the same each time.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Player, Variant};
    /// let game = Game::new(Variant::find("chess").unwrap(), "6k1/5ppp/8/8/8/8/8/R3K3 w", &[])?;
    /// let best = &game.suggest(Player::default(), 1).suggestions[0];
    /// assert_eq!((best.first_move().to_string(), best.win_in), ("a1a8".into(), Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest(&self, player: Player, count: usize) -> Opinion {
        unmetered(|budget| suggest(self, Asking { player, count, about: None, max_depth: None }, budget))
    }

    /// The player's best move, with its opinion of another beside it. That one must be legal.
    pub fn assess(&self, player: Player, text: &str) -> Result<Opinion, Violation> {
        let about = Some(&self.judge(text)?.canonical);
        Ok(unmetered(|budget| suggest(self, Asking { player, count: 1, about, max_depth: None }, budget)))
    }
}

#[derive(Clone, Copy)]
pub struct Asking<'a> {
    pub player: Player,
    pub count: usize,
    /// A legal move to score beside the best.
    pub about: Option<&'a Move>,
    pub max_depth: Option<u8>,
}

/// If the budget is abandoned, it gives what it has so far.
pub fn suggest(game: &Game, asking: Asking, budget: &mut Budget) -> Result<Opinion, Interrupted> {
    if game.outcome().is_some() {
        let message = in_words(game, &[], None);
        return Ok(Opinion { suggestions: Vec::new(), judged: None, depth: 0, nodes: 0, message });
    }
    let Choice { best, asked, depth, nodes } = run_on(game, Search { asking, budget })?;
    budget.nodes.spend(nodes);

    let max_nodes = asking.player.max_nodes;
    let mut checker = Checker { game, nodes_left: max_nodes - nodes, budget };
    let mut suggestions = Vec::new();
    for scored in &best {
        suggestions.extend(checker.check(scored)?);
    }
    let judged = match asked {
        Some(asked) => match suggestions.iter().find(|known| *known.first_move() == asked.line[0]) {
            Some(known) => Some(known.clone()),
            None => checker.check(&asked)?,
        },
        None => None,
    };
    let message = in_words(game, &suggestions, judged.as_ref());
    Ok(Opinion { suggestions, judged, depth: depth as u32, nodes: max_nodes - checker.nodes_left, message })
}

fn in_words(game: &Game, suggestions: &[Suggestion], judged: Option<&Suggestion>) -> Message {
    let Some(best) = suggestions.first() else {
        return game.spec().in_its_words(Message::new(keys::SUGGEST_GAME_OVER));
    };
    let about = |key, suggestion: &Suggestion| {
        let message = Message::new(key).with("side", game.turn()).with("enemy", !game.turn());
        game.spec().in_its_words(message.with("move", suggestion.line.notation[0].clone()))
    };
    let proved = |suggestion: &Suggestion| {
        let key = if suggestion.win_in? > 0 { keys::SUGGEST_WINS } else { keys::SUGGEST_LOSES };
        Some(about(key, suggestion).with("count", suggestion.win_in?.unsigned_abs()))
    };
    let other = judged.filter(|judged| judged.first_move() != best.first_move()).map(|judged| {
        let key = match best.score - judged.score {
            ..30 => keys::SUGGEST_AS_GOOD,
            30..150 => keys::SUGGEST_WORSE,
            _ => keys::SUGGEST_MUCH_WORSE,
        };
        about(key, judged).then_some(proved(judged))
    });
    about(keys::SUGGEST, best).then_some(proved(best)).then_some(other)
}

struct Search<'a> {
    asking: Asking<'a>,
    budget: &'a mut Budget,
}

impl Task for Search<'_> {
    type Output = Result<Choice, Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let Asking { player, count, about, max_depth } = self.asking;
        let mut level = Level::new(player.level, player.seed);
        level.depth = max_depth.map_or(level.depth, |most| level.depth.min(most.into()));
        let asked = about.and_then(|about| {
            let mut scratch = Scratch::default();
            history.now().after(about.into(), Circumstances::on(game.size()), &mut scratch).ok()?;
            Some(scratch.steps.to_vec())
        });
        let earlier = history.one_short_of(Draws { repetitions: 2, clock: 0 });
        let draws = Draws::automatic(game.options()).or(Draws::claimable(game.options()));
        let nodes = level.share_of(player.max_nodes - player.max_nodes / PROOF_SHARE);
        let wanted = Wanted { level, count: count.max(1), asked, earlier };
        choose(&history.question(game.turn(), draws, nodes), wanted, self.budget)
    }
}

/// Puts the player's lines through the judge, and its wins through the prover.
struct Checker<'a> {
    game: &'a Game,
    nodes_left: u64,
    budget: &'a mut Budget,
}

impl Checker<'_> {
    fn check(&mut self, Scored { score, line }: &Scored) -> Result<Option<Suggestion>, Interrupted> {
        let (win_in, moves) = match self.prove(*score, &line[0]) {
            Ok(Some((win_in, rest))) => (Some(win_in), [&line[..1], &rest].concat()),
            Ok(None) | Err(Interrupted::Abandoned) => (None, line.clone()),
            Err(why) => return Err(why),
        };
        let line = unmetered(|budget| Line::play(&mut self.game.clone(), &moves, budget));
        debug_assert!(!line.moves.is_empty(), "the generator lists only what the judge accepts");
        Ok((!line.moves.is_empty()).then_some(Suggestion { score: *score, win_in, line }))
    }

    /// The moves to the win or the loss that the score speaks of, and the line to it after `first`.
    fn prove(&mut self, score: i32, first: &Move) -> Result<Option<(i32, Vec<Move>)>, Interrupted> {
        let Some(plies) = plies_to_the_end(score) else { return Ok(None) };
        let (mover, mut after) = (self.game.turn(), self.game.clone());
        Line::play(&mut after, std::slice::from_ref(first), self.budget)?;
        let winner = if score > 0 { mover } else { !mover };
        // Half is left for the moves that are still to be checked.
        let found = forced_win(&after, winner, (plies / 2).max(1) as u8, self.nodes_left / 2, self.budget)?;
        self.nodes_left -= found.nodes;
        let ForcedWinVerdict::Forced(win) = found.verdict else { return Ok(None) };
        let moves = i32::from(win.moves);
        Ok(Some((if winner == mover { moves + 1 } else { -moves.max(1) }, win.line.moves)))
    }
}
