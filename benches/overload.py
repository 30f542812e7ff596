#!/usr/bin/env python3
"""Overloads a service capped at 1 GiB for a minute, and checks every live move. docs/operations.md has the method."""

import http.client
import json
import os
import random
import resource
import socket
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

from games import moves_of, random_game
from service import BINARY, UNDECIDED, VARIANTS, Client, Json, Server, cargo, serving

SECONDS = 60
REST_SECONDS = 7
MIB = 1 << 20
MAX_BODY = 16 * MIB
MAX_ENTRIES = 10_000
MAX_MOVES = 2_000_000
MAX_PEAK_MIB = 400
MAX_REST_MIB = 64
# How many times as long as on the idle service the median flag fall may take.
MAX_SLOWDOWN = 10
FLAG_FALL = {"position": "8/8/3bk3/8/8/4K3/3N4/8 b", "ending": "timeout black"}
FLAG_FALLS = "sends a flag fall that needs a search"
RIGHT = "right"
DROPPED = "dropped"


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
            except ConnectionError:
                result = DROPPED
            except (OSError, http.client.HTTPException) as error:
                result = type(error).__name__
            self.results.append((result, time.monotonic() - started))
            time.sleep(0.005 if result in (RIGHT, 200) else 0.2 if result == 413 else 1)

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


def open_and_leave(port: int, request: bytes, sockets: int, seconds: float) -> str:
    """Sends the same bytes on many sockets, reads nothing, and closes them all after a while."""
    with ExitStack() as stack:
        for _ in range(sockets):
            with suppress(ConnectionError):
                stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=120)).sendall(request)
        time.sleep(seconds)
    return "left"


def post(path: str, body: bytes) -> bytes:
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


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

    terrorists = f"p{'t' * 15}/{('t' * 16 + '/') * 14}PI{'t' * 14} w"
    purge = {"variant": "unconventional", "move": "purge:b1", "position": terrorists}
    purges = json.dumps({"requests": [purge] * 3600}).encode()
    weapons = "/".join(["p1" + "n" * 14, *["n" * 16] * 7, *["N" * 16] * 7, "P1" + "N" * 14]) + " w"
    crowded = json.dumps({"position": weapons, "moves": ["a1b1", "a16b16", "b1a1", "b16a16"] * 250}).encode()
    control_tags = (b'[Event "' + b"\x01" * 60_000 + b'"]\n*\n') * 270
    short_tags = ("".join(f'[{name:x}""]' for name in range(190)) + "\n*\n").encode() * MAX_ENTRIES
    long_search = json.dumps({**UNDECIDED, "max_nodes": 10_000_000}).encode()
    script = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
    part = b'--b\r\nContent-Disposition: form-data; name="%b"\r\n\r\n%b\r\n'
    junk_form = part % (b"file", game.encode()) + part % (b"notes", b"\xff" * 16_000_000) + b"--b--\r\n"
    form_head = f"Content-Type: multipart/form-data; boundary=b\r\nContent-Length: {len(junk_form)}"
    hard_flag_fall = {"position": UNDECIDED["position"], "ending": "timeout black"}
    hard_flag_falls = json.dumps({"requests": [{**hard_flag_fall, "variant": "chess", "move": "Kg1"}] * 2}).encode()
    presidents = json.dumps({"position": "/".join(["p" * 16] * 7 + ["16"] * 2 + ["P" * 16] * 7) + " w"}).encode()
    prose = post("/v1/pgn", b"--X\n" * 1_500_000)
    head = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Padding: " + b"x" * 120_000

    def single_move(method: str) -> object:
        path, request, expected = dice.choice(cases)
        with closing(Client(port).connection) as connection:
            if method == "POST":
                connection.request(method, path, json.dumps(request))
            else:
                fields = {**request, "moves": " ".join(request.get("moves", []))}
                connection.request(method, f"{path}?{urlencode({**fields.pop('options'), **fields})}")
            response = connection.getresponse()
            return RIGHT if json.load(response) == expected else f"wrong ({response.status})"

    def sender(path: str, header: str, body: bytes, drip: bool = False, wait: float = 0) -> Callable[[], object]:
        return lambda: send_raw(port, path, header, body, drip, wait)

    def whole(path: str, body: bytes, wait: float = 0) -> Callable[[], object]:
        return sender(path, f"Content-Length: {len(body)}", body, wait=wait)

    # A client that stalls may lose its connection to a newer one, and so may a large upload in a flood of sockets.
    return [
        Crowd("send live moves by POST", 4, lambda: single_move("POST"), {RIGHT}),
        Crowd("send live moves by GET", 4, lambda: single_move("GET"), {RIGHT}),
        Crowd(FLAG_FALLS, 1, lambda: flag_fall(port), {200}),
        Crowd("sends a draw claim", 1, whole("/v1/world-war/position", b"ending=draw-claim"), {200}),
        Crowd(
            "sends a flag fall that no search decides",
            1,
            whole("/v1/chess/position", json.dumps(hard_flag_fall).encode()),
            {200},
        ),
        Crowd("send batches of such flag falls", 17, whole("/v1/batch", hard_flag_falls), {200, 503}),
        Crowd("searches on a crowded board", 1, whole("/v1/unconventional/winnable", presidents), {200, 503}),
        Crowd("sends a form field of 16 MB", 1, sender("/v1/pgn", form_head, junk_form), {413, 503, DROPPED}),
        Crowd("send prose in Latin-1", 2, whole("/v1/pgn", b"\xe9\n" * 32_000), {200, 503}),
        Crowd("sends 6 MB of prose and leaves", 1, lambda: open_and_leave(port, prose, 1, 1), {"left"}),
        Crowd("asks `/healthz`", 1, lambda: Client(port).send("/healthz")[0], {200}),
        Crowd("send full-size batches", 4, whole("/v1/batch", batch), {200, 503, DROPPED}),
        Crowd("send full-size PGN files", 2, whole("/v1/pgn", file), {200, 503, DROPPED}),
        Crowd("do not read an answer of 60 MB", 17, whole("/v1/batch", purges, wait=8), {200, 503}),
        Crowd("sends tags of control characters", 1, whole("/v1/pgn", control_tags), {413, 503, DROPPED}),
        Crowd("sends two million short tags", 1, whole("/v1/pgn", short_tags), {200, 503, DROPPED}),
        Crowd("replay on a crowded board", 2, whole("/v1/unconventional/replay", crowded), {200, 503}),
        Crowd("search to the limit of nodes", 4, whole("/v1/chess/winnable", long_search), {200, 503}),
        Crowd(
            "leave before their audit is done", 2, lambda: open_and_leave(port, post("/v1/pgn", file), 1, 1), {"left"}
        ),
        Crowd(
            "has 800 sockets that pipeline 2,000 requests and never read",
            1,
            lambda: open_and_leave(port, script * 2000, 800, 20),
            {"left"},
        ),
        Crowd("has 3,000 unfinished heads of 120 KB", 1, lambda: open_and_leave(port, head, 3000, 20), {"left"}),
        Crowd(
            "stall in a chunked body", 2, sender("/v1/batch", "Transfer-Encoding: chunked", b"1\r\n{"), {408, DROPPED}
        ),
        Crowd(
            "declare an oversized body",
            2,
            sender("/v1/batch", f"Content-Length: {len(oversized)}", oversized),
            {413, DROPPED},
        ),
        Crowd("send one in chunks", 2, sender("/v1/batch", "Transfer-Encoding: chunked", chunked), {413, 503, DROPPED}),
        Crowd("send a byte a second", 100, sender("/v1/mwchess/adjudicate", full, b"{", drip=True), {408, DROPPED}),
        Crowd("stall after 15 MiB", 2, sender("/v1/batch", full, nearly_all), {408, 503, DROPPED}),
    ]


def flag_fall(port: int) -> int:
    body = json.dumps(FLAG_FALL).encode()
    return send_raw(port, "/v1/chess/position", f"Content-Length: {len(body)}", body)


def median_seconds(crowd: Crowd) -> float:
    return statistics.median(took for _, took in crowd.results)


def descriptors(server: Server) -> int:
    return len(os.listdir(f"/proc/{server.process.pid}/fd"))


def main() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    cargo("build", "--release")
    with serving(["prlimit", f"--as={1024 * MIB}", BINARY, "--port", "0"]) as server:
        everyone = crowds(server.port)
        alone = Crowd(FLAG_FALLS, 1, lambda: flag_fall(server.port), {200})
        alone.run(time.monotonic() + 1)
        descriptors_before = descriptors(server)
        deadline = time.monotonic() + SECONDS
        with ThreadPoolExecutor(sum(crowd.size for crowd in everyone)) as threads:
            running = [threads.submit(crowd.run, deadline) for crowd in everyone for _ in range(crowd.size)]
        for client in running:
            client.result()
        print("| clients | answers | ms: median / p99 / longest |\n| --- | --- | --- |")
        held = [crowd.report() for crowd in everyone]
        slowdown = median_seconds(next(crowd for crowd in everyone if crowd.name == FLAG_FALLS)) / median_seconds(alone)
        print(f"The median flag fall took {slowdown:.1f} times its {median_seconds(alone) * 1000:.0f} ms alone.")
        held.append(slowdown <= MAX_SLOWDOWN)
        if server.process.poll() is not None:
            sys.exit("The service died.")
        time.sleep(REST_SECONDS)
        peak, rest, left_open = server.memory_mib("VmHWM"), server.memory_mib(), descriptors(server)
        print(f"Resident memory: {peak:.0f} MiB at its peak, {rest:.0f} MiB {REST_SECONDS} s afterwards.")
        print(f"Address space: {server.memory_mib('VmPeak'):.0f} MiB at its peak.")
        print(f"Descriptors: {descriptors_before} before, {left_open} afterwards.")
    sys.exit(0 if all(held) and peak < MAX_PEAK_MIB and rest < MAX_REST_MIB and left_open <= descriptors_before else 1)


if __name__ == "__main__":
    main()
