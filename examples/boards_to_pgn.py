#!/usr/bin/env python3
"""Turns a file of placements into PGN. What is not certain goes to standard error."""

import argparse
import json
import sys
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any


def ask(url: str, request: dict[str, Any]) -> dict[str, Any]:
    try:
        with urllib.request.urlopen(url, json.dumps(request).encode()) as answer:
            return dict(json.load(answer))
    except urllib.error.HTTPError as error:
        raise SystemExit(json.load(error)["detail"]) from None
    except urllib.error.URLError as error:
        raise SystemExit(f"{url} does not answer: {error.reason}") from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--variant", default="mwchess")
    parser.add_argument("--position", default="startpos", help="the position before the first board")
    parser.add_argument("--sees", default="pieces", help="pieces, colors or occupancy")
    parser.add_argument("--url", default="http://127.0.0.1:8080")
    arguments = parser.parse_args()
    try:
        boards = arguments.file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise SystemExit(f"{arguments.file} cannot be read as UTF-8 text: {error}") from None

    routes = f"{arguments.url}/v1/{arguments.variant}"
    game = ask(f"{routes}/infer", {"position": arguments.position, "boards": boards, "sees": arguments.sees})
    if not game["boards"]:
        raise SystemExit(f"{arguments.file} holds no boards.")
    for index, board in enumerate(game["boards"]):
        if board["message"]:
            print(f"Board {index}: {board['message']}", file=sys.stderr)
    for moves in game["candidates"]:
        print("The game may go on:", *moves or ["(no move)"], file=sys.stderr)
    record = {"position": arguments.position, "moves": game["moves"], "claimed_result": game["signalled_result"]}
    print(ask(f"{routes}/replay", record)["pgn"], end="")


if __name__ == "__main__":
    main()
