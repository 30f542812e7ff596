"""Runs examples/tournament.py in every game, and once with the service and the runner both killed midway."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target/release/warchess-arbiter"


@contextmanager
def running(*command, **streams):
    with subprocess.Popen(command, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def replica(port="0"):
    with running(BINARY, "--port", port, stderr=subprocess.PIPE) as process:
        yield process.stderr.readline().split()[-1]


def runner(pgn, url, variant="mwchess"):
    command = [sys.executable, ROOT / "examples/tournament.py", pgn, "--url", url, "--variant", variant]
    return running(*command, stdout=subprocess.PIPE)


class Tournament(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def play(self, variant):
        pgn = self.folder / f"{variant}.pgn"
        with runner(pgn, os.environ["ARBITER_URL"], variant) as process:
            self.assertEqual(process.wait(), 0)
        return pgn

    def test_every_games_file_passes_the_audit(self):
        reasons = set()
        for variant in ("mwchess", "world-war", "engagement", "unconventional", "chess", "chess960"):
            report = json.loads(subprocess.check_output([BINARY, "audit", "--json", self.play(variant)]))
            faults = dict.fromkeys(["invalid", "unverified", "unjudged", "warned"], 0)
            self.assertEqual(report["summary"], {"games": 12, "valid": 12, **faults})
            reasons.update(game["replay"]["outcome"]["reason"] for game in report["games"])
        self.assertLessEqual({"timeout", "illegal-move", "no-capture-limit", "adjudication"}, reasons)

    def test_restarts_change_nothing(self):
        pgn = self.folder / "restarted.pgn"
        with replica() as url, runner(pgn, url) as first:
            first.stdout.readline()
        self.assertTrue(pgn.with_suffix(".mwchess.json").exists())
        port = url.rsplit(":", 1)[1]
        with runner(pgn, url) as second:
            with replica(port):
                for _ in range(4):
                    second.stdout.readline()
            self.assertIsNone(second.poll())
            with replica(port):
                self.assertEqual(second.wait(), 0)
        self.assertEqual(pgn.read_text(), self.play("mwchess").read_text())
