//! Start-up, shutdown and the small commands.

use crate::harness::*;

#[track_caller]
fn fails_in_one_line(arguments: &[&str], words: &str) {
    let (code, output, errors) = run(arguments, b"");
    assert!(code == 2 && output.is_empty() && errors.lines().count() == 1 && errors.contains(words), "{errors}");
}

#[test]
fn a_bad_flag_or_a_port_in_use_gives_one_clear_line() {
    fails_in_one_line(&["--prot", "1"], "'--port'");
    fails_in_one_line(&["--workers", "0"], "--workers");
    fails_in_one_line(&["--cors-origin", "example.org"], "https://example.org");
    let server = start();
    let port = server.address.split_once(':').unwrap().1;
    fails_in_one_line(&["--port", port], &format!("cannot listen on 127.0.0.1:{port}"));
}

#[test]
fn version_is_the_crates() {
    assert_eq!(run(&["--version"], b"").1, format!("warchess-arbiter {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn perft_prints_a_count_and_refuses_engagement() {
    assert_eq!(run(&["perft", "--variant", "mwchess", "--depth", "3"], b"").1, "195206\n");
    assert_eq!(run(&["perft", "--depth", "1", "--position", "7k/8/8/8/8/8/8/K7 w"], b"").1, "3\n");
    fails_in_one_line(&["perft", "--variant", "engagement", "--depth", "1"], "billions of whole turns");
}

#[test]
fn healthcheck_tells_a_live_service_from_a_broken_one() {
    let server = start();
    assert_eq!(run(&["healthcheck", "--port", server.address.split_once(':').unwrap().1], b"").0, 0);
    let mute = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = mute.local_addr().unwrap().port().to_string();
    std::thread::spawn(move || drop(mute.accept()));
    assert_eq!(run(&["healthcheck", "--port", &port], b"").0, 1);
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_requests_in_flight_and_exits_with_0() {
    use std::io::Write;

    let mut server = start();
    let mut in_flight = server.begin_post(ADJUDICATE, 7, "move");
    server.await_metric("arbiter_bytes_in_flight 4");
    let kill = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(server.log_line().contains("stopping"));
    in_flight.write_all(b"=e4").unwrap();
    assert!(read_to_end(in_flight).contains(r#"{"legal":true"#));
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

#[test]
fn an_empty_variable_is_not_set_and_a_command_reads_only_its_own() {
    launch(binary().env("ARBITER_POOL_THREADS", "").env("ARBITER_ACCESS_LOG", "")).get("/healthz").ok();
    let mut audit = binary();
    audit.args(["audit", "-"]).env("ARBITER_PORT", "tcp://arbiter:80").env("ARBITER_MAX_MOVES", "");
    assert_eq!(finish(&mut audit, b"1. e4 *").0, 0);
}

#[cfg(unix)]
#[test]
fn too_few_descriptors_give_one_line() {
    for limit in [5, 8, 16] {
        let start = format!("ulimit -n {limit} && exec \"$0\" --port 0");
        let mut shell = std::process::Command::new("sh");
        let (code, _, errors) = finish(shell.args(["-c", &start]).arg(binary().get_program()), b"");
        assert!(code == 2 && errors.lines().count() == 1 && errors.contains("open files"), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn too_few_threads_give_one_line() {
    // Each thread asks for a stack of 1 GiB, and there is room for a few.
    for room in [1, 2, 3, 4] {
        let start = format!("ulimit -v {} && exec \"$0\" --port 0 --workers 8", (room << 20) - 1);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &start]).arg(binary().get_program()).env("RUST_MIN_STACK", (1 << 30).to_string());
        let (code, _, errors) = finish(&mut shell, b"");
        assert!(code == 2 && errors.lines().count() == 1 && errors.contains("cannot start"), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn audit_starts_no_more_threads_than_can_work() {
    let mut capped = std::process::Command::new("sh");
    capped.args([
        "-c",
        r#"ulimit -v 1048576 && exec "$0" audit --threads 512 -"#,
        env!("CARGO_BIN_EXE_warchess-arbiter"),
    ]);
    let (code, report, errors) = finish(&mut capped, b"1. Nf3 *");
    assert_eq!((code, errors.as_str()), (0, ""));
    assert!(report.starts_with("1 game: 1 valid"));
}

#[test]
fn winnable_names_its_game_and_answers_every_position_by_its_line() {
    let kings = "7k/8/8/8/8/8/8/K7 w";
    assert!(run(&["winnable", kings], b"").1.ends_with(" (chess).\n"));
    assert!(run(&["winnable", "--json", kings], b"").1.contains(r#""variant":"chess""#));
    let (code, report, _) = run(&["winnable", ""], b"");
    assert!(code == 1 && report.contains("The position is empty"), "{report}");
    let (code, report, _) =
        run(&["winnable", "--color", "white"], format!("{}\n\n{kings}\n", "x ".repeat(600_000)).as_bytes());
    let lines: Vec<_> = report.lines().collect();
    assert!(code == 1 && lines.len() == 2 && lines[0].starts_with("1: The line has 1200000 bytes"), "{report}");
    assert!(lines[1].starts_with("3: white unwinnable"), "{report}");
}
