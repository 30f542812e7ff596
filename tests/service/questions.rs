//! Rule questions in plain words, and the answers that say more than the bare fact.

use serde_json::{Value, json};

use crate::harness::*;

fn first_three(server: &Server, variant: &str, question: &str) -> Vec<String> {
    let query: String = form_urlencoded::byte_serialize(question.as_bytes()).collect();
    let answer = server.get(&format!("/v1/{variant}/rules?q={query}")).ok();
    column(&answer["rules"], "id").into_iter().take(3).map(String::from).collect()
}

#[test]
fn most_questions_find_their_entry_first_and_nearly_all_among_three() {
    let server = start();
    for questions in [include_str!("../data/questions.jsonl"), include_str!("../data/fresh-questions.jsonl")] {
        let places: Vec<_> = (questions.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()))
            .map(|case| {
                let ids = first_three(&server, text(&case["variant"]), text(&case["question"]));
                ids.iter().position(|id| items(&case["entries"]).contains(&json!(id)))
            })
            .collect();
        let (first, among_three) =
            (places.iter().filter(|&&place| place == Some(0)).count(), places.iter().flatten().count());
        println!("of {} questions, {first} have their entry first and {among_three} among three", places.len());
        assert!(100 * first >= 85 * places.len() && 100 * among_three >= 95 * places.len());
    }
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
    says(&answer["message"], "No entry fits \"xyzzy\". Either we do not rule on it, or");
    says(&answer["message"], "The topics are: How it differs");
    assert!(server.get("/v1/mwchess/rules?q=castle&format=text").text.starts_with("No castling [no-castling]\n"));
}

fn first(server: &Server, variant: &str, question: &str) -> Value {
    let query: String = form_urlencoded::byte_serialize(question.as_bytes()).collect();
    server.get(&format!("/v1/{variant}/rules?q={query}")).ok()["rules"][0].take()
}

#[test]
fn a_newcomers_first_questions_get_their_own_entries() {
    let server = start();
    for variant in VARIANTS {
        for (question, id) in [
            ("who moves first?", "start"),
            ("how is this different from normal chess?", "differences"),
            ("is there a time limit?", "clocks"),
            ("how do I offer a draw?", "draw-offers"),
            ("和普通国际象棋有什么区别", "differences"),
        ] {
            assert_eq!(first(&server, variant, question)["id"], id, "{question} in {variant}");
        }
        says(&first(&server, variant, "does my first illegal move lose?")["text"], "does not lose");
        for question in ["touch move", "may I use my phone?", "可以悔棋吗"] {
            assert_eq!(first_three(&server, variant, question), ["not-ruled"], "{question} in {variant}");
        }
        assert!(first_three(&server, variant, "may my dog bark loudly at a move?").is_empty(), "{variant}");
        // These are rules, in words that the rulebook lacks.
        assert_eq!(first(&server, variant, "what happens when my clock hits zero?")["id"], "timeout");
        assert_eq!(first(&server, variant, "my wifi died in the middle of the game")["id"], "disconnect");
    }
    let beside = first(&server, "mwchess", "can the king stand next to the enemy queen?");
    says(&beside["text"], "Queens never give check");
}

#[test]
fn who_can_take_whom_gets_a_yes_a_no_or_the_condition() {
    let server = start();
    for (variant, question, title, answer) in [
        ("mwchess", "can a knight take a bishop?", "Can the Knight capture the enemy Bishop?", "Yes."),
        (
            "mwchess",
            "Can bishops be taken by pawns",
            "Can the Pawn capture the enemy Bishop?",
            "No. A Bishop is immune",
        ),
        (
            "mwchess",
            "can I take a pawn with a pawn",
            "Can the Pawn capture the enemy Pawn?",
            "It depends. The Pawn must",
        ),
        ("mwchess", "can my queen be captured?", "Can the Queen be captured?", "Bishop, Knight, Pawn: Yes."),
        ("mwchess", "can the rook capture anything", "Can the Rook capture?", "No. Rooks and Queens never"),
        ("mwchess", "象会被兵吃掉吗？", "兵能吃对方的相吗？", "不可以。"),
        ("world-war", "can infantry take a fighter plane", "Can the Infantry capture the enemy Fighter Plane?", "Yes."),
        ("unconventional", "恐怖分子能吃游骑兵吗", "恐怖分子能吃对方的游骑兵吗？", "不可以。"),
    ] {
        let found = first(&server, variant, question);
        assert!(found["title"] == title && text(&found["text"]).starts_with(answer), "{found}");
    }
    // The table does not answer these, so its yes would be a guess.
    for question in ["can a pawn take a knight backwards", "can my knight take my pawn", "can a knight take two pawns"]
    {
        assert!(!text(&first(&server, "mwchess", question)["title"]).starts_with("Can the"), "{question}");
    }
}

#[test]
fn a_game_lists_an_answer_for_every_pair_of_pieces() {
    let server = start();
    for lang in ["en", "zh"] {
        for game in items(&server.get(&format!("/v1/variants?lang={lang}")).ok()["variants"]) {
            for groups in items(&game["pieces"]).iter().map(|piece| items(&piece["captures"])) {
                assert_eq!(
                    groups.iter().flat_map(|group| items(&group["victims"])).count(),
                    items(&game["pieces"]).len()
                );
                assert!(groups.iter().all(|group| group["answer"] == "yes" || group["why"].is_string()));
            }
        }
    }
}

#[test]
fn the_answer_is_in_the_language_of_the_question_unless_one_is_asked_for() {
    let server = start();
    let path = "/v1/chess/rules?q=%E6%A3%8B%E9%92%9F";
    let title = |query: &str, headers| {
        server.send("GET", &format!("{path}{query}"), headers, "").ok()["rules"][0]["title"].take()
    };
    assert_eq!(title("", &[]), "棋钟");
    assert_eq!(title("&lang=en", &[]), "Clocks");
    assert_eq!(title("", &[("Accept-Language", "en")]), "Clocks");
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
