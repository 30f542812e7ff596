#!/usr/bin/env python3
"""Times an ordinary flag fall alone and behind forty hard ones. An argument names another binary to run."""

import json
import statistics
import sys
import time
from contextlib import ExitStack, closing

from service import BINARY, Client, cargo, serving

PATH = "/v1/chess/position"
ORDINARY = {"position": "8/8/3bk3/8/8/4K3/3N4/8 b", "ending": "timeout black"}
HARD = {"position": "3k4/4b3/3bB3/p1pBp1p1/P1PbP1P1/4b3/4B3/3K1B2 b", "ending": "timeout black"}
ROUNDS = 5
MAX_SECONDS = 0.5


def seconds_behind(port: int, hard_ones: int) -> float:
    with ExitStack() as stack:
        for _ in range(hard_ones):
            stack.enter_context(closing(Client(port).connection)).request("POST", PATH, json.dumps(HARD))
        started = time.monotonic()
        Client(port).ask(PATH, ORDINARY)
        took = time.monotonic() - started
    # The clients of the hard ones have left, which stops their searches.
    while b"\narbiter_pool_jobs 0\n" not in Client(port).send("/metrics")[1]:
        time.sleep(0.05)
    return took


def main() -> None:
    if len(sys.argv) == 1:
        cargo("build", "--release")
    with serving([sys.argv[1] if len(sys.argv) > 1 else BINARY, "--port", "0"]) as server:
        rounds = [(seconds_behind(server.port, 0), seconds_behind(server.port, 40)) for _ in range(ROUNDS)]
    alone, behind = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"Alone: {alone * 1000:.0f} ms.")
    print(f"Behind forty hard ones: {behind * 1000:.0f} ms, {behind / alone:.0f} times as long.")
    sys.exit(0 if behind <= MAX_SECONDS else 1)


if __name__ == "__main__":
    main()
