#!/usr/bin/env python3
"""Measures the speed targets as ratios within one run. docs/performance.md has the method."""

import argparse
import io
import json
import operator
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.pgn
from games import moves_of, random_game
from service import BINARY, ROOT, VARIANTS, Client, Json, Server, cargo, serving

SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
MIDDLE_GAME = 30
BATCH = 1000
THEIR_COPIES = 5
Samples = dict[str, list[float]]
WRK_REPORT = """
function done(summary, latency)
  local e = summary.errors
  local faults = e.connect + e.read + e.write + e.status + e.timeout
  print(string.format("%f %d %d", summary.requests / summary.duration * 1e6, latency:percentile(99), faults))
end
"""


def pinned(core: int, *command: str) -> list[str]:
    return ["taskset", "-c", str(core), *command]


def report(measure: str, figures: str, value: float, least: float = 0, most: float = 0) -> None:
    target = f"≥ {least:g}" if least else f"≤ {most:g}" if most else "none"
    missed = (least and value < least) or (most and value > most)
    print(f"| {measure} | {figures} | {value:.2f}{' MISSED' if missed else ''} | {target} |", flush=True)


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


def report_ratio(
    measure: str, ours: list[float], theirs: list[float], unit: str, least: float = 0, most: float = 0
) -> None:
    """The median of the ratios within each round, so that a slow spell of the machine falls on both sides alike."""
    digits = 0 if statistics.median(theirs) >= 100 else 1
    figures = " / ".join(f"{statistics.median(side):,.{digits}f}" for side in (ours, theirs))
    report(measure, f"{figures} {unit}", statistics.median(map(operator.truediv, ours, theirs)), least, most)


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


def measure_requests(arbiter: Server, bare: Server, rounds: int) -> None:
    client, adjudicate = Client(arbiter.port), "/v1/mwchess/adjudicate"
    long_game, quiet_game = random_game(client, "mwchess", 101, 1), random_game(client, "mwchess", 99, 1, quiet=True)
    single = {variant: Load(arbiter, f"/v1/{variant}/adjudicate", middle_game(client, variant)) for variant in VARIANTS}
    entries = [{"variant": "mwchess", **middle_game(client, "mwchess", seed)} for seed in range(1, 11)]
    loads = {
        "echo": Load(bare, "/", single["mwchess"].request),
        "bare": Load(bare, "/"),
        **single,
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
    compare("100 plies in `moves`, against one move", "history", "mwchess", 0.5)
    compare("98 plies without a capture, the longest `resume`", "quiet", "mwchess")
    for variant in VARIANTS[1:]:
        compare(f"`{variant}` against `mwchess`", variant, "mwchess", 0.7)
    compare("`legal-moves` from the start, against `adjudicate`", "list", "mwchess", 0.4)
    report("resident memory after these, in MiB", "", arbiter.memory_mib(), most=16)

    batch = Load(arbiter, "/v1/batch", {"requests": entries * (BATCH // len(entries))}, connections=4)
    rate, _ = in_rounds({"batch": batch, "mwchess": single["mwchess"]}, rounds)
    rate["batch"] = [batches * BATCH for batches in rate["batch"]]
    compare("moves through `/v1/batch`, against single requests", "batch", "mwchess", 5)


def milliseconds(works: list[Callable[[], object]], rounds: int) -> list[list[float]]:
    """Each work's time in each round."""

    def timed(work: Callable[[], object]) -> float:
        started = time.perf_counter()
        work()
        return (time.perf_counter() - started) * 1000

    runs = [[timed(work) for work in works] for _ in range(rounds)]
    return [list(times) for times in zip(*runs, strict=True)]


def report_growth(what: str, times: list[list[float]]) -> None:
    report_ratio(f"ten times the {what}", times[1], times[0], "ms", most=11)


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


def orthodox_pgn(games: int, plies: int) -> tuple[str, int]:
    dice, texts, total = random.Random(1), [], 0
    for _ in range(games):
        board = chess.Board()
        while len(board.move_stack) < plies and not board.is_game_over():
            board.push(dice.choice(list(board.legal_moves)))
        texts.append(str(chess.pgn.Game.from_board(board)))
        total += len(board.move_stack)
    return "\n\n".join(texts), total


def measure_audit(arbiter: Server, rounds: int) -> None:
    client, games, plies, copies = Client(arbiter.port), 100, 80, 100
    records = [{"moves": moves_of(random_game(client, "mwchess", plies, seed))} for seed in range(games)]
    ours = "".join(client.ask("/v1/mwchess/replay", record)["pgn"] + "\n" for record in records)
    theirs, their_plies = orthodox_pgn(games, plies)
    peaks: dict[Path, float] = {}

    def audit(file: Path) -> None:
        command = pinned(SERVER_CORE, "time", "-f", "%M", BINARY, "audit", "--threads", "1", str(file))
        peaks[file] = int(subprocess.run(command, check=True, capture_output=True).stderr) / 1024

    def read_with_python_chess() -> None:
        stream = io.StringIO("\n\n".join([theirs] * THEIR_COPIES))
        while chess.pgn.read_game(stream):
            pass

    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        small.write_text(ours * copies)
        large.write_text(ours * copies * 10)
        times = milliseconds([lambda: audit(small), lambda: audit(large), read_with_python_chess], rounds)
    report_growth("file", times)
    report_ratio("its peak memory", [peaks[large]], [peaks[small]], "MiB")
    our_rates = [games * plies * copies * 10 / took * 1000 for took in times[1]]
    their_rates = [their_plies * THEIR_COPIES / took * 1000 for took in times[2]]
    report_ratio("`audit` on one thread, against python-chess", our_rates, their_rates, "plies a second", 100)


def measure_perft() -> None:
    subprocess.run(pinned(SERVER_CORE, "cargo", "bench", "--bench", "rules"), cwd=ROOT, check=True, capture_output=True)

    def million_nodes_a_second(name: str) -> float:
        folder = ROOT / "target/criterion/perft" / name / "new"
        nodes = json.loads((folder / "benchmark.json").read_text())["throughput"]["Elements"]
        return float(nodes / json.loads((folder / "estimates.json").read_text())["median"]["point_estimate"] * 1000)

    ours, theirs = million_nodes_a_second("mwchess"), million_nodes_a_second("cozy-chess")
    report("perft, against cozy-chess", f"{ours:.0f} / {theirs:.0f} million nodes a second", ours / theirs, 2.5)


def main() -> None:
    parts = ["requests", "growth", "audit", "perft"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="measure this part alone")
    parser.add_argument("--rounds", type=int, default=15, help="turns that each measurement gets")
    arguments = parser.parse_args()
    parts = arguments.only or parts

    cargo("build", "--release", "--example", "bare-route")
    if "perft" in parts:
        cargo("bench", "--bench", "rules", "--no-run")
    # Last and alone, so that the dev-dependencies' features stay out of the binary that is measured.
    cargo("build", "--release")
    os.sched_setaffinity(0, {LOAD_CORE})
    print("| measure | figures | result | target |\n| --- | --- | --- | --- |")
    with (
        serving(pinned(SERVER_CORE, BINARY, "--port", "0")) as arbiter,
        serving(pinned(SERVER_CORE, str(ROOT / "target/release/examples/bare-route"))) as bare,
    ):
        if "requests" in parts:
            measure_requests(arbiter, bare, arguments.rounds)
        if "growth" in parts:
            measure_growth(arbiter)
        if "audit" in parts:
            measure_audit(arbiter, arguments.rounds)
    if "perft" in parts:
        measure_perft()


if __name__ == "__main__":
    main()
