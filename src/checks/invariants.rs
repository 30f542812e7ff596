//! What must hold for any input. The fuzz targets and the seeded property tests both run these.

use crate::game::{Game, Variant};
use crate::rules::{Played, Spec, Violation, rulebook};
use crate::text::{Lang, Message};

/// The first byte picks the variant, and the rest is the text.
pub(super) fn split(data: &[u8]) -> Option<(&'static Variant, &str)> {
    let (first, text) = data.split_first()?;
    Some((&Variant::all()[usize::from(*first) % Variant::all().len()], str::from_utf8(text).ok()?))
}

/// A new game under the same rules and options.
pub(crate) fn restart(game: &Game, position: Option<&str>) -> Game {
    Game::set_up(game.variant(), position, game.options().clone()).unwrap()
}

/// Checks that the message has all its arguments in every language. Fluent writes `{$name}` for one that is missing,
/// so `{$` may appear only if it came from the user's text.
pub(super) fn assert_can_be_formatted(spec: &Spec, message: &Message) {
    for lang in Lang::ALL {
        let text = spec.localizer(lang).format(message);
        assert_eq!(message.text(lang), text, "a message must know its variant's words");
        assert!(!text.is_empty() && (!text.contains("{$") || format!("{message:?}").contains("{$")), "{text}");
    }
}

/// A position is refused with reasons, or its canonical text reads back to itself.
pub fn position_text(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    match Game::set_up(variant, Some(text), variant.default_options()) {
        Ok(game) => reads_back(&game),
        Err(error) => {
            assert!(!error.0.is_empty());
            for (fault, _) in &error.0 {
                assert_can_be_formatted(variant.spec, fault);
            }
        }
    }
}

pub(super) fn reads_back(game: &Game) {
    let text = game.position();
    let again = restart(game, Some(&text));
    assert_eq!((again.position(), again.board()), (text.clone(), game.board()));
    #[cfg(feature = "server")]
    assert!(crate::render::text::state(game, &game.diagram(), Lang::Zh).contains(&text));
    if let Some(outcome) = game.outcome() {
        assert_can_be_formatted(game.spec(), &outcome.message);
    }
}

/// A position, then a move on each line. An illegal move must be explained. A legal one must read back
/// as the same move, both from its canonical form and from its notation.
pub fn move_text(data: &[u8]) {
    let Some((variant, text)) = split(data) else { return };
    let (position, moves) = text.split_once('\n').unwrap_or(("startpos", text));
    let start = |position| Game::set_up(variant, position, variant.default_options());
    let mut game = start(Some(position)).or_else(|_| start(None)).unwrap();
    for text in moves.lines() {
        play(&mut game, text);
    }
}

pub(super) fn play(game: &mut Game, text: &str) -> Option<Played> {
    let (before, mut record) = (game.position(), Played::blank());
    if let Err(violation) = game.make(text.into(), Some(&mut record)) {
        assert_eq!(game.position(), before);
        is_explained(game.spec(), &violation);
        return None;
    }
    for form in [record.canonical.to_string(), record.notation.clone()] {
        let (mut again, mut rewritten) = (restart(game, Some(&before)), Played::blank());
        again.make(form.as_str().into(), Some(&mut rewritten)).unwrap();
        assert_eq!((&rewritten.canonical, again.position()), (&record.canonical, game.position()));
    }
    reads_back(game);
    Some(record)
}

/// Every argument of the message is filled, and its rule has an entry.
pub(super) fn is_explained(spec: &Spec, violation: &Violation) {
    assert_can_be_formatted(spec, &violation.message);
    assert!(rulebook::entries(spec.rulebook).iter().any(|entry| entry.id == violation.rule), "{violation:?}");
}
