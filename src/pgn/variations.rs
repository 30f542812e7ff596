//! Plays a record's variations. Each is an alternative to the move before it, and may hold others.

use super::items::Item;
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, History, OutcomeReason, Position, Task, Warning, WarningKind, run_on};
use crate::notation::move_text::is_null_move;
use crate::notation::numbered;
use crate::rules::options::{self, AfterEnd};
use crate::rules::{Circumstances, Played};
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

/// The first illegal move of each variation. `start` is the game before its first move.
pub fn faults(items: &[Item], start: &Game, budget: &mut Budget) -> Result<Vec<Fault>, Interrupted> {
    let mut faults = Vec::new();
    let see = &mut |place: usize, judged: Result<&Played, Message>| {
        if let (Item::Move { text, line }, Err(fault), true) = (&items[place], judged, faults.len() < MAX_WARNINGS) {
            let warning = Warning::new(WarningKind::IllegalVariation, keys::WARNING_ILLEGAL_VARIATION);
            faults.push(Fault {
                line: *line,
                text: echo(text),
                warning: warning.with("line", *line).with("fault", fault),
            });
        }
    };
    run_on(start, Variations { items, main_line: start.circumstances(), see, budget })?;
    Ok(faults)
}

/// Puts the legal moves of the variations into English notation, which those of the main line are in already.
/// Any other is left as it is written, but for its piece letters.
pub fn write_out(items: &mut [Item], start: &Game, budget: &mut Budget) -> Result<(), Interrupted> {
    if !items.contains(&Item::Open) {
        return Ok(());
    }
    let mut notations = vec![None; items.len()];
    let see = &mut |place: usize, judged: Result<&Played, _>| {
        notations[place] = judged.ok().map(|played| played.notation.clone())
    };
    run_on(start, Variations { items, main_line: Circumstances::on(start.size()), see, budget })?;
    let mut depth = super::items::Depth::default();
    for (item, notation) in items.iter_mut().zip(notations) {
        if let (false, Item::Move { text, .. }) = (depth.is_on_main_line(item), item) {
            *text = notation
                .unwrap_or_else(|| if is_null_move(text) { "--".into() } else { start.in_english(text) })
                .into();
        }
    }
    Ok(())
}

struct Variations<'a> {
    items: &'a [Item<'a>],
    /// Those under which the main line's moves are read.
    main_line: Circumstances,
    /// It is given the place of each move of a variation, up to and with the first illegal one.
    see: &'a mut dyn FnMut(usize, Result<&Played, Message>),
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

    /// Plays the move, or says what is wrong with it. `None` for a null move, and for one that is not judged.
    fn play(
        &mut self,
        text: &str,
        game: &Game,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> Option<Result<(), Message>> {
        self.before_last_move = self.now.take();
        let before = self.before_last_move.as_ref()?;
        let why = if is_null_move(text) {
            self.now = before.after_a_pass();
            self.now.is_none().then(|| Message::new(keys::NULL_MOVE_IN_CHECK))?
        } else {
            let violation = match before.after(text.into(), circumstances, record) {
                Ok(after) => {
                    self.now = Some(after);
                    return Some(Ok(()));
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
        Some(Err(Message::new(keys::VARIATION_FAULT).with("move", written).with("why", why)))
    }
}

impl Task for Variations<'_> {
    type Output = Result<(), Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let (move_cost, mut played) = (game.current_position().move_cost(), Played::blank());
        let (mut main_line, mut open_lines) =
            (Variation::from(Some(history.now().clone())), Vec::<Variation<R>>::new());
        let end = self.items.iter().rposition(|item| *item == Item::Close).unwrap_or(0);
        for (place, item) in self.items[..end].iter().enumerate() {
            self.budget.spend(move_cost)?;
            match (item, open_lines.last_mut()) {
                // A fault of the main line is the game's violation, and is reported as that.
                (Item::Move { text, .. }, None) => _ = main_line.play(text, game, self.main_line, None),
                (Item::Move { text, .. }, Some(innermost)) => {
                    if let Some(judged) = innermost.play(text, game, game.circumstances(), Some(&mut played)) {
                        (self.see)(place, judged.map(|()| &played));
                    }
                }
                (Item::Open, innermost) => {
                    let start = innermost.unwrap_or(&mut main_line).before_last_move.clone();
                    open_lines.push(Variation::from(start));
                }
                (Item::Close, _) => _ = open_lines.pop(),
                _ => {}
            }
            if open_lines.len() > MAX_DEPTH {
                break;
            }
        }
        Ok(())
    }
}
