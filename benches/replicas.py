#!/usr/bin/env python3
"""Plays games through nginx and two replicas, restarts both in turn, and checks every ruling."""

import json
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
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
        site = site.replace(f":{documented}", f":{free}")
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


def play(port: int, variant: str, game: list[Ply], deadline: float) -> list[bool]:
    """Whether each ruling was the one recorded. A lost one raises."""
    client, rulings = Client(port), []
    while time.monotonic() < deadline:
        state: Json = {}
        for ply in game:
            answer = client.ask(f"/v1/{variant}/adjudicate", {**state, "move": ply.request["move"]})
            rulings.append(answer == ply.answer)
            state = answer["resume"]
    return rulings


def verdicts(replica: Server) -> int:
    lines = Client(replica.port).send("/metrics")[1].decode().splitlines()
    return sum(int(line.split()[-1]) for line in lines if line.startswith("arbiter_verdicts_total"))


def proxy_is_transparent(port: int) -> bool:
    """Whether a client's request id comes back, and an oversized body gets problem+json."""
    connection = Client(port).connection
    connection.request("GET", "/healthz", headers={"X-Request-Id": "mine"})
    echoed = connection.getresponse()
    echoed.read()
    connection.request("POST", "/v1/batch", headers={"Content-Length": str((16 << 20) + 1)})
    refusal = connection.getresponse()
    is_problem = refusal.headers["Content-Type"] == "application/problem+json"
    return echoed.headers["X-Request-Id"] == "mine" and is_problem and json.load(refusal)["code"] == "too-large"


def main() -> None:
    cargo("build", "--release")
    with serving([BINARY, "--port", "0"]) as alone:
        client = Client(alone.port)
        seeds = range(GAMES_OF_EACH_KIND)
        games = [(variant, random_game(client, variant, PLIES, seed)) for variant in VARIANTS for seed in seeds]
    with ExitStack() as stack:
        replicas = [stack.enter_context(serving([BINARY, "--port", "0"])) for _ in range(2)]
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        port = stack.enter_context(nginx(replicas, folder))
        players = stack.enter_context(ThreadPoolExecutor(len(games)))
        deadline = time.monotonic() + SECONDS
        playing = [players.submit(play, port, variant, game, deadline) for variant, game in games]
        for place, stop in enumerate((signal.SIGKILL, signal.SIGTERM)):
            time.sleep(SECONDS / 4)
            replicas[place].process.send_signal(stop)
            replicas[place].process.wait()
            time.sleep(0.5)
            replicas[place] = stack.enter_context(serving([BINARY, "--port", str(replicas[place].port)]))
        rulings = [ruling for game in playing for ruling in game.result()]
        since_restart, transparent = [verdicts(replica) for replica in replicas], proxy_is_transparent(port)
        resent = (folder / "errors").read_text().count("upstream")
    wrong = rulings.count(False)
    print(f"{len(games)} games at once got {len(rulings):,} rulings: {wrong} wrong, none lost.")
    print(f"The replicas gave {since_restart} since their restarts; nginx sent {resent} requests again.")
    print(f"Request ids and the refusal of a large body {'are' if transparent else 'are NOT'} as the service's own.")
    sys.exit(0 if not wrong and all(since_restart) and transparent else 1)


if __name__ == "__main__":
    main()
