//! Why a draw cannot be claimed: how far the counts are from a claim, and what set look-alike positions apart.

use super::any_game::Game;
use crate::board::Setup;
use crate::rules::{Spec, options, read_setup};
use crate::text::Message;

/// How many look-alike positions are explained. The rest are only counted.
const MAX_EXPLAINED: usize = 4;

pub(super) fn shortfall(game: &dyn Game) -> Message {
    let short_of = |key, count: u32, option| match game.options().get(option) {
        0 => Message::new([key, ".off"].concat()),
        needed => Message::new(key).with("count", count).with("needed", needed),
    };
    let mut message = short_of("short-of-repetition", game.repetitions(), &options::CLAIM_REPETITION);
    let look_alikes = game.look_alikes();
    if !look_alikes.is_empty() {
        let boards = look_alikes.len() + game.repetitions() as usize;
        message = message.then(Message::new("same-board").with("count", boards));
        let present = game.board().position();
        for earlier in look_alikes.iter().take(MAX_EXPLAINED) {
            message = differences(earlier, &present, game.spec()).into_iter().fold(message, Message::then);
        }
    }
    message.then(short_of("short-of-limit", game.board().counters().clock, &options::CLAIM_LIMIT))
}

/// A sentence for each fact in which two positions with the same placement differ.
fn differences(earlier: &str, present: &str, spec: &Spec) -> Vec<Message> {
    let [then, now] = [earlier, present].map(|text| read_setup(text, spec).expect("a game reads what it writes"));
    let at_that_move = |key| Message::new(key).with("side", then.turn).with("number", then.counters.move_number);
    if then.turn != now.turn {
        return vec![at_that_move("same-board.side").with("enemy", now.turn)];
    }
    let facts = |setup: &Setup| {
        let en_passant = setup.en_passant.map(|square| square.to_string()).unwrap_or_default();
        let mut facts = vec![("castling", setup.castling.to_owned()), ("en-passant", en_passant)];
        facts.extend(spec.tags.iter().map(|&tag| (tag, setup.tag(tag).unwrap_or_default().to_owned())));
        facts
    };
    let value = |text: String| if text.is_empty() { Message::new("none") } else { Message::verbatim(text) };
    let mut sentences = Vec::new();
    for ((fact, then), (_, now)) in facts(&then).into_iter().zip(facts(&now)) {
        if then != now {
            let what = match fact {
                "castling" | "en-passant" => Message::new(["same-board.", fact].concat()),
                tag => Message::new("same-board.tag").with("tag", Message::term(tag)),
            };
            let sentence = at_that_move("same-board.fact").with("what", what);
            sentences.push(sentence.with("then", value(then)).with("now", value(now)));
        }
    }
    sentences
}
