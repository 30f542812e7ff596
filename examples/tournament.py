#!/usr/bin/env python3
"""A round robin of UCI bots, in any of the six games. If it is stopped, run it again: it keeps the finished games."""

import argparse
import contextlib
import itertools
import json
import re
import shlex
import shutil
import sys
import time
from pathlib import Path

from referee import Json, Referee, Refused
from uci import Bot, Crashed
from variant_choice import Unsupported, settings

SIDES = ("white", "black")
# What each result gives White and Black.
POINTS = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5), "0-0": (0, 0)}
START_SECONDS = 10
EXAMPLE_BOT = shlex.join([sys.executable, str(Path(__file__).with_name("bot.py"))])


class Over(Exception):
    """A game ends from outside the board. Its record gets the `ending`, and `why` as a tag."""

    def __init__(self, why: str, **ending: str) -> None:
        self.why, self.ending = why, ending


def start_bot(command: str, side: str, variant: str, running: contextlib.ExitStack) -> Bot:
    try:
        bot = Bot(shlex.split(command))
        running.callback(bot.stop)
        bot.ask("uci", "uciok", START_SECONDS)
        for name, value in settings(variant, bot.options).items():
            bot.send(f"setoption name {name} value {value}")
        bot.send("ucinewgame")
        bot.ask("isready", "readyok", START_SECONDS)
    except (OSError, Crashed):
        raise Over(f"{side.title()}'s bot did not start", kind="no-show", by=side) from None
    return bot


def check_bots(bots: dict[str, str], variant: str) -> None:
    """A bot that does not know the game would play another, and its losses would mean nothing."""
    for name, command in bots.items():
        try:
            # One that does not start loses its games as a no-show.
            with contextlib.suppress(Over), contextlib.ExitStack() as running:
                start_bot(command, "white", variant, running)
        except Unsupported as why:
            raise SystemExit(f"{name} does not play {variant}: {why}.") from None


def go(state: Json) -> str:
    """The referee keeps the clocks, and this only passes them on."""
    clock, timing = state["clock"], state["timing"]
    words = {"wtime": clock["white_ms"], "btime": clock["black_ms"], "movestogo": timing["moves_to_go"]}
    words[f"{state['turn'][0]}inc"] = timing["increment_ms"]
    return " ".join(["go", *(f"{name} {value}" for name, value in words.items() if value is not None)])


def think(bot: Bot, game: Json, state: Json) -> tuple[str, int]:
    """The bot's move, and how many milliseconds it took."""
    side = state["turn"]
    bot.send(" ".join(["position fen", game["position"], *(["moves"] if game["moves"] else []), *game["moves"]]))
    started = time.monotonic()
    try:
        words = bot.ask(go(state), "bestmove", state["timing"]["flag_ms"] / 1000)
    except TimeoutError:
        raise Over(f"{side.title()}'s bot did not move in time", kind="timeout", by=side) from None
    except Crashed:
        raise Over(f"{side.title()}'s bot crashed", kind="disconnect", by=side) from None
    return words[0] if words else "(none)", round(1000 * (time.monotonic() - started))


def play_moves(game: Json, bots: dict[str, Bot], referee: Referee, max_plies: int) -> None:
    """Adds to the game's `moves` and `elapsed_ms` until the board or a clock ends it, or raises Over."""
    start = {field: game[field] for field in ("position", "moves", "options")}
    state = referee.ask("position", start | {"include": ["timing"]})
    while not state["outcome"]:
        side = state["turn"]
        if state["claimable"]:
            raise Over("The runner claimed a draw", kind="draw-claim")
        if len(game["moves"]) >= max_plies:
            raise Over(f"The game reached {max_plies} plies", kind="adjudication", result="1/2-1/2")
        move, elapsed_ms = think(bots[side], game, state)
        try:
            request = {"move": move, "elapsed_ms": elapsed_ms, "include": ["timing"]}
            state = referee.ask("adjudicate", state["resume"] | request)
        except Refused as refusal:
            raise Over(str(refusal), kind="illegal-move", by=side) from None
        if ending := state["resume"].get("ending"):
            raise Over(state["outcome"]["message"], **ending)
        if not state["legal"]:
            raise Over(state["violation"]["message"], kind="illegal-move", by=side, move=move)
        game["moves"].append(state["move"])
        game["elapsed_ms"].append(elapsed_ms)


def play(pairing: Json, referee: Referee, arguments: argparse.Namespace) -> Json:
    """Each game has new processes, so one that has hung or crashed spoils no other game."""
    opening = pairing["opening"]
    tags = {"Event": "Round robin", "Round": pairing["round"], "White": pairing["white"], "Black": pairing["black"]}
    game = {"position": opening["position"], "moves": [*opening["moves"]], "options": {"time_control": arguments.time}}
    game["elapsed_ms"] = [0] * len(opening["moves"])
    try:
        with contextlib.ExitStack() as running:
            bots = {side: start_bot(arguments.bots[pairing[side]], side, referee.base, running) for side in SIDES}
            play_moves(game, bots, referee, arguments.max_plies)
    except Over as over:
        game["ending"], tags["TerminationDetails"] = over.ending, over.why
    replay = referee.ask("replay", game | {"tags": tags})
    return {"result": replay["outcome"]["result"], "reason": replay["outcome"]["reason"], "pgn": replay["pgn"]}


def is_position(line: str, variant: str) -> bool:
    """Position text has the side to move as its second word. A Chess960 array is a number or eight letters."""
    is_array = variant == "chess960" and re.fullmatch(r"\d+|[KQRBN]{8}", line, re.IGNORECASE)
    return bool(is_array) or line == "startpos" or line.split()[1:2] in (["w"], ["b"])


def read_opening(line: str, referee: Referee) -> Json:
    """A line is a position, or else moves from the start."""
    state = {"position": line} if is_position(line, referee.base) else {"moves": line}
    replay = referee.ask("replay", state | {"detail": True})
    if replay["violation"]:
        raise Refused(replay["violation"]["message"])
    # The referee reads a number as a move's, so a line that means something else by it would play the usual start.
    if "moves" in state and not replay["detail"]:
        raise Refused(f'"{line}" is neither moves nor a position of {referee.variant}.')
    if "moves" in state and (number := re.match(r"\d+\b", line)) and number[0] != "1":
        raise Refused(f"Moves from the start cannot begin at {number[0]}. For another start, give its position alone.")
    start = referee.ask("position", {"position": state.get("position")})
    return {"position": start["position"], "moves": [ply["move"] for ply in replay["detail"]]}


def read_openings(file: Path | None, referee: Referee) -> list[Json]:
    lines = file.read_text(encoding="utf-8-sig").splitlines() if file else []
    openings = []
    for number, line in enumerate(lines, 1):
        try:
            openings += [read_opening(line.strip(), referee)] if line.strip() else []
        except Refused as refusal:
            raise SystemExit(f"{file}:{number}: {refusal}") from None
    return openings or [read_opening("startpos", referee)]


def score_table(names: list[str], pairings: list[Json], results: list[Json]) -> str:
    points: dict[str, list[float]] = {name: [] for name in names}
    for pairing, game in zip(pairings, results, strict=True):
        for side, gained in zip(SIDES, POINTS[game["result"]], strict=True):
            points[pairing[side]].append(gained)
    width = max(map(len, names))
    rows = [f"{'':{width}}  points  won  drawn  lost"]
    for name, own in sorted(points.items(), key=lambda item: -sum(item[1])):
        rows.append(f"{name:{width}}  {sum(own):6g}  {own.count(1):3}  {own.count(0.5):5}  {own.count(0):4}")
    return "\n".join(rows)


def store(path: Path, text: str) -> None:
    """A crash leaves the old file or the new one, never half of one."""
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="the file to write; the finished games are stored beside it meanwhile")
    parser.add_argument("--variant", default="mwchess")
    parser.add_argument("--bot", action="append", metavar="NAME=COMMAND", help="default: bot.py and a random mover")
    parser.add_argument("--openings", type=Path, help="a file with moves or a position on each line")
    parser.add_argument("--time", default="60+1", metavar="CONTROL", help="as in PGN, such as 60+1 or 40/300")
    parser.add_argument("--max-plies", type=int, default=400, help="a longer game is adjudicated a draw")
    parser.add_argument("--url", help="a service to referee, in place of the Python package")
    arguments = parser.parse_args()
    entries = arguments.bot or [f"Example={EXAMPLE_BOT} --seed 1", f"Random={EXAMPLE_BOT} --seed 1 --random"]
    arguments.bots = {name: command for name, _, command in (entry.partition("=") for entry in entries)}
    if len(arguments.bots) < max(2, len(entries)):
        parser.error("give --bot for two bots or more, each with a name of its own")
    for name, command in arguments.bots.items():
        if not command.strip() or not shutil.which(shlex.split(command)[0]):
            parser.error(f"--bot {name} has no program that can be run: give it as NAME=COMMAND")
    return arguments


def run(arguments: argparse.Namespace) -> None:
    referee = Referee(arguments.variant, arguments.url)
    if not referee.ask("position", {"options": {"time_control": arguments.time}})["clock"]:
        raise SystemExit("--time must give the bots a clock, or one that hangs would never lose.")
    check_bots(arguments.bots, referee.base)
    games = itertools.product(read_openings(arguments.openings, referee), itertools.permutations(arguments.bots, 2))
    pairings = [
        {"round": number, "opening": opening, "white": white, "black": black}
        for number, (opening, (white, black)) in enumerate(games, 1)
    ]
    stored = arguments.pgn.with_suffix(f".{referee.variant}.json")
    progress = (
        json.loads(stored.read_text(encoding="utf-8")) if stored.exists() else {"pairings": pairings, "results": []}
    )
    if not isinstance(progress, dict) or progress.get("pairings") != pairings:
        raise SystemExit(f"{stored} holds games of other bots or openings. Remove it to start anew.")
    store(stored, json.dumps(progress))
    results = progress["results"]
    for number, pairing in enumerate(pairings):
        if number == len(results):
            results.append(play(pairing, referee, arguments))
            store(stored, json.dumps(progress))
        print("{white} - {black}: {result} ({reason})".format_map(pairing | results[number]), flush=True)
    store(arguments.pgn, "".join(game["pgn"] for game in results))
    stored.unlink()
    print(f"\n{score_table(list(arguments.bots), pairings, results)}")


if __name__ == "__main__":
    try:
        run(parse_arguments())
    except (Refused, OSError, ValueError) as error:
        raise SystemExit(str(error)) from None
    except KeyboardInterrupt:
        raise SystemExit("Stopped. Run this again to go on.") from None
