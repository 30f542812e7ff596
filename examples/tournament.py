#!/usr/bin/env python3
"""A round robin of simple bots, refereed over the API. If it is stopped, run it again: it goes on where it was."""

import argparse
import http.client
import itertools
import json
import random
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# Each bot's longest thought in seconds. The bots only pretend to think, so that a tournament is quick and repeatable.
BOTS = {"Greedy": 2.0, "Shuffler": 1.0, "Sleepy": 12.0, "Sloppy": 2.0}
CLOCK_SECONDS = 180.0
MAX_PLIES = 200
OPTIONS = {"repetition": 5, "claim_repetition": 3, "claim_limit": 100}
PATIENCE_SECONDS = 30


class Referee:
    def __init__(self, url: str, variant: str) -> None:
        self.url = f"{url}/v1/{variant}"

    def ask(self, route: str, request: Json) -> Json:
        """No request changes anything, so one that fails on the way is simply sent again."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                with urllib.request.urlopen(f"{self.url}/{route}", json.dumps(request).encode(), timeout=10) as answer:
                    return dict(json.load(answer))
            except urllib.error.HTTPError as error:
                if error.code < 500:
                    return dict(json.load(error))
            except (OSError, http.client.HTTPException):
                pass
            if time.monotonic() > deadline:
                raise SystemExit(f"{self.url} does not answer. Run this again to go on.")
            time.sleep(0.2)

    def must(self, route: str, request: Json) -> Json:
        answer = self.ask(route, request)
        if "detail" in answer and "code" in answer:
            raise SystemExit(answer["detail"])
        return answer


def choose_move(bot: str, game: Json, referee: Referee, dice: random.Random) -> str:
    """Builds a move step by step, so that it works in every game."""
    if bot == "Sloppy" and dice.random() < 0.02:
        return dice.choice(["a1a1", "resign?"])
    steps: list[str] = []
    while True:
        menu = referee.must("legal-moves", {**game["resume"], "partial": "/".join(steps)})
        if menu["can_end"]:
            return "/".join(steps)
        liked = [step for step in menu["legal_moves"] if step["capture"] and bot == "Greedy"]
        if bot == "Shuffler":
            liked = [step for step in menu["legal_moves"] if f"{step['to']}{step['from']}" in game["moves"][-2:]]
        steps.append(dice.choice(liked or menu["legal_moves"])["move"])


def take_turn(game: Json, referee: Referee) -> None:
    """Plays one move, or finds the ending that comes in its place."""
    side = game["turn"]
    dice = random.Random(f"{game['round']} {len(game['moves'])}")
    game["clocks"][side] -= dice.uniform(0, BOTS[game[side]])
    if game["clocks"][side] <= 0:
        ending = {"kind": "timeout", "by": side}
    elif game["claimable"]:
        ending = {"kind": "draw-claim"}
    elif len(game["moves"]) >= MAX_PLIES:
        ending = {"kind": "adjudication", "result": "1/2-1/2"}
    else:
        move = choose_move(game[side], game, referee, dice)
        ruling = referee.ask("adjudicate", {**game["resume"], "move": move})
        if ruling.get("legal"):
            # `resume` is not the game's record, so the move is stored too.
            game["moves"].append(ruling["move"])
            game["comments"].append(time.strftime("[%%clk 0:%M:%S]", time.gmtime(game["clocks"][side])))
            game.update({name: ruling[name] for name in ("resume", "turn", "claimable", "outcome")})
            return
        ending = {"kind": "illegal-move", "by": side, "move": move}
    game.update(ending=ending, outcome=referee.must("position", {**game["resume"], "ending": ending})["outcome"])


def pairings() -> list[Json]:
    return [
        {"round": number, "white": white, "black": black, "clocks": {"white": CLOCK_SECONDS, "black": CLOCK_SECONDS}}
        | {"moves": [], "comments": [], "resume": {"options": OPTIONS}, "turn": "white"}
        | {"claimable": [], "ending": None, "outcome": None}
        for number, (white, black) in enumerate(itertools.permutations(BOTS, 2), 1)
    ]


def record(game: Json, referee: Referee) -> str:
    tags = {"Event": "Round robin", "Round": game["round"], "White": game["white"], "Black": game["black"]}
    request = {name: game[name] for name in ("moves", "comments", "ending")}
    request |= {"options": OPTIONS, "claimed_result": game["outcome"]["result"], "tags": tags}
    return str(referee.must("replay", request)["pgn"])


def store(path: Path, text: str) -> None:
    """A crash leaves the old file or the new one, never half of one."""
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="the file to write; the games in progress are stored beside it")
    parser.add_argument("--variant", default="mwchess")
    parser.add_argument("--url", default="http://127.0.0.1:8080")
    arguments = parser.parse_args()
    referee = Referee(arguments.url, arguments.variant)
    stored = arguments.pgn.with_suffix(f".{arguments.variant}.json")
    games = json.loads(stored.read_text(encoding="utf-8")) if stored.exists() else pairings()
    for game in games:
        while not game["outcome"]:
            take_turn(game, referee)
            store(stored, json.dumps(games))
        outcome = game["outcome"]
        print(f"{game['white']} - {game['black']}: {outcome['result']} ({outcome['reason']})", flush=True)
    store(arguments.pgn, "".join(record(game, referee) for game in games))
    stored.unlink()


if __name__ == "__main__":
    main()
