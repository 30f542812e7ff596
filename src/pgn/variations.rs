//! Plays a record's variations. Each is an alternative to the move before it, and may hold others.

use super::items::Item;
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, History, OutcomeReason, Position, Task, Warning, WarningKind, run_on};
use crate::notation::PlyNumber;
use crate::notation::move_text::is_null_move;
use crate::rules::Scratch;
use crate::rules::options::{self, AfterEnd};
use crate::search::Prospects;
use crate::text::{Message, echo, keys};

/// A game gets at most this many warnings about its variations.
const MAX_WARNINGS: usize = 20;
/// Each open variation holds two positions, so none is played beyond this depth.
const MAX_DEPTH: usize = 20_000;

/// A variation's first move that is refused.
#[derive(Clone, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub text: String,
    pub warning: Warning,
}

/// Finds the first illegal move of each variation, and puts the legal ones into English notation. Any other is left as it is
/// written, but for its piece letters. `game` has played the main line, as far as that is legal.
pub fn play(items: &mut [Item], game: &Game, budget: &mut Budget) -> Result<Vec<Fault>, Interrupted> {
    run_on(game, Variations { items, budget })
}

struct Variations<'a, 'text> {
    items: &'a mut [Item<'text>],
    budget: &'a mut Budget,
}

/// A line as far as it has been played. Both positions are `None` once it has gone past an illegal move.
struct Variation<R> {
    /// Where a variation that opens now begins.
    before_last_move: Option<Position<R>>,
    now: Option<Position<R>>,
}

impl<R: Prospects> Variation<R> {
    fn from(start: Option<Position<R>>) -> Self {
        Self { before_last_move: start.clone(), now: start }
    }

    /// Gives the move's notation, or what is wrong with it. It gives neither where the move is not judged.
    fn play(&mut self, text: &str, game: &Game, scratch: &mut Scratch<R>) -> Result<Option<String>, Message> {
        self.before_last_move = self.now.take();
        let Some(before) = &self.before_last_move else { return Ok(None) };
        let why = match before.after(text.into(), game.circumstances(), scratch) {
            Ok(after) => {
                let mut notation = String::new();
                before.write_notation(&scratch.steps, &mut notation);
                self.now = Some(after);
                return Ok(Some(notation));
            }
            Err(_) if is_null_move(text) => {
                self.now = before.after_a_pass();
                if self.now.is_some() {
                    return Ok(Some("--".into()));
                }
                Message::new(keys::NULL_MOVE_IN_CHECK)
            }
            Err(_) if may_play_on(before, game) => return Ok(None),
            Err(violation) => violation.message,
        };
        let written = format!("{} {}", PlyNumber::new(before.counters.move_number, before.core.side()), echo(text));
        Err(Message::new(keys::VARIATION_FAULT).with("move", written).with("why", why))
    }
}

/// Whether the game has ended in a way after which further moves are no fault.
fn may_play_on<R: Prospects>(position: &Position<R>, game: &Game) -> bool {
    position.core.board_outcome().is_some_and(|outcome| !OutcomeReason::of(outcome.finding.reason).leaves_no_move())
        && game.options().get(&options::AFTER_END) == AfterEnd::Warn
}

impl Task for Variations<'_, '_> {
    type Output = Result<Vec<Fault>, Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let (move_cost, mut scratch) = (game.current_position().move_cost(), Scratch::default());
        let (mut main_moves, mut open_lines, mut faults) = (0usize, Vec::<Variation<R>>::new(), Vec::new());
        for item in self.items {
            match (item, open_lines.last_mut()) {
                (Item::Move { .. }, None) => main_moves += 1,
                (Item::Move { text, line }, Some(innermost)) => {
                    self.budget.spend(move_cost)?;
                    let played = innermost.play(text, game, &mut scratch);
                    if let Err(fault) = &played
                        && faults.len() < MAX_WARNINGS
                    {
                        let warning = Warning::new(WarningKind::IllegalVariation, keys::WARNING_ILLEGAL_VARIATION);
                        let warning = warning.with("line", *line).with("fault", fault.clone());
                        faults.push(Fault { line: *line, text: echo(text), warning });
                    }
                    *text = played.ok().flatten().unwrap_or_else(|| game.in_english(text)).into();
                }
                (Item::Open, None) => {
                    let ply = Some(main_moves.saturating_sub(1)).filter(|&ply| ply <= game.plies());
                    open_lines.push(Variation::from(ply.map(|ply| history.position_at(ply).clone())));
                }
                (Item::Open, Some(innermost)) => {
                    let start = innermost.before_last_move.clone();
                    open_lines.push(Variation::from(start));
                }
                (Item::Close, _) => _ = open_lines.pop(),
                _ => {}
            }
            if open_lines.len() > MAX_DEPTH {
                break;
            }
        }
        Ok(faults)
    }
}
