//! Every public item of the library, used as a program written against 0.1.0 would use it.

#![allow(clippy::unwrap_used)]

use std::collections::HashSet;
use std::error::Error;

use warchess_arbiter::{Color, Game, Outcome, Played, SetupError, Variant, Violation};

fn mwchess() -> &'static Variant {
    &Variant::all()[0]
}

#[test]
fn variants_are_listed_and_found() {
    let ids: Vec<&'static str> = Variant::all().iter().map(Variant::id).collect();
    assert_eq!(ids[..4], ["mwchess", "world-war", "engagement", "unconventional"]);
    let found: &'static Variant = Variant::find("world  war CHESS").unwrap();
    let name: &'static str = found.name();
    assert_eq!((name, format!("{found:?}").as_str()), ("World War Chess", "world-war"));
    assert!(Variant::find("go").is_none());
}

#[test]
fn a_game_is_played_to_its_end() {
    let mut game = Game::new(mwchess(), "8/7k/8/8/2Q5/8/8/K7 w", &[("repetition", "0")]).unwrap();
    assert_eq!((game.turn(), game.outcome(), game.perft(1)), (Color::White, None, Some(28_u64)));
    assert!(game.legal_steps("").unwrap().contains(&String::from("c4c8")));
    assert_eq!(game.legal_steps("c4c8"), Ok(Vec::new()));

    let played: Played = game.play("Qc8").unwrap();
    assert_eq!(played.clone(), played);
    assert_eq!((played.canonical, played.notation), (String::from("c4c8"), String::from("Qc8")));
    assert_eq!(game.position(), String::from("2Q5/7k/8/8/8/8/8/K7 b - - 1 1"));
    assert!(format!("{game:?}").contains("2Q5"));

    let Outcome { winner, reason, message, .. } = game.outcome().as_ref().unwrap().clone();
    let ending: (Option<Color>, &'static str) = (winner, reason);
    assert_eq!(ending, (Some(Color::White), "poliwin"));
    assert!(String::as_str(&message).contains("c8"));
}

#[test]
fn a_refused_move_is_an_error_with_its_rule() {
    let violation: Violation = Game::new(mwchess(), "startpos", &[]).unwrap().play("d1d4").unwrap_err();
    let place: (&'static str, usize, Vec<String>) = (violation.rule, violation.step, violation.squares.clone());
    assert_eq!(place, ("path-blocked", 0, vec!["d1".into(), "d2".into(), "d4".into()]));
    assert_eq!(Box::<dyn Error + Send + Sync>::from(violation.clone()).to_string(), violation.message);
}

#[test]
fn a_refused_setup_names_its_cause() {
    let refuse = |position, options| Game::new(mwchess(), position, options).unwrap_err();
    let (option, position) = (refuse("startpos", &[("goal", "king")]), refuse("8/8/8/8/8/8/8/8 w", &[]));
    assert!(matches!(&option, SetupError::Option(message) if message.contains("goal")));
    assert!(matches!(&position, SetupError::Position(faults) if Vec::<String>::len(faults) == 2));
    assert_ne!(option, position);
    assert!(Box::<dyn Error + Send + Sync>::from(position.clone()).to_string().contains("King"));
}

#[test]
fn a_color_has_an_id_and_an_opposite() {
    const ID: &str = Color::Black.id();
    assert_eq!((ID, !Color::Black), ("black", Color::White));
    assert_eq!(HashSet::from([Color::White, Color::Black, Color::White]).len(), 2);
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = Game::new(Variant::find("engagement").unwrap(), "startpos", &[]).unwrap();
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| game.perft(1)).join().unwrap()), None);
    assert_eq!(std::thread::spawn(move || game.turn()).join().unwrap(), Color::White);
}

/// Picks a whole move, step by step. Taking the mover's last move back is preferred, so that positions repeat.
fn pick_move(game: &Game, dice: &mut fastrand::Rng) -> String {
    let back =
        game.moves().iter().rev().nth(1).filter(|last| last.len() == 4).map(|last| [&last[2..], &last[..2]].concat());
    if let Some(back) = back.filter(|back| dice.bool() && game.clone().play(back).is_ok()) {
        return back;
    }
    let mut text = dice.choice(game.legal_steps("").unwrap()).unwrap();
    while game.clone().play(&text).is_err() {
        text = format!("{text}/{}", dice.choice(game.legal_steps(&text).unwrap()).unwrap());
    }
    text
}

#[test]
fn undo_restores_everything_in_every_variant() {
    let state = |game: &Game| (game.position(), game.outcome(), game.claimable(), game.check(), game.legal_moves());
    let (mut dice, options) = (fastrand::Rng::with_seed(1), [("claim_repetition", "2"), ("repetition", "3")]);
    for variant in Variant::all() {
        let (mut game, mut repeated) = (Game::new(variant, "startpos", &options).unwrap(), 0);
        for _ in 0..400 {
            if game.outcome().is_some() || dice.u8(..4) == 0 {
                game.undo();
            } else {
                game.play(&pick_move(&game, &mut dice)).unwrap();
            }
            let mut replayed = Game::new(variant, "startpos", &options).unwrap();
            for text in game.moves() {
                replayed.play(text).unwrap();
            }
            assert_eq!(state(&game), state(&replayed));
            repeated += game.claimable().len();
        }
        assert!(repeated > 0, "no position of {variant:?} stood twice");
    }
}

#[test]
fn the_legal_moves_are_those_that_perft_counts() {
    let angry = "2p/3/3/3/CC1/P2 w - - 0 1 angry:a2,b2";
    for (variant, position) in
        [("mwchess", "startpos"), ("world-war", "startpos"), ("chess960", "startpos"), ("unconventional", angry)]
    {
        let game = Game::new(Variant::find(variant).unwrap(), position, &[]).unwrap();
        let moves = game.legal_moves().unwrap();
        assert_eq!(Some(moves.iter().collect::<HashSet<_>>().len() as u64), game.perft(1));
        assert!(moves.iter().all(|text| game.clone().play(text).unwrap().canonical == *text));
    }
    assert_eq!(Game::new(Variant::find("engagement").unwrap(), "startpos", &[]).unwrap().legal_moves(), None);
}
