//! Writes a proposed repair as a game, with the annotations of its record.

use super::alignment::{BLANK, Fate, align};
use super::items::{Depth, Item};
use super::read::record::Record;
use super::user_tags::UserTags;
use super::variations;
use super::writer::Scoresheet;
use crate::arbiter::{NoRuling, RecordedEnd, Verdict, judge_record};
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, StatedEnding, WrittenResult};
use crate::reconstruct::repair::Repair;
use crate::text::{Message, keys};

/// The work of writing one ply of a repair.
const PLY_COST: u64 = 3;

/// What the PGN of each repair has beside its moves.
#[derive(Clone, Copy)]
pub struct Heading<'a> {
    /// The game before its first move.
    pub start: &'a Game,
    pub result: WrittenResult,
    pub ending: Option<&'a StatedEnding>,
    pub tags: &'a UserTags,
    /// The record that was repaired, unless its moves came as a bare list.
    pub record: Option<&'a Record>,
}

pub fn write_repair(repair: &Repair, heading: Heading, budget: &mut Budget) -> Result<String, NoRuling> {
    let Heading { start, result, ending, tags, record } = heading;
    budget.spend(PLY_COST * repair.line.moves.len() as u64)?;
    let mut game = start.clone();
    for next in &repair.line.moves {
        game.make_or_let_stand(next.into(), None).expect("a line has been played by the referee");
    }
    let mut scoresheet = match record.and_then(|record| Some((record, fates(record, repair)?))) {
        Some((record, fates)) => annotated(&game, record, &fates, budget)?,
        None => Scoresheet::of(&game),
    };
    // The result is that of the whole game, and not of a part.
    if !repair.is_complete {
        scoresheet.cut_short(&game, Message::new(keys::PGN_CUT_SHORT_NO_READING));
        return Ok(scoresheet.finish(&game, &Verdict::without_a_claim(&game), tags));
    }
    let mut judge = |ending| {
        let end = RecordedEnd { result, ending, ..RecordedEnd::default() };
        judge_record(&mut game, std::iter::empty(), end, None, budget)
    };
    let verdict = match judge(ending.cloned()) {
        // An ending may not fit this reading, as when the move that lost the game is legal in it.
        Err(NoRuling::Impossible(_)) => judge(None)?,
        judged => judged?,
    };
    Ok(scoresheet.finish(&game, &verdict, tags))
}

fn fates<'e>(record: &Record, repair: &'e Repair) -> Option<Vec<Fate<'e>>> {
    align(record.entries().into_iter().map(|(_, text)| text), &repair.rewrites)
}

/// The game's moves, each with what the record has after the move that it stands for.
fn annotated(game: &Game, record: &Record, fates: &[Fate], budget: &mut Budget) -> Result<Scoresheet, Interrupted> {
    budget.spend((record.text().len() / 16) as u64)?;
    let mut unwritten = game.notations().map(|text| Item::Move { text: text.into(), line: 0 }).peekable();
    let (mut items, mut depth, mut fates) = (Vec::new(), Depth::default(), fates.iter());
    let mut written = record.items().into_iter().peekable();
    while let Some(item) = written.peek() {
        let is_an_entry = depth.step_over(item) && matches!(item, Item::Move { .. } | Item::Blank);
        let fate = if is_an_entry { fates.next().copied().unwrap_or_default() } else { Fate::default() };
        items.extend(unwritten.by_ref().take(fate.inserted.len()));
        if fate.ply.is_some() && unwritten.peek().is_none() {
            break;
        }
        match (written.next(), fate.ply, fate.edit) {
            (_, Some(_), _) => items.extend(unwritten.next()),
            (item, None, None) => items.extend(item),
            (_, None, Some(_)) => {}
        }
    }
    items.extend(unwritten);
    variations::play(&mut items, game, budget)?;
    items.extend(as_comments(written));
    let mut scoresheet = Scoresheet::new(game);
    scoresheet.add_items(&items);
    Ok(scoresheet)
}

/// What follows the end of a reading has no move to stand beside. If any of it is an annotation, it is all kept as comments.
fn as_comments<'a>(rest: impl Iterator<Item = Item<'a>>) -> Vec<Item<'a>> {
    let (mut comments, mut words, mut has_annotations) = (Vec::new(), String::new(), false);
    for item in rest {
        has_annotations |= !matches!(item, Item::Move { .. } | Item::Blank);
        let word = match item {
            Item::Comment(_) | Item::LineComment(_) => {
                comments.extend([Item::Comment(std::mem::take(&mut words).into()), item]);
                continue;
            }
            Item::Move { text, .. } => text.into(),
            Item::Nag(nag) => format!("${nag}"),
            Item::Blank => BLANK.into(),
            Item::DrawOffer => "(=)".into(),
            Item::Open => "(".into(),
            Item::Close => ")".into(),
        };
        words.extend([" ", &word]);
    }
    comments.push(Item::Comment(words.into()));
    if has_annotations { comments } else { Vec::new() }
}
