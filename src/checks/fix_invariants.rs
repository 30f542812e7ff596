//! What must hold when any file is fixed. The fuzz target and the seeded property tests both run these.

use encoding_rs::UTF_8;

use crate::budget::{Budget, Nodes};
use crate::game::Catalogue;
use crate::pgn::{Defaults, Extras, Fixer, Fixes, Keeps, Reader, Reading, Splicer, Strip, audit, portions};
use crate::text::Lang;

/// Searches are kept short. They are slow, and it is the fixing that is under test.
fn short_budget() -> Budget {
    let mut budget = Budget::unlimited();
    budget.nodes = Nodes::new(20_000, u64::MAX);
    budget
}

fn reading() -> Reading {
    Reading::new(Catalogue::built_in().specs(), 500)
}

/// A file after its fixes.
pub(super) struct Outcome {
    pub bytes: Vec<u8>,
    /// For each game that was written: whether it is called valid.
    pub valid: Vec<bool>,
    pub changes: usize,
    has_unreadable_games: bool,
}

/// Fixes a file as the command does, in portions of this size.
pub(super) fn fixed(file: &[u8], fixes: Fixes, buffer_bytes: usize) -> Outcome {
    let reading = Reading { keeps: Keeps::Bytes, buffer_bytes, ..reading() };
    let fixer =
        Fixer { defaults: Defaults::new(Catalogue::built_in(), None), reading, extras: Extras::default(), fixes };
    let (mut splicer, mut outcome) = (
        Splicer::new(fixes.normalize),
        Outcome { bytes: Vec::new(), valid: Vec::new(), changes: 0, has_unreadable_games: false },
    );
    for mut portion in portions(Reader::new(file, reading)) {
        let (source, mut patches) = (std::mem::take(&mut portion.source), Vec::new());
        for record in portion {
            let fixed = fixer
                .fix(record.unwrap(), None, &mut Nodes::new(u64::MAX, u64::MAX), &mut short_budget())
                .ok()
                .unwrap();
            assert!(
                fixed.changes.iter().all(|change| Lang::ALL.iter().all(|&lang| !change.message.text(lang).is_empty()))
            );
            outcome.valid.extend((!fixed.is_dropped).then(|| fixed.is_valid()));
            outcome.has_unreadable_games |= fixed.audited.is_err();
            outcome.changes += fixed.changes.len();
            patches.push(fixed.patch);
        }
        splicer.write(source, &patches, &mut outcome.bytes);
    }
    outcome
}

/// The first byte chooses the fixes, and the rest is the file.
pub fn fix_file(data: &[u8]) {
    let Some((flags, file)) = data.split_first() else { return };
    let [comments, clocks, nags, variations, normalize, repair, ..] =
        std::array::from_fn::<_, 8, _>(|bit| flags >> bit & 1 == 1);
    fixes_hold(
        file,
        Fixes { repair, drop_invalid: false, normalize, strip: Strip { comments, clocks, nags, variations } },
    );
}

/// Nothing changes unreported, the size of the portions does not matter, what is called valid audits as valid, and a second fix
/// changes nothing.
pub(super) fn fixes_hold(file: &[u8], fixes: Fixes) -> Outcome {
    let once = fixed(file, fixes, 4096);
    let shown = || format!("{fixes:?}\n{}\n{}", file.escape_ascii(), once.bytes.escape_ascii());
    if once.changes == 0 && !once.valid.is_empty() && !fixes.normalize && fixes.strip == Strip::default() {
        assert!(once.bytes == file, "{}", shown());
    }
    assert!(fixed(file, fixes, 64).bytes == once.bytes, "{}", shown());
    // Where the encoding is a guess, other text may be guessed otherwise.
    let is_utf8 = |bytes| UTF_8.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    if !is_utf8(file) && !is_utf8(&once.bytes) {
        return once;
    }
    let defaults = Defaults::new(Catalogue::built_in(), None);
    let is_valid = |record| {
        let audited = audit(&record, &defaults, Extras::default(), &mut short_budget()).unwrap();
        audited.is_ok_and(|audited| audited.verdict.is_valid())
    };
    let audited: Vec<_> = Reader::new(&once.bytes[..], reading()).map(Result::unwrap).map(is_valid).collect();
    // Text that is no game may be cut into other records once its neighbours are written anew.
    if fixes.normalize && once.has_unreadable_games {
        let count = |valid: &[bool]| valid.iter().filter(|&&is_valid| is_valid).count();
        assert!(count(&audited) >= count(&once.valid), "{}", shown());
        return once;
    }
    assert_eq!(audited, once.valid, "{}", shown());
    let twice = fixed(&once.bytes, fixes, 4096).bytes;
    assert!(twice == once.bytes, "{}\n{}", shown(), twice.escape_ascii());
    once
}
