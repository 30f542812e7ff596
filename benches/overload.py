#!/usr/bin/env python3
"""Overloads a service capped at 1 GiB for a minute, and checks every single move. docs/operations.md has the method."""

import http.client
import json
import random
import socket
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field

from games import moves_of, random_game
from service import BINARY, VARIANTS, Client, Json, cargo, serving

SECONDS = 60
MIB = 1 << 20
MAX_BODY = 16 * MIB
MAX_ENTRIES = 10_000
MAX_MOVES = 2_000_000
RIGHT = "right"


@dataclass
class Crowd:
    """Clients that do one thing again and again."""

    name: str
    size: int
    act: Callable[[], object]
    acceptable: set[object]
    results: list[tuple[object, float]] = field(default_factory=list)

    def run(self, deadline: float) -> None:
        while (started := time.monotonic()) < deadline:
            try:
                result = self.act()
            except (OSError, http.client.HTTPException) as error:
                result = type(error).__name__
            self.results.append((result, time.monotonic() - started))
            time.sleep({413: 0.2, 503: 1.0}.get(result, 0.005) if isinstance(result, int) else 0.005)

    def report(self) -> bool:
        counts = Counter(result for result, _ in self.results)
        answers = ", ".join(f"{count:,} × {result}" for result, count in counts.most_common())
        times = sorted(took * 1000 for _, took in self.results)
        marks = (statistics.median(times), times[len(times) * 99 // 100], times[-1])
        print(f"| {self.size} {self.name} | {answers} | {' / '.join(f'{mark:,.0f}' for mark in marks)} |")
        return set(counts) <= self.acceptable


def send_raw(port: int, path: str, header: str, body: bytes, drip: bool = False, wait: float = 0) -> int:
    """Sends as much as the service will take, and returns the status of its answer."""
    with socket.create_connection(("127.0.0.1", port), timeout=120) as stream:
        stream.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode())
        stream.sendall(body)
        stream.settimeout(1 if drip else 120)
        while drip:
            try:
                stream.recv(1, socket.MSG_PEEK)
                break
            except TimeoutError:
                stream.sendall(b" ")
        response = http.client.HTTPResponse(stream)
        response.begin()
        if wait and response.status == 200:
            time.sleep(wait)
        else:
            response.read()
        return response.status


def recorded_moves(client: Client) -> list[tuple[str, Json, Json]]:
    """Legal and illegal moves, with the answers of the idle service."""
    cases = []
    for variant in VARIANTS:
        path = f"/v1/{variant}/adjudicate"
        for ply in random_game(client, variant, 60, 1):
            again = {**ply.answer["resume"], "move": ply.answer["move"]}
            cases += [(path, ply.request, ply.answer), (path, again, client.ask(path, again))]
    return cases


def crowds(port: int) -> list[Crowd]:
    client, dice = Client(port), random.Random(1)
    cases = recorded_moves(client)
    moves = moves_of(random_game(client, "mwchess", MAX_MOVES // MAX_ENTRIES, 1))
    entry = {"variant": "mwchess", "moves": moves[:-1], "move": moves[-1]}
    batch = json.dumps({"requests": [entry] * MAX_ENTRIES}).encode().ljust(MAX_BODY)
    game = client.ask("/v1/mwchess/replay", {"moves": moves})["pgn"]
    file = (game * MAX_ENTRIES).encode().ljust(MAX_BODY)
    oversized = batch + b" "
    chunked = b"%x\r\n%b\r\n0\r\n\r\n" % (len(oversized), oversized)
    full = f"Content-Length: {MAX_BODY}"
    nearly_all = batch[:-MIB]

    def single_move() -> object:
        path, request, expected = dice.choice(cases)
        with closing(Client(port).connection) as connection:
            connection.request("POST", path, json.dumps(request))
            response = connection.getresponse()
            return RIGHT if json.load(response) == expected else f"wrong ({response.status})"

    def sender(path: str, header: str, body: bytes, drip: bool = False, wait: float = 0) -> Callable[[], object]:
        return lambda: send_raw(port, path, header, body, drip, wait)

    return [
        Crowd("send single moves", 8, single_move, {RIGHT}),
        Crowd("asks `/healthz`", 1, lambda: client.send("/healthz")[0], {200}),
        Crowd("send full-size batches", 16, sender("/v1/batch", full, batch), {200, 503}),
        Crowd("send full-size PGN files", 4, sender("/v1/pgn", full, file), {200, 503}),
        Crowd("do not read a batch's answer", 2, sender("/v1/batch", full, batch, wait=10), {200, 503}),
        Crowd(
            "declare an oversized body", 2, sender("/v1/batch", f"Content-Length: {len(oversized)}", oversized), {413}
        ),
        Crowd("send one in chunks", 2, sender("/v1/batch", "Transfer-Encoding: chunked", chunked), {413, 503}),
        Crowd("send a byte a second", 200, sender("/v1/mwchess/adjudicate", full, b"{", drip=True), {408}),
        Crowd("stall after 15 MiB", 2, sender("/v1/batch", full, nearly_all), {408, 503}),
    ]


def main() -> None:
    cargo("build", "--release")
    with serving(["prlimit", f"--data={1024 * MIB}", BINARY, "--port", "0"]) as server:
        everyone = crowds(server.port)
        deadline = time.monotonic() + SECONDS
        with ThreadPoolExecutor(sum(crowd.size for crowd in everyone)) as threads:
            running = [threads.submit(crowd.run, deadline) for crowd in everyone for _ in range(crowd.size)]
        for client in running:
            client.result()
        print("| clients | answers | ms: median / p99 / longest |\n| --- | --- | --- |")
        held = [crowd.report() for crowd in everyone]
        if server.process.poll() is not None:
            sys.exit("The service died.")
        print(
            f"Resident memory: {server.memory_mib('VmHWM'):.0f} MiB at its peak, {server.memory_mib():.0f} MiB after."
        )
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
