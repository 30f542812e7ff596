//! A game with all its annotations, put together.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::items::Item;
use super::read::record::{PgnError, Record};
use crate::text::{Message, keys};

/// Variations may lie this deep within each other, so that no walk of a tree runs out of stack.
const MAX_DEPTH: usize = 100;

/// All that a record says. Nothing in it is judged.
///
/// ```
/// # use std::time::Duration;
/// let file = "{Start} 1. e4! {Best [%clk 0:02:59]} e5 (1... c5 $14) (=) *";
/// let tree = warchess_arbiter::pgn::read(file.as_bytes()).next().unwrap()?.tree()?;
/// let [e4, e5] = &tree.moves[..] else { panic!() };
/// assert_eq!((&tree.comments[0][..], &e4.text[..], &e4.nags[..]), ("Start", "e4", &[1][..]));
/// assert_eq!(e4.clock(), Some(Duration::from_secs(179)));
/// assert_eq!((&e5.variations[0][0].text[..], e5.offers_draw), ("c5", true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tree {
    /// Names and values, in the order of the file.
    #[serde(serialize_with = "as_map")]
    pub tags: Vec<(String, String)>,
    /// Those before the first move.
    pub comments: Vec<String>,
    /// The main line.
    pub moves: Vec<Node>,
    /// The result that ends the movetext, in its usual form.
    pub result: Option<&'static str>,
}

/// One move, with its annotations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// As it is written, without `!` and `?`.
    pub text: String,
    /// Where it stands in the file, counted from 1.
    pub line: usize,
    /// The comments before it that open a variation or follow one.
    pub comments_before: Vec<String>,
    /// The comments after it, with their commands still in them.
    pub comments: Vec<String>,
    /// The name and the value of each command in those, such as `eval` and `0.17` for `[%eval 0.17]`.
    #[serde(serialize_with = "as_map")]
    pub commands: Vec<(String, String)>,
    /// Its NAGs, with those that signs such as `!` and `±` stand for.
    pub nags: Vec<u16>,
    /// Whether `(=)` follows it.
    pub offers_draw: bool,
    /// The lines that could have been played in its place.
    pub variations: Vec<Vec<Node>>,
}

impl Node {
    /// The value of its first command of this name.
    pub fn command(&self, name: &str) -> Option<&str> {
        self.commands.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The time that its player had left, by `[%clk]`.
    pub fn clock(&self) -> Option<Duration> {
        let add_part = |seconds: f64, part: &str| Some(60.0 * seconds + part.parse::<f64>().ok()?);
        Duration::try_from_secs_f64(self.command("clk")?.split(':').try_fold(0.0, add_part)?).ok()
    }

    fn add_comment(&mut self, text: String) {
        self.commands.extend(commands(&text).map(|command| (command.name.into(), command.value.into())));
        self.comments.push(text);
    }
}

/// Serializes names and values as a map, in their order.
pub fn as_map<K: Serialize, V: Serialize, S: Serializer>(pairs: &[(K, V)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

/// A command in a comment, such as `[%clk 0:02:59]`.
pub struct Command<'a> {
    pub span: std::ops::Range<usize>,
    pub name: &'a str,
    pub value: &'a str,
}

pub fn commands(comment: &str) -> impl Iterator<Item = Command<'_>> {
    let mut end = 0;
    comment.split_inclusive(']').filter_map(move |part| {
        end += part.len();
        let inside = part.strip_suffix(']')?.rsplit_once("[%")?.1;
        let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        Some(Command { span: end - inside.len() - "[%]".len()..end, name, value: value.trim() })
    })
}

/// A line that is still being read.
#[derive(Default)]
struct OpenLine {
    moves: Vec<Node>,
    /// What has come before its next move, and belongs to that.
    next: Node,
    /// Whether a variation has come since its last move.
    is_after_a_variation: bool,
}

impl OpenLine {
    /// The move that a sign is about.
    fn annotated(&mut self) -> &mut Node {
        self.moves.last_mut().unwrap_or(&mut self.next)
    }

    /// Its moves, and any comments that found no move to belong to.
    fn close(mut self) -> (Vec<Node>, Vec<String>) {
        if let Some(last) = self.moves.last_mut() {
            self.next.comments_before.drain(..).for_each(|text| last.add_comment(text));
        }
        (self.moves, self.next.comments_before)
    }
}

impl Record {
    /// Its tags, moves, comments, NAGs and variations. The error is that of a record that cannot be read.
    pub fn tree(&self) -> Result<Tree, PgnError> {
        if let Some(error) = &self.error {
            return Err(PgnError::clone(error));
        }
        let (mut line, mut outer) = (OpenLine::default(), Vec::new());
        for item in self.items() {
            match item {
                Item::Move { text, line: number } => {
                    line.moves.push(Node { text: text.into(), line: number, ..std::mem::take(&mut line.next) });
                    line.is_after_a_variation = false;
                }
                Item::Nag(nag) => line.annotated().nags.push(nag),
                Item::Blank => line.annotated().nags.push(2),
                Item::DrawOffer => line.annotated().offers_draw = true,
                Item::Comment(_) | Item::LineComment(_) => match (item.comment(), line.moves.last_mut()) {
                    (Some(text), Some(last)) if !line.is_after_a_variation => last.add_comment(text.into()),
                    (text, _) => line.next.comments_before.extend(text.map(String::from)),
                },
                Item::Open if outer.len() == MAX_DEPTH => {
                    return Err(PgnError::too_large(
                        self.line,
                        Message::new(keys::PGN_TOO_DEEP).with("limit", MAX_DEPTH),
                    ));
                }
                Item::Open => outer.push(std::mem::take(&mut line)),
                Item::Close => {
                    let mut closed = std::mem::replace(&mut line, outer.pop().unwrap_or_default());
                    // Brackets with no move of their own stand for nothing, but may hold lines that do.
                    line.annotated().variations.append(&mut closed.next.variations);
                    let (moves, comments) = closed.close();
                    line.next.comments_before.extend(comments);
                    line.is_after_a_variation = true;
                    line.annotated().variations.extend((!moves.is_empty()).then_some(moves));
                }
            }
        }
        let (mut moves, without_a_move) = line.close();
        let comments = moves.first_mut().map_or(without_a_move, |first| std::mem::take(&mut first.comments_before));
        let tags = self.tags().map(|tag| (tag.name.into(), tag.value.into())).collect();
        Ok(Tree { tags, comments, moves, result: self.result.map(|(result, _)| result.id()) })
    }
}
