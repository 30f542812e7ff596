#!/usr/bin/env python3
"""Plays the player's matches, and prints each score beside its target. docs/opponent.md has the method."""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from service import BINARY, ROOT
from warchess_arbiter import Game

SMALL = ["mwchess", "world-war", "chess", "chess960"]
LARGE = ["engagement", "unconventional"]
MAX_PLIES = 400
# The release whose example bot is the yardstick.
OLD_RELEASE = "a43c58d"


@dataclass
class Engine:
    """A UCI program. `{seed}` in its command differs from game to game."""

    command: list[str]
    go: str = "go"
    options: dict[str, str] = field(default_factory=dict)


@dataclass
class Match:
    row: str
    variant: str
    ours: Engine
    theirs: Engine
    target: float


def ours(level: int = 8, go: str = "go") -> Engine:
    return Engine([BINARY, "uci", "--level", str(level), "--seed", "{seed}"], go)


def matches() -> Iterator[Match]:
    mover = Engine([sys.executable, str(ROOT / "examples/bot.py"), "--random", "--seed", "{seed}"])
    source = subprocess.check_output(["git", "show", f"{OLD_RELEASE}:examples/bot.py"], cwd=ROOT, text=True)
    old_bot = Engine([sys.executable, "-c", source, "--seed", "{seed}"])
    limited = {"UCI_LimitStrength": "true", "UCI_Elo": "2000"}
    stockfish = Engine([shutil.which("stockfish") or "/usr/games/stockfish"], "go movetime 100", limited)
    yield Match("stockfish", "chess", ours(), stockfish, 50)
    yield from (Match("random", variant, ours(), mover, 98) for variant in SMALL + LARGE)
    yield from (Match("old-bot", variant, ours(), old_bot, 90) for variant in SMALL[:2] + LARGE)
    yield from (Match("tenth", variant, ours(), ours(go="go nodes 20000"), 70) for variant in SMALL)
    for level in range(3, 9):
        yield from (Match(f"level-{level}", variant, ours(level), ours(level - 2), 50) for variant in SMALL + LARGE)


class Process:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self.commands, self.lines = process.stdin, process.stdout

    def ask(self, commands: str, answer: str) -> list[str]:
        print(commands, file=self.commands, flush=True)
        return next(line.split() for line in self.lines if line.startswith(answer))


@contextmanager
def started(engine: Engine, variant: str, seed: int) -> Iterator[Process]:
    command = [str(seed) if word == "{seed}" else word for word in engine.command]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as popen:
        process = Process(popen)
        process.ask("uci", "uciok")
        for name, value in (engine.options | ({} if variant == "chess" else {"UCI_Variant": variant})).items():
            process.ask(f"setoption name {name} value {value}\nisready", "readyok")
        yield process


def play(match: Match, number: int) -> tuple[float, int]:
    """Our points, and the game's length. Each pair of games has one start, and we play it with both colours."""
    start = str(random.Random(number // 2).randrange(960)) if match.variant == "chess960" else "startpos"
    game, us = Game(match.variant, start), ["white", "black"][number % 2]
    position = f"position fen {game.position} moves"
    with (
        started(match.ours, match.variant, 2 * number + 1) as our_process,
        started(match.theirs, match.variant, 2 * number + 2) as their_process,
    ):
        while not game.outcome and not game.claimable and len(game.moves) < MAX_PLIES:
            process, engine = (our_process, match.ours) if game.turn == us else (their_process, match.theirs)
            game.push(process.ask(f"{position} {' '.join(game.moves)}\n{engine.go}", "bestmove")[1])
    winner = winner_of(game)
    return 0.5 if winner is None else float(winner == us), len(game.moves)


def winner_of(game: Game) -> str | None:
    if game.outcome:
        return game.outcome["winner"]
    if game.claimable or game.variant not in LARGE:
        return None
    white, black = (sum(piece.color == side for piece in game.pieces()) for side in ("white", "black"))
    return "white" if white >= 2 * black else "black" if black >= 2 * white else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", default=[""], help="rows: stockfish, random, old-bot, tenth, level, level-3"
    )
    parser.add_argument("--variants", nargs="+", default=SMALL + LARGE)
    parser.add_argument("--games", type=int, help="in each match [default: 100, and 40 in the large games]")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    print("| against | game | won, drawn, lost | median plies | score | target |\n" + "| --- " * 6 + "|")
    for match in matches():
        if match.row.startswith(tuple(arguments.only)) and match.variant in arguments.variants:
            games = arguments.games or (40 if match.variant in LARGE else 100)
            with ThreadPoolExecutor(arguments.threads) as pool:
                points, lengths = zip(*pool.map(partial(play, match), range(games)), strict=True)
            tally, score = ", ".join(str(points.count(each)) for each in (1, 0.5, 0)), 100 * sum(points) / games
            verdict = f"{score:.1f}%{' MISSED' if score < match.target else ''} | {match.target}%"
            print(
                f"| {match.row} | {match.variant} | {tally} | {statistics.median(lengths):.0f} | {verdict} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
