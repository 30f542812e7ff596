//! Frames that may be wrong, and boards that miss a piece.

use serde_json::{Value, json};

use crate::harness::*;
use crate::infer::placements;

fn of_chess(moves: &str) -> Vec<String> {
    placements("chess", "startpos", moves)
}

/// The placement with these squares changed, each given as `a2.` for an empty one or as `h5q`.
fn misread(placement: &str, changes: &str) -> String {
    let spread = |c: char| c.to_digit(10).map_or(c.to_string(), |run| ".".repeat(run as usize));
    let mut squares: Vec<u8> = placement.chars().map(spread).collect::<String>().into();
    for change in changes.split_whitespace().map(str::as_bytes) {
        squares[9 * usize::from(b'8' - change[1]) + usize::from(change[0] - b'a')] = change[2];
    }
    let gather = |text: String, run| text.replace(&".".repeat(run), &run.to_string());
    (1..=8).rev().fold(String::from_utf8(squares).unwrap(), gather)
}

fn filmed(server: &Server, frames: &[String], sees: &str) -> Value {
    server.post("/v1/chess/infer", json!({"boards": frames, "source": "camera", "sees": sees})).ok()
}

#[test]
fn a_game_is_told_though_no_frame_is_right() {
    let [e4, e5, nf3] = &of_chess("e4 e5 Nf3")[..] else { panic!() };
    let frames = [
        misread(e4, "h5q a2."),
        misread(e4, "c6N"),
        "8/8/8/8/8/8/8/8".into(),
        misread(e5, "e5. b4p g7B"),
        misread(e5, "d1."),
        misread(nf3, "a8. a5K"),
        misread(nf3, "h5P"),
    ];
    for sees in ["pieces", "colors"] {
        let answer = filmed(&start(), &frames, sees);
        assert_eq!(answer["notation"], json!(["e4", "e5", "Nf3"]), "{answer}");
        assert_eq!(
            (&answer["boards"][0]["differs"], &answer["boards"][2]["status"]),
            (&json!(["a2", "h5"]), &json!("unknown"))
        );
        says(&answer["message"], "h5 is taken for a misreading");
    }
}

#[test]
fn a_move_is_certain_only_once_a_later_frame_bears_it_out() {
    let (server, boards) = (start(), of_chess("e4 e5"));
    let [e4, e5] = [&boards[0], &boards[1]].map(String::clone);
    let once = filmed(&server, &[e4.clone(), e4.clone(), e5.clone()], "pieces");
    assert_eq!((&once["moves"], &once["candidates"][0]), (&json!(["e2e4"]), &json!(["e7e5"])));
    assert_eq!(
        filmed(&server, &[e4.clone(), e4.clone(), e5.clone(), e5.clone()], "pieces")["moves"],
        json!(["e2e4", "e7e5"])
    );
    // Noise that looks just like a move.
    let gone = filmed(&server, &[e4.clone(), e4.clone(), e5, e4.clone(), e4], "colors");
    assert_eq!((&gone["moves"], &gone["candidates"]), (&json!(["e2e4"]), &json!([])));
}

#[test]
fn a_move_that_is_taken_back_on_camera_is_changed() {
    let frames = [vec![of_chess("e3").remove(0); 6], vec![of_chess("e4").remove(0); 6]].concat();
    assert_eq!(filmed(&start(), &frames, "pieces")["moves"], json!(["e2e4"]));
}

#[test]
fn kings_in_the_centre_end_a_filmed_game() {
    let boards = of_chess("e4 e5");
    let signal = misread(&boards[1], "e1. e8. e4K d5k");
    let frames =
        [&boards[0], &boards[0], &boards[1], &boards[1], &signal, &signal, &boards[0], &boards[0]].map(String::clone);
    let answer = filmed(&start(), &frames, "pieces");
    assert_eq!((&answer["notation"], &answer["signalled_result"]), (&json!(["e4", "e5"]), &json!("1-0")));
}

#[test]
fn a_long_turn_is_told_from_frames_with_errors() {
    let server = start();
    let mut partial = Vec::<String>::new();
    // One piece moves, and then every Pawn that can.
    loop {
        let listed = server.post("/v1/engagement/legal-moves", json!({"partial": partial.join("/")})).ok();
        let is_wanted = |step: &&Value| partial.is_empty() == text(&step["notation"]).starts_with('N');
        let Some(step) = items(&listed["legal_moves"]).iter().find(is_wanted) else { break };
        partial.push(text(&step["move"]).into());
    }
    assert!(partial.len() > 6, "{partial:?}");
    let after = placements("engagement", "startpos", &partial.join("/")).remove(0);
    let (top, rest) = after.split_once('/').unwrap();
    let (first_rank, bottom) = (rest.rsplit_once('/').unwrap().1, rest.rsplit_once('/').unwrap().0);
    let spoil = |rank: &str| rank.replacen(|c: char| c.is_alphabetic() && c != 'q', "q", 1);
    let frames = [format!("{}/{rest}", spoil(top)), format!("{top}/{bottom}/{}", spoil(first_rank))];
    let answer = server
        .post("/v1/engagement/infer", json!({"boards": ([frames.clone(), frames].concat()), "source": "camera"}))
        .ok();
    let told = if answer["moves"][0].is_null() { &answer["candidates"][0][0] } else { &answer["moves"][0] };
    assert_eq!(placements("engagement", "startpos", text(told)), [after]);
}

#[test]
fn a_piece_that_a_sensor_misses_does_not_lose_the_game() {
    let server = start();
    let boards = of_chess("e4 e5 Nf3 Nc6 Bb5 a6");
    for (max_gap, sees) in [(2, "pieces"), (1, "pieces"), (2, "colors")] {
        for missed in 2..=boards.len() {
            let lacks = |(index, board): (usize, &String)| misread(board, if index < missed { "a2." } else { "" });
            let seen: Vec<_> = boards.iter().enumerate().map(lacks).collect();
            let answer = server.post("/v1/chess/infer", json!({"boards": seen, "max_gap": max_gap, "sees": sees})).ok();
            assert_eq!(answer["notation"], json!(["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]), "{missed}: {answer}");
            assert_eq!(answer["boards"][1]["differs"], json!(["a2"]));
        }
    }
}

#[test]
fn a_piece_may_move_while_it_is_not_seen() {
    let boards = of_chess("e4 d5 Nf3 Nf6 d3");
    let seen = [misread(&boards[0], "e4."), misread(&boards[1], "e4."), misread(&boards[2], "e4.")];
    let server = start();
    let open = server.post("/v1/chess/infer", json!({"boards": seen})).ok();
    assert_eq!((&open["moves"], items(&open["candidates"]).len()), (&json!([]), 2), "{open}");
    let boards = [&seen[..], &boards[3..]].concat();
    server
        .post("/v1/chess/infer", json!({"boards": boards}))
        .has(json!({"notation": ["e4", "d5", "Nf3", "Nf6", "d3"]}));
}

#[test]
fn an_unknown_source_is_refused() {
    let request = json!({"board": "startpos", "source": "phone"});
    start().post("/v1/chess/infer", request).refused(400, "invalid-request", "source", "board or camera");
}
