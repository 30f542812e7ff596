//! Clocks, offers and incidents, as a playing site uses them.

use serde_json::{Value, json};

use crate::harness::*;

/// A game that goes on from each answer's `resume`.
struct Table<'a> {
    server: &'a Server,
    variant: &'a str,
    resume: Value,
}

impl<'a> Table<'a> {
    fn new(server: &'a Server, variant: &'a str, control: &str) -> Self {
        Self { server, variant, resume: json!({"options": {"time_control": control}}) }
    }

    fn ask(&self, route: &str, fields: Value) -> Answer {
        let mut request = self.resume.clone();
        request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.server.post(&format!("/v1/{}/{route}", self.variant), request)
    }

    #[track_caller]
    fn go_on(&mut self, route: &str, fields: Value) -> Value {
        let answer = self.ask(route, fields).ok();
        self.resume = answer["resume"].clone();
        answer
    }

    /// Both clocks after the move.
    #[track_caller]
    fn play(&mut self, text: &str, elapsed_ms: u64) -> [u64; 2] {
        clocks(&self.go_on("adjudicate", json!({"move": text, "elapsed_ms": elapsed_ms})))
    }

    #[track_caller]
    fn report(&mut self, incident: &str) -> Value {
        self.go_on("incident", json!({"incident": incident}))
    }
}

fn clocks(answer: &Value) -> [u64; 2] {
    ["white_ms", "black_ms"].map(|side| answer["clock"][side].as_u64().unwrap())
}

#[test]
fn a_clock_follows_its_periods_increments_and_delay() {
    let server = start();
    let mut table = Table::new(&server, "chess", "2/100+1:1/50vs30d5");
    assert_eq!(table.play("e4", 1500), [99_500, 30_000]);
    assert_eq!(table.play("e5", 4999), [99_500, 30_000]);
    assert_eq!(table.play("Nf3", 500), [150_000, 30_000]);
    // The delay is given once for a move, however many tries it takes.
    assert_eq!(table.play("Ke6", 3000), [150_000, 30_000]);
    let timing = json!({"flag_ms": 32_000, "delay_ms": 2000, "increment_ms": 0, "moves_to_go": null});
    table.ask("position", json!({"include": "timing"})).has(json!({"timing": timing}));
    assert_eq!(table.play("Nc6", 3000), [150_000, 29_000]);
    assert_eq!(table.play("Bb5", 149_999), [50_001, 29_000]);
    table.ask("position", json!({"elapsed_ms": 33_999})).has(json!({"clock": {"black_ms": 1}, "outcome": null}));
    table
        .ask("position", json!({"elapsed_ms": 34_000}))
        .has(json!({"outcome": {"result": "1-0", "reason": "timeout"}}));
}

#[test]
fn a_flag_falls_in_every_game_and_no_time_counts_after_the_end() {
    let server = start();
    for variant in VARIANTS {
        let mut table = Table::new(&server, variant, "60+5");
        let late = table.go_on("adjudicate", json!({"move": "nonsense", "elapsed_ms": 60_000}));
        assert!(contains(&late, &json!({"legal": false, "outcome": {"result": "0-1", "reason": "timeout"}})), "{late}");
        assert_eq!(clocks(&late), [0, 60_000]);
        table
            .ask("position", json!({}))
            .has(json!({"outcome": late["outcome"], "clock": late["clock"], "warnings": []}));
    }
    let mut table = Table::new(&server, "chess", "60");
    table.go_on("position", json!({"ending": "resignation black", "elapsed_ms": 1000}));
    let after = json!({"outcome": {"reason": "resignation"}, "clock": {"white_ms": 59_000}});
    table.ask("adjudicate", json!({"move": "e4", "elapsed_ms": 90_000})).has(after.clone());
    table.ask("adjudicate", json!({"move": "e4"})).has(after);

    let hopeless = json!({"position": "7k/8/8/8/8/8/8/KQ6 w", "move": "Qb2", "elapsed_ms": 60_000});
    Table::new(&server, "chess", "60").ask("adjudicate", hopeless).has(json!({"outcome": {"result": "1/2-1/2"}}));
}

#[test]
fn an_offer_stands_until_the_other_side_moves_or_declines() {
    let server = start();
    let mut table = Table::new(&server, "mwchess", "60");
    let accept = |by| json!({"incident": {"kind": "draw-accept", "by": by}});
    says(&table.report("draw-offer white")["message"], "9.1.2.1");
    table.play("e4", 0);
    table.ask("legal-moves", json!({})).has(json!({"draw_offer": "white"}));
    table.ask("incident", accept("white")).refused(422, "invalid-incident", "incident", "Black has no offer");
    table.ask("incident", accept("black")).has(json!({"outcome": {"reason": "agreement"}, "draw_offer": null}));
    table.ask("incident", json!({"incident": "draw-offer black"})).has(json!({"outcome": {"reason": "agreement"}}));
    table.ask("incident", json!({"incident": "draw-decline black"})).has(json!({"outcome": null, "draw_offer": null}));
    table.play("e5", 0);
    table.ask("incident", accept("black")).refused(422, "invalid-incident", "incident", "lapses");
}

#[test]
fn the_first_illegal_move_and_a_false_claim_cost_time_and_the_second_illegal_move_loses() {
    let server = start();
    for (control, added_ms) in [("180+2", 60_000), ("1800+30", 120_000), ("-", 0)] {
        let mut table = Table::new(&server, "chess", control);
        let first = table.report("illegal-move white");
        assert_eq!((&first["added_ms"], &first["outcome"]), (&json!(added_ms), &Value::Null));
        assert!(table.report("illegal-move black")["outcome"].is_null());
        let claim = table.report("draw-claim black");
        assert!(contains(&claim, &json!({"added_ms": added_ms, "draw_offer": "black", "outcome": null})), "{claim}");
        says(&claim["message"], "9.5.3");
        let second = table.report("illegal-move white");
        assert!(contains(&second, &json!({"added_ms": 0, "outcome": {"result": "0-1", "reason": "illegal-move"}})));
        says(&second["message"], "7.5.5");
        table.ask("incident", json!({"incident": "draw-offer white"})).refused(
            422,
            "invalid-incident",
            "incident",
            "over",
        );
    }
    let claim = json!({"moves": "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "incident": "draw-claim white"});
    server.post("/v1/chess/incident", claim).has(json!({"added_ms": 0, "outcome": {"reason": "repetition"}}));
}

#[test]
fn chess_allows_no_agreement_before_both_have_moved_but_keeps_one_that_is_on_record() {
    let server = start();
    let agreement = json!({"ending": "agreement"});
    for variant in ["chess", "chess960"] {
        let mut table = Table::new(&server, variant, "-");
        table.go_on("adjudicate", json!({"move": "e4"}));
        table.ask("position", agreement.clone()).refused(422, "invalid-ending", "ending", "5.2.3");
        table.report("draw-offer white");
        table.ask("incident", json!({"incident": "draw-accept black"})).refused(
            422,
            "invalid-incident",
            "incident",
            "5.2.3",
        );
        table.go_on("adjudicate", json!({"move": "e5"}));
        table.ask("position", agreement.clone()).has(json!({"outcome": {"reason": "agreement"}, "warnings": []}));
    }
    server.post("/v1/chess/position", "position=7k/8/8/8/8/8/8/KQ6 w&ending=agreement").ok();
    server.post("/v1/mwchess/position", &agreement).ok();

    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let stored = json!({"position": start, "moves": [], "options": {}, "ending": {"kind": "agreement"}});
    let kept = json!({"outcome": {"reason": "agreement"}, "warnings": [{"code": "early-agreement"}], "resume": stored});
    server.post("/v1/chess/position", &stored).has(kept);
    assert_eq!(
        server.verdict("", "[Variant \"chess\"][Ending \"agreement\"] 1/2-1/2"),
        "confirmed agreement early-agreement"
    );
}

#[test]
fn bad_input_gets_an_error_that_names_the_cause() {
    let server = start();
    let mut table = Table::new(&server, "chess", "180+2");
    for bad in [json!(-1), json!(1e30), json!(u64::MAX), json!(0.5), json!("soon"), json!([1])] {
        table.ask("adjudicate", json!({"move": "e4", "elapsed_ms": bad})).refused(
            400,
            "invalid-request",
            "elapsed_ms",
            "milliseconds",
        );
    }
    table.ask("adjudicate", json!({"move": "e4"})).refused(400, "invalid-request", "elapsed_ms", "missing");
    table.ask("replay", json!({"moves": "e4 e5", "elapsed_ms": [1]})).refused(
        400,
        "invalid-request",
        "elapsed_ms",
        "each of the 2",
    );
    table.ask("replay", json!({"moves": "e4", "elapsed_ms": [-1]})).refused(
        400,
        "invalid-request",
        "elapsed_ms",
        "[0]",
    );
    table.ask("replay", json!({"tags": {"TimeControl": "60"}})).refused(400, "invalid-request", "tags", "180+2");
    table.ask("replay", json!({"incidents": "1 draw-offer white"})).refused(
        400,
        "invalid-request",
        "incidents",
        "only 0",
    );
    table.ask("replay", json!({"incidents": "0 draw-accept white"})).refused(
        422,
        "invalid-incident",
        "incidents",
        "at ply 0",
    );
    table.ask("incident", json!({"incident": "phone white"})).refused(400, "invalid-request", "incident", "draw-offer");
    server.post("/v1/chess/position", "elapsed_ms=5").refused(400, "invalid-request", "elapsed_ms", "time_control");
    server.post("/v1/chess/position", "time_control=5400:1800").refused(
        422,
        "invalid-option",
        "time_control",
        "last period",
    );

    table.play("e4", 1000);
    let misfits = [
        (json!({"options": {"time_control": "60"}}), "White has 0:03:01, and 60 allows 0:01:00"),
        (json!({"options": {}}), "no time control"),
        (json!({"position": "startpos"}), "not reached"),
        (json!({"live": "ply:3 ms:-1,0 moves:1,0"}), "cannot be read"),
        (json!({"live": "ply:3 ms:1,1 moves:1,0 delay:5"}), "delay"),
    ];
    for (changed, cause) in misfits {
        table.ask("position", changed).refused(422, "invalid-clock", "live", cause);
    }
    let restarted = json!({"live": null, "moves": ["e5"], "elapsed_ms": 1});
    table.ask("position", restarted).has(json!({"warnings": [{"code": "clock-assumed"}]}));
}

#[test]
fn a_resume_does_not_grow_with_the_game() {
    let server = start();
    let mut table = Table::new(&server, "mwchess", "60+1");
    table.resume["options"] = json!({"time_control": "60+1", "repetition": 0, "no_capture_limit": 0});
    for next in shuffle(60) {
        table.play(next, 1000);
        table.report("draw-claim white");
    }
    assert!(table.resume.to_string().len() < 250, "{}", table.resume);
}

#[test]
fn the_record_has_the_clocks_offers_incidents_and_reason_and_reads_back() {
    let server = start();
    let game = "time_control=180%2B2&moves=e4 e5 Nf3&elapsed_ms=1500,2000,30000&ending=disconnect black The line went dead\
        &incidents=0 draw-offer white,1 draw-decline black,2 illegal-move white";
    let replay =
        server.post("/v1/chess/replay", game).has(json!({"outcome": {"result": "1-0", "reason": "disconnect"}}));
    let pgn = text(&replay["pgn"]).replace('\n', " ");
    let movetext = "1. e4 {[%clk 0:03:00.5]} (=) {[%incident draw-decline black]} 1... e5 \
        {[%clk 0:03:00] [%incident illegal-move white]} 2. Nf3 {[%clk 0:02:32.5]} 1-0";
    for part in [
        movetext,
        "[TimeControl \"180+2\"]",
        "[Termination \"abandoned\"]",
        "[Ending \"disconnect black The line went dead\"]",
    ] {
        assert!(pgn.contains(part), "{pgn}");
    }
    let read = server.audit("clocks=true", text(&replay["pgn"]));
    assert_eq!((&read["replay"]["resume"], &read["replay"]["warnings"]), (&replay["resume"], &json!([])));
    assert_eq!(clocks(&read["replay"]), [152_500, 240_000]);
    assert!(server.audit("", "[TimeControl \"180+2\"] 1. e4 e5 *")["replay"]["clock"].is_null());
}

#[test]
fn every_ending_keeps_its_reason_and_an_aborted_game_has_no_result() {
    let server = start();
    let endings = [
        json!({"kind": "illegal-move", "by": "white", "move": "e2e5", "reason": "Twice: in a row"}),
        json!({"kind": "illegal-move", "by": "white", "reason": "With two hands"}),
        json!({"kind": "resignation", "by": "white", "reason": "Unwell"}),
        json!({"kind": "abort", "reason": "The hall is flooded"}),
    ];
    for ending in endings {
        let replay = server.post(REPLAY, json!({"ending": ending})).has(json!({"resume": {"ending": ending}}));
        says(&replay["outcome"]["message"], text(&ending["reason"]));
        assert_eq!(server.audit("", text(&replay["pgn"]))["replay"]["resume"], replay["resume"]);
    }
    let aborted = server.post(REPLAY, "moves=e4&ending=abort").has(json!({"outcome": {"result": "*", "winner": null}}));
    for part in ["[Result \"*\"]", "[Termination \"unterminated\"]", "1. e4 *"] {
        says(&aborted["pgn"], part);
    }
    assert_eq!(fix(text(&aborted["pgn"]), &[]).1, text(&aborted["pgn"]));
    server
        .post("/v1/chess/position", "position=7k/8/8/8/8/8/8/KQ6 w&ending=disconnect white")
        .has(json!({"outcome": {"winner": null}}));
}

#[test]
fn an_audit_of_clocks_warns_of_what_the_time_control_cannot_explain() {
    let server = start();
    let cases = [
        ("180+2", "1. e4 {[%clk 0:03:02]} e5 {[%clk 0:02:00]} 2. f4 {[%clk 0:03:04]}", ""),
        ("180+2", "1. e4 {[%clk 0:03:00]} e5 2. f4 {[%clk 0:03:03]}", "clock-gain"),
        ("180+2", "1. e4 {[%clk 0:03:00.1]} e5 2. f4 {[%clk 0:03:02.2]}", "clock-gain"),
        ("180", "1. e4 {[%clk 0:03:00] [%incident illegal-move black]} e5 2. f4 {[%clk 0:04:00]}", ""),
        ("2/60:30", "1. e4 {[%clk 0:00:50]} e5 2. f4 {[%clk 0:01:20]} (2. d4 {[%clk 9:00:00]})", ""),
        ("60", "1. e4 {[%clk 0:00:00]} e5", "clock-ran-out"),
        ("60", "1. e4 {[%clk -0:00:02]}", "clock-ran-out"),
        ("60", "1. e4 {[%emt 0:00:40] [%clk 0:00:20]} e5 2. f4 {[%emt 0:00:30]}", "clock-ran-out"),
        ("60\"][Site \"lichess.org", "1. e4 {[%clk 0:00:00]} e5", ""),
        ("G/60", "1. e4 {[%clk 0:00:50]}", "clock-unchecked"),
        ("60", "1. e4 {[%clk soon]}", "clock-unchecked"),
    ];
    for (control, moves, warning) in cases {
        let pgn = format!("[Variant \"chess\"][TimeControl \"{control}\"]\n{moves} *");
        assert_eq!(server.verdict("clocks=true", &pgn), format!("- - {warning}").trim(), "{pgn}");
        assert_eq!(server.verdict("", &pgn), "- -");
        assert_eq!(run(&["audit", "--clocks", "--strict", "-"], pgn.as_bytes()).0, i32::from(!warning.is_empty()));
    }
}
