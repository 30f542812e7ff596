//! Why a draw cannot be claimed: how far the counts are from a claim, and what set look-alike positions apart.

use crate::game::Game;
use crate::notation::Setup;
use crate::rules::{Spec, options, read_setup};
use crate::text::{Key, Message, keys};

/// How many look-alike positions are explained. The rest are only counted.
const MAX_EXPLAINED: usize = 4;

pub(super) fn shortfall(game: &Game) -> Message {
    let short_of = |[key, off]: [Key; 2], count: u32, option| match game.options().get(option) {
        0 => Message::new(off),
        needed => Message::new(key).with("count", count).with("needed", needed),
    };
    let mut message = short_of(
        [keys::SHORT_OF_REPETITION, keys::SHORT_OF_REPETITION_OFF],
        game.repetitions(),
        &options::CLAIM_REPETITION,
    );
    let look_alikes = game.look_alikes();
    if !look_alikes.is_empty() {
        let boards = look_alikes.len() + game.repetitions() as usize;
        message = message.then(Message::new(keys::SAME_BOARD).with("count", boards));
        let present = game.position();
        for &ply in look_alikes.iter().take(MAX_EXPLAINED) {
            for sentence in differences(&game.position_at(ply).text(), &present, game.spec()) {
                message = message.then(sentence);
            }
        }
    }
    message.then(short_of(
        [keys::SHORT_OF_LIMIT, keys::SHORT_OF_LIMIT_OFF],
        game.current_position().halfmove_clock(),
        &options::CLAIM_LIMIT,
    ))
}

/// A sentence for each fact in which two positions with the same placement differ.
fn differences(earlier: &str, present: &str, spec: &Spec) -> Vec<Message> {
    let [then, now] = [earlier, present].map(|text| read_setup(text, spec).expect("a game reads what it writes"));
    let at_that_move = |key| Message::new(key).with("side", then.turn).with("number", then.counters.move_number);
    if then.turn != now.turn {
        return vec![at_that_move(keys::SAME_BOARD_SIDE).with("enemy", now.turn)];
    }
    let facts = |setup: &Setup| {
        let en_passant = setup.en_passant.map(|square| square.to_string()).unwrap_or_default();
        let mut facts = vec![("castling", setup.castling.to_owned()), ("en-passant", en_passant)];
        facts.extend(spec.tags.iter().map(|&tag| (tag, setup.tag(tag).unwrap_or_default().to_owned())));
        facts
    };
    let value = |text: String| if text.is_empty() { Message::new(keys::NONE) } else { Message::verbatim(text) };
    let mut sentences = Vec::new();
    for ((fact, then), (_, now)) in facts(&then).into_iter().zip(facts(&now)) {
        if then != now {
            let what = match fact {
                "castling" => Message::new(keys::SAME_BOARD_CASTLING),
                "en-passant" => Message::new(keys::SAME_BOARD_EN_PASSANT),
                tag => Message::new(keys::SAME_BOARD_TAG).with("tag", Message::term(tag)),
            };
            let sentence = at_that_move(keys::SAME_BOARD_FACT).with("what", what);
            sentences.push(sentence.with("then", value(then)).with("now", value(now)));
        }
    }
    sentences
}
