//! A game's moves and annotations as one flat list. The tree is built from it, and the writer writes it.

use std::borrow::Cow;

use super::read::events::EventKind;
use super::read::record::Record;
use super::read::words::is_a_lone_question_mark;
use super::signs;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    /// Without its `!` and `?`.
    Move {
        text: Cow<'a, str>,
        line: usize,
    },
    Nag(u16),
    /// A lone `?`: an annotator's mark, or a move that could not be read.
    Blank,
    DrawOffer,
    /// Without its braces. A sign that has no NAG is one too.
    Comment(Cow<'a, str>),
    /// Without its `;`.
    LineComment(&'a str),
    Open,
    Close,
}

impl Record {
    /// Its movetext, without the numbers and the result.
    pub(crate) fn items(&self) -> Vec<Item<'_>> {
        let mut items = Vec::with_capacity(self.events().len());
        for &event in self.events() {
            let text = self.verbatim.text_of(event);
            match event.kind {
                EventKind::Move => {
                    let (played, signs) = signs::split_off(text);
                    // In `e8 (Q)` the piece stands apart.
                    let text = if played.ends_with(')') { played.split_whitespace().collect() } else { played.into() };
                    items.push(Item::Move { text, line: event.line() });
                    add_signs(signs, &mut items);
                }
                EventKind::Sign if is_a_lone_question_mark(text) => items.push(Item::Blank),
                EventKind::Sign => add_signs(text, &mut items),
                EventKind::DrawOffer => items.push(Item::DrawOffer),
                EventKind::Comment => items.push(Item::Comment(on_one_line(&text[1..text.len() - 1]))),
                EventKind::LineComment => items.push(Item::LineComment(text[1..].trim())),
                EventKind::Open => items.push(Item::Open),
                EventKind::Close => items.push(Item::Close),
                EventKind::Tag | EventKind::Number | EventKind::Result => {}
            }
        }
        items
    }

    /// For each move of the main line, the comments after it as one text.
    pub fn comments(&self) -> Vec<Option<String>> {
        let mut comments: Vec<Option<String>> = Vec::new();
        for (_, item) in main_line(&self.items()).filter(|(is_main, _)| *is_main) {
            match (item, comments.last_mut()) {
                (Item::Move { .. }, _) => comments.push(None),
                (_, Some(all)) if let Some(text) = item.comment().map(super::tags::as_comment) => {
                    *all = Some(all.take().map_or(text.clone(), |earlier| format!("{earlier} {text}")));
                }
                _ => {}
            }
        }
        comments
    }
}

impl Item<'_> {
    /// The text of a comment of either kind, unless it is blank.
    pub fn comment(&self) -> Option<&str> {
        let text = match self {
            Self::Comment(text) => text,
            Self::LineComment(text) => *text,
            _ => return None,
        };
        (!text.is_empty()).then_some(text)
    }
}

/// Each item, and whether it stands outside all variations and their brackets.
pub fn main_line<'i, 'a>(items: &'i [Item<'a>]) -> impl Iterator<Item = (bool, &'i Item<'a>)> {
    let mut depth = Depth::default();
    items.iter().map(move |item| (depth.step_over(item), item))
}

/// How many variations are open.
#[derive(Default)]
pub struct Depth(usize);

impl Depth {
    /// Moves past the next item, and tells whether that is on the main line.
    pub fn step_over(&mut self, item: &Item) -> bool {
        self.0 += usize::from(matches!(item, Item::Open));
        let is_outside = self.0 == 0;
        self.0 = self.0.saturating_sub(usize::from(matches!(item, Item::Close)));
        is_outside
    }
}

fn add_signs<'a>(word: &'a str, items: &mut Vec<Item<'a>>) {
    if word.is_empty() {
        return;
    }
    match signs::nags_of(word) {
        Some(nags) => items.extend(nags.into_iter().map(Item::Nag)),
        None => items.push(Item::Comment(word.into())),
    }
}

/// A line break in a comment is only where its writer ran out of room.
fn on_one_line(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none() {
        return text.trim().into();
    }
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join(" ").into()
}
