//! Every public item of the library, used as a program would use it: with care, and without.

#![allow(clippy::unwrap_used)]

use std::collections::HashSet;
use std::error::Error;

use serde_json::{from_value, json};
use warchess_arbiter::{
    BadMove, BoardStatus, Color, Edit, Ending, EndingError, ForcedWinVerdict, Game, GameResult, Grid,
};
use warchess_arbiter::{Lang, Move, Outcome, OutcomeReason, ParseError, Piece, Played, ResultCheck, SetupError, Size};
use warchess_arbiter::{Square, SquareSet, Step, Variant, Violation, WarningKind, Winnability, pgn};

fn mwchess() -> &'static Variant {
    &Variant::all()[0]
}

fn open(variant: &str, position: &str) -> Game {
    Game::new(Variant::find(variant).unwrap(), position, &[]).unwrap()
}

fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}

fn chess_after(moves: &str) -> Game {
    after(open("chess", "startpos"), moves)
}

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

fn placement(game: &Game) -> String {
    game.position().split(' ').next().unwrap().into()
}

fn audit(file: &str) -> pgn::Audited {
    let records: Vec<_> = pgn::read(file.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(records.len(), 1, "{file}");
    records[0].audit().unwrap_or_else(|error| panic!("{error} in {file}"))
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
    assert!(game.legal_steps("").unwrap().iter().any(|step| *step == "c4c8"));
    assert_eq!(game.legal_steps("c4c8"), Ok(Vec::new()));

    let played: Played = game.play("Qc8").unwrap();
    assert_eq!(played.clone(), played);
    assert_eq!((played.canonical.to_string().as_str(), played.notation.as_str()), ("c4c8", "Qc8"));
    assert_eq!(game.position(), "2Q5/7k/8/8/8/8/8/K7 b - - 1 1");
    assert!(format!("{game:?}").contains("2Q5"));

    let Outcome { result, winner, reason, message, is_proved, .. } = game.outcome().unwrap().clone();
    assert_eq!((result, winner, is_proved), (GameResult::Win(Color::White), Some(Color::White), true));
    assert_eq!((reason, reason.id()), (OutcomeReason::Variant("poliwin"), "poliwin"));
    assert!(message.to_string().contains("c8"));
    assert_eq!(game.play("Kg7").unwrap_err().rule, "game-over");
}

#[test]
fn a_refused_move_is_an_error_with_its_rule() {
    let violation: Violation = Game::new(mwchess(), "startpos", &[]).unwrap().play("d1d4").unwrap_err();
    let place: (&'static str, usize, Vec<Square>) = (violation.rule, violation.step, violation.squares.clone());
    assert_eq!(place, ("path-blocked", 0, ["d1", "d2", "d4"].map(square).into()));
    assert_eq!(Box::<dyn Error + Send + Sync>::from(violation.clone()).to_string(), violation.message.text(Lang::En));
    assert_ne!(violation.message.text(Lang::parse("zh-CN").unwrap()), violation.to_string());

    let game = open("chess", "4k3/8/8/8/8/8/8/1N2KN2 w");
    let ambiguous = game.judge("Nd2").unwrap_err();
    assert!(ambiguous.is_ambiguous() && !ambiguous.is_unreadable());
    assert_eq!(*ambiguous.candidates, ["b1d2", "f1d2"]);
    assert!(game.judge("pass the salt").unwrap_err().is_unreadable());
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
fn pick_move(game: &Game, dice: &mut fastrand::Rng) -> Move {
    let last = game.moves().into_iter().rev().nth(1);
    let back = last.and_then(|last| game.judge(&format!("{}{}", last.to()?, last.from()?)).ok());
    if let Some(back) = back.filter(|_| dice.bool()) {
        return back.canonical;
    }
    let mut turn = game.begin_turn();
    while !turn.can_end() {
        turn.take(dice.choice(turn.steps()).unwrap()).unwrap();
    }
    turn.finish().unwrap()
}

#[test]
fn undo_restores_everything_in_every_variant() {
    let state =
        |game: &Game| (game.position(), game.outcome().cloned(), game.claimable(), game.check(), game.legal_moves());
    let (mut dice, options) = (fastrand::Rng::with_seed(1), [("claim_repetition", "2"), ("repetition", "3")]);
    for variant in Variant::all() {
        let (mut game, mut repeated) = (Game::new(variant, "startpos", &options).unwrap(), 0);
        for _ in 0..400 {
            if game.outcome().is_some() || dice.u8(..4) == 0 {
                game.undo();
            } else {
                game.play_move(&pick_move(&game, &mut dice)).unwrap();
            }
            let mut replayed = Game::new(variant, "startpos", &options).unwrap();
            for next in game.moves() {
                replayed.play(&next.to_string()).unwrap();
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
        assert!(moves.iter().all(|listed| game.judge(&listed.to_string()).unwrap().canonical == *listed));
    }
    assert_eq!(Game::new(Variant::find("engagement").unwrap(), "startpos", &[]).unwrap().legal_moves(), None);
}

#[test]
fn a_position_tells_what_stands_where() {
    let game = chess_after("e4 f6 Qh5");
    let (position, board): (_, Grid) = (game.current_position(), game.board());
    let queen = Piece::from_letter('Q').unwrap();
    assert_eq!(
        (board.piece(square("h5")), board.count(queen), board.find(queen).first()),
        (Some(queen), 1, Some(square("h5")))
    );
    assert_eq!((queen.kind().of(Color::Black).letter(), queen.color()), ('q', Color::White));
    assert_eq!(game.variant().piece_name(queen.kind()).unwrap().to_string(), "Queen");
    assert_eq!(game.variant().piece_name(Piece::from_letter('Z').unwrap().kind()), None);
    assert_eq!((board.size(), board.size().squares().count()), (Size { files: 8, ranks: 8 }, 64));
    assert_eq!((board.pieces().count(), board.pieces_of(Color::Black).count()), (32, 16));
    assert_eq!(board.differences(&chess_after("e4 f6").board()).iter().collect::<Vec<_>>(), ["d1", "h5"]);

    assert_eq!((position.turn(), position.move_number(), position.halfmove_clock()), (Color::Black, 2, 1));
    assert!(game.check() && position.checkers() == SquareSet::from_iter([square("h5")]));
    assert_eq!(position.attackers(Color::White, square("h7")), position.checkers());
    assert!(position.attacks(Color::White).contains(square("g6")));
    assert!(position.premoves().iter().any(|(from, targets)| *from == "h5" && targets.contains(square("e8"))));

    let transposed = chess_after("e3 f6 e4 Nc6 Nc3 Nb8 Nb1");
    let direct = chess_after("e4 f6 Nc3 Nc6 Nb1 Nb8");
    assert_ne!(transposed.current_position().key(), direct.current_position().key());
    assert_eq!(
        (direct.current_position().key(), direct.repetitions()),
        (chess_after("e4 f6").current_position().key(), 2)
    );
    assert!(
        position == open("chess", &position.to_string()).current_position() && position != direct.current_position()
    );
    assert_eq!((direct.plies(), direct.start_text()), (6, chess_after("").position()));

    let angry = open("unconventional", "2p/3/3/*2/CC1/P2 w - - 0 1 angry:a2,b2");
    assert_eq!(angry.current_position().marks(square("a2")), ["angry"]);
    assert!(angry.board().is_missing(square("a3")) && !angry.assumed_start());
}

#[test]
fn a_move_tells_its_steps_and_what_it_did() {
    let mut game = open("chess", "1r2k3/P7/8/8/8/8/8/4K2R w K");
    let castling: Step = game.judge("O-O").unwrap().canonical.steps()[0];
    assert_eq!(
        (castling.castles(), castling.kind(), castling.verb(), castling.ends_move()),
        (true, "castle", None, true)
    );

    let played = game.play("axb8=N").unwrap();
    let step = played.canonical.steps()[0];
    assert_eq!(
        (step.from(), step.to(), step.becomes().unwrap().letter()),
        (Some(square("a7")), Some(square("b8")), 'N')
    );
    assert_eq!((played.is_capture, played.casualties()), (true, vec![(square("b8"), "r".parse().unwrap())]));
    assert_eq!(game.undo(), Some(played.canonical));
    assert_eq!(game.undo(), None);
}

#[test]
fn a_turn_is_put_together_step_by_step() {
    let mut game = open("engagement", "startpos");
    let mut turn = game.begin_turn();
    assert!(!turn.can_end() && game.begin_turn().finish().is_none());
    turn.take_text("g3f2").unwrap();
    assert!(turn.can_end() && turn.position().board().piece(square("f2")).is_some());
    assert_eq!((turn.position().turn(), turn.steps()), (Color::White, game.legal_steps("g3f2").unwrap()));

    // The first of these steps is legal, and is not taken either.
    let (before, next) = (turn.position(), turn.steps()[0]);
    assert_eq!(turn.take_text(&format!("{next}/a1a15")).unwrap_err().step, 1);
    assert!(*turn.position() == *before);
    turn.take(next).unwrap();

    let (board, chosen) = (turn.position().board(), turn.finish().unwrap());
    assert_eq!((chosen.to_string(), game.plies()), (format!("g3f2/{next}"), 0));
    game.play_move(&chosen).unwrap();
    assert_eq!((game.board(), game.turn(), game.moves()), (board, Color::Black, vec![chosen]));
}

#[test]
fn a_turn_takes_no_step_after_its_end_or_that_of_the_game() {
    let mut game = chess_after("");
    let step = game.legal_steps("").unwrap()[0];
    let mut turn = game.begin_turn();
    turn.take_text("e4").unwrap();
    assert_eq!((turn.steps(), turn.position().turn()), (Vec::new(), Color::Black));
    assert_eq!(turn.take(step).unwrap_err().rule, "one-action");
    assert_eq!(turn.finish().unwrap(), "e2e4");

    game.end(Ending::Abort).unwrap();
    let mut turn = game.begin_turn();
    assert_eq!(turn.take(step).unwrap_err().rule, "game-over");
    assert!(turn.steps().is_empty() && turn.finish().is_none());
    assert_eq!(game.legal_moves(), Some(Vec::new()));
}

#[test]
fn an_ending_is_ruled_on_and_is_undone_with_the_last_move() {
    let mut game = chess_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let refusal: EndingError = game.end(Ending::DrawClaim).unwrap_err();
    assert!(refusal.to_string().contains("Ng8"), "{refusal}");
    assert!(game.outcome().is_none() && game.warnings().is_empty());
    assert!(game.end(Ending::IllegalMove { by: Color::Black, tried: Some("e5".into()) }).is_err());

    game.play("Ng8").unwrap();
    assert_eq!(game.claimable(), [OutcomeReason::Repetition]);
    assert_eq!(game.end(Ending::DrawClaim).unwrap().reason, OutcomeReason::Repetition);
    // The first ending stands.
    assert_eq!(game.end(Ending::Resignation { by: Color::White }).unwrap().result, GameResult::Draw);
    assert_eq!(game.warnings()[0].kind, WarningKind::EndingIgnored);

    assert_eq!(game.undo().unwrap(), "f6g8");
    assert!(game.outcome().is_none() && game.warnings().is_empty());
    assert!(!game.pgn(&[]).unwrap().contains("Ending"));
    game.play("e5").unwrap();
}

#[test]
fn undo_at_the_start_takes_back_an_ending_but_no_mate() {
    let mut resigned = chess_after("");
    assert_eq!(resigned.end(Ending::Resignation { by: Color::White }).unwrap().winner, Some(Color::Black));
    assert_eq!((resigned.undo(), resigned.outcome()), (None, None));

    let mut mated = open("chess", "R6k/8/6K1/8/8/8/8/8 b");
    assert_eq!((mated.undo(), mated.outcome().unwrap().reason), (None, OutcomeReason::Checkmate));
}

#[test]
fn an_ending_with_odd_text_is_refused_or_reads_back_from_pgn() {
    let long = ["é".repeat(400), "é".repeat(40_000)];
    let texts =
        ["", " ", "a\nb", "\r\n[Result \"0-1\"]", "\"] } {$text} \\", "\0\u{1b}[2J", "1-0", "手机", &long[0], &long[1]];
    let mut accepted = 0;
    for text in texts {
        let adjudication = Ending::Adjudication { result: GameResult::Draw }.because(text);
        let illegal_move = Ending::IllegalMove { by: Color::Black, tried: Some(text.into()) };
        for ending in [adjudication, illegal_move.clone().because("Twice"), illegal_move.into()] {
            let mut game = chess_after("e4");
            if game.end(ending).is_err() {
                assert_eq!(game.outcome(), None);
                continue;
            }
            assert!(!game.outcome().unwrap().message.to_string().contains(char::is_control));
            assert_eq!(audit(&game.pgn(&[]).unwrap()).game.outcome(), game.outcome());
            accepted += 1;
        }
    }
    // Only the reason that is too long is refused.
    assert_eq!(accepted, 3 * texts.len() - 1);
}

#[test]
fn a_search_proves_a_helped_win_or_that_there_is_none() {
    let mut game = open("chess", "7k/8/8/8/8/8/8/KR6 w");
    let hopeless = game.winnable(Color::Black, 1000);
    assert_eq!(hopeless.verdict, Winnability::Unwinnable);
    assert!(hopeless.message.to_string().contains("King"));

    let prospect = game.winnable(Color::White, 100_000);
    let Winnability::Winnable(line) = prospect.verdict else { panic!("{}", prospect.message) };
    assert!(prospect.nodes > 0 && line.to_string().starts_with(&format!("1. {}", line.notation[0])));
    for next in &line.moves {
        game.play_move(next).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn a_search_proves_a_forced_win_within_any_number_of_moves() {
    let game = open("chess", "7k/8/5K2/8/8/8/8/R7 w");
    for within in [0, 1] {
        let found = game.forced_win(Color::White, within, 100_000);
        assert_eq!((found.verdict, found.refuted), (ForcedWinVerdict::None, within));
    }
    for within in [2, 255] {
        let found = game.forced_win(Color::White, within, 100_000);
        let ForcedWinVerdict::Forced(win) = found.verdict else { panic!("{}", found.message) };
        assert_eq!((win.moves, win.is_shortest, win.line.moves.len(), found.refuted), (2, true, 3, 1));
        assert!(win.keys.contains(&win.line.moves[0]));
    }
    // These lines are so few that the search gets to the end of its 255 moves.
    let laws_off = [("repetition", "0"), ("claim_repetition", "0"), ("no_capture_limit", "0"), ("claim_limit", "0")];
    let shuffling = Game::new(game.variant(), "k1b5/1p1p4/1P1P4/8/8/1p1p4/1P1P4/K1B5 w", &laws_off).unwrap();
    for side in Color::BOTH {
        let found = shuffling.forced_win(side, 255, 1_000_000);
        assert_eq!((found.verdict, found.refuted), (ForcedWinVerdict::None, 255));
    }
}

#[test]
fn a_search_keeps_within_the_fewest_nodes_in_every_variant() {
    for variant in Variant::all() {
        let game = Game::start(variant);
        for side in Color::BOTH {
            let prospect = game.winnable(side, 0);
            assert_eq!((prospect.verdict, prospect.nodes), (Winnability::Undetermined, 0));
            for (within, max_nodes) in [(0, 0), (0, 1000), (0, u64::MAX), (1, 0), (255, 0), (255, 1000)] {
                let found = game.forced_win(side, within, max_nodes);
                assert!(found.nodes <= max_nodes && found.refuted <= within);
                assert!(!matches!(found.verdict, ForcedWinVerdict::Forced(_)), "{}", found.message);
                assert_ne!(found.message.text(Lang::Zh), found.message.text(Lang::En));
            }
        }
    }
    let mate_in_one = open("chess", "7k/8/6K1/8/8/8/8/R7 w");
    assert!(matches!(mate_in_one.winnable(Color::White, u64::MAX).verdict, Winnability::Winnable(_)));
    assert!(matches!(mate_in_one.forced_win(Color::White, 255, u64::MAX).verdict, ForcedWinVerdict::Forced(_)));
}

#[test]
fn a_square_is_explained() {
    let game = open("chess", "4r2k/8/8/8/8/8/4N3/4K3 w");
    let pinned = game.inspect(square("e2")).unwrap();
    assert_eq!(pinned.attackers.map(|attackers| attackers.first()), [Some(square("e1")), Some(square("e8"))]);
    assert_eq!((pinned.square, pinned.steps.len(), pinned.barred.len()), (square("e2"), 0, 63));
    assert!(pinned.obstacles.iter().any(|it| it.verb.is_none() && it.violation.rule == "king-safety"));

    let rook = game.inspect(square("e8")).unwrap();
    let captures: Vec<_> = rook.steps.iter().filter(|written| written.is_capture).collect();
    assert!(matches!(captures[..], [written] if written.step == "e8e2" && written.notation().starts_with("Rxe2")));
    assert!(game.inspect(square("a4")).unwrap().barred.is_empty());
}

#[test]
fn a_square_off_the_board_holds_nothing() {
    let with_a_hole = open("unconventional", "2p/3/3/*2/CC1/P2 w");
    assert!(with_a_hole.inspect(square("a3")).unwrap().attackers.iter().all(SquareSet::is_empty));
    for game in Variant::all().iter().map(Game::start).chain([with_a_hole]) {
        let (position, board) = (game.current_position(), game.board());
        for off in (Size { files: 16, ranks: 16 }).squares().filter(|&square| !board.size().contains(square)) {
            assert!(game.inspect(off).is_none() && board.piece(off).is_none() && !board.is_missing(off));
            assert!(Color::BOTH.iter().all(|&side| position.attackers(side, off).is_empty()));
            assert!(position.marks(off).is_empty());
        }
    }
}

#[test]
fn a_move_from_another_position_or_variant_is_judged_like_its_text() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut games = vec![
        open("chess", "1r2k3/P7/8/8/8/8/8/R3K2R w KQ"),
        open("chess960", "1r2k3/P7/8/8/8/8/8/R3K2R w KQ"),
        open("mwchess", "4k3/P7/8/8/8/8/8/R3K2R w KQ"),
        open("unconventional", "2p/3/3/*2/CC1/P2 w - - 0 1 angry:a2,b2 status:red"),
    ];
    for variant in Variant::all() {
        let mut game = Game::start(variant);
        for _ in 0..3 {
            games.push(game.clone());
            for _ in 0..15 {
                if game.outcome().is_none() {
                    game.play_move(&pick_move(&game, &mut dice)).unwrap();
                }
            }
        }
    }
    let steps: HashSet<_> = games.iter().flat_map(|game| game.begin_turn().steps()).collect();
    let moves: HashSet<_> = games.iter().filter_map(Game::legal_moves).flatten().collect();
    for game in &games {
        for &step in &steps {
            let (mut typed, mut written) = (game.begin_turn(), game.begin_turn());
            let refusal = typed.take(step).err().map(|violation| violation.to_string());
            assert_eq!(
                refusal.is_none(),
                written.take_text(&step.to_string()).is_ok(),
                "{step} in {game:?}: {refusal:?}"
            );
            assert_eq!(*typed.position(), *written.position(), "{step}");
        }
        for foreign in &moves {
            let (mut typed, mut written) = (game.clone(), game.clone());
            assert_eq!(
                typed.play_move(foreign).is_ok(),
                written.play(&foreign.to_string()).is_ok(),
                "{foreign} in {game:?}"
            );
            assert_eq!((typed.current_position(), typed.moves()), (written.current_position(), written.moves()));
        }
    }
}

#[test]
fn a_miswritten_record_is_repaired_from_where_the_game_stands() {
    let found = chess_after("e4").repair(&["e5", "Nf4", "Nc6", "Nxe5"]);
    let (BadMove { text, violation, .. }, before) = found.bad_move.unwrap();
    assert_eq!((text.as_str(), violation.is_unreadable(), before), ("Nf4", false, 1));
    let best = &found.repairs[0];
    assert_eq!((best.line.to_string().as_str(), best.is_complete), ("1... e5 2. Nf3 Nc6 3. Nxe5", true));
    let [edit @ Edit { ply: 1, written, notation, .. }] = &best.edits[0][..] else { panic!("{:?}", best.edits) };
    assert_eq!((edit.kind(), written.as_deref(), notation.as_deref()), ("replace", Some("Nf4"), Some("Nf3")));
    assert!(found.nodes > 0 && found.repairs.is_sorted_by_key(|repair| repair.cost));
    assert!(found.message.to_string().contains("Nf3") && best.message().to_string().contains("Nf3"));
}

#[test]
fn boards_are_followed_from_where_the_game_stands() {
    let game = chess_after("e4");
    let (moved, illegal) = (placement(&chess_after("e4 e5")), "rnbqkbnr/pppp1ppp/8/4p3/4P3/3Q4/PPPP1PPP/RNB1KBNR");
    let inference = game.infer(&[&placement(&game), &moved, illegal]).unwrap();
    let statuses: Vec<_> = inference.boards.iter().map(|board| board.status).collect();
    assert_eq!(statuses, [BoardStatus::Unchanged, BoardStatus::Moved, BoardStatus::Illegal]);
    assert_eq!(inference.boards[2].bad_move.as_ref().unwrap().0.violation.rule, "path-blocked");
    assert_eq!((inference.line.to_string().as_str(), placement(&inference.game)), ("1. e4 e5", moved));
    assert_eq!((inference.candidates.len(), inference.signalled_result), (0, None));
    assert!(inference.message.to_string().contains("d2"), "{}", inference.message);
    for unreadable in ["", "8/8", "é", &placement(&open("engagement", "startpos"))] {
        assert!(matches!(game.infer(&[unreadable]), Err(SetupError::Position(_))), "{unreadable}");
    }
}

#[test]
fn no_moves_need_no_repair_and_no_boards_show_no_move() {
    let mut resigned = chess_after("e4");
    resigned.end(Ending::Resignation { by: Color::Black }).unwrap();
    let ended = [resigned, chess_after("f3 e5 g4 Qh4")];
    for game in Variant::all().iter().map(Game::start).chain(ended.clone()) {
        let found = game.repair(&[]);
        assert!(found.bad_move.is_none() && found.repairs[0].is_complete && found.repairs[0].line.moves.is_empty());
        let inference = game.infer(&[]).unwrap();
        assert_eq!((inference.game.moves(), inference.game.outcome()), (game.moves(), game.outcome()));
        assert!(inference.boards.is_empty());
        assert!(!found.message.to_string().is_empty() && !inference.message.to_string().is_empty());
    }
    for game in ended {
        let found = game.repair(&["a6", "a3"]);
        assert_eq!(found.bad_move.unwrap().0.violation.rule, "game-over");
        assert!(found.repairs[0].line.moves.is_empty(), "{}", found.message);
        let inference = game.infer(&[&placement(&chess_after("e4 e5"))]).unwrap();
        assert_eq!(inference.game.outcome(), game.outcome(), "{}", inference.message);
    }
}

#[test]
fn words_that_are_no_moves_are_repaired_to_a_legal_game() {
    for word in ["", " ", "\n", "?", "é\0", "e4/e5", &"x".repeat(100_000)] {
        let found = chess_after("").repair(&["e4", word, "Nf3"]);
        assert_eq!(found.bad_move.unwrap().1, 1);
        assert!(found.message.to_string().len() < 2000);
        let line = &found.repairs[0].line;
        assert_eq!(chess_after(&line.notation.join(" ")).moves(), line.moves);
    }
}

#[test]
fn a_game_of_any_variant_reads_back_from_its_pgn() {
    let mut dice = fastrand::Rng::with_seed(1);
    for variant in Variant::all() {
        let mut game = Game::new(variant, "startpos", &[("repetition", "0")]).unwrap();
        for _ in 0..6 {
            game.play_move(&pick_move(&game, &mut dice)).unwrap();
        }
        game.end(Ending::Forfeit { by: Color::White }).unwrap();
        let pgn::Audited { game: back, verdict, .. } = audit(&game.pgn(&[("White", "Ann \"A\" Lee")]).unwrap());
        assert_eq!(
            (back.current_position(), back.moves(), back.outcome()),
            (game.current_position(), game.moves(), game.outcome())
        );
        assert_eq!((verdict.is_valid(), verdict.plies, verdict.check), (true, 6, Some(ResultCheck::Confirmed)));
        assert_eq!(verdict.ending, Some(Ending::Forfeit { by: Color::White }.into()));
    }
}

#[test]
fn tags_that_would_not_read_back_are_refused() {
    let game = chess_after("e4");
    for tag in [("Result", "1-0"), ("", "x"), ("Two words", "x"), ("White", "a\nb")] {
        assert!(matches!(game.pgn(&[tag]), Err(pgn::TagError::Refused { name, .. }) if name == tag.0), "{tag:?}");
    }
    assert_eq!(game.pgn(&[("White", &"x".repeat(1 << 20))]), Err(pgn::TagError::TooLarge));
}

#[test]
fn each_record_of_a_file_has_its_own_verdict() {
    let file = "[White \"Ann\"]\n\n1. f3 {Weak} e5 2. g4 Qh4# 1-0\n\n\
        [Variant \"go\"]\n\n1. e4 *\n\n\
        [Variant \"chess\"]\n\n1. e4 e5 2. Ke3 *\n";
    let records: Vec<pgn::Record> = pgn::read(file.as_bytes()).map(Result::unwrap).collect();
    let [mated, unknown, illegal] = &records[..] else { panic!("{} records", records.len()) };
    let tag: pgn::Tag = mated.tag("white").unwrap();
    assert_eq!((tag.name, tag.value, mated.tags().len()), ("White", "Ann", 1));
    assert_eq!(mated.moves().zip(mated.comments()).next(), Some(("f3", Some("Weak".into()))));

    let pgn::Audited { game, verdict, .. } = mated.audit().unwrap();
    assert_eq!((verdict.is_valid(), verdict.claimed_result()), (false, Some(GameResult::Win(Color::White))));
    assert!(verdict.why_not_confirmed(&game).unwrap().to_string().contains("0-1"));

    let error: pgn::PgnError = unknown.audit().err().unwrap();
    assert!(error.line == 5 && error.to_string().contains("go") && error.text(Lang::Zh).contains("go"));

    let pgn::Audited { game, verdict, .. } = illegal.audit().unwrap();
    assert_eq!((game.plies(), verdict.bad_move.as_ref().unwrap().text.as_str()), (2, "Ke3"));
    assert!(verdict.why_refused(&game).unwrap().to_string().contains("e3"));
    assert_eq!(pgn::read(std::io::empty()).count(), 0);
}

/// The value prints, parses, serializes and deserializes as this text, and other text is refused.
fn assert_is_written_as<T>(value: T, text: &str)
where
    T: std::fmt::Debug
        + std::fmt::Display
        + std::str::FromStr
        + PartialEq
        + serde::Serialize
        + serde::de::DeserializeOwned,
{
    assert_eq!((value.to_string().as_str(), json!(value)), (text, json!(text)));
    assert_eq!(text.parse::<T>().ok().as_ref(), Some(&value));
    assert_eq!(from_value::<T>(json!(text)).unwrap(), value);
    for other in ["", "é", "q17", "timeout", "a0", "\0"] {
        assert!(other.parse::<T>().is_err() && from_value::<T>(json!(other)).is_err(), "{other}");
    }
}

#[test]
fn values_are_written_and_read_as_their_usual_text() {
    assert_is_written_as(Square::new(15, 15), "p16");
    assert_is_written_as(Color::Black, "black");
    assert_is_written_as(Piece::from_letter('n').unwrap(), "n");
    assert_is_written_as(GameResult::Draw, "1/2-1/2");
    assert_is_written_as(GameResult::DoubleForfeit, "0-0");
    assert_is_written_as(WarningKind::PlayedOn, "played-on");
    assert_is_written_as(ResultCheck::Confirmed, "confirmed");
    assert_is_written_as(Ending::NoShow { by: Color::White }, "no-show white");
    assert_is_written_as(Ending::IllegalMove { by: Color::Black, tried: Some("Ke3".into()) }, "illegal-move black Ke3");
    assert_is_written_as(
        Ending::Adjudication { result: GameResult::Draw }.because("a phone rang"),
        "adjudication 1/2-1/2 a phone rang",
    );
    let error: ParseError = "z9".parse::<Square>().unwrap_err();
    assert_eq!(error.to_string(), "expected a square from a1 to p16");

    // Only a game can read these, so they are only written.
    let game = chess_after("f3 e5 g4 Qh4");
    let (last, reason) = (game.moves().pop().unwrap(), game.outcome().unwrap().reason);
    let written = json!([last, last.steps(), game.current_position().checkers(), reason, game.current_position()]);
    assert_eq!(written, json!(["d8h4", ["d8h4"], ["h4"], "checkmate", game.position()]));
    assert_eq!("checkmate".parse(), Ok(reason));
}
