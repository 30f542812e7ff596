//! Rule questions in plain words, and the answers that say more than the bare fact.

use serde_json::{Value, json};

use crate::harness::*;

fn first_three(server: &Server, variant: &str, question: &str) -> Vec<String> {
    let query: String = form_urlencoded::byte_serialize(question.as_bytes()).collect();
    let answer = server.get(&format!("/v1/{variant}/rules?q={query}")).ok();
    column(&answer["rules"], "id").into_iter().take(3).map(String::from).collect()
}

#[test]
fn nine_questions_in_ten_find_their_entry_among_the_first_three() {
    let server = start();
    let questions =
        include_str!("../data/questions.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let (found, missed): (Vec<_>, Vec<_>) = questions.partition(|case| {
        let ids = first_three(&server, text(&case["variant"]), text(&case["question"]));
        ids.iter().any(|id| items(&case["entries"]).contains(&json!(id)))
    });
    assert!(found.len() >= 100 && 9 * missed.len() <= found.len(), "{missed:#?}");
}

#[test]
fn a_chess_players_words_find_each_games_own() {
    let server = start();
    for (variant, question, id) in [
        ("mwchess", "castle", "no-castling"),
        ("mwchess", "promote", "no-promotion"),
        ("mwchess", "50 move", "no-capture-limit"),
        ("mwchess", "how do I win", "poliwin"),
        ("mwchess", "can a pawn capture a bishop", "bishop-immune"),
        ("mwchess", "兵能吃象吗", "bishop-immune"),
        ("world-war", "promotion", "exchange"),
        ("world-war", "check", "radar-lock"),
        ("unconventional", "checkmate", "no-check"),
        ("engagement", "en passant", "no-en-passant"),
    ] {
        let ids = first_three(&server, variant, question);
        assert!(ids.contains(&id.into()), "{question}: {ids:?}");
    }
    let answer = server.get("/v1/mwchess/rules?q=xyzzy").has(json!({"rules": []}));
    says(&answer["message"], "No entry fits \"xyzzy\". The topics are: King");
    assert!(server.get("/v1/mwchess/rules?q=castle&format=text").text.starts_with("No castling [no-castling]\n"));
}

#[test]
fn a_square_says_why_each_kind_of_step_is_barred() {
    let server = start();
    for (variant, square, kind, rule) in [
        ("unconventional", "b1", "launch", "escalation"),
        ("unconventional", "d2", "hack", "weapon-guarded"),
        ("unconventional", "b4", "enrage", "not-angry"),
        ("engagement", "a3", "fire", "artillery"),
        ("chess", "a1", "move", "own-piece"),
    ] {
        let answer = server.get(&format!("/v1/{variant}/square?square={square}")).ok();
        let wanted = json!({"kind": kind, "violation": {"rule": rule}});
        assert!(items(&answer["obstacles"]).iter().any(|obstacle| contains(obstacle, &wanted)), "{answer}");
    }
    server.get("/v1/chess/square?square=e2").has(json!({"obstacles": []}));
    assert!(server.get("/v1/unconventional/square?square=b1&format=text").text.contains("needs yellow"));
}

#[test]
fn a_listed_step_has_the_outcome_that_it_brings_about() {
    let server = start();
    let ending_steps = |variant: &str, request| {
        let answer = server.post(&format!("/v1/{variant}/legal-moves"), request).ok();
        let ending = items(&answer["legal_moves"]).iter().filter(|step| !step["outcome"].is_null());
        ending.map(|step| format!("{} {}", text(&step["move"]), text(&step["outcome"]["reason"]))).collect::<Vec<_>>()
    };
    let far_rank = json!({"position": "8/7k/8/8/8/8/Q7/K7 w"});
    assert_eq!(ending_steps("mwchess", far_rank), ["a2a8 poliwin", "a2g8 poliwin"]);
    let repeating = json!({"moves": "Nf3 Nf6 Ng1", "options": {"repetition": 2}});
    assert_eq!(ending_steps("chess", repeating), ["f6g8 repetition"]);
    let siege = json!({"position": "14k/15/15/11P1P1/15/15/15/15/15/15/15/15/15/15/K14 w", "partial": "l12m13"});
    assert_eq!(ending_steps("engagement", siege), ["n12o13 no-moves"]);
}

#[test]
fn only_what_is_close_is_suggested() {
    let server = start();
    let detail = |path| text(&server.get(path).json["detail"]).to_owned();
    let far = detail("/v1/chess/position?placement=x");
    assert!(!far.contains("nearest") && far.contains("Known: position"), "{far}");
    assert!(detail("/v1/chess/position?pos=x").contains("The nearest is \"position\""));
    assert!(detail("/v1/modern-warfare/position").contains("The nearest is \"mwchess\""));
    assert!(!detail("/v1/warfare/position").contains("nearest"));
}
