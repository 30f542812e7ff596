//! Judges a record's variations. Each is an alternative to the move before it, and may hold others.

use super::read::record::{Record, VariationToken};
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, History, OutcomeReason, Position, Task, Warning, WarningKind, run_on};
use crate::notation::move_text::is_null_move;
use crate::notation::numbered;
use crate::rules::options::{self, AfterEnd};
use crate::search::Prospects;
use crate::text::{Message, echo, keys};

/// A game gets at most this many warnings about its variations.
const MAX_WARNINGS: usize = 20;

/// A warning for the first illegal move of each variation. `start` is the game before its first move.
pub fn judge(record: &Record, start: &Game, budget: &mut Budget) -> Result<Vec<Warning>, Interrupted> {
    run_on(start, Variations { record, budget })
}

struct Variations<'a> {
    record: &'a Record,
    budget: &'a mut Budget,
}

/// A line as far as it has been played. Both frames are `None` once it has gone past an illegal move.
struct Variation<R> {
    /// Where a variation that opens now begins.
    before_last_move: Option<Position<R>>,
    now: Option<Position<R>>,
}

impl<R: Prospects> Variation<R> {
    fn from(start: Option<Position<R>>) -> Self {
        Self { before_last_move: start.clone(), now: start }
    }

    /// Gives what is wrong with the move, if anything is.
    fn play(&mut self, text: &str, game: &Game) -> Option<Message> {
        self.before_last_move = self.now.take();
        let before = self.before_last_move.as_ref()?;
        let why = if is_null_move(text) {
            self.now = before.after_a_pass();
            self.now.is_none().then(|| Message::new(keys::NULL_MOVE_IN_CHECK))?
        } else {
            let violation = match before.after(text.into(), game.circumstances()) {
                Ok(after) => {
                    self.now = Some(after);
                    return None;
                }
                Err(violation) => violation,
            };
            let may_play_on =
                before.core.ending().is_some_and(|ending| !OutcomeReason::of(ending.finding.reason).leaves_no_move());
            if may_play_on && game.options().get(&options::AFTER_END) == AfterEnd::Warn {
                return None;
            }
            violation.message
        };
        let written = format!("{} {}", numbered(before.counters.move_number, before.core.side()), echo(text));
        Some(Message::new(keys::VARIATION_FAULT).with("move", written).with("why", why))
    }
}

impl Task for Variations<'_> {
    type Output = Result<Vec<Warning>, Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let move_cost = game.current_position().move_cost();
        let (mut main_line, mut main_moves, mut played) =
            (Variation::from(Some(history.now().clone())), self.record.moves(), 0);
        let (mut open_lines, mut warnings) = (Vec::<Variation<R>>::new(), Vec::new());
        for (ply, token) in &self.record.variations {
            for text in main_moves.by_ref().take(ply - played) {
                self.budget.spend(move_cost)?;
                // A fault of the main line is the game's violation, and is reported as that.
                main_line.play(text, game);
            }
            played = *ply;
            self.budget.spend(move_cost)?;
            match token {
                VariationToken::Open => {
                    let parent = open_lines.last().unwrap_or(&main_line);
                    open_lines.push(Variation::from(parent.before_last_move.clone()));
                }
                VariationToken::Close => drop(open_lines.pop()),
                VariationToken::Move { text, line } => {
                    let fault = open_lines.last_mut().and_then(|innermost| innermost.play(text, game));
                    if let Some(fault) = fault.filter(|_| warnings.len() < MAX_WARNINGS) {
                        warnings.push(
                            Warning::new(WarningKind::IllegalVariation, keys::WARNING_ILLEGAL_VARIATION)
                                .with("line", *line)
                                .with("fault", fault),
                        );
                    }
                }
            }
        }
        Ok(warnings)
    }
}
