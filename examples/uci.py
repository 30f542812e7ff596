"""A bot in a process of its own, spoken to in UCI. Nothing that it does can hold up or stop its caller."""

import contextlib
import itertools
import queue
import subprocess
import threading
import time
from dataclasses import dataclass

LONGEST_LINE = 65_536


class Crashed(Exception):
    pass


@dataclass
class Option:
    default: str
    # The values that it takes. Any text will do where there are none.
    choices: list[str]


def read_option(words: list[str]) -> dict[str, Option]:
    """The option that a line declares, if any, under its name in lower case: UCI ignores the case of names."""
    if words[:2] != ["option", "name"] or "type" not in words:
        return {}
    end = words.index("type")
    pairs = list(itertools.pairwise(words[end:]))
    option = Option(dict(pairs).get("default", ""), [value for key, value in pairs if key == "var"])
    return {" ".join(words[2:end]).lower(): option}


class Bot:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.options: dict[str, Option] = {}
        self.commands: queue.Queue[str | None] = queue.Queue()
        # An empty line of bytes is the end of its output.
        self.lines: queue.Queue[bytes] = queue.Queue(maxsize=1000)
        for work in (self.write, self.read):
            threading.Thread(target=work, daemon=True).start()

    def write(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError), self.process.stdin as pipe:
            while command := self.commands.get():
                pipe.write(f"{command}\n".encode())
                pipe.flush()

    def read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            while line := pipe.readline(LONGEST_LINE):
                with contextlib.suppress(queue.Full):
                    self.lines.put(line, timeout=1)
        with contextlib.suppress(queue.Full):
            self.lines.put(b"", timeout=1)

    def send(self, command: str) -> None:
        self.commands.put(command)

    def ask(self, command: str, answer: str, seconds: float) -> list[str]:
        """The words after `answer`, in the first line that begins with it. Raises TimeoutError or Crashed."""
        self.send(command)
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with contextlib.suppress(queue.Empty):
                line = self.lines.get(timeout=left)
                if not line:
                    raise Crashed
                words = line.decode(errors="replace").split()
                if command == "uci":
                    self.options |= read_option(words)
                if words[:1] == [answer]:
                    return words[1:]
        raise TimeoutError

    def stop(self) -> None:
        self.send("quit")
        self.commands.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(0.5)
        self.process.kill()
        self.process.wait()
