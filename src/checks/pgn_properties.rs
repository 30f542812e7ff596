//! Seeded property tests of writing and reading PGN.

use std::collections::BTreeSet;

use super::pgn_invariants::{reads_the_same_in_portions, survives_pgn};
use super::random::{Dice, for_every_variant, play_out, reopen};
use crate::board::Color;
use crate::game::{Ending, GameResult, StatedEnding, WrittenResult};

#[test]
fn random_games_and_their_endings_read_back_from_pgn_under_any_options() {
    let reasons = std::cell::RefCell::new(BTreeSet::new());
    for_every_variant(200, |mut game, dice| {
        let (start, mut moves, plies) = (reopen(&game), Vec::new(), dice.below(50));
        play_out(&mut game, dice, plies, |game, turn| {
            game.make(turn.into(), None).unwrap();
            moves.push(turn.to_string());
        });
        let side = dice.pick(&Color::BOTH);
        let result = dice.pick(&[GameResult::Draw, GameResult::Win(side)]);
        let claim = dice.pick(&[WrittenResult::Open, WrittenResult::Score(result), WrittenResult::Split(side)]);
        // An ending is most delicate where the other side cannot win.
        let is_hopeless = |side: &Color| game.current_position().lacks_material(*side).is_some();
        let by = Color::BOTH.into_iter().find(is_hopeless).map_or(dice.pick(&Color::BOTH), |hopeless| !hopeless);
        let endings = [
            Ending::Resignation { by },
            Ending::Forfeit { by },
            Ending::NoShow { by },
            Ending::Agreement,
            Ending::Timeout { by },
            Ending::IllegalMove { by, tried: None },
            Ending::DrawClaim,
            Ending::DoubleForfeit,
            Ending::Adjudication { result },
            Ending::Disconnect { by },
            Ending::Abort,
        ];
        let reason = dice.pick(&[None, Some("1-0 \"] {phone}: \\ 手机".into())]);
        let ending =
            Some(StatedEnding { reason, ..dice.pick(&endings).into() }.on_record()).filter(|_| dice.below(8) > 0);
        let event = dice.pick(&["Open", "\"] [Result \"0-1", "C:\\", "{ 1-0 ; 锦标赛 “A”]"]);
        let moves: Vec<_> = moves.iter().map(String::as_str).collect();
        let back = survives_pgn(start, &moves, claim, ending, event);
        assert_eq!(back.position(), game.position());
        reasons
            .borrow_mut()
            .extend(back.outcome().map(|outcome| (outcome.reason.id(), outcome.result == GameResult::Draw)));
    });
    let drawn = ["resignation", "illegal-move", "adjudication"].map(|reason| (reason, true));
    let lost = ["timeout", "double-forfeit"].map(|reason| (reason, false));
    for reason in drawn.iter().chain(&lost) {
        assert!(reasons.borrow().contains(reason), "no game ended by {reason:?}: {reasons:?}");
    }
}

#[test]
fn a_file_reads_the_same_in_portions_however_it_is_damaged() {
    const GAME: [&[u8]; 6] =
        [b"[Event \"a\"]\n", b"[White \"w\"]\n", b"[Black \"b\"]\n", b"\n", b"1. e4 e5\n", b"1-0\n\n"];
    #[rustfmt::skip]
    const DAMAGE: [&[u8]; 20] = [
        b"{", b"}", b"(", b")", b"; ", b"% ", b"[", b"[Site \"open\n", b"shut\"]\n", b"[Round broken]\n", b"[Event \"b\"]",
        b"Title\n", b"\n", b"\r", b"\r\n", b" ", b"\xe9", b"\0", b"2. Nf3 ", b"* ",
    ];
    let (mut dice, mut splits) = (Dice(1), 0);
    for _ in 0..3000 {
        let mut file = Vec::new();
        for line in GAME.repeat(8) {
            for _ in 0..dice.below(6).saturating_sub(3) {
                file.extend(dice.pick(&DAMAGE));
            }
            file.extend(if dice.below(8) == 0 { b"" } else { line });
        }
        splits += reads_the_same_in_portions(&file, 100 + dice.below(400)) - 1;
    }
    assert!(splits > 1000, "only {splits} splits");
}
