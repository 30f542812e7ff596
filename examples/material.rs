//! Reads a PGN file. For each game it counts the material at the end, and asks whether the side with less could still win.
//!
//!     cargo run --release --example material examples/round1.pgn

use std::error::Error;
use std::fs::File;

use warchess_arbiter::{Color, Game, Piece, Winnability, pgn};

const MAX_NODES: u64 = 100_000;

/// The usual values of chess. The warfare games have other pieces, which count as much as their letter does here, or one.
fn value(piece: Piece) -> u32 {
    match piece.kind().letter() {
        'K' => 0,
        'Q' => 9,
        'R' => 5,
        'B' | 'N' => 3,
        _ => 1,
    }
}

fn material(game: &Game, side: Color) -> u32 {
    game.board().pieces_of(side).map(|(_, piece)| value(piece)).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a PGN file")?;
    for record in pgn::read(File::open(path)?) {
        let record = record?;
        let game = match record.audit() {
            Ok(audited) => audited.game,
            Err(error) => {
                println!("{error}");
                continue;
            }
        };
        let [white, black] = Color::BOTH.map(|side| material(&game, side));
        let behind = if white < black { Color::White } else { Color::Black };
        let prospect = match (game.outcome(), game.winnable(behind, MAX_NODES).verdict) {
            (Some(outcome), _) => format!("{} by {}", outcome.result, outcome.reason),
            (None, Winnability::Winnable(line)) => format!("{behind} could win in {} plies", line.moves.len()),
            (None, Winnability::Unwinnable) => format!("{behind} can never win"),
            (None, Winnability::Undetermined) => format!("no proof was found for {behind}"),
        };
        println!("line {}: {}, {white} to {black}, {prospect}", record.line, game.variant().name());
    }
    Ok(())
}
