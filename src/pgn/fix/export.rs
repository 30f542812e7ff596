//! Writes a record anew, in PGN's export format.

use std::borrow::Cow;

use crate::arbiter::Verdict;
use crate::budget::{Budget, Interrupted};
use crate::game::Game;
use crate::notation::typeset::plain_characters;
use crate::pgn::audit::Audited;
use crate::pgn::items::{Item, main_line};
use crate::pgn::movetext::Movetext;
use crate::pgn::read::record::Record;
use crate::pgn::read::words::{self, SPACES};
use crate::pgn::tags::{self, FEN, OPTIONS, RESULT, SET_UP, VARIANT};
use crate::pgn::variations;

/// The work of writing this many bytes is one unit.
const BYTES_PER_UNIT: usize = 4;

/// The record's whole text. What is no part of the game, such as a title, is kept on lines that `%` escapes.
pub fn export(
    record: &Record,
    Audited { game, verdict, .. }: &Audited,
    budget: &mut Budget,
) -> Result<String, Interrupted> {
    let (verbatim, count) = (&record.verbatim, record.events().len());
    budget.spend((verbatim.text.len() / BYTES_PER_UNIT) as u64)?;
    let mut text = String::with_capacity(verbatim.text.len() * 9 / 8 + 256);
    escape(verbatim.gap_before(0), &mut text);

    let own = own_tags(record, game, verdict);
    let others =
        record.tags().filter(|tag| own.iter().all(|(name, _)| *name != tag.name)).map(|tag| (tag.name, tag.value));
    tags::write_all(others.chain(own.iter().map(|(name, value)| (*name, &**value))).collect(), &mut text);

    let (mut items, mut movetext) = (record.items(), Movetext::after(text, game.position_at(0)));
    variations::play(&mut items, game, budget)?;
    let (mut plies, mut notation) = (0..game.plies(), String::new());
    for (is_on_main_line, item) in main_line(&items) {
        match item {
            Item::Move { .. } if is_on_main_line && let Some(ply) = plies.next() => {
                notation.clear();
                game.write_notation(ply, &mut notation);
                movetext.add_move(&notation);
            }
            &Item::Move { ref text, line } if is_on_main_line => {
                movetext.add(&Item::Move { text: game.in_english(text).into(), line })
            }
            // Beside a bad move, it may stand for one that could not be read.
            Item::Blank if !is_on_main_line || verdict.bad_move.is_none() => movetext.add(&Item::Nag(2)),
            _ => movetext.add(item),
        }
    }
    let mut text = movetext.finish(if verdict.claimed.is_standard() { verdict.claimed.id() } else { "*" });
    // No text fits in a gap of one byte between two events.
    let gaps = record.events().windows(2).map(|pair| pair[0].span().end..pair[1].span().start);
    gaps.filter(|gap| gap.len() > 1).for_each(|gap| escape(&verbatim.text[gap], &mut text));
    escape(verbatim.gap_before(count), &mut text);
    Ok(text)
}

/// Writes text that is no part of a game, on lines that `%` escapes.
pub fn escape(gap: &str, out: &mut String) {
    if gap.len() == words::padding(gap) {
        return;
    }
    for line in gap.split(['\n', '\r']).map(|line| tags::on_a_line(SPACES.skip(line))) {
        let line = line.trim();
        if !line.is_empty() && words::fence(line) != Some(line.len()) {
            out.extend([if line.starts_with('%') { "" } else { "% " }, line, "\n"]);
        }
    }
}

/// The tags that are written otherwise than they were read, or that are added so that the game reads the same anywhere.
fn own_tags<'r>(record: &'r Record, game: &Game, verdict: &Verdict) -> Vec<(&'static str, Cow<'r, str>)> {
    let (variant, mut own) = (game.variant(), Vec::new());
    // Two scores are only spelt anew. Any other value, such as `+/-` or `?`, tells other programs something else, and stays.
    if record.tag(RESULT).is_none_or(|tag| {
        plain_characters(tag.value).split(['-', ':']).filter(|side| side.contains(char::is_numeric)).count() == 2
    }) {
        own.push((RESULT, verdict.claimed.written().into()));
    }
    if variant.base().is_some() || record.filled_tag(VARIANT).is_none() && variant.spec.pgn.variant_tag.is_some() {
        own.push((VARIANT, variant.spec.pgn.variant_tag.unwrap_or("Standard").into()));
    }
    let fen = record.filled_tag(FEN);
    // A games file may give the variant another start. A game that does not fit ours may well be waiting for that.
    let fits_our_start = variant.spec.pgn.always_fen && verdict.bad_move.is_none();
    if fen.is_some() || variant.has_house_start() || fits_our_start {
        own.push((SET_UP, "1".into()));
        if fen.is_none_or(|fen| fen.value.split(' ').count() < 6) {
            own.push((FEN, game.position_at(0).text().into()));
        }
    }
    let of_the_house = variant.default_options();
    if of_the_house.given().next().is_some() {
        let tagged = record.filled_tag(OPTIONS).map_or("", |tag| tag.value);
        let is_tagged = |name| tagged.split_whitespace().any(|pair| pair.split('=').next() == Some(name));
        let wanted = game
            .options()
            .given()
            .filter(|&(name, _)| is_tagged(name) || of_the_house.given().any(|(own, _)| own == name));
        own.push((OPTIONS, wanted.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ").into()));
    }
    own
}
