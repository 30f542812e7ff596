//! The search's proposals for a miswritten record, replayed by the referee and put into words.

use serde::Serialize;

use super::context::Context;
use crate::board::Color;
use crate::game::{self, Account, EndingError, Game, Observer, OutsideEnding, SentMove, WrittenResult};
use crate::pgn::{Record, Scoresheet};
use crate::reconstruct::repair::{self, Edit, MAX_PROPOSALS, Proposal, Question, Written};
use crate::rules::MoveRecord;
use crate::text::{Message, echo};

/// A note tells this many edits, and counts the rest.
const MAX_TOLD_EDITS: usize = 8;
/// The work of writing one ply of a repair.
const PLY_COST: u64 = 3;

/// One legal game that a record could be.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Repair {
    /// Canonical moves, legal throughout.
    moves: Vec<String>,
    /// What turns the written moves into them, in order.
    edits: Vec<RepairEdit>,
    /// With `second`: the same for that sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    second_edits: Option<Vec<RepairEdit>>,
    /// The lower, the likelier. Equal costs are equally likely, and 23 more is about a tenth as likely.
    cost: u32,
    /// Whether it reaches the end of the record.
    complete: bool,
    pgn: String,
}

/// One change to a written record.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RepairEdit {
    /// `replace`, `insert` or `delete`.
    kind: &'static str,
    /// From zero, in the repaired game.
    ply: usize,
    /// The move as it is written; null for an insertion.
    #[cfg_attr(feature = "openapi", schema(required))]
    written: Option<String>,
    /// The move that is proposed; null for a deletion.
    #[cfg_attr(feature = "openapi", schema(required))]
    notation: Option<String>,
}

/// All that is known of a game that is to be repaired.
pub struct Scoresheets<'a> {
    pub start: &'a dyn Game,
    /// One or two.
    pub sheets: Vec<Vec<Written<'a>>>,
    /// Whether the first is legal throughout as it is written.
    pub is_legal: bool,
    pub result: WrittenResult,
    pub ending: Option<OutsideEnding>,
    pub tags: Vec<(String, String)>,
}

pub struct Proposed {
    pub repairs: Vec<Repair>,
    /// One for each repair.
    pub lines: Vec<String>,
    /// The best repair, and how sure it is.
    pub note: Message,
    pub nodes: u64,
}

/// The moves, with the lone question marks that the reader of movetext has set aside back among them.
pub fn with_question_marks<'a>(
    moves: Vec<SentMove<'a>>,
    movetext: Option<&Record>,
    may_be_a_remark: bool,
) -> Vec<Written<'a>> {
    let mut marks = movetext.iter().flat_map(|record| &record.question_marks).peekable();
    let mut entries = Vec::with_capacity(moves.len());
    for ply in 0..=moves.len() {
        while marks.next_if(|&&after| after as usize == ply).is_some() {
            entries.push(Written { sent: "?".into(), may_be_a_remark });
        }
        entries.extend(moves.get(ply).map(|&sent| Written { sent, may_be_a_remark: false }));
    }
    entries
}

impl Scoresheets<'_> {
    pub fn propose(&self, max_repairs: usize, max_nodes: u64, context: &mut Context) -> Result<Proposed, EndingError> {
        let question =
            Question { sheets: &self.sheets, is_legal: self.is_legal, claimed: self.result.result(), max_nodes };
        let mut answer = repair::repair(self.start, &question, &mut context.budget)?;
        if !answer.is_complete && self.is_legal && self.sheets.len() == 1 {
            (answer.proposals, answer.is_complete) = (vec![self.as_written(context)?], true);
        }
        context.budget.nodes.spend(answer.nodes);

        // The search does not count repetitions, so the referee may end a proposal early.
        let (mut legal, mut cut_short) = (Vec::new(), None::<(usize, &Proposal)>);
        for proposal in &answer.proposals {
            let moves = &mut proposal.moves.iter().map(|text| text.as_str().into());
            match self.start.copy().play_until_refused(moves, &mut context.budget)? {
                (_, None) => legal.push(proposal),
                (plies, Some(_)) if cut_short.is_none_or(|(furthest, _)| plies > furthest) => {
                    cut_short = Some((plies, proposal))
                }
                _ => {}
            }
        }
        let mut repairs = Vec::new();
        for proposal in legal.iter().take(max_repairs) {
            repairs.push(self.write_out(proposal, proposal.moves.len(), answer.is_complete, context)?);
        }
        if let Some((plies, proposal)) = cut_short.filter(|_| repairs.is_empty()) {
            repairs.push(self.write_out(proposal, plies, false, context)?);
        }

        let localizer = self.start.spec().localizer(context.lang);
        let line = |repair: &Repair| {
            // Only the note says "probably", since the list has the unlikely readings too.
            let edits = self.edits_in_words(repair, "repair-reading.");
            let edits = edits.unwrap_or_else(|| Message::new("repair-as-written"));
            localizer.format(&Message::new("repair-line").with("cost", repair.cost).with("edits", edits))
        };
        let ties = legal.iter().skip(1).filter(|other| other.cost == legal[0].cost).count();
        let mut note = self.note(&repairs[0], ties, repairs.len() - 1, answer.nodes >= max_nodes);
        if self.start.notes().assumed_start && !self.is_legal {
            note = note.then(Message::new("assumed-start"));
        }
        Ok(Proposed { lines: repairs.iter().map(line).collect(), repairs, note, nodes: answer.nodes })
    }

    /// A lone legal sheet, for when the nodes were too few to read it through.
    fn as_written(&self, context: &mut Context) -> Result<Proposal, EndingError> {
        let mut moves = Vec::new();
        let see = &mut |record: &MoveRecord, _: &dyn Game| moves.push(record.canonical.clone());
        let observer = Observer { record: &mut MoveRecord::default(), see };
        let sent = self.sheets[0].iter().map(|entry| entry.sent);
        game::replay(&mut *self.start.copy(), sent, Account::default(), Some(observer), &mut context.budget)?;
        Ok(Proposal { moves, edits: vec![Vec::new()], cost: 0 })
    }

    /// The first `plies` moves of a proposal, as the referee plays them.
    fn write_out(
        &self,
        proposal: &Proposal,
        plies: usize,
        complete: bool,
        context: &mut Context,
    ) -> Result<Repair, EndingError> {
        context.budget.spend(PLY_COST * plies as u64)?;
        let moves = &proposal.moves[..plies];
        let mut replay = |ending| {
            let (mut game, mut scoresheet, mut notations) =
                (self.start.copy(), Scoresheet::new(self.start), Vec::new());
            let see = &mut |record: &MoveRecord, game: &dyn Game| {
                scoresheet.add(&record.notation, None);
                notations.push(game.in_its_letters(record.notation.clone()));
            };
            // The result is that of the whole game, and not of a part.
            let result = if complete { self.result } else { WrittenResult::Open };
            let observer = Observer { record: &mut MoveRecord::default(), see };
            let sent = moves.iter().map(|text| text.as_str().into());
            let verdict = game::replay(
                &mut *game,
                sent,
                Account { result, ending, ..Account::default() },
                Some(observer),
                &mut context.budget,
            )?;
            if !complete {
                scoresheet.cut_short(&*game, Message::new("pgn-cut-short.no-reading"));
            }
            Ok((scoresheet.finish(&*game, &verdict, &self.tags), notations))
        };
        let (pgn, notations) = match replay(self.ending.clone().filter(|_| complete)) {
            // An ending may not fit this reading, as when the move that lost the game is legal in it.
            Err(EndingError::Impossible(_)) => replay(None)?,
            replayed => replayed?,
        };

        let mut edits = proposal.edits.iter().zip(&self.sheets).map(|(edits, sheet)| {
            let describe = |edit: &Edit| {
                let written = |entry: usize| Some(sheet[entry].sent.text.to_owned());
                let played = |ply: usize| notations.get(ply).cloned();
                let (kind, ply, written, notation) = match *edit {
                    Edit::Replace { ply, entry } => ("replace", ply, written(entry), played(ply)),
                    Edit::Insert { ply } => ("insert", ply, None, played(ply)),
                    Edit::Delete { ply, entry } => ("delete", ply, written(entry), None),
                };
                RepairEdit { kind, ply, written, notation }
            };
            edits.iter().map(describe).filter(|edit| complete || edit.ply < plies).collect()
        });
        let (edits, second_edits) = (edits.next().unwrap_or_default(), edits.next());
        Ok(Repair { moves: moves.to_vec(), edits, second_edits, cost: proposal.cost, complete, pgn })
    }

    /// `ties` is how many other readings are as likely as the best, and `others` how many more are listed.
    fn note(&self, best: &Repair, ties: usize, others: usize, is_spent: bool) -> Message {
        let edits = self.edits_in_words(best, "repair-edit.");
        if !best.complete {
            let key = if is_spent { "repair-incomplete.spent" } else { "repair-incomplete" };
            let note = Message::new(key).with("count", best.moves.len());
            return edits.into_iter().fold(note, Message::then);
        }
        let note = edits.unwrap_or_else(|| Message::new("repair-as-written"));
        match (ties, others) {
            (0, 0) => note,
            (0, _) => note.then(Message::new("repair-less-likely").with("count", others)),
            _ if ties + 1 == MAX_PROPOSALS => note.then(Message::new("repair-ties.more").with("count", ties)),
            _ => note.then(Message::new("repair-ties").with("count", ties)),
        }
    }

    /// A sentence for each edit, if there are any. The key of each is `wording` and the edit's kind.
    fn edits_in_words(&self, repair: &Repair, wording: &str) -> Option<Message> {
        let of_second = repair.second_edits.iter().flatten().map(|edit| (edit, true));
        let mut edits: Vec<_> = repair.edits.iter().map(|edit| (edit, false)).chain(of_second).collect();
        edits.sort_by_key(|(edit, _)| edit.ply);
        let sentences = edits.iter().take(MAX_TOLD_EDITS).map(|&(edit, is_of_second)| {
            let ply = edit.ply as u32 + u32::from(self.start.board().turn() == Color::Black);
            let key = if ply.is_multiple_of(2) { "repair-place" } else { "repair-place.black" };
            let mut place = Message::new(key).with("number", self.start.board().move_number() + ply / 2);
            if is_of_second {
                place = Message::new("repair-place.second").with("place", place);
            }
            let sentence = Message::new([wording, edit.kind].concat()).with("place", place);
            sentence
                .with_some("written", edit.written.as_deref().map(echo))
                .with_some("notation", edit.notation.clone())
        });
        let untold = edits.len().checked_sub(MAX_TOLD_EDITS).filter(|&count| count > 0);
        sentences
            .chain(untold.map(|count| Message::new("repair-more-edits").with("count", count)))
            .reduce(Message::then)
    }
}
