//! The driver's tests, and what each game's tests of its proofs share.

#![allow(clippy::unwrap_used)]

mod driver;
mod forced;
mod house_starts;
pub mod oracle;
pub mod placements;

use crate::analysis::{Prospect, Winnability};
use crate::board::Color;
use crate::game::{Game, Variant};
use crate::text::Lang;

pub fn open(variant: &str, position: &str, options: &[(&str, &str)]) -> Game {
    Game::new(Variant::find(variant).unwrap(), position, options).unwrap()
}

/// The answer, whose message must exist in every language.
pub fn ask(game: &Game, side: Color, max_nodes: u64) -> Prospect {
    let searched = game.winnable(side, max_nodes);
    assert!(searched.nodes <= max_nodes);
    assert!(Lang::ALL.iter().all(|&lang| !searched.message.text(lang).is_empty()));
    searched
}

#[track_caller]
pub fn assert_winnable(mut game: Game, side: Color) {
    let searched = ask(&game, side, 1_000_000);
    let Winnability::Winnable(line) = searched.verdict else { panic!("{searched:?} in {}", game.position()) };
    for next in &line.moves {
        game.play_move(next).unwrap();
    }
    assert_eq!(game.outcome().unwrap().result.winner(), Some(side));
}

/// `words` are part of the English message.
#[track_caller]
pub fn assert_unwinnable(game: Game, side: Color, words: &str) {
    let searched = ask(&game, side, 1_000_000);
    let message = searched.message.to_string();
    assert!(searched.verdict == Winnability::Unwinnable && message.contains(words), "{message}");
}
