"""Starts the release binary on loopback, and talks to it."""

import http.client
import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BINARY = str(ROOT / "target/release/warchess-arbiter")
PEERS = str(ROOT / "target/peers/release/peers")
VARIANTS = ["mwchess", "world-war", "engagement", "unconventional", "chess", "chess960"]
# A question that the search cannot decide, so that it goes on until its nodes or its memory run out.
UNDECIDED = {"position": "8/8/7p/5p1P/5p1K/4bPp1/5bPb/4bkb1 b - - 0 1", "color": "white"}

Json = dict[str, Any]


def cargo(*arguments: str) -> None:
    subprocess.run(["cargo", *arguments], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


class Client:
    """One kept-alive connection. It never retries, so a lost answer is an exception."""

    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def send(self, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        self.connection.request("GET" if body is None else "POST", path, body)
        response = self.connection.getresponse()
        return response.status, response.read()

    def ask(self, path: str, request: Json) -> Json:
        status, body = self.send(path, json.dumps(request).encode())
        if status != 200:
            raise RuntimeError(f"{path} answered {status}: {body[:300]!r}")
        answer: Json = json.loads(body)
        return answer


@dataclass
class Server:
    process: "subprocess.Popen[str]"
    port: int

    def memory_mib(self, field: str = "VmRSS") -> float:
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


@contextmanager
def serving(command: Sequence[str]) -> Iterator[Server]:
    """Runs a server whose first line ends in its port."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            yield Server(process, int(process.stderr.readline().rsplit(":", 1)[1]))
        finally:
            process.kill()
