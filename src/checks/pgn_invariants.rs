//! What must hold for any PGN file. The fuzz target and the seeded property tests both run these.

use super::invariants::{assert_can_be_formatted, restart};
use crate::arbiter::{RecordedEnd, judge_record};
use crate::budget::{Budget, Nodes};
use crate::game::{Catalogue, Game, GameResult, Observer, StatedEnding, Variant, WrittenResult};
use crate::pgn::{
    Audited, Defaults, Extras, Keeps, PgnError, Reader, Reading, Record, Replayed, Scoresheet, UserTags, audit,
    portions, read_back,
};
use crate::rules::Played;
use crate::text::Lang;

fn audited(record: &Record, defaults: &Defaults) -> Result<Audited, PgnError> {
    // Keep searches short. They are slow, and it is the reader that is under test.
    let mut budget = Budget::unlimited();
    budget.nodes = Nodes::new(20_000, u64::MAX);
    audit(record, defaults, Extras { claims: true, variations: true, ..Extras::default() }, &mut budget).unwrap()
}

/// Checks that reading a file in portions gives the same records as reading it whole, both with their text and without.
/// Returns the number of portions.
pub(super) fn reads_the_same_in_portions(file: &[u8], buffer_bytes: usize) -> usize {
    let in_one_go = Reading { keeps: Keeps::Text, ..Reading::new(Catalogue::built_in().specs(), 500) };
    let [count, _] = [Keeps::Text, Keeps::Moves].map(|keeps| {
        let describe = |record: std::io::Result<Record>| describe(&record.unwrap(), keeps);
        let reading = Reading { buffer_bytes, keeps, ..in_one_go };
        let in_portions: Vec<_> = portions(Reader::new(file, reading)).collect();
        let count = in_portions.len();
        let records: Vec<_> = in_portions.into_iter().flatten().map(describe).collect();
        assert_eq!(records, Reader::new(file, in_one_go).map(describe).collect::<Vec<_>>(), "{}", file.escape_ascii());
        count
    });
    count
}

fn describe(record: &Record, keeps: Keeps) -> String {
    let verbatim = Some(&record.verbatim).filter(|_| keeps == Keeps::Text);
    let (tags, moves): (Vec<_>, Vec<_>) = (record.tags().collect(), record.moves().collect());
    let (result, error) = (record.result.map(|(_, line)| line), record.error.as_ref().map(|e| e.text(Lang::En)));
    format!(
        "{} {tags:?} {moves:?} {:?} {result:?} {error:?} {:?} {verbatim:?}",
        record.line, record.numbering, record.guessed_encoding
    )
}

/// Each game of a file has an error with a line, or is written out and read back to the same verdict.
pub fn pgn_file(data: &[u8]) {
    let Some((first, file)) = data.split_first() else { return };
    reads_the_same_in_portions(file, 16 << (first / 32));
    let defaults =
        Defaults::new(Catalogue::built_in(), Variant::all().get(usize::from(*first) % (Variant::all().len() + 1)));
    let reading = Reading { judges_variations: true, ..Reading::new(Catalogue::built_in().specs(), 500) };
    for record in Reader::new(file, reading).map(Result::unwrap) {
        match audited(&record, &defaults) {
            Err(error) => {
                let messages = Lang::ALL.map(|lang| error.text(lang));
                assert!(error.line >= 1 && record.line >= 1, "{messages:?}");
            }
            Ok(Audited { game, verdict, .. }) => {
                assert!(verdict.bad_move.is_some() || game.outcome().is_some() || verdict.plies == record.move_count);
                let warnings = game.warnings().iter().map(|warning| warning.message.clone());
                for message in warnings.chain(verdict.why_not_confirmed(&game)) {
                    assert_can_be_formatted(game.spec(), &message);
                }
                let start = restart(&game, record.tag("FEN").map(|tag| tag.value));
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
    mut game: Game,
    moves: &[&str],
    result: WrittenResult,
    ending: Option<StatedEnding>,
    event: &str,
) -> Game {
    let mut notations = Vec::new();
    let see = &mut |record: &Played, _: &Game| notations.push(record.notation.clone());
    let budget = &mut Budget::unlimited();
    let end = RecordedEnd { result, ending, ..RecordedEnd::default() };
    let verdict = judge_record(
        &mut game,
        moves.iter().copied().map(Into::into),
        end,
        Some(Observer { record: &mut Played::blank(), see }),
        budget,
    )
    .unwrap();
    let comments = (0..moves.len()).map(|ply| (ply % 3 == 1).then(|| event.into())).collect();
    let scoresheet =
        Scoresheet::of_replay(&game, Replayed { record: None, comments, unplayed: Vec::new() }, budget).unwrap();
    let pgn = scoresheet.finish(&game, &verdict, &UserTags(vec![("Event".into(), event.into())]));

    let records: Vec<_> = Reader::new(pgn.as_bytes(), Reading::new(Catalogue::built_in().specs(), usize::MAX))
        .map(Result::unwrap)
        .collect();
    assert_eq!(records.len(), 1, "{pgn}");
    assert_eq!(records[0].tag("Event").unwrap().value, event);
    assert_eq!(records[0].moves().collect::<Vec<_>>(), notations);
    let back = audit(&records[0], &Defaults::new(Catalogue::built_in(), None), Extras::default(), budget).unwrap();
    let mut back = back.unwrap_or_else(|error| panic!("{}", error.text(Lang::En)));
    assert_eq!((back.verdict.plies, back.verdict.is_valid()), (moves.len(), verdict.is_valid()), "{pgn}");
    // An unverified double forfeit has no word in PGN.
    let is_written = result != WrittenResult::Open && result.result() != Some(GameResult::DoubleForfeit);
    assert!(!is_written || back.verdict.check == verdict.check, "{pgn}");
    assert_eq!(back.game.outcome(), game.outcome(), "{pgn}");
    read_back(&records[0], &mut back.game);
    assert_eq!((back.game.position(), back.game.options()), (game.position(), game.options()));
    game
}
