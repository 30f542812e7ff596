//! Writes a game that was replayed, with the annotations that came with its moves.

use super::items::{Depth, Item};
use super::live::Annotations;
use super::read::record::Record;
use super::read::words::is_bare_move;
use super::writer::Scoresheet;
use super::{tags, variations};
use crate::budget::{Budget, Interrupted};
use crate::game::Game;
use crate::text::echo;

/// What came with the moves.
pub struct Replayed<'a> {
    /// The moves as a record, if they were pasted as movetext.
    pub record: Option<&'a Record>,
    /// For each move, a comment that was sent beside it.
    pub comments: Vec<Option<String>>,
    /// A refused move and those after it, if they are to be written too.
    pub unplayed: Vec<String>,
}

impl Scoresheet {
    pub fn of_replay(game: &Game, replayed: Replayed, budget: &mut Budget) -> Result<Self, Interrupted> {
        let Replayed { record, comments, unplayed } = replayed;
        let mut texts = game.notations().chain(unplayed.iter().map(|text| as_a_word(&game.free_of_letters(text))));
        let placeholders = || vec![Item::Move { text: "".into(), line: 0 }; game.plies() + unplayed.len()];
        let (mut items, mut depth, mut comments) = (Vec::new(), Depth::default(), comments.into_iter());
        let (mut sent_comment, mut annotations) = (None::<String>, Annotations::of(game));
        let mut beside_the_move = annotations.take_next();
        for item in record.map_or_else(placeholders, Record::items) {
            if depth.step_over(&item) && matches!(item, Item::Move { .. }) {
                add_comment(sent_comment.take(), &mut items);
                add_all(&mut beside_the_move, &mut items);
                let Some(text) = texts.next() else { break };
                items.push(Item::Move { text: text.into(), line: 0 });
                (sent_comment, beside_the_move) = (comments.next().flatten(), annotations.take_next());
            } else if item == Item::Open {
                // After a variation, a clock would seem to belong to the next move.
                add_all(&mut beside_the_move, &mut items);
                items.push(item);
            } else if let Some(text) = item.comment() {
                add_comment(Some(text.into()), &mut items);
            } else {
                // In a game that was replayed, a lone `?` is no unreadable move but the annotator's `$2`.
                items.push(if item == Item::Blank { Item::Nag(2) } else { item });
            }
        }
        add_comment(sent_comment, &mut items);
        add_all(&mut beside_the_move, &mut items);
        variations::play(&mut items, game, budget)?;
        let mut scoresheet = Self::new(game);
        scoresheet.add_items(&items);
        scoresheet.has_unplayed_moves = !unplayed.is_empty();
        Ok(scoresheet)
    }
}

fn add_all<'a>(annotations: &mut Vec<Item<'a>>, items: &mut Vec<Item<'a>>) {
    for item in annotations.drain(..) {
        match item.comment() {
            Some(text) => add_comment(Some(text.into()), items),
            None => items.push(item),
        }
    }
}

/// Comments that follow each other are written as one.
fn add_comment(text: Option<String>, items: &mut Vec<Item>) {
    let Some(text) = text.map(|text| tags::as_comment(&text)) else { return };
    match items.last_mut() {
        Some(Item::Comment(earlier)) => earlier.to_mut().extend([" ", &text]),
        _ => items.push(Item::Comment(text.into())),
    }
}

/// Text that would not read back as one move is made an unreadable word.
fn as_a_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '♔'..='♟') || "+#!?=:/>-".contains(c);
    let text = text.trim();
    if text.chars().all(is_plain) && is_bare_move(text) {
        text.into()
    } else {
        format!("_{}", echo(text).replace(|c| !is_plain(c), "_"))
    }
}
