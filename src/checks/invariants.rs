//! What must hold for any input. The fuzz targets and the seeded property tests both run these.

use crate::budget::{Budget, Nodes};
use crate::game::{Account, Game, GameResult, Observer, OutsideEnding, Variant, WrittenResult, replay};
use crate::pgn::{Audited, Defaults, Extras, PgnError, Reader, Reading, Record, Scoresheet, audit, portions};
use crate::render;
use crate::rules::{MoveRecord, Spec, Violation, rulebook};
use crate::text::{Lang, Message};

/// The first byte picks the game.
fn split(data: &[u8]) -> Option<(&'static Variant, &str)> {
    let (first, text) = data.split_first()?;
    Some((&Variant::all()[usize::from(*first) % Variant::all().len()], str::from_utf8(text).ok()?))
}

/// A new game under the same rules and options.
pub(crate) fn restart(game: &dyn Game, position: Option<&str>) -> Box<dyn Game> {
    Variant::find(game.spec().id).unwrap().start(position, game.options().clone()).unwrap()
}

/// Fluent writes `{$name}` for an argument that is missing. Only a user's text could hold that too.
fn can_be_said(spec: &Spec, message: &Message) {
    for lang in Lang::ALL {
        let text = spec.localizer(lang).format(message);
        assert!(!text.is_empty() && (!text.contains("{$") || format!("{message:?}").contains("{$")), "{text}");
    }
}

/// A position is refused with reasons, or its canonical text reads back to itself.
pub fn position_text(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    match variant.start(Some(text), variant.default_options()) {
        Ok(game) => reads_back(&*game),
        Err(error) => {
            assert!(!error.0.is_empty());
            error.0.iter().for_each(|fault| can_be_said(variant.spec, fault));
        }
    }
}

pub(super) fn reads_back(game: &dyn Game) {
    let text = game.position();
    let again = restart(game, Some(&text));
    assert_eq!((again.position(), again.grid()), (text.clone(), game.grid()));
    assert!(render::text::state(game, &game.scene(), Lang::Zh).contains(&text));
    if let Some(outcome) = game.outcome() {
        can_be_said(game.spec(), &game.explain(outcome));
    }
}

/// A position, then a move on each line. A move is explained, or both its written forms mean it.
pub fn move_text(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    let (position, moves) = text.split_once('\n').unwrap_or(("startpos", text));
    let start = |position| variant.start(position, variant.default_options());
    let mut game = start(Some(position)).or_else(|_| start(None)).unwrap();
    for text in moves.lines() {
        play(&mut *game, text);
    }
}

pub(super) fn play(game: &mut dyn Game, text: &str) -> Option<MoveRecord> {
    let (before, mut record) = (game.position(), MoveRecord::default());
    if let Err(violation) = game.play(text, Some(&mut record)) {
        assert_eq!(game.position(), before);
        is_explained(game.spec(), &violation);
        return None;
    }
    for form in [&record.canonical, &record.notation] {
        let (mut again, mut rewritten) = (restart(game, Some(&before)), MoveRecord::default());
        again.play(form, Some(&mut rewritten)).unwrap();
        assert_eq!((&rewritten.canonical, again.position()), (&record.canonical, game.position()));
    }
    reads_back(game);
    Some(record)
}

/// Every argument of the message is filled, and its rule has an entry.
pub(super) fn is_explained(spec: &Spec, violation: &Violation) {
    can_be_said(spec, &violation.message(spec));
    assert!(rulebook::entries(spec.rulebook).iter().any(|entry| entry.id == violation.rule()), "{violation:?}");
}

fn audited(record: &Record, defaults: &Defaults) -> Result<Audited, PgnError> {
    // A long search finds nothing about the reader.
    let mut budget = Budget::unlimited();
    budget.nodes = Nodes::new(20_000, u64::MAX);
    audit(record, defaults, Extras { claims: true, late_moves: false }, &mut budget).unwrap()
}

/// Portions give what one reader gives, also if they skip comments as `audit` does. Returns how many there were.
pub(super) fn reads_the_same_in_portions(file: &[u8], buffer_bytes: usize) -> usize {
    let in_one_go = Reading { keeps_comments: true, ..Reading::up_to(500) };
    let [count, _] = [true, false].map(|keeps_comments| {
        let describe = |record: std::io::Result<Record>| describe(&record.unwrap(), keeps_comments);
        let reading = Reading { buffer_bytes, keeps_comments, ..in_one_go };
        let in_portions: Vec<_> = portions(Reader::new(file, reading)).collect();
        let count = in_portions.len();
        let records: Vec<_> = in_portions.into_iter().flatten().map(describe).collect();
        assert_eq!(records, Reader::new(file, in_one_go).map(describe).collect::<Vec<_>>(), "{}", file.escape_ascii());
        count
    });
    count
}

fn describe(record: &Record, with_comments: bool) -> String {
    let comments = record.comments().map(|comment| comment.filter(|_| with_comments));
    let (tags, moves): (Vec<_>, Vec<_>) = (record.tags().collect(), record.moves().zip(comments).collect());
    let (result, error) = (record.result.map(|(_, line)| line), record.error.as_ref().map(|e| e.message(Lang::En)));
    format!("{} {tags:?} {moves:?} {:?} {result:?} {error:?} {}", record.line, record.numbering, record.is_latin1)
}

/// Each game of a file has an error with a line, or is written out and read back to the same verdict.
pub fn pgn_file(data: &[u8]) {
    let Some((first, file)) = data.split_first() else { return };
    reads_the_same_in_portions(file, 16 << (first / 32));
    let defaults = Defaults::new(Variant::all().get(usize::from(*first) % (Variant::all().len() + 1)));
    let reading = Reading { keeps_comments: true, keeps_variations: true, ..Reading::up_to(500) };
    for record in Reader::new(file, reading).map(Result::unwrap) {
        match audited(&record, &defaults) {
            Err(error) => {
                let messages = Lang::ALL.map(|lang| error.message(lang));
                assert!(error.line >= 1 && record.line >= 1, "{messages:?}");
            }
            Ok(Audited { game, verdict, .. }) => {
                assert!(verdict.bad_move.is_some() || game.outcome().is_some() || verdict.plies == record.move_count);
                let warnings = game.warnings().iter().map(|warning| warning.message.clone());
                warnings.chain(verdict.doubt(&*game)).for_each(|message| can_be_said(game.spec(), &message));
                let start = restart(&*game, record.tag("FEN").map(|tag| tag.value));
                let event = record.tag("Event").map_or("?", |tag| tag.value);
                let moves: Vec<_> = record.moves().take(verdict.plies).collect();
                let ending = verdict.ending.filter(|_| verdict.bad_move.is_none());
                assert_eq!(survives_pgn(start, &moves, verdict.claimed, ending, event).position(), game.position());
            }
        }
    }
}

/// Replays legal moves, writes them, reads them back and compares. Returns the game as it ended.
pub(super) fn survives_pgn(
    mut game: Box<dyn Game>,
    moves: &[&str],
    result: WrittenResult,
    ending: Option<OutsideEnding>,
    event: &str,
) -> Box<dyn Game> {
    let (mut scoresheet, mut notations) = (Scoresheet::new(&*game), Vec::new());
    let see = &mut |record: &MoveRecord, _: &dyn Game| {
        scoresheet.add(&record.notation, Some(event).filter(|_| notations.len() % 3 == 1));
        notations.push(record.notation.clone());
    };
    let budget = &mut Budget::unlimited();
    let account = Account { result, ending, ..Account::default() };
    let verdict = replay(
        &mut *game,
        moves.iter().copied().map(Into::into),
        account,
        Some(Observer { record: &mut MoveRecord::default(), see }),
        budget,
    )
    .unwrap();
    let pgn = scoresheet.finish(&*game, &verdict, &[("Event".into(), event.into())]);

    let records: Vec<_> = Reader::new(pgn.as_bytes(), Reading::up_to(usize::MAX)).map(Result::unwrap).collect();
    assert_eq!(records.len(), 1, "{pgn}");
    assert_eq!(records[0].tag("Event").unwrap().value, event);
    assert_eq!(records[0].moves().collect::<Vec<_>>(), notations);
    let back = audit(&records[0], &Defaults::new(None), Extras::default(), budget).unwrap();
    let back = back.unwrap_or_else(|error| panic!("{}", error.message(Lang::En)));
    assert_eq!((back.verdict.plies, back.verdict.is_valid()), (moves.len(), verdict.is_valid()), "{pgn}");
    // An unverified double forfeit has no word in PGN.
    let is_written = result != WrittenResult::Open && result.result() != Some(GameResult::DoubleForfeit);
    assert!(!is_written || back.verdict.check == verdict.check, "{pgn}");
    assert_eq!(back.game.outcome(), game.outcome(), "{pgn}");
    assert_eq!((back.game.position(), back.game.options()), (game.position(), game.options()));
    game
}
