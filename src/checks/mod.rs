//! What must hold for any input. The fuzz targets and the seeded property tests both run these.
//! They are not part of the library.

#![allow(missing_docs, clippy::unwrap_used)]

#[cfg(test)]
mod properties;
#[cfg(test)]
mod random;
#[cfg(test)]
mod regressions;

use crate::Variant;
use crate::catalog::Table;
use crate::game::{GameResult, OutsideEnding, Referee, Violation, Written, replay};
use crate::pgn::{Audited, Defaults, Reader, Scoresheet, audit};
use crate::render;
use crate::rulebook::Lang;

const LANGS: [Lang; 2] = [Lang::En, Lang::Zh];

/// The first byte picks the game.
fn split(data: &[u8]) -> Option<(&'static Variant, &str)> {
    let (first, text) = data.split_first()?;
    Some((&Variant::all()[usize::from(*first) % Variant::all().len()], str::from_utf8(text).ok()?))
}

/// A position is refused with reasons, or its canonical text reads back to itself.
pub fn position_text(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    match variant.open(Some(text), variant.default_options()) {
        Ok(table) => reads_back(&table),
        Err(refusal) => {
            let faults = variant.speaker(Lang::En).refusal(&refusal);
            assert!(!faults.is_empty() && (text.contains('{') || !faults.concat().contains('{')), "{faults:?}");
        }
    }
}

fn reads_back(table: &Table) {
    let text = table.referee.position();
    let again = table.variant.open(Some(&text), table.options).unwrap();
    assert_eq!(again.referee.position(), text);
    assert_eq!(again.referee.grid(), table.referee.grid());
    assert!(!render::text::board(&table.referee.scene(None).unwrap(), table.variant.speaker(Lang::En)).is_empty());
    for lang in LANGS {
        let message =
            table.referee.outcome().map(|end| table.variant.speaker(lang).outcome(end, &table.referee.grid()));
        assert!(!message.as_ref().is_some_and(|message| message.contains('{')), "{message:?}");
    }
}

/// A position, then a move on each line. A move is explained, or both its written forms mean it.
pub fn move_text(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    let (position, moves) = text.split_once('\n').unwrap_or(("startpos", text));
    let open = |position| variant.open(position, variant.default_options());
    let mut table = open(Some(position)).or_else(|_| open(None)).unwrap();
    for text in moves.lines() {
        play(&mut table, text);
    }
}

fn play(table: &mut Table, text: &str) -> Option<Written> {
    let (before, mut written) = (table.referee.position(), Written::default());
    if let Err(violation) = table.referee.play(text, Some(&mut written)) {
        assert_eq!(table.referee.position(), before);
        is_explained(table.variant, &violation);
        return None;
    }
    for form in [&written.canonical, &written.notation] {
        let (mut again, mut rewritten) =
            (table.variant.open(Some(&before), table.options).unwrap(), Written::default());
        again.referee.play(form, Some(&mut rewritten)).unwrap();
        assert_eq!((&rewritten.canonical, again.referee.position()), (&written.canonical, table.referee.position()));
    }
    reads_back(table);
    Some(written)
}

/// Every slot of the message is filled, and its rule has an entry.
fn is_explained(variant: &Variant, violation: &Violation) {
    for speaker in LANGS.map(|lang| variant.speaker(lang)) {
        let message = speaker.violation(violation);
        assert!(violation.quote.contains('{') || !message.contains('{'), "{message}");
    }
    assert!(variant.speaker(Lang::En).rules().any(|rule| rule.id == violation.rule()), "{}", violation.rule());
}

/// Each game of a file has a flaw with a line, or is written out and read back to the same verdict.
pub fn pgn_file(data: &[u8]) {
    let Some((first, file)) = data.split_first() else { return };
    let defaults = Defaults::new(Variant::all().get(usize::from(*first) % (Variant::all().len() + 1)));
    for record in Reader::new(file, 500).map(Result::unwrap) {
        match audit(&record, &defaults) {
            Err(flaw) => assert!(flaw.line >= 1 && record.line >= 1, "{flaw:?}"),
            Ok(Audited { table, verdict }) => {
                assert!(verdict.bad_move.is_some() || verdict.plies == record.move_count);
                let start = table.variant.open(record.tag("FEN").map(|tag| tag.value.as_str()), table.options).unwrap();
                let event = record.tag("Event").map_or("?", |tag| &tag.value);
                let moves: Vec<_> = record.moves().take(verdict.plies).collect();
                assert_eq!(
                    survives_pgn(start, &moves, verdict.claimed, verdict.ending, event),
                    table.referee.position()
                );
            }
        }
    }
}

/// Replays legal moves, writes them, reads them back and compares. Returns the last position.
fn survives_pgn(
    mut table: Table,
    moves: &[&str],
    claim: Option<GameResult>,
    ending: Option<OutsideEnding>,
    event: &str,
) -> String {
    let (mut scoresheet, mut notations) = (Scoresheet::new(&table), Vec::new());
    let mut observe = |written: &Written, _: &dyn Referee| {
        scoresheet.add(&written.notation);
        notations.push(written.notation.clone());
    };
    let verdict = replay(&mut *table.referee, moves.iter().copied(), claim, |_| ending, Some(&mut observe));
    let pgn = scoresheet.finish(&table, &verdict, &[("Event".into(), event.into())]);

    let records: Vec<_> = Reader::new(pgn.as_bytes(), usize::MAX).map(Result::unwrap).collect();
    assert_eq!(records.len(), 1, "{pgn}");
    assert_eq!(records[0].tag("Event").unwrap().value, event);
    assert_eq!(records[0].moves().collect::<Vec<_>>(), notations);
    let back = audit(&records[0], &Defaults::new(None)).unwrap();
    assert_eq!((back.verdict.plies, back.verdict.is_valid()), (moves.len(), verdict.is_valid()), "{pgn}");
    assert!(claim.is_none() || back.verdict.claim == verdict.claim, "{pgn}");
    assert_eq!(back.table.referee.outcome(), table.referee.outcome(), "{pgn}");
    assert_eq!((back.table.referee.position(), back.table.options), (table.referee.position(), table.options));
    table.referee.position()
}
