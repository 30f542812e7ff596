#!/usr/bin/env python3
"""Measures the release binary against an earlier one, and house games and timed moves against plain ones."""

import argparse
import lzma
import os
import tempfile
from pathlib import Path

from audit import at_once
from measure import LOAD_CORE, SERVER_CORE, milliseconds, pinned, report_ratio
from run import BATCH, Load, in_rounds, middle_game
from service import BINARY, Client, serving

FILE_BYTES = 30_000_000
TIMED = {"time_control": "180+2"}


def compare_requests(earlier: str, rounds: int) -> None:
    with (
        serving(pinned(SERVER_CORE, BINARY, "--port", "0")) as new,
        serving(pinned(SERVER_CORE, earlier, "--port", "0")) as old,
    ):
        moves = [middle_game(Client(new.port), "mwchess", seed) for seed in range(1, 11)]
        batch = {"requests": [{"variant": "mwchess", **move} for move in moves] * (BATCH // len(moves))}
        for name, path, request, connections, least in [
            ("one move", "/v1/mwchess/adjudicate", moves[0], 64, 0.9),
            ("a batch", "/v1/batch", batch, 4, 0.9),
        ]:
            loads = {"new": Load(new, path, request, connections), "old": Load(old, path, request, connections)}
            rate, _ = in_rounds(loads, rounds)
            report_ratio(name, rate["new"], rate["old"], "a second", least)


def compare_house_games(rounds: int) -> None:
    """The first and the last of a hundred house games, against their base. The router tries them in turn."""
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
        file.writelines(f'[club-{n}]\nbase = "mwchess"\noptions = {{ repetition = 5 }}\n' for n in range(100))
        file.flush()
        with serving(pinned(SERVER_CORE, BINARY, "--port", "0", "--games", file.name)) as server:
            move = middle_game(Client(server.port), "mwchess")
            loads = {game: Load(server, f"/v1/{game}/adjudicate", move) for game in ("club-0", "club-99", "mwchess")}
            rate, _ = in_rounds(loads, rounds)
    for place, game in [("first", "club-0"), ("last", "club-99")]:
        report_ratio(f"a move of the {place} house game", rate[game], rate["mwchess"], "a second", 0.95)


def compare_timed_moves(rounds: int) -> None:
    """One move with a clock, against the same move without."""
    with serving(pinned(SERVER_CORE, BINARY, "--port", "0")) as server:
        client = Client(server.port)
        untimed = middle_game(client, "mwchess")
        resume = client.ask("/v1/mwchess/position", {"position": untimed["position"], "options": TIMED})["resume"]
        requests = {"timed": resume | {"move": untimed["move"], "elapsed_ms": 1234}, "untimed": untimed}
        loads = {name: Load(server, "/v1/mwchess/adjudicate", request) for name, request in requests.items()}
        rate, _ = in_rounds(loads, rounds)
    report_ratio("a timed move", rate["timed"], rate["untimed"], "a second", 0.95)


def compare_audits(earlier: str, source: Path, rounds: int) -> None:
    games = lzma.decompress(source.read_bytes()) if source.suffix == ".xz" else source.read_bytes()
    with tempfile.NamedTemporaryFile(suffix=".pgn") as file:
        file.write((games + b"\n\n") * max(FILE_BYTES // len(games), 1))
        file.flush()
        audits = [at_once(pinned(SERVER_CORE, binary, "audit", file.name)) for binary in (BINARY, earlier)]
        new, old = ([file.tell() / took / 1000 for took in times] for times in milliseconds(list(audits), rounds))
    report_ratio(f"`audit` of `{source.name.split('.')[0]}`", new, old, "MB a second", 0.9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", help="the earlier release's binary")
    parser.add_argument("--pgn", type=Path, nargs="+", default=[], help="real chess files, plain or .xz, to audit")
    parser.add_argument("--rounds", type=int, default=11, help="turns that each measurement gets")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {LOAD_CORE})
    compare_requests(arguments.earlier, arguments.rounds)
    compare_house_games(arguments.rounds)
    compare_timed_moves(arguments.rounds)
    for source in arguments.pgn:
        compare_audits(arguments.earlier, source, arguments.rounds)


if __name__ == "__main__":
    main()
