//! The search's proposals, replayed by the referee and put into words.

use super::passes::{DEFAULT_MAX_NODES, propose};
use super::ranking::{MAX_PROPOSALS, Proposal, Slip};
use super::sheet::{Scoresheets, Written, with_question_marks};
use crate::board::Color;
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{BadMove, Game, Line, hint_at_letters};
use crate::text::{Key, Message, echo, keys};

pub const DEFAULT_REPAIRS: usize = 5;
/// A reading is well ahead of others that cost this much more, which makes each a twentieth as likely.
const CLEAR_LEAD: u32 = 30;
/// A message tells this many edits, and counts the rest.
const MAX_TOLD_EDITS: usize = 8;

/// The legal games that a miswritten record could be. Each is a proposal, and none is a ruling.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repairs {
    /// The first move that is refused as it is written, with how many come before it.
    pub bad_move: Option<(BadMove, usize)>,
    /// Different games, the likeliest first. If none reaches the end of the record, the one that gets furthest.
    pub repairs: Vec<Repair>,
    /// The best repair, and how sure it is.
    pub message: Message,
    /// The work that the search did.
    pub nodes: u64,
    /// Whether the first repair is complete and well ahead of every other reading. It is a proposal all the same.
    pub is_confident: bool,
}

/// One legal game that a record could be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// Its moves.
    pub line: Line,
    /// For each sheet: what turns the written moves into them, in order.
    pub edits: Vec<Vec<Edit>>,
    /// The lower, the likelier. Equal costs are equally likely, and 23 more is about a tenth as likely.
    pub cost: u32,
    /// Whether it reaches the end of the record.
    pub is_complete: bool,
}

/// One change to a written record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// From zero, in the repaired game.
    pub ply: usize,
    /// The move as it is written. `None` where one is inserted.
    pub written: Option<String>,
    /// The move that is proposed. `None` where one is deleted.
    pub notation: Option<String>,
}

impl Game {
    /// Proposes the legal games that these written moves could be, from where this game stands. Write `?` for what cannot be read.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::start(Variant::find("chess").unwrap());
    /// let found = game.repair(&["e4", "e5", "Nf4", "Nc6", "Nxe5"]);
    /// assert_eq!(found.repairs[0].line.to_string(), "1. e4 e5 2. Nf3 Nc6 3. Nxe5");
    /// ```
    pub fn repair(&self, written: &[&str]) -> Repairs {
        let sheet = with_question_marks(written.iter().map(|&text| text.into()).collect(), &[], false);
        let sheets = Scoresheets { sheets: vec![sheet], claimed: None };
        unmetered(|budget| repair(self, &sheets, DEFAULT_REPAIRS, DEFAULT_MAX_NODES, budget))
    }
}

/// `start` is the game before the first written move.
pub fn repair(
    start: &Game,
    record: &Scoresheets,
    max_repairs: usize,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<Repairs, Interrupted> {
    let written = record.sheets[0].iter().map(|entry| entry.sent);
    let mut as_written = start.clone();
    let bad_move = as_written.play_until_refused(&mut written.clone(), None, budget)?;
    let hint = if bad_move.is_some() { hint_at_letters(start, written, budget)? } else { None };

    let mut found = propose(start, record, bad_move.is_none(), max_nodes, budget)?;
    budget.nodes.spend(found.nodes);
    // The nodes may be too few even to read a legal sheet through.
    if !found.is_complete && bad_move.is_none() && record.sheets.len() == 1 {
        let moves = as_written.moves().split_off(start.plies());
        (found.proposals, found.is_complete) = (vec![Proposal { moves, slips: vec![Vec::new()], cost: 0 }], true);
    }
    let mut replayed = Vec::new();
    for proposal in found.proposals {
        let line = Line::play(&mut start.clone(), &proposal.moves, budget)?;
        replayed.push((line.moves.len() == proposal.moves.len(), line, proposal));
    }
    // The search does not count repetitions, so the referee may end a proposal early. Such a one is only a last resort.
    if replayed.iter().any(|(is_whole, ..)| *is_whole) {
        replayed.retain(|(is_whole, ..)| *is_whole);
    } else {
        replayed.sort_by_key(|(_, line, _)| std::cmp::Reverse(line.moves.len()));
        replayed.truncate(1);
    }
    let ties = replayed.iter().skip(1).filter(|(.., other)| other.cost == replayed[0].2.cost).count();
    let is_ahead = replayed.iter().skip(1).all(|(.., other)| other.cost >= replayed[0].2.cost + CLEAR_LEAD);
    let write_out = |(is_whole, line, proposal)| Repair::new(line, &proposal, record, is_whole && found.is_complete);
    let repairs: Vec<_> = replayed.into_iter().take(max_repairs).map(write_out).collect();

    let note = summary(&repairs[0], ties, repairs.len() - 1, found.nodes >= max_nodes);
    let note = note.then_some((start.assumed_start() && bad_move.is_some()).then(|| Message::new(keys::ASSUMED_START)));
    // A search that was cut short may have missed a rival, and other piece letters would explain the record better.
    let is_confident = repairs[0].is_complete && is_ahead && found.nodes < max_nodes && hint.is_none();
    let message = start.spec().in_its_words(match &hint {
        Some(hint) => hint.clone().then(note),
        None => note,
    });
    let bad_move = bad_move.map(|mut bad| {
        bad.violation.message = bad.violation.message.then_some(hint);
        (bad, as_written.plies() - start.plies())
    });
    Ok(Repairs { bad_move, repairs, message, nodes: found.nodes, is_confident })
}

/// `ties` is how many other readings are as likely as the best, and `others` how many more are listed.
fn summary(best: &Repair, ties: usize, others: usize, is_spent: bool) -> Message {
    let edits = best.edits_in_words([keys::REPAIR_EDIT_REPLACE, keys::REPAIR_EDIT_INSERT, keys::REPAIR_EDIT_DELETE]);
    if !best.is_complete {
        let key = if is_spent { keys::REPAIR_INCOMPLETE_SPENT } else { keys::REPAIR_INCOMPLETE };
        return Message::new(key).with("count", best.line.moves.len()).then_some(edits);
    }
    let note = edits.unwrap_or_else(|| Message::new(keys::REPAIR_AS_WRITTEN));
    match (ties, others) {
        (0, 0) => note,
        (0, _) => note.then(Message::new(keys::REPAIR_LESS_LIKELY).with("count", others)),
        _ if ties + 1 == MAX_PROPOSALS => note.then(Message::new(keys::REPAIR_TIES_MORE).with("count", ties)),
        _ => note.then(Message::new(keys::REPAIR_TIES).with("count", ties)),
    }
}

impl Edit {
    /// `replace`, `insert` or `delete`.
    pub fn kind(&self) -> &'static str {
        self.choose(["replace", "insert", "delete"])
    }

    pub(crate) fn choose<T>(&self, [replace, insert, delete]: [T; 3]) -> T {
        match (&self.written, &self.notation) {
            (Some(_), Some(_)) => replace,
            (None, _) => insert,
            (Some(_), None) => delete,
        }
    }
}

impl Repair {
    fn new(line: Line, proposal: &Proposal, record: &Scoresheets, is_complete: bool) -> Self {
        let edits_of = |(slips, sheet): (&Vec<Slip>, &Vec<Written>)| {
            let written = |entry: usize| Some(sheet[entry].sent.text.to_owned());
            let played = |ply: usize| line.notation.get(ply).cloned();
            let edits = slips.iter().map(|slip| match *slip {
                Slip::Miswritten { ply, entry } => Edit { ply, written: written(entry), notation: played(ply) },
                Slip::LeftOut { ply } => Edit { ply, written: None, notation: played(ply) },
                Slip::Extra { ply, entry } => Edit { ply, written: written(entry), notation: None },
            });
            edits.filter(|edit| is_complete || edit.ply < line.moves.len()).collect()
        };
        let edits = proposal.slips.iter().zip(&record.sheets).map(edits_of).collect();
        Self { line, edits, cost: proposal.cost, is_complete }
    }

    /// Its cost and its edits, for a list of all the repairs. It does not say "probably", since the list has the unlikely ones too.
    pub fn message(&self) -> Message {
        let edits = self.edits_in_words([
            keys::REPAIR_READING_REPLACE,
            keys::REPAIR_READING_INSERT,
            keys::REPAIR_READING_DELETE,
        ]);
        let edits = edits.unwrap_or_else(|| Message::new(keys::REPAIR_AS_WRITTEN));
        Message::new(keys::REPAIR_LINE).with("cost", self.cost).with("edits", edits)
    }

    /// A sentence for each edit, if there are any. `wording` is that of a replacement, an insertion and a deletion.
    fn edits_in_words(&self, wording: [Key; 3]) -> Option<Message> {
        let of_each_sheet = self.edits.iter().enumerate();
        let mut edits: Vec<_> =
            of_each_sheet.flat_map(|(sheet, edits)| edits.iter().map(move |edit| (edit, sheet))).collect();
        edits.sort_by_key(|(edit, _)| edit.ply);
        let sentences = edits.iter().take(MAX_TOLD_EDITS).map(|&(edit, sheet)| {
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
        let untold = edits.len().saturating_sub(MAX_TOLD_EDITS);
        let told = sentences.reduce(Message::then)?;
        Some(told.then_some((untold > 0).then(|| Message::new(keys::REPAIR_MORE_EDITS).with("count", untold))))
    }
}
