#!/usr/bin/env python3
"""A small UCI bot for all six games, on the Python package. It knows no rule of any."""

import argparse
import random
import sys

from warchess_arbiter import Game, call

NODES = 30_000


def some_moves(game: Game) -> list[str]:
    """A short turn that begins with each step. Where a turn is one step, that is every move."""
    return [short_turn(game, step) for step in game.legal_steps()]


def short_turn(game: Game, steps: str) -> str:
    while not game.can_end(steps):
        steps += "/" + random.choice(game.legal_steps(steps))
    return steps


def forced_win(game: Game, within: int) -> list[str]:
    """The moves that begin a forced win for the side to move."""
    keys: list[str] = call(f"{game.variant}/forced-win", game.state | {"within": within, "max_nodes": NODES})["keys"]
    return keys


def worth(game: Game, move: str) -> float:
    """It likes to have more pieces than the enemy, and to leave the enemy few steps. It dislikes a draw."""
    us = game.turn
    game.push(move)
    lead = sum(1 if piece.color == us else -1 for piece in game.pieces())
    score = -1000 if game.outcome or game.claimable else 20 * lead - len(game.legal_steps())
    game.pop()
    return score + 3 * random.random()


def loses_at_once(game: Game, move: str) -> bool:
    game.push(move)
    loses = bool(forced_win(game, 1))
    game.pop()
    return loses


def choose(game: Game) -> str:
    if keys := forced_win(game, 4):
        return keys[0]
    moves = sorted(some_moves(game), key=lambda move: -worth(game, move))
    return next((move for move in moves if not loses_at_once(game, move)), moves[0])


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
                print("bestmove", random.choice(some_moves(game)) if arguments.random else choose(game), flush=True)
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
