"""Runs examples/tournament.py with real bots, in every game. The Python package must be installed."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target/release/warchess-arbiter"
RUNNER = [sys.executable, ROOT / "examples/tournament.py"]
BOT = shlex.join([sys.executable, str(ROOT / "examples/bot.py")])
FAULTY = shlex.join([sys.executable, str(ROOT / "tests/contract/faulty_bot.py")])


@contextmanager
def running(*command, **streams):
    with subprocess.Popen(command, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


class Tournament(unittest.TestCase):
    def setUp(self):
        self.pgn = Path(self.enterContext(tempfile.TemporaryDirectory())) / "games.pgn"

    def play(self, *arguments):
        """What the runner printed, and the audit of its games, which must find nothing amiss."""
        printed = subprocess.check_output([*RUNNER, self.pgn, *arguments], text=True)
        report = json.loads(subprocess.check_output([BINARY, "audit", "--json", self.pgn]))
        self.assertEqual([report["summary"][name] for name in ("invalid", "unverified", "unjudged")], [0, 0, 0])
        return printed, report["games"]

    def test_the_example_bot_beats_a_random_mover_in_each_small_game(self):
        for variant in ("mwchess", "world-war", "chess", "chess960"):
            printed, _ = self.play("--variant", variant)
            self.assertRegex(printed, r"\nExample +2 +2 +0 +0\nRandom +0 +0 +0 +2\n$", variant)

    def test_the_large_games_are_played_too(self):
        for variant in ("engagement", "unconventional"):
            _, games = self.play("--variant", variant, "--max-plies", "30", "--url", os.environ["ARBITER_URL"])
            self.assertEqual([game["replay"]["plies"] > 10 for game in games], [True, True])

    def test_two_copies_of_stockfish_play_each_opening_with_both_colours(self):
        stockfish = shutil.which("stockfish") or "/usr/games/stockfish"
        bots = [f"--bot=One={stockfish}", f"--bot=Two={stockfish}"]
        arguments = ["--openings", ROOT / "examples/openings.txt", "--time=5+0.05", "--max-plies=12", *bots]
        _, games = self.play("--variant=chess", *arguments)
        self.assertEqual([game["tags"]["White"] for game in games], ["One", "Two", "One", "Two"])
        self.assertEqual([game["replay"]["plies"] for game in games], [12] * 4)
        self.assertEqual([self.pgn.read_text().count(moves) for moves in ("1. e4 e5 2.", "1. d4 d5 2.")], [2, 2])

    def test_a_bot_that_misbehaves_loses_and_the_record_says_why(self):
        for fault, reason, why in [
            ("hang", "timeout", "did not move in time"),
            ("chatter", "timeout", "did not move in time"),
            ("crash", "forfeit", "crashed"),
            ("stillborn", "no-show", "did not start"),
            ("illegal", "illegal-move", "a1"),
            ("garbage", "illegal-move", "cannot be read"),
        ]:
            _, games = self.play(f"--bot=Sound={BOT} --random", f"--bot=Faulty={FAULTY} {fault}", "--time=1")
            outcomes = [(game["replay"]["outcome"]["result"], game["replay"]["outcome"]["reason"]) for game in games]
            self.assertEqual(outcomes, [("1-0", reason), ("0-1", reason)], fault)
            self.assertIn(why, games[0]["tags"]["TerminationDetails"])

    def test_it_goes_on_after_it_was_killed(self):
        arguments = ["--openings", ROOT / "examples/openings.txt"]
        with running(*RUNNER, self.pgn, *arguments, stdout=subprocess.PIPE) as first:
            first.stdout.readline()
        finished = json.loads(self.pgn.with_suffix(".mwchess.json").read_text())["results"]
        other = subprocess.run([*RUNNER, self.pgn], capture_output=True, text=True)
        self.assertIn("other bots or openings", other.stderr)
        _, games = self.play(*arguments)
        self.assertEqual(len(games), 4)
        self.assertTrue(self.pgn.read_text().startswith(finished[0]["pgn"]))
