//! How long the player takes at its default budget, and its nodes a second beside those of perft.

use std::error::Error;
use std::time::Instant;

use warchess_arbiter::{Game, Player, Variant};

/// The player thinks after each of so many plies of a quick game against itself.
const PLIES: [usize; 5] = [0, 10, 20, 30, 40];
const PERFT_DEPTH: u32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| game | median ms | longest ms | median depth | nodes a second | perft's |\n{}|", "| --- ".repeat(6));
    for variant in Variant::all() {
        let (mut game, mut times, mut depths) = (Game::start(variant), Vec::new(), Vec::new());
        let (mut nodes, mut leaves, mut perft_seconds) = (0, 0, 0.0);
        for plies in PLIES {
            while game.plies() < plies
                && let Some(best) = game.suggest(Player { level: 4, ..Player::default() }, 1).suggestions.first()
            {
                game.play_move(best.first_move())?;
            }
            let began = Instant::now();
            let opinion = game.suggest(Player::default(), 1);
            times.push(began.elapsed().as_secs_f64());
            depths.push(opinion.depth);
            nodes += opinion.nodes;

            let began = Instant::now();
            leaves += game.perft(PERFT_DEPTH).unwrap_or(0);
            perft_seconds += began.elapsed().as_secs_f64();
        }
        times.sort_by(f64::total_cmp);
        depths.sort_unstable();
        let (median, longest) = (1000.0 * times[PLIES.len() / 2], 1000.0 * times[PLIES.len() - 1]);
        let (rate, perft_rate) = (nodes as f64 / times.iter().sum::<f64>(), leaves as f64 / perft_seconds);
        let (id, depth) = (variant.id(), depths[PLIES.len() / 2]);
        println!("| {id} | {median:.0} | {longest:.0} | {depth} | {rate:.0} | {perft_rate:.0} |");
    }
    Ok(())
}
