"""Runs examples/boards_to_pgn.py against the service at ARBITER_URL."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


class BoardsToPgn(unittest.TestCase):
    def convert(self, text: str) -> subprocess.CompletedProcess[str]:
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "boards.txt"
        file.write_text(text)
        flags = ["--variant=chess", "--url", os.environ["ARBITER_URL"]]
        script = EXAMPLES / "boards_to_pgn.py"
        return subprocess.run([sys.executable, script, file, *flags], capture_output=True, text=True)

    def test_a_game_as_chessnut_stores_it_ends_at_the_signal(self) -> None:
        boards = [*(EXAMPLES / "boards.txt").read_text().split(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"]
        self.assertIn("\n1. e4 e5 2. Nf3 Nc6 1-0\n", self.convert(";".join(boards)).stdout)

    def test_a_file_without_boards_is_no_game(self) -> None:
        for text in ("", " \n\n", ";"):
            ended = self.convert(text)
            self.assertEqual((ended.returncode, ended.stdout), (1, ""))
            self.assertIn("holds no boards", ended.stderr)
