#!/usr/bin/env python3
"""The prover beside Stockfish's `go mate`, on one thread each and at equal time for each problem.

A file of problems has one JSON object on each line, with `position` and `within`. It may be packed with xz.
"""

import argparse
import json
import lzma
import time
from pathlib import Path

import chess
import chess.engine
from service import BINARY, Client, Json, cargo, serving

NO_DRAWS = dict.fromkeys(("repetition", "no_capture_limit", "claim_repetition", "claim_limit"), 0)
MOST_NODES = 10_000_000


def prover_solves(client: Client, problem: Json, seconds: float) -> bool:
    """The prover has no clock. It gets more nodes each time, and all its tries together must fit into the time."""
    deadline = time.perf_counter() + seconds
    request = {"position": problem["position"], "within": problem["within"], "options": NO_DRAWS}
    for nodes in (MOST_NODES // 100, MOST_NODES // 10, MOST_NODES // 2):
        verdict = client.ask("/v1/chess/forced-win", request | {"max_nodes": nodes})["verdict"]
        if time.perf_counter() > deadline:
            return False
        if verdict == "forced":
            return True
    return False


def stockfish_solves(engine: chess.engine.SimpleEngine, problem: Json, seconds: float) -> bool:
    limit = chess.engine.Limit(time=seconds, mate=problem["within"])
    # A new `game` empties its hash table.
    mate = engine.analyse(chess.Board(problem["position"]), limit, game=object())["score"].relative.mate()
    return mate is not None and 0 < mate <= int(problem["within"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=1.0)
    parser.add_argument("--stockfish", default="stockfish")
    arguments = parser.parse_args()
    cargo("build", "--release")
    print("| problems | the prover | Stockfish | ratio |\n| --- | --- | --- | --- |")
    with serving([BINARY, "--port", "0"]) as server, chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as engine:
        engine.configure({"Threads": 1, "Hash": 128})
        for file in arguments.files:
            text = lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()
            problems = [json.loads(line) for line in text.splitlines()]
            client = Client(server.port)
            ours = sum(prover_solves(client, problem, arguments.seconds) for problem in problems)
            theirs = sum(stockfish_solves(engine, problem, arguments.seconds) for problem in problems)
            print(f"| {len(problems)} in {file.name} | {ours} | {theirs} | {ours / max(theirs, 1):.2f} |", flush=True)


if __name__ == "__main__":
    main()
