#!/usr/bin/env python3
"""A small UCI bot for all six games, to start your own from. It knows no rule: `choose` asks the Python package."""

import argparse
import random
import sys

from warchess_arbiter import Game, call

LEVEL = 4


def choose(game: Game) -> str | None:
    return game.suggest(LEVEL, seed=random.getrandbits(32))


def any_move(game: Game) -> str:
    """A random turn, which ends as soon as it may."""
    steps = random.choice(game.legal_steps())
    while not game.can_end(steps):
        steps += "/" + random.choice(game.legal_steps(steps))
    return steps


def set_up(variant: str, words: list[str]) -> Game:
    """`words` are `startpos` or `fen` and position text, and then perhaps `moves` and the moves."""
    end = words.index("moves") if "moves" in words else len(words)
    game = Game(variant, " ".join(words[:end]).removeprefix("fen "))
    for move in words[end + 1 :]:
        game.push(move)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--random", action="store_true", help="play any legal move")
    parser.add_argument("--seed", type=int, help="make the same choices each time")
    arguments = parser.parse_args()
    random.seed(arguments.seed)
    variant, game = "chess", Game("chess")
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                choices = " ".join(f"var {known['id']}" for known in call("variants", {})["variants"])
                print(f"id name Example\noption name UCI_Variant type combo default chess {choices}")
                print("option name UCI_Chess960 type check default false\nuciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["setoption", "name", "UCI_Variant", "value", name]:
                variant = name
            case ["setoption", "name", "UCI_Chess960", "value", "true"]:
                variant = "chess960"
            case ["position", *words]:
                game = set_up(variant, words)
            case ["go", *_] if game.outcome:
                print("bestmove (none)", flush=True)
            case ["go", *_]:
                print("bestmove", any_move(game) if arguments.random else choose(game), flush=True)
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
