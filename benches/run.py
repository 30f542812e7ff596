#!/usr/bin/env python3
"""Measures the speed targets as ratios within one run. docs/performance.md has the method."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from audit import measure_audit, measure_chess_audit
from games import moves_of, random_game
from measure import LOAD_CORE, SERVER_CORE, milliseconds, pinned, report, report_growth, report_ratio, withheld_seconds
from service import BINARY, PEERS, ROOT, UNDECIDED, VARIANTS, Client, Json, Server, cargo, serving

MIDDLE_GAME = 30
BATCH = 1000
PERFT = ["bench", "--no-default-features", "--bench", "rules"]
# Chess960 runs the code of chess.
GAMES = VARIANTS[:-1]
Samples = dict[str, list[float]]
WRK_REPORT = """
function done(summary, latency)
  local e = summary.errors
  local faults = e.connect + e.read + e.write + e.status + e.timeout
  print(string.format("%f %d %d", summary.requests / summary.duration * 1e6, latency:percentile(99), faults))
end
"""


@dataclass
class Load:
    server: Server
    path: str
    request: Json | None = None
    connections: int = 64

    def run(self) -> tuple[float, float]:
        """Requests a second, and the 99th percentile of their latency in µs."""
        post = f'wrk.method = "POST"\nwrk.headers["Content-Type"] = "application/json"\nwrk.body = [=[{self.body()}]=]'
        with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
            script.write((post if self.request else "") + WRK_REPORT)
            script.flush()
            url = f"http://127.0.0.1:{self.server.port}{self.path}"
            wrk = pinned(LOAD_CORE, "wrk", "-t1", f"-c{self.connections}", "-d1", "-s", script.name, url)
            rate, p99, faults = subprocess.check_output(wrk, text=True).split()[-3:]
        if faults != "0":
            sys.exit(f"{faults} requests to {self.path} failed")
        return float(rate), float(p99)

    def body(self) -> str:
        return json.dumps(self.request, separators=(",", ":"))


def in_rounds(loads: dict[str, Load], rounds: int) -> tuple[Samples, Samples]:
    """Each load's rate and p99 in each round."""
    runs = [{name: load.run() for name, load in loads.items()} for _ in range(rounds)]
    rates, p99s = ({name: [run[name][part] for run in runs] for name in loads} for part in (0, 1))
    return rates, p99s


def middle_game(client: Client, variant: str, seed: int = 1) -> Json:
    before, ply = random_game(client, variant, MIDDLE_GAME + 1, seed)[-2:]
    return {"position": before.answer["position"], "move": ply.answer["move"]}


def with_history(moves: list[str]) -> Json:
    return {"moves": moves[:-1], "move": moves[-1]}


def measure_requests(arbiter: Server, bare: Server, shakmaty: Server, unjudged: Server, rounds: int) -> None:
    client, adjudicate = Client(arbiter.port), "/v1/mwchess/adjudicate"
    long_game, quiet_game = random_game(client, "mwchess", 101, 1), random_game(client, "mwchess", 99, 1, quiet=True)
    single = {variant: Load(arbiter, f"/v1/{variant}/adjudicate", middle_game(client, variant)) for variant in GAMES}
    entries = [{"variant": "mwchess", **middle_game(client, "mwchess", seed)} for seed in range(1, 11)]
    one_move = middle_game(client, "mwchess")
    after_it = {"position": client.ask(adjudicate, one_move)["position"]}
    loads = {
        "echo": Load(bare, "/", single["mwchess"].request),
        "unjudged": Load(unjudged, "/", one_move),
        "bare": Load(bare, "/"),
        **single,
        "shakmaty": Load(shakmaty, "/", single["chess"].request),
        "include": Load(arbiter, adjudicate, {**one_move, "include": ["dests", "effects"]}),
        "dests": Load(arbiter, "/v1/mwchess/legal-moves", after_it),
        "pieces": Load(arbiter, "/v1/mwchess/position", after_it),
        "history": Load(arbiter, adjudicate, with_history(moves_of(long_game))),
        "quiet": Load(arbiter, adjudicate, with_history(moves_of(quiet_game))),
        "list": Load(arbiter, "/v1/mwchess/legal-moves"),
    }
    rate, p99 = in_rounds(loads, rounds)

    def compare(measure: str, name: str, yardstick: str, least: float = 0) -> None:
        report_ratio(measure, rate[name], rate[yardstick], "a second", least)

    compare("`adjudicate` against a bare route", "mwchess", "bare", 0.7)
    report_ratio("its p99 latency", p99["mwchess"], p99["bare"], "µs", most=2)
    compare("against the bare route echoing the same POST", "mwchess", "echo")
    compare("against a route that only reads the request and writes a fixed ruling", "mwchess", "unjudged")
    compare("that route against the bare one", "unjudged", "bare")
    compare("chess `adjudicate` against the bare route", "chess", "bare", 0.7)
    compare("against a minimal route over shakmaty", "chess", "shakmaty", 0.9)
    rate["three"] = [
        1 / sum(1 / each for each in three)
        for three in zip(rate["mwchess"], rate["dests"], rate["pieces"], strict=True)
    ]
    compare("a move with `include=dests,effects`, against the three requests", "include", "three", 2)
    compare("100 plies in `moves`, against one move", "history", "mwchess", 0.5)
    compare("98 plies without a capture, MWChess's longest usual `resume`", "quiet", "mwchess")
    for variant in GAMES[1:-1]:
        compare(f"`{variant}` against `mwchess`", variant, "mwchess", 0.7)
    compare("`legal-moves` from the start, against `adjudicate`", "list", "mwchess", 0.4)
    report("resident memory after these, in MiB", "", arbiter.memory_mib(), most=16)

    batch = Load(arbiter, "/v1/batch", {"requests": entries * (BATCH // len(entries))}, connections=4)
    rate, _ = in_rounds({"batch": batch, "mwchess": single["mwchess"]}, rounds)
    rate["batch"] = [batches * BATCH for batches in rate["batch"]]
    compare("moves through `/v1/batch`, against single requests", "batch", "mwchess", 5)


def measure_growth(arbiter: Server) -> None:
    client = Client(arbiter.port)

    def sender(path: str, request: Json) -> Callable[[], object]:
        client.ask(path, request)
        body = json.dumps(request).encode()
        return lambda: client.send(path, body)

    # Nothing is captured, so every position stays in the repetition table.
    options = {"options": {"repetition": 1000, "no_capture_limit": 0}}
    endless = {"repetition": 0, "no_capture_limit": 0}
    moves = moves_of(random_game(client, "mwchess", 20_000, 1, quiet=True, options=endless))
    histories = [sender("/v1/mwchess/adjudicate", {**options, **with_history(moves[:n])}) for n in (2_000, 20_000)]
    report_growth("history", milliseconds(histories, 101))
    entry = {"variant": "mwchess", **middle_game(client, "mwchess")}
    batches = [sender("/v1/batch", {"requests": [entry] * n}) for n in (1_000, 10_000)]
    report_growth("batch", milliseconds(batches, 51))
    squares = [sender("/v1/mwchess/square", {**options, "moves": moves[:n], "square": "e4"}) for n in (2_000, 20_000)]
    report_growth("history of `square`", milliseconds(squares, 51))
    searches = [sender("/v1/chess/winnable", {**UNDECIDED, "max_nodes": n}) for n in (100_000, 1_000_000)]
    report_growth("nodes of `winnable`", milliseconds(searches, 11))


def perft_rates() -> dict[str, float]:
    """Million nodes a second, from one short turn for each contestant."""
    subprocess.run(pinned(SERVER_CORE, "cargo", *PERFT, "--", "--quick"), cwd=ROOT, check=True, capture_output=True)

    def rate(folder: Path) -> float:
        nodes = json.loads((folder / "benchmark.json").read_text())["throughput"]["Elements"]
        return float(nodes / json.loads((folder / "estimates.json").read_text())["median"]["point_estimate"] * 1000)

    return {folder.parent.name: rate(folder) for folder in ROOT.glob("target/criterion/perft/*/new")}


def measure_perft(rounds: int) -> None:
    runs = [perft_rates() for _ in range(rounds)]
    for measure, name, yardstick, least in [
        ("MWChess perft, against cozy-chess", "mwchess", "cozy-chess", 3.5),
        ("chess perft from the start", "chess", "cozy-chess", 1),
        ("chess perft from Kiwipete", "chess-kiwipete", "cozy-chess-kiwipete", 1),
    ]:
        ours, theirs = ([run[side] for run in runs] for side in (name, yardstick))
        report_ratio(measure, ours, theirs, "million nodes a second", least)


def main() -> None:
    parts = ["requests", "growth", "audit", "perft"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="measure this part alone")
    parser.add_argument("--pgn", type=Path, nargs="+", default=[], help="real chess files, plain or .xz, to audit")
    parser.add_argument("--rounds", type=int, default=7, help="turns that each measurement gets")
    arguments = parser.parse_args()
    parts = arguments.only or parts

    cargo("build", "--release", "--manifest-path", "benches/peers/Cargo.toml", "--target-dir", "target/peers")
    if "perft" in parts:
        cargo(*PERFT, "--no-run")
    # Last and alone, so that the dev-dependencies' features stay out of the binary that is measured.
    cargo("build", "--release")
    os.sched_setaffinity(0, {LOAD_CORE})
    started, withheld = time.monotonic(), withheld_seconds()
    print("| measure | figures | result | target |\n| --- | --- | --- | --- |")
    with (
        serving(pinned(SERVER_CORE, BINARY, "--port", "0")) as arbiter,
        serving(pinned(SERVER_CORE, PEERS, "bare-route")) as bare,
        serving(pinned(SERVER_CORE, PEERS, "chess-route")) as shakmaty,
    ):
        if "requests" in parts:
            client = Client(arbiter.port)
            ruling = client.ask("/v1/mwchess/adjudicate", middle_game(client, "mwchess"))
            with serving(pinned(SERVER_CORE, PEERS, "unjudged", json.dumps(ruling))) as unjudged:
                measure_requests(arbiter, bare, shakmaty, unjudged, arguments.rounds)
        if "growth" in parts:
            measure_growth(arbiter)
        if "audit" in parts:
            measure_audit(arbiter, arguments.rounds)
            measure_chess_audit(arguments.pgn, arguments.rounds)
    if "perft" in parts:
        measure_perft(arguments.rounds)
    share = (withheld_seconds() - withheld) / (time.monotonic() - started)
    report("share of the run that the host withheld", "", share)


if __name__ == "__main__":
    main()
