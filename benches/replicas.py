#!/usr/bin/env python3
"""Plays games through nginx and two replicas, kills one replica, and checks every ruling."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from games import Ply, random_game
from service import BINARY, ROOT, VARIANTS, Client, Json, Server, cargo, serving

SECONDS = 10
GAMES_OF_EACH_KIND = 4
PLIES = 80


@contextmanager
def nginx(replicas: list[Server], folder: Path) -> Iterator[int]:
    """Runs the documented configuration on free ports."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = (ROOT / "examples/nginx.conf").read_text()
    for documented, free in zip((8080, 8081, 8082), (port, *(replica.port for replica in replicas)), strict=True):
        site = site.replace(f":{documented};", f":{free};")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; pid pid; error_log errors; events {{}} http {{ access_log off; {paths} {site} }}"
    (folder / "nginx.conf").write_text(main)
    with subprocess.Popen(["nginx", "-p", str(folder), "-c", "nginx.conf", "-e", "errors"]) as process:
        try:
            while not (folder / "pid").exists() and process.poll() is None:
                time.sleep(0.05)
            yield port
        finally:
            process.terminate()


def play(port: int, variant: str, game: list[Ply], deadline: float) -> list[tuple[float, bool]]:
    """When each ruling came, and whether it was the one recorded. A lost one raises."""
    client, rulings = Client(port), []
    while time.monotonic() < deadline:
        state: Json = {}
        for ply in game:
            answer = client.ask(f"/v1/{variant}/adjudicate", {**state, "move": ply.request["move"]})
            rulings.append((time.monotonic(), answer == ply.answer))
            state = answer["resume"]
    return rulings


def verdicts(replica: Server) -> int:
    lines = Client(replica.port).send("/metrics")[1].decode().splitlines()
    return sum(int(line.split()[-1]) for line in lines if line.startswith("arbiter_verdicts_total"))


def main() -> None:
    cargo("build", "--release")
    command = [BINARY, "--port", "0"]
    with serving(command) as alone:
        client = Client(alone.port)
        seeds = range(GAMES_OF_EACH_KIND)
        games = [(variant, random_game(client, variant, PLIES, seed)) for variant in VARIANTS for seed in seeds]
    with (
        serving(command) as doomed,
        serving(command) as survivor,
        tempfile.TemporaryDirectory() as folder,
        nginx([doomed, survivor], Path(folder)) as port,
        ThreadPoolExecutor(len(games)) as players,
    ):
        deadline = time.monotonic() + SECONDS
        playing = [players.submit(play, port, variant, game, deadline) for variant, game in games]
        time.sleep(SECONDS / 2)
        by_doomed = verdicts(doomed)
        doomed.process.kill()
        killed = time.monotonic()
        rulings = [ruling for game in playing for ruling in game.result()]
        resent = Path(folder, "errors").read_text().count("[error]")
    after, wrong = sum(when > killed for when, _ in rulings), sum(not right for _, right in rulings)
    print(f"{len(games)} games at once got {len(rulings):,} rulings: {wrong} wrong, none lost.")
    print(f"The killed replica gave {by_doomed:,}; {after:,} came after its death; nginx sent {resent} requests again.")
    sys.exit(1 if wrong or not (by_doomed and after) else 0)


if __name__ == "__main__":
    main()
