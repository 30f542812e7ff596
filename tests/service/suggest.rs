//! The player: its opinion over HTTP, and the commands `uci` and `selfplay`.

use serde_json::{Value, json};

use crate::harness::*;

fn suggest(server: &Server, variant: &str, mut request: Value) -> Value {
    request["max_nodes"] = request.get("max_nodes").cloned().unwrap_or(json!(20_000));
    server.post(&format!("/v1/{variant}/suggest"), request).ok()
}

fn best(server: &Server, variant: &str, request: Value) -> Value {
    suggest(server, variant, request)["suggestions"][0].take()
}

#[test]
fn it_takes_a_hanging_queen_and_calls_that_an_opinion() {
    let server = start();
    let answer = suggest(&server, "mwchess", json!({"moves": "e4 d5 Qh5 g6 a3", "move": "a6", "count": 3}));
    assert!(contains(&answer["suggestions"][0], &json!({"move": "g6h5", "win_in": null})), "{answer}");
    says(&answer["message"], "In our opinion, Black does best to play g6xh5. We think that a6 is much worse.");
    let score = |found: &Value| found["score"].as_i64().unwrap();
    assert_eq!(answer["judged"]["loss"], score(&answer["suggestions"][0]) - score(&answer["judged"]));
    assert_eq!(items(&answer["suggestions"]).len(), 3);
    assert!(items(&answer["suggestions"]).is_sorted_by_key(|found| -score(found)));
}

#[test]
fn a_win_is_counted_only_where_it_is_proved() {
    let server = start();
    let position = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq";
    let won = best(&server, "chess", json!({"position": position}));
    assert!(contains(&won, &json!({"win_in": 2, "line": ["d5f6", "g7f6", "c4f7"]})), "{won}");
    assert_eq!(best(&server, "chess", json!({"position": position, "moves": "Nf6+"}))["win_in"], -1);
    assert_eq!(suggest(&server, "chess", json!({"moves": "f3 e5", "move": "g4"}))["judged"]["win_in"], -1);
    // Black could claim a draw before the mate.
    let late = best(&server, "chess", json!({"position": "k7/8/2K5/8/8/8/8/7R w - - 99 80"}));
    assert!(contains(&late, &json!({"score": 0, "win_in": null})), "{late}");
}

#[test]
fn it_repeats_when_behind_and_not_when_ahead() {
    let server = start();
    let request = |position: &str| json!({"position": position, "moves": "Kh1 Kh8 Kg1 Kg8 Kh1 Kh8 Kg1", "move": "Kg8"});
    let behind = suggest(&server, "chess", request("6k1/5ppp/8/8/8/8/1N1N1PPP/6K1 w"));
    assert!(contains(&behind, &json!({"suggestions": [{"move": "h8g8", "score": 0}], "judged": {"loss": 0}})));
    let ahead = suggest(&server, "chess", request("6k1/1n1n1ppp/8/8/8/8/5PPP/6K1 w"));
    assert!(ahead["judged"]["score"] == 0 && ahead["judged"]["loss"].as_i64() > Some(300), "{ahead}");
}

#[test]
fn it_plays_for_the_goal_that_an_option_sets_and_builds_whole_turns() {
    let server = start();
    let position = "k13r/15/15/15/15/15/15/15/15/15/15/15/15/15/R6K7 w";
    let request = |goal| json!({"position": position, "options": {"goal": goal}});
    assert!(contains(&best(&server, "engagement", request("king")), &json!({"move": "a1a15", "win_in": 1})));
    assert_ne!(best(&server, "engagement", request("annihilation"))["win_in"], 1);
    // It takes a step of each Pawn to immobilise the King.
    let siege = best(&server, "engagement", json!({"position": "15/15/15/15/15/15/15/7k7/15/15/4P5P4/15/15/15/K14 w"}));
    assert!(siege["win_in"] == 1 && text(&siege["move"]).contains('/'), "{siege}");
}

#[test]
fn the_same_request_gives_the_same_answer_and_a_seed_another() {
    let server = start();
    for variant in VARIANTS {
        let ask = |seed| best(&server, variant, json!({"level": 2, "seed": seed}));
        assert_eq!(ask(1), ask(1));
        assert!((2..8).any(|seed| ask(seed)["move"] != ask(1)["move"]), "{variant}");
    }
}

#[test]
fn level_one_takes_a_guarded_knight_with_its_queen() {
    let server = start();
    let ask = |level| best(&server, "chess", json!({"position": "6k1/5ppp/2p5/3n4/8/8/5PPP/3Q2K1 w", "level": level}));
    assert_eq!(ask(1)["move"], "d1d5");
    assert_ne!(ask(2)["move"], "d1d5");
}

#[test]
fn bad_requests_are_refused_and_a_finished_game_has_no_move() {
    let server = start();
    let ask = |query: &str| server.get(&format!("/v1/chess/suggest?{query}"));
    ask("level=9").refused(400, "invalid-request", "level", "from 1 to 8");
    ask("count=11").refused(400, "invalid-request", "count", "from 1 to 10");
    ask("seed=-1").refused(400, "invalid-request", "seed", "from 0 up");
    ask("max_nodes=1e9").refused(413, "too-large", "max_nodes", "--max-nodes");
    ask("move=e2e5").refused(422, "illegal-move", "move", "e5");
    for over in ["moves=f3,e5,g4,Qh4&move=a3", "ending=resignation+white"] {
        ask(over).has(json!({"suggestions": [], "judged": null, "nodes": 0}));
    }
}

#[test]
fn the_engine_speaks_uci_and_never_guesses_the_game() {
    let talk = |commands: &str| run(&["uci"], commands.as_bytes()).1;
    let answer = talk("uci\r\nisready\r\nposition startpos moves f2f3 e7e5 g2g4\r\ngo wtime 9000 btime 9000\r\n");
    for wanted in ["var unconventional", "uciok\nreadyok\n", "score mate 1", "bestmove d8h4\n"] {
        assert!(answer.contains(wanted), "{answer}");
    }
    let queen =
        "position startpos moves e2e4 d7d5 d1h5 g7g6 a2a3\nsetoption name UCI_Variant value mwchess\ngo depth 2\n";
    assert!(talk(queen).ends_with("bestmove g6h5\n"));
    assert_eq!(talk("go infinite\nstop\ngo infinite\n").matches("bestmove").count(), 2);
    for bad in ["setoption name UCI_Variant value shogi", "position startpos moves e2e5", "position fen 8/8 w"] {
        let answer = talk(&format!("{bad}\ngo\n"));
        assert!(answer.starts_with("info string") && answer.ends_with("bestmove (none)\n"), "{answer}");
    }
}

#[test]
fn self_play_writes_valid_games_that_differ_and_do_not_depend_on_the_threads() {
    let games = scratch_file("selfplay.toml", "[club]\nbase = \"mwchess\"\noptions = { repetition = 2 }\n");
    let play = |threads: &str| {
        let file = scratch_file(&format!("selfplay-{threads}.pgn"), "");
        let flags = ["--variant=club", "--rounds=4", "--level=2", "--threads", threads, "--pgn", &file];
        let (code, printed, _) = run(&[&["selfplay", "--games", &games], &flags[..]].concat(), b"");
        assert!(code == 0 && printed.contains("Games: 4\nWhite's score: "), "{printed}");
        std::fs::read_to_string(file).unwrap()
    };
    let pgn = play("1");
    assert_eq!(pgn, play("3"));
    assert!(run(&["audit", "-"], pgn.as_bytes()).1.contains("4 games: 4 valid (0 with an unverified result)"));
    let openings: std::collections::BTreeSet<_> = pgn.lines().filter(|line| line.starts_with("1. ")).collect();
    assert_eq!(openings.len(), 4);
    assert!(run(&["selfplay", "--variant=shogi"], b"").2.contains("--variant"));
}
