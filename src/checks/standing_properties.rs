//! In games with illegal moves that stood, the judge, the generator, the records and the proofs still agree.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::invariants::{reads_back, restart};
use super::random::{Dice, for_random_games};
use crate::analysis::{ForcedWinVerdict, Winnability};
use crate::board::{Color, Square};
use crate::game::{Game, Variant};
use crate::pgn;

/// Calls `property` on games in which every other move or so is illegal.
fn for_irregular_games(cases: u32, property: impl Fn(&Game)) {
    let ignored_checks = Cell::new(0);
    for variant in Variant::all().iter().filter(|variant| variant.default_options().has("illegal_moves")) {
        for_random_games(variant, cases, |regular, dice| {
            let mut options = regular.options().clone();
            options.set("illegal_moves", "stand").unwrap();
            let mut game = Game::set_up(variant, Some(&regular.position()), options).unwrap();
            for _ in 0..1 + dice.below(12) {
                let text = if dice.below(2) == 0 { dice.turn(&game).join("/") } else { any_move(&game, dice) };
                _ = game.record(&text);
            }
            let is_refused = Game::set_up(variant, Some(&game.position()), regular.options().clone()).is_err();
            ignored_checks.set(ignored_checks.get() + usize::from(is_refused));
            property(&game);
        });
    }
    assert!(ignored_checks.get() >= cases as usize / 4, "only {} positions were irregular", ignored_checks.get());
}

fn any_move(game: &Game, dice: &mut Dice) -> String {
    let (from, piece) = dice.pick(&game.board().pieces_of(game.turn()).collect::<Vec<_>>());
    let to = dice.pick(&game.size().squares().collect::<Vec<_>>());
    let forms = [format!("{from}{to}"), format!("{from}{to}"), format!("{}{to}", piece.kind()), "O-O".into()];
    dice.pick(&forms)
}

#[test]
fn no_move_captures_a_king_and_the_generator_agrees_with_the_judge() {
    for_irregular_games(40, |game| {
        reads_back(game);
        let own: Vec<Square> = game.board().squares_of(game.turn()).collect();
        let pairs = own.iter().flat_map(|from| game.size().squares().map(move |to| format!("{from}{to}")));
        let accepted: BTreeSet<_> = pairs.filter_map(|text| Some(game.judge(&text).ok()?.canonical)).collect();
        let mut listed = game.legal_moves().unwrap();
        let royal = game.board().find(game.spec().royal.of(!game.turn())).first();
        assert!(listed.iter().all(|next| next.to() != royal), "{game:?}");
        listed.retain(|next| next.steps()[0].verb().is_none() && next.steps()[0].becomes().is_none());
        assert_eq!(accepted, listed.into_iter().collect(), "{game:?}");
    });
}

#[test]
fn the_game_reads_back_from_its_pgn_and_its_resume_and_can_be_taken_back() {
    for_irregular_games(60, |game| {
        let text = game.pgn(&[]).unwrap();
        let read = pgn::read(text.as_bytes()).next().unwrap().unwrap().audit().unwrap().game;
        assert_eq!((read.moves(), read.position()), (game.moves(), game.position()), "{text}");
        assert_eq!(read.illegal_moves_that_stood(), game.illegal_moves_that_stood(), "{text}");

        let resume = game.resume();
        let mut resumed = restart(game, Some(&resume.position));
        resume.moves.iter().for_each(|next| _ = resumed.record(&next.to_string()).unwrap());
        assert_eq!((resumed.position(), resumed.claimable()), (game.position(), game.claimable()), "{text}");

        let mut undone = game.clone();
        while undone.undo().is_some() {
            assert_eq!(
                undone.warnings().len(),
                undone.illegal_moves_that_stood().len() + game.rewound().warnings().len()
            );
        }
        assert_eq!((undone.repetitions(), undone.illegal_moves_that_stood()), (1, &[][..]));
    });
}

#[test]
fn no_search_misses_a_win_in_one() {
    for_irregular_games(150, |game| {
        let side = game.turn();
        let wins = |next: &_| {
            let mut after = game.clone();
            after.play_move(next).unwrap();
            after.outcome().is_some_and(|outcome| outcome.winner == Some(side))
        };
        if game.outcome().is_some() || !game.claimable().is_empty() {
            return;
        }
        let winning: BTreeSet<_> = game.legal_moves().unwrap().into_iter().filter(wins).collect();
        let keys = match game.forced_win(side, 1, 100_000).verdict {
            ForcedWinVerdict::Forced(win) => win.keys.into_iter().collect(),
            _ => BTreeSet::new(),
        };
        assert_eq!(keys, winning, "{game:?}");
        let verdicts = Color::BOTH.map(|side| game.winnable(side, 2000).verdict);
        assert!(winning.is_empty() || verdicts[side as usize] != Winnability::Unwinnable, "{game:?}");
    });
}

/// Two Bishops of one colour can never give a double check, unless the first check was ignored.
#[test]
fn a_proof_by_material_does_not_hold_while_a_check_is_ignored() {
    let options = [("illegal_moves", "stand")];
    let game = Game::new(Variant::find("chess").unwrap(), "8/3B4/8/r7/k1K5/r7/8/1B6 w", &options).unwrap();
    assert!(game.judge("Bxa4").is_err_and(|violation| violation.rule == "cannot-capture"));
    assert_eq!(game.judge("Bc2").unwrap().notation, "Bc2#");
    assert!(matches!(game.winnable(Color::White, 10_000).verdict, Winnability::Winnable(_)));
    assert_eq!(game.clone().end(crate::game::Ending::Timeout { by: Color::Black }).unwrap().winner, Some(Color::White));
}
