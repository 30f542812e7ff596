//! Text that may hold several placements, as electronic boards store a game.

use super::breaks::Breaks;

/// What stands between the boards of a list, or between the fields of position text.
pub static SEPARATORS: Breaks = Breaks::new(b",;|_+", &['，', '；', '\u{feff}']);

/// The words of the text, each with whether it is meant as a placement.
pub fn words(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split('"').enumerate().flat_map(|(index, part)| {
        // Between quotes, EPD has results and dates, such as "1/2-1/2".
        let other_slashes = if index % 2 == 0 { 0 } else { 2 };
        let is_placement =
            move |word: &str| word.matches('/').nth(other_slashes).is_some() || word.eq_ignore_ascii_case("startpos");
        SEPARATORS.words(part).map(move |word| (word, is_placement(word)))
    })
}

pub fn has_several_boards(text: &str) -> bool {
    words(text).filter(|&(_, is_placement)| is_placement).nth(1).is_some()
}
