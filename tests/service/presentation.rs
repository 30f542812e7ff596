//! Pictures, plain text and Chinese.

use serde_json::json;

use crate::harness::*;

/// The squares that carry a drawing of this class.
fn drawn<'a>(svg: &'a str, class: &str) -> Vec<&'a str> {
    let square = |line: &'a str| line.split_once("data-on=\"")?.1.split('"').next();
    svg.lines().filter(|line| line.contains(&format!("class=\"{class}\""))).filter_map(square).collect()
}

#[test]
fn the_picture_has_every_square_and_piece_of_every_game() {
    let server = start();
    for (variant, squares) in VARIANTS.into_iter().zip([64, 64, 225, 84, 64, 64]) {
        let picture = server.get(&format!("/v1/{variant}/board.svg"));
        assert_eq!(picture.header("content-type"), Some("image/svg+xml"));
        assert_eq!(picture.text.matches("data-square=").count(), squares);
        let position = server.get(&format!("/v1/{variant}/position")).ok();
        assert_eq!(drawn(&picture.text, "piece"), column(&position["pieces"], "square"));
    }
}

#[test]
fn the_picture_has_the_last_move_check_targets_and_either_side_below() {
    let server = start();
    let path = "/v1/mwchess/board.svg?position=7k/8/8/8/8/8/8/KN6_w&moves=Nh1&from=h8&highlight=a1";
    let svg = server.get(path).text;
    let lights = ["last-move", "check", "target", "highlighted"].map(|class| drawn(&svg, class).join(" "));
    assert_eq!(lights, ["b1 h1", "h8", "g7 g8", "a1"]);
    assert!(svg.contains(r#"data-square="a8" x="22" y="22""#));
    assert!(server.get(&format!("{path}&orientation=black")).text.contains(r#"data-square="h1" x="22" y="22""#));
}

#[test]
fn the_picture_has_each_games_state() {
    let server = start();
    let draw = |variant, position| server.get(&format!("/v1/{variant}/board.svg?position={position}")).text;
    assert_eq!(drawn(&draw("mwchess", "7k/8/8/3p4/2P1P3/8/8/K7_w"), "suppressed"), ["d5"]);
    assert_eq!(
        drawn(&draw("engagement", "14k/15/15/15/15/7p1p5/15/7R7/15/15/15/15/15/15/K14_w"), "immobilised"),
        ["h8"]
    );
    let svg = draw("unconventional", "2p/*2/1C1/P2_w_-_-_0_1_angry:b2_contaminated:c1_infected:c4_status:red");
    let marks = ["angry", "contaminated", "infected", "missing"].map(|class| drawn(&svg, class).join(" "));
    assert_eq!(marks, ["b2", "c1", "c4", "a3"]);
    assert!(svg.contains("status: red") && svg.matches("class=\"territory\"").count() == 2);
}

#[test]
fn markup_never_reaches_the_picture() {
    let server = start();
    for field in ["position", "moves", "partial", "from", "orientation", "last_move", "highlight"] {
        let answer = server.get(&format!("/v1/mwchess/board.svg?{field}=%3Cscript%3E"));
        assert_eq!(answer.header("content-type"), Some("application/problem+json"), "{field}");
    }
}

#[test]
fn plain_text_has_the_verdict_and_the_board() {
    let server = start();
    let body = json!({"position": "2p/3/1C1/P2 w", "move": "b2b3"}).to_string();
    let expected = "\
Legal: Cb2-b3

 4  . . p
 3  . C .
 2  . . .
 1  P . .
    a b c

status: blue
effective status (White): blue
effective status (Black): blue
Black to move.
2p/1C1/3/P2 b - - 1 1
";
    let path = "/v1/unconventional/adjudicate";
    assert_eq!(server.post(&format!("{path}?format=text"), &body).text, expected);
    assert_eq!(server.send("POST", path, &[("accept", "text/plain")], body.clone()).text, expected);
    server.send("POST", path, &[("accept", "application/json, text/plain, */*")], body).ok();
    assert!(server.get("/v1/mwchess/legal-moves?from=b1&moves=b4,a6&format=text").text.ends_with("2\n  Nb2 Nb3\n"));
    assert!(server.get("/v1/mwchess/position?format=text").text.contains(" 1  R N B Q K B N R\n"));
    assert!(server.get("/v1/mwchess/rules?format=text").text.contains("[who-suppresses, our ruling]"));
}

#[test]
fn chinese_is_chosen_by_parameter_or_header_and_changes_no_id() {
    let (server, body) = (start(), "moves=e4,d5&move=e4d5");
    let answer = server.post(&format!("{ADJUDICATE}?lang=zh"), body).ok();
    assert!(text(&answer["violation"]["message"]).starts_with("d5 的兵没有被压制"));
    assert_eq!(answer["violation"]["rule"], "pawn-not-suppressed");
    let accepting = |languages| server.send("POST", ADJUDICATE, &[("accept-language", languages)], body).json;
    assert_eq!(accepting("fr, zh-CN;q=0.9, en;q=0.8"), answer);
    assert_eq!(accepting("en-GB, zh;q=0.5"), server.post(ADJUDICATE, body).json);
    let pieces = &server.get("/v1/mwchess?lang=zh").ok()["pieces"];
    assert_eq!(column(pieces, "name"), ["王", "后", "车", "相", "马", "兵"]);
}

#[test]
fn chinese_text_fits_78_columns() {
    let page = start().get("/v1/unconventional/rules?lang=zh&format=text").text;
    let columns = |line: &str| line.chars().map(|c| if c >= '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    let widest = page.lines().filter(|line| line.starts_with("  ")).map(columns).max();
    assert!((Some(76)..=Some(78)).contains(&widest), "{widest:?}");
}

#[test]
fn accept_is_weighed_as_rfc_9110_says() {
    let server = start();
    let media = |path, accept| {
        let answer = server.send("GET", &format!("/v1/mwchess/{path}"), &[("accept", accept)], "");
        answer.header("content-type").unwrap().split(';').next().unwrap().to_owned()
    };
    assert_eq!(media("board.svg", "image/svg+xml, text/plain;q=0.1"), "image/svg+xml");
    assert_eq!(media("board.svg", "image/*;q=0.5, text/plain"), "text/plain");
    for accept in ["TEXT/Plain", "text/*", "application/json;Q=0.2, text/plain;q=0.3", "application/json;q=0, */*"] {
        assert_eq!(media("position", accept), "text/plain", "{accept}");
    }
    for accept in ["text/html", "text/plain;q=0", "text/*, text/plain;q=0.1, */*;q=0.5", "text/plain, application/json"]
    {
        assert_eq!(media("position", accept), "application/json", "{accept}");
    }
}
