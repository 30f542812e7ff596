//! The corrections that the moves prove: of false marks, of moves after the end, and of the result.

use super::change::{Change, ChangeKind, Correction, remark, tag_events};
use super::splices::Splice;
use crate::arbiter::ResultCheck;
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, Outcome, WarningKind, WrittenResult};
use crate::pgn::audit::Audited;
use crate::pgn::read::events::{Event, EventKind, main_line};
use crate::pgn::read::record::Record;
use crate::pgn::signs;
use crate::pgn::tags::{BLACK, ENDING, RESULT};
use crate::text::{Message, echo, keys};

/// A record with an illegal move gets none: its marks and its result are evidence of what was played.
pub fn correct(record: &Record, audited: &Audited, budget: &mut Budget) -> Result<Correction, Interrupted> {
    let mut correction = Correction::default();
    if audited.verdict.bad_move.is_some() {
        return Ok(correction);
    }
    if audited.game.warnings().iter().any(|warning| warning.kind == WarningKind::MoveMarks) {
        correct_marks(record, &audited.game, &mut correction, budget)?;
    }
    if audited.verdict.set_aside.is_some() {
        comment_out_the_rest(record, audited, &mut correction);
    }
    if let Some(outcome) = proved_outcome(record, audited) {
        correct_result(record, outcome, &mut correction);
    }
    Ok(correction)
}

fn move_events(record: &Record) -> impl Iterator<Item = (usize, Event)> {
    main_line(record.events()).filter(|(_, event)| event.kind == EventKind::Move)
}

fn correct_marks(
    record: &Record,
    game: &Game,
    correction: &mut Correction,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    let mut again = game.rewound();
    for (((_, event), written), notation) in move_events(record).zip(record.moves()).zip(game.notations()) {
        let number = again.current_position().ply_number().to_string();
        if again.play_recorded(written.into(), None, budget)?.is_err() {
            break;
        }
        let Some(why) = again.notes_mut().take_false_mark() else { continue };
        let after = game.in_its_letters(notation) + signs::split_off(written).1;
        correction.splices.push(Splice::new(event.span(), format!("{after} {}", remark("was", written))));
        let message = Message::new(keys::FIX_MARK).with("number", number).with("before", echo(written));
        let message = game.spec().in_its_words(message.with("after", after.clone()).with("why", why));
        let (before, after) = (Some(written.into()), Some(after));
        correction.changes.push(Change { before, after, ..Change::new(event.line(), ChangeKind::Mark, message) });
    }
    Ok(())
}

/// Comments cannot be nested, so each stretch between the record's own becomes one.
fn comment_out_the_rest(record: &Record, Audited { game, verdict, .. }: &Audited, correction: &mut Correction) {
    let (verbatim, events) = (&record.verbatim, record.events());
    let Some((first_move, event)) = move_events(record).nth(verdict.plies) else { return };
    let first =
        first_move - events[..first_move].iter().rev().take_while(|event| event.kind == EventKind::Number).count();
    let is_wrapped = |place: usize| {
        place >= first && events.get(place).is_some_and(|event| !event.is_comment() && event.kind != EventKind::Result)
    };
    // A line that `%` escapes may stand in a gap, and may hold a brace.
    let runs_on_to = |place: usize| {
        place > 0 && is_wrapped(place - 1) && is_wrapped(place) && verbatim.gap_before(place).trim().is_empty()
    };
    for place in (first..events.len()).filter(|&place| is_wrapped(place)) {
        if !runs_on_to(place) {
            let opening = if place == first { "{after the end: " } else { "{" };
            correction.splices.push(Splice::insert(events[place].span().start, opening));
        }
        if !runs_on_to(place + 1) {
            correction.splices.push(Splice::insert(events[place].span().end, "}"));
        }
    }
    correction.set_move_count(record, verdict.plies);

    let unplayed: Vec<_> = record.moves().skip(verdict.plies).collect();
    let message = Message::new(keys::FIX_AFTER_END).with("count", unplayed.len()).with("first", echo(unplayed[0]));
    let why = match game.outcome().filter(|_| game.notes().ending.is_none()) {
        Some(outcome) => outcome.message.clone(),
        None => Message::new(keys::FIX_KINGS_IN_THE_CENTRE),
    };
    let change = Change::new(event.line(), ChangeKind::AfterEnd, game.spec().in_its_words(message.then(why)));
    correction.changes.push(Change { before: Some(unplayed.join(" ")), ..change });
}

/// The outcome that the record's result must be. Where the result and an ending disagree, either could be the false one,
/// so an ending only supplies a result that is missing.
fn proved_outcome<'g>(record: &Record, Audited { game, verdict, .. }: &'g Audited) -> Option<&'g Outcome> {
    let outcome =
        game.outcome().filter(|outcome| outcome.is_proved && WrittenResult::Score(outcome.result).is_standard())?;
    let is_on_the_board = game.notes().ending.is_none();
    let is_proved = match verdict.check {
        None => is_on_the_board || record.filled_tag(ENDING).is_some(),
        Some(check) => is_on_the_board && check != ResultCheck::Unverified,
    };
    is_proved.then_some(outcome)
}

/// It corrects the tag and the last word, as far as they differ from the outcome.
fn correct_result(record: &Record, outcome: &Outcome, correction: &mut Correction) {
    let (verbatim, true_result) = (&record.verbatim, outcome.result.id());
    let word = main_line(record.events()).map(|(_, event)| event).find(|event| event.kind == EventKind::Result);
    let (in_tag, in_word) = (record.filled_tag(RESULT).map(|tag| tag.value), word.map(|word| verbatim.text_of(word)));
    let is_true = |text: &str| WrittenResult::parse(text).and_then(WrittenResult::result) == Some(outcome.result);
    let [false_tag, false_word] = [in_tag, in_word].map(|text| text.filter(|text| !is_true(text)));
    let before = false_tag.or(false_word);
    if before.is_none() && in_tag.or(in_word).is_some() {
        return;
    }

    if in_tag.is_none_or(|text| !is_true(text)) {
        correction.set_tag(record, RESULT, true_result);
        add_any_missing_tag(record, true_result, correction);
    }
    let comment = before.map(|written| remark("result was", written) + " ").unwrap_or_default();
    let last = record.events().iter().rfind(|event| event.kind != EventKind::LineComment);
    match (word, last) {
        (Some(word), _) if false_word.is_some() => {
            correction.splices.push(Splice::new(word.span(), comment + true_result))
        }
        (Some(word), _) => correction.splices.push(Splice::insert(word.span().start, comment)),
        (None, Some(last)) => {
            let space = if last.kind == EventKind::Tag { line_end(&verbatim.text).repeat(2) } else { " ".into() };
            correction.splices.push(Splice::insert(last.span().end, [&space, &comment, true_result].concat()));
        }
        (None, None) => return,
    }

    let message = match before.filter(|text| WrittenResult::parse(text) != Some(WrittenResult::Open)) {
        Some(written) => Message::new(keys::FIX_RESULT_FALSE).with("before", echo(written)),
        None => Message::new(keys::FIX_RESULT_MISSING),
    };
    let message = message.with("after", true_result).then(outcome.message.clone());
    let line = word.or(last.copied()).map_or(record.line, Event::line);
    let (before, after) = (before.map(String::from), Some(true_result.into()));
    correction.changes.push(Change { before, after, ..Change::new(line, ChangeKind::Result, message) });
}

/// A game with tags gets a `Result` among them, after `Black` as in the roster.
fn add_any_missing_tag(record: &Record, result: &str, correction: &mut Correction) {
    let last_tag = || record.events().iter().copied().rfind(|event| event.kind == EventKind::Tag);
    if let Some(before) = tag_events(record, BLACK).next().or_else(last_tag).filter(|_| record.tag(RESULT).is_none()) {
        let tag = format!("{}[{RESULT} \"{result}\"]", line_end(record.text()));
        correction.splices.push(Splice::insert(before.span().end, tag));
    }
}

/// The line end that a text uses.
fn line_end(text: &str) -> &'static str {
    let from_the_first = text.find(['\r', '\n']).map_or("", |at| &text[at..]);
    ["\r\n", "\r"].into_iter().find(|end| from_the_first.starts_with(end)).unwrap_or("\n")
}
