//! Repairs, in words.

use super::edits::Repair;
use super::ranking::MAX_PROPOSALS;
use crate::board::Color;
use crate::game::Line;
use crate::notation::PlyNumber;
use crate::text::{Key, Message, Value, echo, keys};

/// A message tells this many edits or doubtful stretches, and counts the rest.
const MAX_TOLD: usize = 8;

const PROBABLY: [Key; 3] = [keys::REPAIR_EDIT_REPLACE, keys::REPAIR_EDIT_INSERT, keys::REPAIR_EDIT_DELETE];
const COULD_BE: [Key; 3] = [keys::REPAIR_READING_REPLACE, keys::REPAIR_READING_INSERT, keys::REPAIR_READING_DELETE];

/// What is known of a search beside its repairs.
pub struct Caveats {
    /// How many other readings are as likely as the best.
    pub ties: usize,
    pub is_cut_short: bool,
    pub is_second_set_aside: bool,
    /// Whether not even the first moves fit the start.
    pub may_start_in_mid_game: bool,
}

pub fn summary(repairs: &[Repair], is_confident: bool, doubtful: &[usize], caveats: Caveats) -> Message {
    let Caveats { ties, is_cut_short, is_second_set_aside, may_start_in_mid_game } = caveats;
    let (best, others) = (&repairs[0], repairs.len() - 1);
    let wording = if is_confident { PROBABLY } else { COULD_BE };
    if !best.is_complete {
        let key = if is_cut_short { keys::REPAIR_INCOMPLETE_SPENT } else { keys::REPAIR_INCOMPLETE };
        let note = Message::new(key).with("count", best.line.moves.len()).then_some(best.edits_in_words(wording));
        return note.then_some(may_start_in_mid_game.then(|| Message::new(keys::REPAIR_MID_GAME)));
    }
    let rivals = match (ties, others) {
        (0, 0) => None,
        (0, _) => Some(Message::new(keys::REPAIR_LESS_LIKELY).with("count", others)),
        _ if ties + 1 == MAX_PROPOSALS => Some(Message::new(keys::REPAIR_TIES_MORE).with("count", ties)),
        _ => Some(Message::new(keys::REPAIR_TIES).with("count", ties)),
    };
    best.in_words(wording)
        .then_some(rivals)
        .then_some(doubts(doubtful, &best.line))
        .then_some(is_second_set_aside.then(|| Message::new(keys::REPAIR_SECOND_SET_ASIDE)))
        .then_some(is_cut_short.then(|| Message::new(keys::REPAIR_CUT_SHORT)))
}

fn numbered_move(line: &Line, ply: usize) -> String {
    let (number, side) = line.number_at(ply);
    format!("{} {}", PlyNumber::new(number, side), line.notation[ply])
}

/// Names each run of doubtful plies by its first and its last move.
fn doubts(plies: &[usize], line: &Line) -> Option<Message> {
    let name = |ply: usize| numbered_move(line, ply);
    let runs: Vec<_> = plies.chunk_by(|ply, next| ply + 1 == *next).collect();
    let told = runs.iter().take(MAX_TOLD).map(|run| match **run {
        [first, .., last] => {
            Message::new(keys::REPAIR_STRETCH).with("first", name(first)).with("last", name(last)).into()
        }
        _ => Value::from(name(run[0])),
    });
    let key = if runs.len() > MAX_TOLD { keys::REPAIR_DOUBTFUL_MORE } else { keys::REPAIR_DOUBTFUL };
    (!runs.is_empty()).then(|| Message::new(key).with("moves", Value::All(told.collect())))
}

impl Repair {
    /// Its cost and its edits, for a list of all the repairs. It does not say "probably", since the list has the unlikely ones too.
    pub fn message(&self) -> Message {
        Message::new(keys::REPAIR_LINE).with("cost", self.cost).with("edits", self.in_words(COULD_BE))
    }

    fn in_words(&self, wording: [Key; 3]) -> Message {
        let without_edits = if self.rewrites.is_empty() { keys::REPAIR_AS_WRITTEN } else { keys::REPAIR_IN_SHORTHAND };
        let stood: Vec<_> = self.stood.iter().map(|&ply| numbered_move(&self.line, ply).into()).collect();
        let stood = (!stood.is_empty()).then(|| Message::new(keys::REPAIR_STOOD).with("moves", Value::All(stood)));
        let sentences = self.edits_in_words(wording).into_iter().chain(stood);
        sentences.reduce(Message::then).unwrap_or_else(|| Message::new(without_edits))
    }

    /// A sentence for each edit, if there are any. `wording` is that of a replacement, an insertion and a deletion.
    fn edits_in_words(&self, wording: [Key; 3]) -> Option<Message> {
        let of_each_sheet = self.edits.iter().enumerate();
        let mut edits: Vec<_> =
            of_each_sheet.flat_map(|(sheet, edits)| edits.iter().map(move |edit| (edit, sheet))).collect();
        edits.sort_by_key(|(edit, _)| edit.ply);
        let sentences = edits.iter().take(MAX_TOLD).map(|&(edit, sheet)| {
            let (number, side) = self.line.number_at(edit.ply);
            let key = if side == Color::White { keys::REPAIR_PLACE } else { keys::REPAIR_PLACE_BLACK };
            let mut place = Message::new(key).with("number", number);
            if sheet > 0 {
                place = Message::new(keys::REPAIR_PLACE_SECOND).with("place", place);
            }
            let sentence = Message::new(edit.choose(wording)).with("place", place);
            sentence
                .with_some("written", edit.written.as_deref().map(echo))
                .with_some("notation", edit.notation.clone())
        });
        let untold = edits.len().saturating_sub(MAX_TOLD);
        let told = sentences.reduce(Message::then)?;
        Some(told.then_some((untold > 0).then(|| Message::new(keys::REPAIR_MORE_EDITS).with("count", untold))))
    }
}
