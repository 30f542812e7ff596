//! Telling the moves from what a board shows.

use serde_json::{Value, json};
use warchess_arbiter::{Game, Variant};

use crate::harness::*;

/// The placement after each of the moves.
pub fn placements(variant: &str, position: &str, moves: &str) -> Vec<String> {
    let mut game = Game::new(Variant::find(variant).unwrap(), position, &[]).unwrap();
    let after = |text| {
        game.play(text).unwrap();
        game.board().placement()
    };
    moves.split(' ').map(after).collect()
}

fn last_placement(moves: &str) -> String {
    placements("chess", "startpos", moves).pop().unwrap()
}

#[track_caller]
fn follows(server: &Server, variant: &str, request: Value, statuses: &str, moves: &str) -> Value {
    let answer = server.post(&format!("/v1/{variant}/infer"), request).ok();
    assert_eq!(column(&answer["boards"], "status").join(" "), statuses, "{answer}");
    assert_eq!(items(&answer["moves"]).iter().map(text).collect::<Vec<_>>().join(" "), moves, "{answer}");
    answer
}

#[test]
fn what_hands_do_in_chess() {
    let server = start();
    let capture = "4k3/8/8/6n1/8/8/8/2B1K3 w";
    let castling = "4k3/8/8/8/8/8/8/4K2R w K";
    let en_passant = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
    let promotion = "k7/4P3/8/8/8/8/8/4K3 w";
    #[rustfmt::skip]
    let cases = [
        // Lifted and put back; the victim first; the victim last; sliding.
        (capture, "4k3/8/8/6n1/8/8/8/4K3 4k3/8/8/6n1/8/8/8/2B1K3", "in-progress unchanged", ""),
        (capture, "4k3/8/8/8/8/8/8/2B1K3 4k3/8/8/8/8/8/8/4K3 4k3/8/8/6B1/8/8/8/4K3", "in-progress in-progress moved", "c1g5"),
        (capture, "4k3/8/8/6n1/8/8/8/4K3 4k3/8/8/8/8/8/8/4K3 4k3/8/8/6B1/8/8/8/4K3", "in-progress in-progress moved", "c1g5"),
        (capture, "4k3/8/8/6n1/8/8/3B4/4K3 4k3/8/8/6n1/5B2/8/8/4K3 4k3/8/8/6B1/8/8/8/4K3", "moved takeback takeback", "c1g5"),
        (capture, "4k3/8/8/8/8/8/3B4/4K3 4k3/8/8/6B1/8/8/8/4K3", "in-progress moved", "c1g5"),
        // A capture is taken back, and its victim comes last.
        (capture, "4k3/8/8/6B1/8/8/8/4K3 4k3/8/8/8/8/8/8/2B1K3 4k3/8/8/6n1/8/8/8/2B1K3", "moved in-progress takeback", ""),
        (castling, "4k3/8/8/8/8/8/8/6KR 4k3/8/8/8/8/8/8/6K1 4k3/8/8/8/8/8/8/5RK1", "in-progress in-progress moved", "e1g1"),
        (castling, "4k3/8/8/8/8/8/8/4KR2 4k3/8/8/8/8/8/8/5R2 4k3/8/8/8/8/8/8/5RK1", "moved in-progress takeback", "e1g1"),
        (castling, "4k3/8/8/8/8/8/8/5K1R 4k3/8/8/8/8/8/8/6KR 4k3/8/8/8/8/8/8/5RK1", "moved in-progress takeback", "e1g1"),
        (en_passant, "4k3/8/3P4/3p4/8/8/8/4K3 4k3/8/3P4/8/8/8/8/4K3", "in-progress moved", "e5d6"),
        (promotion, "k3P3/8/8/8/8/8/8/4K3 k7/8/8/8/8/8/8/4K3 k3Q3/8/8/8/8/8/8/4K3", "in-progress in-progress moved", "e7e8q"),
        (promotion, "k3R3/4P3/8/8/8/8/8/4K3 k3R3/8/8/8/8/8/8/4K3", "in-progress moved", "e7e8r"),
    ];
    for (position, boards, statuses, moves) in cases {
        let answer = follows(&server, "chess", json!({"position": position, "boards": boards}), statuses, moves);
        assert_eq!(answer["candidates"], json!([]), "{boards}");
    }
}

#[test]
fn moves_that_were_sent_can_be_taken_back() {
    let server = start();
    let request = |moves| json!({"moves": "e4 e5 Nf3 Nc6", "board": last_placement(moves)});
    follows(&server, "chess", request("e4 e5 Nf3"), "takeback", "e2e4 e7e5 g1f3");
    follows(&server, "chess", request("e4 e5 Nf3 d6"), "takeback", "e2e4 e7e5 g1f3 d7d6");
    follows(&server, "chess", request("e4"), "takeback", "e2e4");
    follows(&server, "chess", request("d4 d5"), "unknown", "e2e4 e7e5 g1f3 b8c6");
}

#[test]
fn missed_frames_are_bridged_and_two_orders_are_both_told() {
    let server = start();
    let request = |moves, max_gap| json!({"board": last_placement(moves), "max_gap": max_gap});
    follows(&server, "chess", request("e4 e5", 2), "moved", "e2e4 e7e5");
    follows(&server, "chess", request("e4 e5", 1), "unknown", "");
    let answer = follows(&server, "chess", request("e4 e5 Nf3", 3), "moved", "");
    assert_eq!(answer["candidates"], json!([["e2e4", "e7e5", "g1f3"], ["g1f3", "e7e5", "e2e4"]]));
    says(&answer["message"], "no later board can settle");
    let board = placements("mwchess", "startpos", "a3 h6 b3 g6").pop();
    let answer = follows(&server, "mwchess", json!({"board": board, "max_gap": 4}), "moved", "");
    assert!(items(&answer["candidates"]).contains(&json!(["a2a3", "h7h6", "b2b3", "g7g6"])), "{answer}");
}

#[test]
fn a_capture_and_its_recapture_that_look_like_lifted_pieces_are_found_later() {
    let moves = "e4 e5 Nf3 Nc6 Bb5 Nge7 Bxc6 Nxc6 d3";
    let request = json!({"moves": "e4 e5 Nf3 Nc6 Bb5 Nge7", "boards": placements("chess", "startpos", moves)[7..]});
    follows(&start(), "chess", request, "in-progress moved", "e2e4 e7e5 g1f3 b8c6 f1b5 g8e7 b5c6 e7c6 d2d3");
}

#[test]
fn later_boards_settle_what_occupancy_leaves_open() {
    let server = start();
    let boards = placements("chess", "startpos", "e4 d5 a3 f5 exd5 Qxd5 Nc3");
    let request = json!({"boards": boards[..5], "sees": "occupancy"});
    let open = follows(&server, "chess", request, "moved moved moved moved moved", "e2e4 d7d5 a2a3 f7f5");
    assert!(contains(&open, &json!({"candidates": [["e4d5"], ["e4f5"]], "settled": 4, "turn": "white"})), "{open}");
    let mut request = open["next"].clone();
    request["board"] = boards[5].as_str().into();
    follows(&server, "chess", request, "moved moved", "e2e4 d7d5 a2a3 f7f5 e4d5 d8d5");
    // Any letter will do for a piece that cannot be told.
    let crosses: Vec<_> = boards.iter().map(|board| board.replace(char::is_alphabetic, "x")).collect();
    let answer = server.post("/v1/chess/infer", json!({"boards": crosses, "sees": "occupancy"}));
    answer.has(json!({"notation": ["e4", "d5", "a3", "f5", "exd5", "Qxd5", "Nc3"], "settled": 7}));
}

#[test]
fn castlings_that_occupancy_cannot_see_are_not_lost() {
    let position = "5kr1/p4pp1/8/8/8/8/P4PP1/5KR1 w Gg";
    let request =
        json!({"position": position, "sees": "occupancy", "boards": placements("chess960", position, "O-O O-O a3")});
    let answer = follows(&start(), "chess960", request, "unchanged unchanged moved", "");
    assert_eq!(answer["candidates"], json!([["f1g1", "f8g8", "a2a3"], ["a2a3"]]));
}

#[test]
fn an_illegal_move_is_explained_and_play_goes_on() {
    let server = start();
    let boards = ["rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR", "rnbqkbnr/ppp1pppp/8/3pP3/8/8/PPPP1PPP/RNBQKBNR"];
    let answer =
        follows(&server, "mwchess", json!({"moves": "e4 d5", "boards": boards}), "illegal moved", "e2e4 d7d5 e4e5");
    assert!(contains(&answer["boards"][0], &json!({"violation": {"rule": "pawn-not-suppressed", "move": "e4d5"}})));
    for (position, board, text) in [
        ("4kr2/8/8/8/8/8/8/4K2R w K", "4kr2/8/8/8/8/8/8/5RK1", "O-O"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w", "4k3/8/3P4/8/8/8/8/4K3", "e5d6"),
        ("k7/8/4P3/8/8/8/8/4K3 w", "k7/4Q3/8/8/8/8/8/4K3", "e6e7=Q"),
    ] {
        let answer = follows(&server, "chess", json!({"position": position, "board": board}), "illegal", "");
        assert_eq!(answer["boards"][0]["violation"]["move"], text);
    }
}

#[test]
fn no_move_follows_the_end_of_a_game() {
    let server = start();
    let over = json!({"boards": [{"status": "illegal", "violation": {"rule": "game-over"}}], "moves": ["e2e4"]});
    let request = json!({"moves": "e4", "ending": "resignation black", "board": last_placement("e4 e5")});
    server.post("/v1/chess/infer", request).has(over);
    let boards = placements("chess", "startpos", "Nf3 Nf6 Ng1 Ng8 e4");
    let answer = server.post("/v1/chess/infer", json!({"boards": boards, "options": {"repetition": 2}, "max_gap": 1}));
    let answer = answer.has(json!({"outcome": {"reason": "repetition"}, "notation": ["Nf3", "Nf6", "Ng1", "Ng8"]}));
    assert_eq!(answer["boards"][4]["violation"]["rule"], "game-over");
}

#[test]
fn kings_in_the_centre_are_a_signal_and_no_moves() {
    let server = start();
    let request = |position, boards| json!({"position": position, "boards": boards});
    let boards = "6k1/p7/8/8/4K3/8/P7/8 8/p7/8/3k4/4K3/8/P7/8";
    let answer = follows(&server, "chess", request("6k1/p7/8/8/8/8/P7/6K1 w", boards), "illegal unknown", "");
    assert!(contains(
        &answer,
        &json!({"signalled_result": "1-0", "warnings": [{"code": "board-reset"}], "outcome": null})
    ));
    // Here the first King gets there by a legal step, which may or may not have been played.
    let boards = "6k1/p7/8/8/4K3/8/P7/8 8/p7/8/4k3/4K3/8/P7/8";
    let answer = follows(&server, "chess", request("6k1/p7/8/8/8/5K2/P7/8 w", boards), "moved illegal", "");
    assert!(contains(&answer, &json!({"signalled_result": "1/2-1/2", "candidates": [[], ["f3e4"]]})), "{answer}");
}

const WHITE_WINS: &str = "rnbq1bnr/pppp1ppp/8/3kp3/4K3/8/PPPP1PPP/RNBQ1BNR";
const DRAWN: &str = "rnbq1bnr/pppp1ppp/8/4k3/4K3/8/PPPP1PPP/RNBQ1BNR";

/// The answer to the last of the boards, which must be the same whether they are sent at once or live.
#[track_caller]
fn at_once_and_live(server: &Server, state: Value, boards: &[&str]) -> Value {
    let mut live = json!({"next": state});
    for board in boards {
        let mut request = live["next"].take();
        request["board"] = json!(board);
        live = server.post("/v1/chess/infer", request).ok();
    }
    let mut request = state;
    request["boards"] = json!(boards);
    let answer = server.post("/v1/chess/infer", request).ok();
    for field in ["moves", "candidates", "signalled_result", "message", "next"] {
        assert_eq!(answer[field], live[field], "{field} of {boards:?}");
    }
    answer
}

#[test]
fn no_board_after_the_signal_changes_the_game() {
    let server = start();
    let [same, analysed, next_game] = ["e4 e5", "e4 e5 Nf3", "d4"].map(last_placement);
    for later in [&["startpos"][..], &[&same, &analysed], &["startpos", &next_game, DRAWN]] {
        let answer = at_once_and_live(&server, json!({"moves": "e4 e5"}), &[&[WHITE_WINS], later].concat());
        let told = json!({"notation": ["e4", "e5"], "candidates": [], "signalled_result": "1-0", "settled": 0});
        assert!(contains(&answer, &told), "{answer}");
        assert_eq!(column(&answer["warnings"], "code"), ["board-reset"]);
        assert!(column(&answer["boards"], "status").iter().all(|&status| status == "unknown"));
        says(&answer["message"], "after the game");
        assert_eq!(answer["next"]["boards"], json!([WHITE_WINS, later[0]]));
    }
    let answer = at_once_and_live(&server, json!({"moves": "e4 e5", "sees": "colors"}), &[WHITE_WINS, "startpos"]);
    assert!(contains(&answer, &json!({"notation": ["e4", "e5"], "signalled_result": null})), "{answer}");
}

#[test]
fn a_signal_may_be_put_right_while_only_the_centre_changes() {
    let lifted = "rnbq1bnr/pppp1ppp/8/8/4K3/8/PPPP1PPP/RNBQ1BNR";
    let answer = at_once_and_live(&start(), json!({"moves": "e4 e5"}), &[DRAWN, lifted, WHITE_WINS, WHITE_WINS]);
    assert_eq!(answer["signalled_result"], "1-0");
}

#[test]
fn the_signal_is_seen_wherever_the_other_pieces_stand() {
    let server = start();
    for (board, result, candidates) in [
        ("rnbq1bnr/pppp1ppp/8/3kp3/4K2P/8/PPPP1PPP/RNBQ1BNR", "1-0", json!([])),
        ("rnbq1bnr/pppp1ppp/8/p3k3/4K2P/8/PPPP1PPP/RNBQ1BNR", "1/2-1/2", json!([])),
        ("8/8/8/4k3/3K4/8/8/8", "0-1", json!([])),
        // The Knight was pushed aside, or the frame of its move was missed.
        ("rnbq1bnr/pppp1ppp/8/3kp3/3KP3/5N2/PPPP1PPP/RNBQ1B1R", "1/2-1/2", json!([[], ["g1f3"]])),
    ] {
        let answer = at_once_and_live(&server, json!({"moves": "e4 e5"}), &[board, "startpos"]);
        let told = json!({"notation": ["e4", "e5"], "signalled_result": result, "candidates": candidates});
        assert!(contains(&answer, &told), "{answer}");
        says(&answer["boards"][0]["message"], "pushed aside");
    }
}

#[test]
fn the_signal_of_the_previous_game_does_not_stop_this_one() {
    let boards = ["8/p7/8/3k4/4K3/8/P7/8", "startpos", &last_placement("e4")];
    let answer = follows(&start(), "chess", json!({"boards": boards}), "unknown unchanged moved", "e2e4");
    assert_eq!(answer["signalled_result"], Value::Null);
}

#[test]
fn pieces_that_are_set_up_again_do_not_take_a_played_game_back() {
    let server = start();
    let (long, next_game) = ("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 h4 h5", last_placement("d4"));
    for moves in ["f3 e5 g4 Qh4#", long] {
        let answer = at_once_and_live(&server, json!({"moves": moves}), &["startpos", &next_game]);
        assert_eq!(answer["notation"], json!(moves.split(' ').collect::<Vec<_>>()));
        says(&answer["warnings"][0]["message"], "index 0 has the pieces set up for another game");
    }
    let request = json!({"moves": long.strip_suffix(" h5"), "boards": ["startpos", next_game]});
    follows(&server, "chess", request, "takeback moved", "d2d4");
}

#[test]
fn a_board_the_wrong_way_round_is_told_so() {
    let server = start();
    let turned = |board: &str| board.chars().rev().collect::<String>();
    let queens_on_the_wrong_side = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR".to_owned();
    for board in [turned(&last_placement("Nf3 Nf6 Ng1 Ng8")), turned(&last_placement("e4")), queens_on_the_wrong_side] {
        let answer = follows(&server, "chess", json!({"board": board}), "unknown", "");
        says(&answer["message"], "wrong way round");
        assert_eq!(answer["warnings"][0]["code"], "board-turned");
    }
}

#[test]
fn a_turn_of_every_pawn_is_found_in_few_nodes() {
    let turn = "b4a6/a9b10/b8c9/c7d8/d6e7/e5f6/f4g5/g2h3/a8b9/b7c8/c6d7/d5e6/e4f5/f3g4";
    let boards = placements("engagement", "startpos", &format!("{turn} n9m8"));
    for board in &boards {
        let answer = start().post("/v1/engagement/infer", json!({"board": board, "max_nodes": 20_000}));
        let answer = answer.has(json!({"boards": [{"status": "moved"}], "candidates": []}));
        assert!(text(&answer["position"]).starts_with(board) && text(&answer["moves"][0]).len() == turn.len());
    }
}

#[test]
fn a_mark_that_no_placement_shows_leaves_candidates() {
    let request = json!({"position": "1p1/3/3/BP1 w status:yellow", "board": "1p1/3/3/1P1"});
    let answer = follows(&start(), "unconventional", request, "moved", "");
    assert_eq!(items(&answer["candidates"]).len(), 12, "{answer}");
}

#[test]
fn a_board_that_fits_nothing_leaves_nodes_for_the_others() {
    let mut boards = vec![last_placement("a3 a6 b3 b6 Ra2")];
    boards.extend(placements("chess", "startpos", "e4 e5"));
    let request = json!({"boards": boards, "max_gap": 4, "max_nodes": 200});
    follows(&start(), "chess", request, "unknown moved moved", "e2e4 e7e5");
}

#[test]
fn boards_are_read_as_people_send_them_or_refused_by_index() {
    let server = start_with(&["--max-moves=3"]);
    let [first, second] = &placements("chess", "startpos", "e4 e5")[..] else { unreachable!() };
    for boards in [
        format!("{first},{second}"),
        format!("{first};{second}"),
        format!(";{first}; {second};"),
        format!("{first}|{second}"),
        format!("\"{first}\",\"{second}\""),
        format!("{first} b KQkq e3 0 1;{second} w KQkq - 0 2"),
        format!("{first} b KQkq - c0 \"1/2-1/2\"; {second} w KQkq - id \"2/2\";"),
        format!("\u{feff}{first}\r\n\r\n{second}/ \r\n"),
        format!("{first} b KQkq e3 0 1, {second} w KQkq - 0 2"),
        format!("[FEN \"{first} b KQkq - 0 1\"]\nfen {second} b"),
    ] {
        follows(&server, "chess", json!({"boards": boards}), "moved moved", "e2e4 e7e5");
    }
    server.get(&format!("/v1/chess/infer?board={first}&letters=de")).has(json!({"resume": {}, "turn": "black"}));

    let ask = |request| server.post("/v1/chess/infer", request);
    ask(json!({"boards": [first, "8/8"]})).refused(422, "invalid-position", "boards", "index 1");
    ask(json!({"boards": format!("{first} junk {second}")})).refused(422, "invalid-position", "boards", "index 1");
    ask(json!({"boards": [format!("{first} {second}")]})).refused(422, "invalid-position", "boards", "index 0");
    for joined in [format!("{first};{second}"), format!("{first} b KQkq - 0 1 {second}"), format!("{first};rnbq/pp")] {
        ask(json!({"boards": [joined]})).refused(422, "invalid-position", "boards", "more than one placement");
        ask(json!({"board": joined})).refused(422, "invalid-position", "board", "more than one placement");
    }
    ask(json!({"board": format!("{first} b KQkq - c0 \"1/2-1/2\";")})).has(json!({"moves": ["e2e4"]}));
    ask(json!({"board": first.replace('P', "X")})).refused(422, "invalid-position", "board", "\"X\"");
    ask(json!({"boards": [first, first, first], "board": first})).refused(413, "too-large", "boards", "3 boards");
    ask(json!({"boards": [first, ""]})).refused(422, "invalid-position", "boards", "It is blank.");
    let problem = ask(json!({"board": "gg"})).refused(422, "invalid-position", "board", "\"g\"");
    assert_eq!(items(&problem["faults"]).len(), 1);
    ask(json!({})).refused(400, "invalid-request", "boards", "missing");
    ask(json!({"board": first, "max_gap": 5})).refused(400, "invalid-request", "max_gap", "from 1 to 4");
}

#[test]
fn a_victim_that_is_lifted_first_does_not_become_the_capturer() {
    let boards = ["xxxxxxxx", "xxx1xxxx"].map(|rank| format!("{rank}/xxxx1xxx/8/4x3/8/8/xxxxxxxx/xxxxxx1x"));
    let captured = "xxx1xxxx/xxxx1xxx/8/4x1x1/8/8/xxxxxxxx/xxxxxx1x";
    let request = json!({"moves": "Nf3 e5 Ng5", "sees": "occupancy", "boards": boards, "board": captured});
    let answer = follows(&start(), "chess", request, "takeback in-progress moved", "g1f3 e7e5");
    assert!(items(&answer["candidates"]).contains(&json!(["f3g5", "d8g5"])), "{answer}");
}
