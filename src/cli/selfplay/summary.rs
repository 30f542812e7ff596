//! How a series of games ended.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use crate::board::Color;
use crate::game::Game;

/// So many standard errors on each side hold the true score 19 times in 20.
const STANDARD_ERRORS: f64 = 1.96;
const UNFINISHED: &str = "unfinished";

#[derive(Default)]
pub struct Summary {
    /// White's, and Black's.
    wins: [usize; 2],
    endings: BTreeMap<&'static str, usize>,
    lengths: Vec<usize>,
}

impl Summary {
    pub fn add(&mut self, game: &Game) {
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) {
            self.wins[winner as usize] += 1;
        }
        *self.endings.entry(game.outcome().map_or(UNFINISHED, |outcome| outcome.reason.id())).or_default() += 1;
        self.lengths.push(game.plies());
    }

    /// White's share of the points, in which an unfinished game is half a point, and its margin of error.
    fn score(&self) -> (f64, f64) {
        let [won, lost] = self.wins.map(|wins| wins as f64);
        let games = self.lengths.len() as f64;
        // The margin is taken with two more wins and two more losses, or a few like games would seem to leave no doubt.
        let (lead, decided) = ((won - lost) / (games + 4.0), (won + lost + 4.0) / (games + 4.0));
        let variance = (decided - lead * lead) / 4.0;
        (0.5 + (won - lost) / games / 2.0, STANDARD_ERRORS * (variance / (games + 4.0)).sqrt())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, (score, margin)) = (self.lengths.len(), self.score());
        let mut lengths = self.lengths.clone();
        lengths.sort_unstable();
        let [white, black] = Color::BOTH.map(|side| self.wins[side as usize]);
        let draws = games - white - black - self.endings.get(UNFINISHED).unwrap_or(&0);
        let mut endings: Vec<_> = self.endings.iter().map(|(&reason, &count)| (reason, count)).collect();
        endings.sort_by_key(|&(_, count)| Reverse(count));

        writeln!(formatter, "Games: {games}")?;
        writeln!(formatter, "White's score: {:.1}% ± {:.1} (95% confidence)", 100.0 * score, 100.0 * margin)?;
        writeln!(formatter, "Median length: {} plies", lengths.get(games / 2).unwrap_or(&0))?;
        let results = vec![("White wins", white), ("Black wins", black), ("draws", draws)];
        for (heading, rows) in [("Results", results), ("Endings", endings)] {
            writeln!(formatter, "{heading}:")?;
            for (name, count) in rows {
                writeln!(formatter, "  {name:<24}{count:>6}{:>7.1}%", 100.0 * count as f64 / games as f64)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_that_of_a_coin_for_many_games_and_wide_for_few() {
        let of = |wins, games| Summary { wins, lengths: vec![0; games], ..Summary::default() }.score();
        let (score, margin) = of([5000, 5000], 10_000);
        assert_eq!((score, (margin * 1e4).round()), (0.5, 98.0));
        assert!(matches!(of([2, 0], 2), (1.0, 0.3..)));
    }
}
