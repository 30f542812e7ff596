//! What `position` reports, and the positions that each game refuses.

use serde_json::{Value, json};

use crate::harness::*;

fn describe(variant: &str, position: &str) -> Answer {
    start().post(&format!("/v1/{variant}/position"), json!({"position": position}))
}

fn marks(answer: &Value) -> Value {
    let marked = items(&answer["pieces"]).iter().filter(|piece| piece["marks"] != json!([]));
    Value::Object(marked.map(|piece| (text(&piece["square"]).into(), piece["marks"].clone())).collect())
}

#[test]
fn mwchess_has_checkers_marks_and_poliwin_moves() {
    let answer = describe("mwchess", "K6n/8/8/3p4/2Q1P3/8/1P6/7k w - - 0 1 moved:b2").has(json!({
        "files": 8, "ranks": 8, "missing": [], "contaminated": [], "check": true, "checkers": ["h8"], "repetitions": 1,
        "facts": [{"id": "poliwin-moves", "color": "white", "values": ["c4c8"]}, {"id": "poliwin-threats", "color": "black", "values": []}],
    }));
    assert_eq!(marks(&answer), json!({"b2": ["moved"], "d5": ["suppressed"]}));
    assert!(contains(&answer["pieces"][0], &json!({"square": "a8", "color": "white", "piece": "king", "letter": "K"})));
}

#[test]
fn repetitions_count_the_moves_that_were_sent() {
    start().post("/v1/mwchess/position", json!({"moves": shuffle(6)})).has(json!({"repetitions": 2}));
}

#[test]
fn world_war_has_the_pieces_that_each_side_could_exchange_for() {
    describe("world-war", "aph1fhpa/c7/8/8/8/8/C6C/APHBFHP1 w").has(json!({"facts": [
        {"id": "exchangeable", "color": "white", "values": ["A"]},
        {"id": "exchangeable", "color": "black", "values": ["B", "C"]},
    ]}));
}

#[test]
fn engagement_has_immobilised_units_and_heirs() {
    let answer = describe("engagement", "14k/15/15/15/15/7p1p5/15/7R7/15/15/15/1N13/15/15/R14 w")
        .has(json!({"files": 15, "facts": [{"id": "heirs", "color": "white", "values": ["a1", "h8"]}]}));
    assert_eq!(marks(&answer), json!({"h8": ["immobilised"]}));
}

#[test]
fn unconventional_has_its_whole_state() {
    let tags = "angry:b2 burrowed:w-dark-infected contaminated:c1 infected:c4 status:yellow used:b-bomb";
    let position = format!("i1p/*2/1C1/P2 w - - 3 9 {tags}");
    let answer = describe("unconventional", &position)
        .has(json!({"position": position, "files": 3, "ranks": 4, "missing": ["a3"], "contaminated": ["c1"]}));
    assert_eq!(marks(&answer), json!({"b2": ["angry"], "c4": ["infected"]}));
    let facts: Vec<_> = items(&answer["facts"]).iter().map(|f| json!([f["id"], f["color"], f["values"]])).collect();
    let expected = json!([
        ["status", null, ["yellow"]],
        ["effective-status", "white", ["green"]],
        ["effective-status", "black", ["yellow"]],
        ["burrowed", "white", ["dark-infected"]],
        ["burrowed", "black", []],
        ["used", "white", []],
        ["used", "black", ["bomb"]],
    ]);
    assert_eq!(json!(facts), expected);
}

#[test]
fn unusual_material_is_fine_up_to_a_full_board() {
    describe("mwchess", "krrrrrrr/rrrrrrrr/rrrrrrrr/rrrrrrrr/RRRRRRRR/RRRRRRRR/RRRRRRRR/RRRRRRRK w")
        .has(json!({"outcome": {"reason": "stalemate"}}));
    let crowd = ["pppppppppppppppp"; 8].join("/");
    let answer = describe("unconventional", &format!("{crowd}/{} w", crowd.to_uppercase())).ok();
    assert_eq!(items(&answer["pieces"]).len(), 256);
}

macro_rules! refused {
    ($($name:ident: $variant:literal, $position:expr, $words:literal;)*) => {$(
        #[test]
        fn $name() {
            describe($variant, &$position).refused(422, "invalid-position", "position", $words);
        }
    )*};
}

refused! {
    an_empty_position: "mwchess", " ", "empty";
    no_side_to_move: "mwchess", "7k/8/8/8/8/8/8/K7", "side to move";
    a_ragged_rank: "mwchess", "7k/8/8/7/8/8/8/K7 w", "Rank 5";
    another_games_piece: "mwchess", "7k/8/8/3F4/8/8/8/K7 w", "\"F\"";
    another_games_board: "world-war", "6f/7/7/7/7/7/7/F6 w", "8×8";
    another_games_tag: "world-war", "7f/8/8/8/8/8/I7/F7 w - - 0 1 moved:a2", "moved";
    a_misspelt_tag: "mwchess", "7k/8/8/8/8/8/P7/K7 w - - 0 1 movd:a2", "\"moved\"";
    a_tag_given_twice: "mwchess", "7k/8/8/8/8/8/PP6/K7 w - - 0 1 moved:a2 moved:b2", "twice";
    a_missing_square_outside_unconventional: "mwchess", "7k/8/8/3*4/8/8/8/K7 w", "d5";
    mwchess_without_a_king: "mwchess", "8/8/8/8/8/8/8/K7 w", "King";
    mwchess_with_two_kings: "mwchess", "7k/8/8/8/8/8/8/K1K5 w", "King";
    mwchess_with_two_poliwins: "mwchess", "Q6k/8/8/8/8/8/8/K6q w", "Queen";
    mwchess_with_a_moved_square_off_the_home_rank: "mwchess", "7k/8/8/8/8/P7/8/K7 w - - 0 1 moved:a3", "a3";
    world_war_without_a_flag: "world-war", "7f/8/8/8/8/8/8/I7 w", "Flag";
    engagement_with_two_kings: "engagement", format!("14k/{}K1K12 w", "15/".repeat(13)), "King";
    engagement_without_the_waiting_king: "engagement", format!("14q/{}K14 w", "15/".repeat(13)), "King";
    unconventional_with_an_odd_number_of_ranks: "unconventional", "p/1/P w", "even";
    unconventional_with_seventeen_files: "unconventional", "p16/P16 w", "16";
    unconventional_with_a_tag_on_a_missing_square: "unconventional", "p*/P1 w - - 0 1 contaminated:b2", "b2";
    unconventional_with_anger_in_no_civilian: "unconventional", "p1/P1 w - - 0 1 angry:a1", "a1";
    unconventional_with_infection_in_no_piece: "unconventional", "p1/P1 w - - 0 1 infected:b1", "b1";
    unconventional_with_an_infected_guard: "unconventional", "p1/PG w - - 0 1 infected:b1", "Guard";
    unconventional_with_an_unknown_status: "unconventional", "p1/P1 w - - 0 1 status:orange", "orange";
}

#[test]
fn a_game_that_is_over_has_no_winning_moves() {
    let server = start();
    for (clock, wins) in [(99, json!(["b2b8"])), (100, json!([]))] {
        let request = json!({"position": format!("7k/8/8/8/8/8/1Q6/K7 w - - {clock} 80")});
        assert_eq!(server.post("/v1/mwchess/position", request).ok()["facts"][0]["values"], wins);
    }
}
