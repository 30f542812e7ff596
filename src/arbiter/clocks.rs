//! Time passing for the side to move, and the fall of its flag.

use super::endings::{NoRuling, conclude};
use crate::budget::Budget;
use crate::game::{Ending, Game, Happening, Live};

impl Game {
    /// Lets the clock of the side to move run, before its move or an incident. If that uses its time up, its flag falls and the game ends.
    /// It does nothing in a game that is over, or that has no time control.
    ///
    /// ```
    /// # use warchess_arbiter::{Color, Game, OutcomeReason, Variant};
    /// let mut game = Game::new(Variant::find("mwchess").unwrap(), "startpos", &[("time_control", "180+2")])?;
    /// game.run_clock(1500);
    /// game.play("e4")?;
    /// assert_eq!(game.clock().unwrap().left_ms(Color::White), 180_500);
    ///
    /// game.run_clock(game.timing().unwrap().flag_ms);
    /// assert_eq!(game.outcome().unwrap().reason, OutcomeReason::Timeout);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run_clock(&mut self, elapsed_ms: u64) {
        run_clock(self, elapsed_ms, &mut Budget::unlimited()).expect("a flag can always fall, given the nodes");
    }
}

pub fn run_clock(game: &mut Game, elapsed_ms: u64, budget: &mut Budget) -> Result<(), NoRuling> {
    let (live, by) = (game.live(), game.turn());
    let (Some(mut clock), Some(control), None) = (live.clock, game.time_control(), game.outcome()) else {
        return Ok(());
    };
    if elapsed_ms >= clock.timing(by, &control).flag_ms {
        return conclude(game, Ending::Timeout { by }.into(), budget);
    }
    clock.run(by, elapsed_ms, &control);
    game.log(Happening::ClockRan, Live { clock: Some(clock), ..live });
    Ok(())
}
