//! What every variant's folder must have.

use std::collections::BTreeSet;

use crate::game::Variant;
use crate::rules::rulebook::{self, Topic};
use crate::rules::{Reason, Spec, reasons};
use crate::text::Lang;

/// `own_reasons` are those that the variant declares, and `tests` is the source of its rule tests.
pub fn assert_complete(variant: &str, own_reasons: &[Reason], tests: &str) {
    let spec = Variant::find(variant).unwrap().spec;
    let (localizer, entries) = (spec.localizer(Lang::En), rulebook::entries(spec.rulebook));
    assert_eq!(localizer.format(&Spec::name()), spec.names[0]);
    assert!(spec.names.contains(&&*spec.localizer(Lang::Zh).format(&Spec::name())));
    for reason in own_reasons.iter().chain(reasons::ALL) {
        assert!(localizer.has(reason.0), "{reason:?} has no message");
    }
    for reason in own_reasons.iter().filter(|reason| reason.rule() != "position") {
        assert!(entries.iter().any(|entry| entry.id == reason.rule()), "{reason:?} has no entry");
    }
    for entry in &entries {
        let name = format!("{}_{}", <&str>::from(entry.topic), entry.id.replace('-', "_"));
        // The endings from outside and the general entries are tested together, in every variant.
        let is_shared = [Topic::Ending, Topic::General].contains(&entry.topic)
            && rulebook::EVERY_VARIANT.iter().any(|shared| shared.id == entry.id);
        assert!(is_shared || tests.contains(&format!("fn {name}()")), "there is no test {name}");
        assert!(entry.topic != Topic::Ending || localizer.has(&format!("term-{}", entry.id)), "{name} has no term");
    }
    assert_eq!(entries.iter().map(|entry| entry.id).collect::<BTreeSet<_>>().len(), entries.len());
    let letters: BTreeSet<_> = spec.dialect.letters.iter().collect();
    assert_eq!(spec.pieces.iter().map(|piece| &piece.kind).collect::<BTreeSet<_>>(), letters);
    assert_eq!(spec.pieces.iter().map(|piece| piece.outline).collect::<BTreeSet<_>>().len(), letters.len());
    for piece in spec.pieces {
        // A spelling that held another piece's would be read as that piece.
        for spelling in piece.spellings {
            assert_eq!(spec.with_letters(spelling), piece.kind.letter().to_string());
        }
    }
}
