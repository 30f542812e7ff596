//! Fixes one record, in passes. After each, the changed text is read and audited again, so no verdict is taken on trust.

use std::ops::Range;

use encoding_rs::UTF_8;

use super::change::{Change, ChangeKind, Correction};
use super::export::{escape, export};
use super::mend::mend;
use super::proved;
use super::splicer::{Edges, Patch};
use super::splices::{self, Lineage, Splice};
use super::strip::Strip;
use crate::budget::{Budget, Interrupted, Nodes};
use crate::game::WarningKind;
use crate::pgn::audit::{Audited, Extras, audit};
use crate::pgn::header::Defaults;
use crate::pgn::propose::propose;
use crate::pgn::read::reader::{Keeps, Reader, Reading};
use crate::pgn::read::record::{PgnError, PgnErrorKind, Record};
use crate::pgn::tags::{MAX_TAGS, RESERVED, RESULT, ROSTER};
use crate::pgn::variations;
use crate::reconstruct::repair::Edit;
use crate::text::{Message, keys};

/// What is done beyond the corrections that are proved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fixes {
    /// Applies a repair where one reading is complete and well ahead of all others.
    pub repair: bool,
    /// Leaves out the games that are still invalid.
    pub drop_invalid: bool,
    /// The annotations to leave out.
    pub strip: Strip,
    /// Writes every game in PGN's export format, in UTF-8 and English letters.
    pub normalize: bool,
}

/// How the games of a file are read, judged and fixed.
pub struct Fixer {
    pub defaults: Defaults,
    pub reading: Reading,
    pub extras: Extras,
    pub fixes: Fixes,
}

/// One record after its fixes.
pub struct Fixed {
    pub record: Record,
    pub audited: Result<Audited, PgnError>,
    pub changes: Vec<Change>,
    /// Why a game with a bad move got no repair, if one was asked for.
    pub unrepaired: Option<Message>,
    pub is_dropped: bool,
    pub patch: Patch,
}

impl Fixed {
    pub fn is_valid(&self) -> bool {
        is_valid(&self.audited)
    }

    /// For a record that is written as UTF-8, and not in its own bytes: says what that may have cost.
    pub fn report_decoding(&mut self) {
        let (kind, message) = match self.record.guessed_encoding {
            _ if self.is_dropped => return,
            _ if self.record.text().contains(char::REPLACEMENT_CHARACTER) => {
                (ChangeKind::LostBytes, Message::new(keys::FIX_LOST_BYTES))
            }
            Some(guess) => (ChangeKind::Encoding, Message::new(keys::FIX_ENCODING).with("encoding", guess.name())),
            None => return,
        };
        self.changes.insert(0, Change::new(self.record.line, kind, message));
    }
}

/// Why a record could not be fixed.
#[derive(Debug, thiserror::Error)]
pub enum NoFix {
    /// The edits that were chosen are not of this record, or do not make its moves legal.
    #[error("{0}")]
    Misfit(Message),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

/// A record as the passes so far have left it.
struct Draft {
    record: Record,
    audited: Result<Audited, PgnError>,
    changes: Vec<Change>,
    lineage: Lineage,
}

/// A record after one more pass, which may yet be turned down.
struct Trial {
    record: Record,
    audited: Audited,
    correction: Correction,
}

impl Draft {
    fn take(&mut self, Trial { record, audited, correction }: Trial) {
        self.lineage.follow(&correction.splices);
        self.changes.extend(correction.changes);
        (self.record, self.audited) = (record, Ok(audited));
    }
}

/// Leaves only the text around a game, since a title there is of the file or of the next game.
fn without_the_game(record: &Record, whole: Range<usize>, fixes: Fixes) -> Splice {
    let (before, after) = (record.verbatim.gap_before(0), record.verbatim.gap_before(record.events().len()));
    if fixes.normalize {
        let mut text = String::new();
        [before, after].into_iter().for_each(|gap| escape(gap, &mut text));
        return Splice::new(whole, text);
    }
    Splice::new(before.len()..whole.end - after.trim_start().len(), "")
}

fn is_valid(audited: &Result<Audited, PgnError>) -> bool {
    audited.as_ref().is_ok_and(|audited| audited.verdict.is_valid())
}

impl Fixer {
    /// Fixes a record with no limit on the work. It refuses bytes that are no text, if they would not be copied as they are.
    pub fn fix_freely(&self, record: Record) -> Result<Fixed, PgnError> {
        if let Some(error) = record.error.as_deref().filter(|error| matches!(error.kind, PgnErrorKind::NoText))
            && (self.fixes.normalize || self.fixes.drop_invalid)
        {
            return Err(error.clone());
        }
        let mut budget = Budget::unlimited();
        let fixed = self.fix(record, None, &mut { budget.nodes }, &mut budget);
        Ok(fixed.expect("no edits were chosen, and a budget without an end interrupts nothing"))
    }

    /// `chosen` are the edits that an arbiter has chosen for it. Repairs are searched for with `nodes`.
    pub fn fix(
        &self,
        record: Record,
        chosen: Option<&[Edit]>,
        nodes: &mut Nodes,
        budget: &mut Budget,
    ) -> Result<Fixed, NoFix> {
        let (span, length) = (record.verbatim.offset..record.end_offset, record.text().len());
        let audited = audit(&record, &self.defaults, self.extras, budget)?;
        let mut draft = Draft { lineage: Lineage::new(length), record, audited, changes: Vec::new() };
        let mut unrepaired = None;
        match chosen {
            Some(edits) => self.apply_chosen(&mut draft, edits, budget)?,
            None if self.fixes.repair => unrepaired = self.repair(&mut draft, nodes, budget)?,
            None => {}
        }
        self.correct(&mut draft, budget)?;
        self.strip(&mut draft, budget)?;
        let exported = if self.fixes.normalize { self.normalize(&mut draft, budget)? } else { None };

        let Draft { record, audited, mut changes, lineage } = draft;
        let is_dropped = self.fixes.drop_invalid && !is_valid(&audited);
        let whole = 0..(span.end - span.start) as usize;
        let edges = if is_dropped {
            Edges::Dropped
        } else {
            let first_move = record.events().first().filter(|_| record.tags().len() == 0 && exported.is_none());
            let is_open = record.result.is_none() && exported.is_none();
            Edges::Kept { untagged_at: first_move.map(|event| event.span().start), is_open }
        };
        let splices = if is_dropped {
            changes = vec![Change::new(record.line, ChangeKind::Dropped, Message::new(keys::FIX_DROPPED))];
            vec![if record.error.is_some() {
                Splice::new(whole, "")
            } else {
                without_the_game(&record, whole, self.fixes)
            }]
        } else {
            exported.map_or_else(|| lineage.splices(record.text()), |text| vec![Splice::new(whole, text)])
        };
        changes.sort_by_key(|change| change.line);
        let mut fixed =
            Fixed { record, audited, changes, unrepaired, is_dropped, patch: Patch { span, splices, edges } };
        if self.fixes.normalize {
            fixed.report_decoding();
        }
        Ok(fixed)
    }

    /// Makes a correction on a copy. `None` if there is nothing to do, or the result cannot be read.
    fn try_out(
        &self,
        record: &Record,
        mut correction: Correction,
        budget: &mut Budget,
    ) -> Result<Option<Trial>, Interrupted> {
        if correction.splices.is_empty() {
            return Ok(None);
        }
        correction.splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        let text = splices::apply(record.text(), &correction.splices);
        // What stands around the game is read only with its neighbours, and no pass touches it.
        let (old, first_line) =
            (record.verbatim.span(), record.events().first().map_or(record.line, |event| event.line()));
        let game = &text[old.start..text.len() - (record.text().len() - old.end)];
        let Some(mut again) = self.read_one(game, self.reading, budget)? else { return Ok(None) };
        again.verbatim = again.verbatim.within(text, old.start, first_line);
        (again.line, again.guessed_encoding) = (record.line, record.guessed_encoding);
        let audited = audit(&again, &self.defaults, self.extras, budget)?;
        Ok(audited.ok().map(|audited| Trial { record: again, audited, correction }))
    }

    fn read_one(&self, text: &str, reading: Reading, budget: &mut Budget) -> Result<Option<Record>, Interrupted> {
        let reading = Reading { encoding: Some(UTF_8), keeps: Keeps::Text, buffer_bytes: text.len().max(1), ..reading };
        let mut reader = Reader::new(text.as_bytes(), reading);
        let record = reader.next_within(budget)?;
        Ok(record.filter(|record| record.text().len() == text.len()))
    }

    fn correct(&self, draft: &mut Draft, budget: &mut Budget) -> Result<(), Interrupted> {
        let correction = match &draft.audited {
            Ok(audited) => proved::correct(&draft.record, audited, budget)?,
            // Where the tag and the last word give two results, the board may tell which is true.
            Err(error) if error.tag == Some(RESULT) => {
                let mut by_the_tag = draft.record.clone();
                by_the_tag.result = None;
                let Ok(audited) = audit(&by_the_tag, &self.defaults, self.extras, budget)? else { return Ok(()) };
                proved::correct(&draft.record, &audited, budget)?
            }
            Err(_) => return Ok(()),
        };
        if let Some(trial) = self.try_out(&draft.record, correction, budget)? {
            draft.take(trial);
        }
        Ok(())
    }

    /// Gives the reason if a game with a bad move is left as it is.
    fn repair(
        &self,
        draft: &mut Draft,
        nodes: &mut Nodes,
        budget: &mut Budget,
    ) -> Result<Option<Message>, Interrupted> {
        let Some(audited) = draft.audited.as_ref().ok().filter(|audited| audited.verdict.bad_move.is_some()) else {
            return Ok(None);
        };
        // A record that is legal as another game has no slip.
        if audited.verdict.also_legal_in.is_some() {
            return Ok(None);
        }
        let proposed = propose(&draft.record, audited, nodes, budget)?;
        let (Some(found), None) = (proposed.repairs, proposed.limit) else {
            return Ok(proposed.limit.map(|limit| Message::new(keys::FIX_UNREPAIRED_LIMIT).then(limit.message())));
        };
        let correction =
            mend(&draft.record, &audited.game, &found.repairs[0].rewrites, false).filter(|_| found.is_confident);
        match self.try_out(&draft.record, correction.unwrap_or_default(), budget)? {
            // A result that contradicts the reading speaks against it.
            Some(trial) if !trial.audited.verdict.has_a_fault() => {
                self.take_repair(draft, trial, budget).map(|()| None)
            }
            _ => Ok(Some(Message::new(keys::FIX_UNREPAIRED).then(found.message))),
        }
    }

    fn apply_chosen(&self, draft: &mut Draft, edits: &[Edit], budget: &mut Budget) -> Result<(), NoFix> {
        let Some(last) = edits.last() else { return Ok(()) };
        let misfit = |key| NoFix::Misfit(Message::new(key).with("line", draft.record.line));
        let audited = draft.audited.as_ref().map_err(|_| misfit(keys::FIX_MISFIT_UNREADABLE))?;
        let correction =
            mend(&draft.record, &audited.game, edits, true).ok_or_else(|| misfit(keys::FIX_MISFIT_OTHER_MOVES))?;
        let trial = self.try_out(&draft.record, correction, budget)?.ok_or_else(|| misfit(keys::FIX_MISFIT_ILLEGAL))?;
        if trial.audited.verdict.plies < last.ply + usize::from(last.notation.is_some()) {
            let why = trial.audited.verdict.why_refused(&trial.audited.game);
            return Err(NoFix::Misfit(
                Message::new(keys::FIX_MISFIT_ILLEGAL).with("line", draft.record.line).then_some(why),
            ));
        }
        Ok(self.take_repair(draft, trial, budget)?)
    }

    /// Takes it, and reports each variation that is illegal now and was not known to be.
    fn take_repair(&self, draft: &mut Draft, trial: Trial, budget: &mut Budget) -> Result<(), Interrupted> {
        let Ok(old) = &draft.audited else { return Ok(()) };
        let known = variations::play(&mut draft.record.items(), &old.game, budget)?;
        let (faults, spec) =
            (variations::play(&mut trial.record.items(), &trial.audited.game, budget)?, old.game.spec());
        draft.take(trial);
        for fault in faults {
            if !known.contains(&fault) {
                let message = spec.in_its_words(fault.warning.message.then(Message::new(keys::FIX_VARIATION_KEPT)));
                let (before, after) = (Some(fault.text.clone()), Some(fault.text));
                draft.changes.push(Change {
                    before,
                    after,
                    ..Change::new(fault.line, ChangeKind::IllegalVariation, message)
                });
            }
        }
        Ok(())
    }

    fn strip(&self, draft: &mut Draft, budget: &mut Budget) -> Result<(), Interrupted> {
        let Some(audited) = draft.audited.as_ref().ok().filter(|_| self.fixes.strip != Strip::default()) else {
            return Ok(());
        };
        let splices = self.fixes.strip.splices(&draft.record.verbatim, audited.verdict.bad_move.is_some());
        if let Some(trial) = self.try_out(&draft.record, Correction { splices, changes: Vec::new() }, budget)? {
            draft.take(trial);
        }
        Ok(())
    }

    /// The record's new text. `None` where it cannot be read, or would lose what shows its slip, and so is left as it is.
    fn normalize(&self, draft: &mut Draft, budget: &mut Budget) -> Result<Option<String>, Interrupted> {
        let Draft { record, audited: Ok(audited), changes, .. } = draft else { return Ok(None) };
        let numbers = audited.game.warnings().iter().find(|warning| warning.kind == WarningKind::MoveNumber);
        let has_other_letters = || {
            let letters = audited.game.notes().letters;
            letters.is_some_and(|letters| record.moves().any(|text| letters.read(text).is_none()))
        };
        if audited.verdict.bad_move.is_some() && (numbers.is_some() || has_other_letters()) {
            return Ok(None);
        }
        let text = export(record, audited, budget)?;
        let numbers = numbers.map(|warning| Message::new(keys::FIX_NUMBERS).then(warning.message.clone()));
        // A valid game stays valid, as a property test holds, unless the tags that were added are too many.
        if !audited.verdict.is_valid() || record.tags().len() + ROSTER.len() + RESERVED.len() > MAX_TAGS {
            let mut defaults = self.defaults.clone();
            defaults.letters = None;
            let again = self.read_one(&text, Reading { letters: None, ..self.reading }, budget)?;
            match again.map(|again| audit(&again, &defaults, self.extras, budget)).transpose()? {
                Some(Ok(again)) if again.verdict.is_valid() => *audited = again,
                Some(Ok(_)) => {}
                _ => return Ok(None),
            }
        }
        changes.extend(numbers.map(|message| Change::new(record.line, ChangeKind::Numbers, message)));
        Ok(Some(text))
    }
}
