//! Where one game ends and the next begins, when no result and no tag says so plainly.

use super::prose::{self, MoveSpotter};
use super::record::{Record, Tag, repeated};
use crate::pgn::tags::{self, BLACK, EVENT, WHITE};
use crate::text::Message;

/// How the next record begins.
pub enum Start {
    Game(Record),
    /// A game of tags alone, which began when a tag such as `White` came a second time. If it turns out not to name both
    /// players, it was no new game but a repeated tag, and the message is its error.
    Pairing(Record, Message),
    /// Text that is no game. It runs to the next tag.
    Damage(Record),
}

/// The game to which text outside any game belongs.
pub enum Owner {
    /// It is a title.
    Nobody,
    Previous,
    Next,
}

pub fn whose(text: &str, line: usize, after_gap: bool, previous: Option<&Record>, spotter: MoveSpotter) -> Owner {
    let is_beside_result = previous.and_then(|game| game.result).is_some_and(|(_, result_line)| result_line == line);
    // The closer to a result, the less it takes for text to count as moves.
    let holds_moves = spotter.is_movetext(text)
        || (previous.is_some() && !after_gap && spotter.has_move(text))
        || (is_beside_result && spotter.has_readable_word(text));
    let follows_tags = previous.is_some_and(|game| game.tags().len() > 0);
    if !holds_moves {
        Owner::Nobody
    } else if is_beside_result || (follows_tags && !prose::opens_a_game(text)) {
        Owner::Previous
    } else {
        Owner::Next
    }
}

pub fn names_both_players(record: &Record) -> bool {
    record.tag(WHITE).is_some() && record.tag(BLACK).is_some()
}

/// Adds a tag to the game, unless it shows that the game had tags alone and that the next has begun.
/// `block` is the place of the first tag that stands together with this one, with no blank line or comment between.
pub fn add_tag(record: &mut Record, tag: Tag, block: usize) -> Option<Start> {
    let count = record.tags().len();
    let mut start = None;
    if let Some(earlier) = record.tag(tag.name) {
        let place = record.tags().position(|other| other == earlier).unwrap_or_default();
        let opens_a_pairing =
            names_both_players(record) && tags::OF_A_PAIRING.iter().any(|name| name.eq_ignore_ascii_case(tag.name));
        if place == 0 && (block == count || (earlier.name == EVENT && count > 1)) {
            start = Some(Start::Game(Record::at(tag.line)));
        } else if opens_a_pairing && (place < block || earlier.value != tag.value) {
            let (slip, first) = (repeated(earlier), if place < block { block } else { count });
            start = Some(Start::Pairing(record.split_off_tags(first, tag.line), slip));
        }
    }
    match &mut start {
        Some(Start::Game(next) | Start::Pairing(next, _)) => next.add_tag(tag),
        _ => record.add_tag(tag),
    }
    start
}
