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
STOCKFISH = shutil.which("stockfish") or "/usr/games/stockfish"
STOCKFISHES = [f"--bot=One={STOCKFISH}", f"--bot=Two={STOCKFISH}"]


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

    def refusal(self, *arguments):
        """What the runner says, when it must play nothing."""
        ended = subprocess.run([*RUNNER, self.pgn, *arguments], capture_output=True, text=True)
        self.assertEqual((ended.returncode, ended.stdout, self.pgn.exists()), (1, "", False), ended.stderr)
        return ended.stderr

    def openings(self, *lines):
        file = self.pgn.with_name("openings.txt")
        file.write_text("\n".join(lines))
        return f"--openings={file}"

    def test_the_example_bot_beats_a_random_mover_in_each_small_game(self):
        for variant in ("mwchess", "world-war", "chess", "chess960"):
            printed, _ = self.play("--variant", variant)
            self.assertRegex(printed, r"\nExample +2 +2 +0 +0\nRandom +0 +0 +0 +2\n$", variant)

    def test_the_large_games_are_played_too(self):
        for variant in ("engagement", "unconventional"):
            _, games = self.play("--variant", variant, "--max-plies", "30", "--url", os.environ["ARBITER_URL"])
            self.assertEqual([game["replay"]["plies"] > 10 for game in games], [True, True])

    def test_two_copies_of_stockfish_play_each_opening_with_both_colours(self):
        arguments = ["--openings", ROOT / "examples/openings.txt", "--time=5+0.05", "--max-plies=12", *STOCKFISHES]
        _, games = self.play("--variant=chess", *arguments)
        self.assertEqual([game["tags"]["White"] for game in games], ["One", "Two", "One", "Two"])
        self.assertEqual([game["replay"]["plies"] for game in games], [12] * 4)
        bare = subprocess.check_output([BINARY, "fix", "--normalize", "--strip=clocks", self.pgn], text=True)
        self.assertEqual([bare.count(moves) for moves in ("1. e4 e5 2.", "1. d4 d5 2.")], [2, 2])

    def test_an_engine_is_not_entered_for_a_game_that_it_does_not_play(self):
        said = self.refusal("--variant=mwchess", *STOCKFISHES)
        self.assertEqual(said, "One does not play mwchess: it declares no option UCI_Variant.\n")

    def test_stockfish_castles_in_chess960_under_any_of_its_names(self):
        # Castling mates at once, and Stockfish must write it as Chess960 does.
        opening = self.openings("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1")
        for name in ("chess960", "Chess960"):
            for referee in ([], ["--url", os.environ["ARBITER_URL"]]):
                _, games = self.play("--variant", name, opening, "--time=5", *referee, *STOCKFISHES)
                self.assertEqual([game["replay"]["outcome"]["reason"] for game in games], ["checkmate"] * 2)

    def test_an_opening_may_be_a_chess960_array(self):
        _, games = self.play("--variant=chess960", self.openings("100", " bbqnnrkr "), "--max-plies=2")
        self.assertEqual([game["tags"]["FEN"][:8] for game in games], ["qbbnrnkr"] * 2 + ["bbqnnrkr"] * 2)

    def test_an_opening_is_never_dropped_in_silence(self):
        for variant, line in [("chess", "100"), ("chess", "{Sicilian}"), ("chess960", "960"), ("chess960", "100 e4")]:
            said = self.refusal("--variant", variant, self.openings("1. e4", line))
            self.assertIn("openings.txt:2: ", said)

    def test_a_bot_that_misbehaves_loses_and_the_record_says_why(self):
        for fault, reason, why in [
            ("hang", "timeout", "did not move in time"),
            ("chatter", "timeout", "did not move in time"),
            ("crash", "disconnect", "crashed"),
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
