//! The driver's tests, and what each game's tests of its proofs share.

#![allow(clippy::unwrap_used)]

mod driver;
mod forced;
pub mod oracle;
pub mod placements;

use crate::analysis::Winnability;
use crate::board::Color;
use crate::budget::Budget;
use crate::game::{Game, Variant};
use crate::text::Lang;

pub fn open(variant: &str, position: &str, options: &[(&str, &str)]) -> Game {
    let variant = Variant::find(variant).unwrap();
    let mut chosen = variant.default_options();
    for (name, value) in options {
        chosen.set(name, value).unwrap();
    }
    Game::set_up(variant, Some(position), chosen).unwrap()
}

/// The answer, whose message must exist in every language.
pub fn ask(game: &Game, side: Color, max_nodes: u64) -> Searched {
    let searched = crate::game::winnable(game, side, max_nodes, &mut Budget::unlimited()).unwrap();
    assert!(searched.nodes <= max_nodes);
    assert!(Lang::ALL.iter().all(|&lang| !game.spec().localizer(lang).format(&searched.message).is_empty()));
    searched
}

#[track_caller]
pub fn assert_winnable(mut game: Game, side: Color) {
    let searched = ask(&game, side, 1_000_000);
    let Winnability::Winnable(line) = searched.verdict else { panic!("{searched:?} in {}", game.position().text()) };
    line.iter().for_each(|text| game.make(text.into(), None).unwrap());
    assert_eq!(game.outcome().unwrap().result.winner(), Some(side));
}

/// `words` are part of the English message.
#[track_caller]
pub fn assert_unwinnable(game: Game, side: Color, words: &str) {
    let searched = ask(&game, side, 1_000_000);
    let message = game.spec().localizer(Lang::En).format(&searched.message);
    assert!(searched.verdict == Winnability::Unwinnable && message.contains(words), "{message}");
}
