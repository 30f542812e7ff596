//! Rule tests on boards drawn as text.

use crate::arbiter::conclude;
use crate::board::{Color, Grid, Kind, Size, Square};
use crate::budget::Budget;
use crate::game::{Ending, Game, Variant};
use crate::rules::Options;

/// A position, its options, and the moves that are played from it.
#[derive(Clone)]
pub struct Scenario {
    variant: &'static Variant,
    grid: Option<Grid>,
    fields: &'static str,
    options: Options,
    moves: &'static str,
}

/// Sets a square to a piece's letter, to `.` for empty, or to `*` for missing.
fn draw(grid: &mut Grid, square: Square, symbol: u8) {
    let color = if symbol.is_ascii_uppercase() { Color::White } else { Color::Black };
    match symbol {
        b'.' => {
            grid.take(square);
        }
        b'*' => grid.remove_square(square),
        _ => grid.put(square, Kind(symbol.to_ascii_uppercase()).of(color)),
    }
}

impl Scenario {
    pub fn start(variant: &str) -> Self {
        let variant = Variant::find(variant).unwrap();
        Self { variant, grid: None, fields: "w", options: variant.default_options(), moves: "" }
    }

    /// Each line is a rank's number and its squares, from the top. `.` is empty, and so is a rank that is left out.
    pub fn drawn(variant: &str, drawing: &str) -> Self {
        let rank = |line| {
            let (number, squares) = str::trim(line).split_once(' ').unwrap();
            (number.parse::<u8>().unwrap() - 1, squares.replace(' ', ""))
        };
        let ranks: Vec<_> = drawing.lines().map(rank).collect();
        let mut grid = Grid::empty(Size::new(ranks[0].1.len() as u8, ranks[0].0 + 1));
        for (rank, symbols) in &ranks {
            assert_eq!(symbols.len(), ranks[0].1.len(), "rank {} is ragged", rank + 1);
            for (square, symbol) in (0..).map(|file| Square::new(file, *rank)).zip(symbols.bytes()) {
                draw(&mut grid, square, symbol);
            }
        }
        Self { grid: Some(grid), ..Self::start(variant) }
    }

    /// The same scenario with some squares of its first position redrawn, as in `c6=. c7=R`.
    pub fn but(&self, changes: &str) -> Self {
        let mut grid = self.grid.clone().unwrap_or_else(|| Self::start(self.variant.id()).game().board());
        for change in changes.split(' ') {
            let (square, symbol) = change.split_once('=').unwrap();
            draw(&mut grid, Square::parse(square).unwrap(), symbol.as_bytes()[0]);
        }
        Self { grid: Some(grid), ..self.clone() }
    }

    /// The position text after the placement. It is `w` unless this is called.
    pub fn fields(self, fields: &'static str) -> Self {
        Self { fields, ..self }
    }

    pub fn with(mut self, option: &str, value: &str) -> Self {
        self.options.set(option, value).unwrap();
        self
    }

    pub fn after(self, moves: &'static str) -> Self {
        Self { moves, ..self }
    }

    pub fn game(&self) -> Game {
        let position = self.grid.as_ref().map(|grid| format!("{} {}", grid.placement(), self.fields));
        let mut game = Game::set_up(self.variant, position.as_deref(), self.options.clone()).unwrap();
        for text in self.moves.split_whitespace() {
            game.make(text.into(), None).unwrap();
        }
        game
    }

    /// A legal move gives its notation, the squares that change, the position's tags, check and the outcome.
    /// An illegal one gives its rule, its squares and its message.
    pub fn judge(&self, text: &str) -> String {
        let mut game = self.game();
        // These tests are about the rule's own words, so leave out the sentence about a reconstructed start.
        game.notes_mut().assumed_start = false;
        let before = game.board();
        let played = match game.play(text) {
            Ok(played) => played,
            Err(violation) => {
                let squares: Vec<_> = violation.squares.iter().map(Square::to_string).collect();
                return format!("{} [{}] {violation}", violation.rule, squares.join(" "));
            }
        };
        let (after, mut parts) = (game.board(), vec![format!("{}:", played.notation)]);
        parts.extend(before.differences(&after).iter().map(|at| format!("{at}={}", after.symbol(at).unwrap_or('.'))));
        parts.extend(game.position().split(' ').skip(6).map(String::from));
        parts.extend(game.current_position().check().map(|_| "check".into()));
        parts.extend(describe_outcome(&game));
        parts.join(" ")
    }

    /// The rule that the move breaks, or `None` if it is legal.
    pub fn broken_rule(&self, text: &str) -> Option<&'static str> {
        self.game().make(text.into(), None).err().map(|violation| violation.rule)
    }

    /// The outcome after an outside ending, such as `timeout white`.
    pub fn end(&self, ending: &str) -> String {
        let mut game = self.game();
        conclude(&mut game, ending.parse().unwrap(), &mut Budget::unlimited()).unwrap();
        describe_outcome(&game).unwrap()
    }

    pub fn upholds_a_claim(&self) -> bool {
        let mut game = self.game();
        conclude(&mut game, Ending::DrawClaim.into(), &mut Budget::unlimited()).unwrap();
        game.outcome().is_some()
    }

    pub fn claimable(&self) -> Vec<&'static str> {
        self.game().claimable().iter().map(|draw| draw.id()).collect()
    }
}

fn describe_outcome(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    Some(format!("{} {} ({})", outcome.result, outcome.reason, outcome.message))
}
