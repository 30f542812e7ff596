//! The pieces that each side starts with. A piece counts as lost when its side has fewer than that.

use std::borrow::Cow;

use super::position::{EXCHANGES, FLAG, KINDS};
use crate::board::{Color, Grid, Kind};
use crate::notation::Setup;
use crate::rules::Options;
use crate::rules::options::{OptionKey, OptionValue};

pub const ARMY: OptionKey<Cow<str>> = OptionKey::letters("army", "ABCFHIP");

const PIECES_IN_AN_ARRAY: usize = 32;

/// How many of each role White has, and Black, by the option's letters.
pub fn counts(letters: &str) -> [[u8; 7]; 2] {
    let (white, black) = letters.split_once('/').unwrap_or((letters, letters));
    [white, black].map(|army| KINDS.map(|kind| army.matches(kind.letter()).count() as u8))
}

/// A start that is a whole array shows the army.
pub fn take_from_array(setup: &Setup, options: &mut Options) {
    if is_an_array(&setup.grid) {
        let mut armies = Color::BOTH.map(|side| letters_of(side, &setup.grid)).to_vec();
        armies.dedup();
        options.take_from_position(ARMY.name, OptionValue::Letters(armies.join("/").into()));
    }
}

/// Whether each side fills its two home ranks, and nothing else stands on the board.
fn is_an_array(grid: &Grid) -> bool {
    let is_at_home = |color, rank| if color == Color::White { rank <= 1 } else { rank >= 6 };
    grid.pieces().all(|(square, piece)| is_at_home(piece.color(), square.rank()))
        && grid.pieces().count() == PIECES_IN_AN_ARRAY
}

/// The side's pieces that could be recovered. The option is never empty, so an army without any is its Flag.
fn letters_of(side: Color, grid: &Grid) -> String {
    let all_of = |kind: Kind| std::iter::repeat_n(kind.letter(), grid.count(kind.of(side)) as usize);
    let letters: String = EXCHANGES.into_iter().flat_map(|role| all_of(KINDS[role])).collect();
    if letters.is_empty() { KINDS[FLAG].letter().into() } else { letters }
}
