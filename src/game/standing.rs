//! Moves that have been played already, among which an illegal one may have stood.

use super::play::Game;
use super::warning::{Warning, WarningKind};
use crate::rules::{GivenMove, Played, Violation};
use crate::text::{keys, quote};

/// A game gets a warning for this many illegal moves that stood, and none for later ones.
const MAX_WARNINGS: usize = 20;

impl Game {
    /// Adds a move that has been made at the board. Under the option `illegal_moves=stand` an illegal one is carried out as it is
    /// written, with a warning, if it names one piece of the mover and one square, or a castling, and takes no King.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let mut game = Game::new(Variant::find("chess").unwrap(), "startpos", &[("illegal_moves", "stand")])?;
    /// assert!(game.play("Bc4").is_err());
    /// assert_eq!(game.record("Bc4")?.notation, "Bf1-c4");
    /// assert_eq!(game.illegal_moves_that_stood(), [0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record(&mut self, text: &str) -> Result<Played, Violation> {
        let mut played = Played::blank();
        self.make_or_let_stand(text.into(), Some(&mut played))?;
        Ok(played)
    }

    /// For each illegal move that stood, how many moves came before it.
    pub fn illegal_moves_that_stood(&self) -> &[usize] {
        self.history().stood()
    }

    pub(crate) fn make_or_let_stand(
        &mut self,
        given: GivenMove,
        mut record: Option<&mut Played>,
    ) -> Result<(), Violation> {
        let Err(violation) = self.make(given, record.as_deref_mut()) else { return Ok(()) };
        let (ply, number) = (self.plies(), self.current_position().ply_number());
        if !self.options().lets_illegal_moves_stand() || !self.let_stand(given, record) {
            return Err(violation);
        }
        if self.illegal_moves_that_stood().len() <= MAX_WARNINGS {
            let mut notation = String::new();
            self.write_notation(ply, &mut notation);
            let warning = Warning::new(WarningKind::IllegalMoveStood, keys::WARNING_ILLEGAL_MOVE_STOOD);
            let warning =
                warning.with("number", number.to_string()).with("move", quote(&self.in_its_letters(notation)));
            self.warn(warning.with("why", violation.message));
        }
        Ok(())
    }
}
