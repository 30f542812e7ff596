//! Which game a record is of, when it has no `Variant` tag and no default is given.

use super::read::record::Record;
use super::tags::{EVENT, FEN, LINK, SITE};
use crate::budget::{Budget, Interrupted};
use crate::game::{Catalogue, Game, Variant};
use crate::notation::letters::Letters;
use crate::rules::Spec;

/// Tags that only chess has: its openings, and its federations' ratings, titles and ids.
#[rustfmt::skip]
const CHESS_TAGS: [&str; 11] = [
    "ECO", "Opening", "NIC", "WhiteElo", "BlackElo", "WhiteTitle", "BlackTitle",
    "WhiteFideId", "BlackFideId", "WhiteUSCF", "BlackUSCF",
];
/// The tags that say where a game was played.
const VENUE_TAGS: [&str; 3] = [EVENT, SITE, LINK];

/// The game that PGN assumes, unless the record's start can only be another's.
pub fn variant(record: &Record, catalogue: &'static Catalogue) -> &'static Variant {
    catalogue.assumed_for(record.filled_tag(FEN).map(|tag| tag.value))
}

/// Whether the tags show that the game is chess, and give no sign of a game that could pass for it.
pub fn is_plainly_chess(record: &Record, catalogue: &Catalogue) -> bool {
    let venues = VENUE_TAGS.iter().filter_map(|name| record.tag(name));
    let venue: String = venues.flat_map(|tag| [tag.value, " "]).collect::<String>().to_ascii_lowercase();
    let names_another_game = venue.contains("warfare")
        || look_alikes(catalogue).any(|variant| variant.names().any(|name| venue.contains(name)));
    let has_chess_tag = || {
        let mut tags = CHESS_TAGS.iter().filter_map(|name| record.tag(name));
        tags.any(|tag| tag.value.contains(char::is_alphanumeric))
    };
    !names_another_game && (venue.contains("chess") || venue.contains("fide") || has_chess_tag())
}

/// Another game in which all the record's moves are legal.
pub fn other_reading(
    record: &Record,
    catalogue: &'static Catalogue,
    letters: Option<Letters>,
    budget: &mut Budget,
) -> Result<Option<&'static Spec>, Interrupted> {
    for variant in look_alikes(catalogue) {
        let Ok(mut game) =
            Game::set_up(variant, record.filled_tag(FEN).map(|tag| tag.value), variant.default_options())
        else {
            continue;
        };
        game.use_letters(letters);
        if game.play_until_refused(&mut record.moves().map(Into::into), None, budget)?.is_none() {
            return Ok(Some(variant.spec));
        }
    }
    Ok(None)
}

fn look_alikes(catalogue: &Catalogue) -> impl Iterator<Item = &Variant> {
    catalogue.bases().iter().filter(|variant| variant.spec.pgn.passes_for_untagged)
}
