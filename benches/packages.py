#!/usr/bin/env python3
"""Random games through the Python package, beside python-chess. docs/packages.md has the method."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import chess
from warchess_arbiter import Game, call

PLIES = 200
ROUNDS = 5


def our_game(variant: str) -> int:
    game = Game(variant)
    choices = game.legal_steps if variant == "engagement" else game.legal_moves
    for plies in range(PLIES):
        if game.outcome:
            return plies
        move = random.choice(choices())
        if variant == "engagement" and move.startswith("crown"):
            move += "/" + random.choice(game.legal_steps(move))
        game.push(move)
    return PLIES


def their_game() -> int:
    board = chess.Board()
    for plies in range(PLIES):
        if board.outcome():
            return plies
        board.push(random.choice(list(board.legal_moves)))
    return PLIES


def plies_a_second(play: Callable[[], int]) -> float:
    started, plies = time.perf_counter(), 0
    while time.perf_counter() - started < 1:
        plies += play()
    return plies / (time.perf_counter() - started)


def main() -> None:
    random.seed(1)
    for variant in (each["id"] for each in call("variants")["variants"]):
        rates, ratios = [], []
        for _ in range(ROUNDS):
            rates.append(plies_a_second(partial(our_game, variant)))
            if variant == "chess":
                ratios.append(rates[-1] / plies_a_second(their_game))
        ratio = f", {median(ratios):.1f} times python-chess" if ratios else ""
        print(f"{variant}: {median(rates):.0f} plies a second{ratio}")


if __name__ == "__main__":
    main()
