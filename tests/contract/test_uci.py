"""python-chess plays against `warchess-arbiter uci`."""

import random
import unittest
from pathlib import Path

import chess
import chess.engine

BINARY = Path(__file__).resolve().parents[2] / "target/release/warchess-arbiter"


class Engine(unittest.TestCase):
    def setUp(self):
        self.engine = chess.engine.SimpleEngine.popen_uci([str(BINARY), "uci"])
        self.addCleanup(self.engine.quit)

    def test_it_mates_a_random_mover_in_chess_and_chess960(self):
        self.engine.configure({"Skill Level": 5})
        for board in (chess.Board(), chess.Board.from_chess960_pos(100)):
            dice, limit = random.Random(1), chess.engine.Limit(white_clock=60, black_clock=60)
            while not board.is_game_over():
                ours = board.turn == chess.WHITE
                board.push(self.engine.play(board, limit).move if ours else dice.choice(list(board.legal_moves)))
            self.assertEqual(board.result(), "1-0")

    def test_it_castles_as_chess960_is_written(self):
        board = chess.Board("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", chess960=True)
        self.assertEqual(board.san(self.engine.play(board, chess.engine.Limit(nodes=5000)).move), "O-O-O#")

    def test_an_analysis_has_a_score_and_a_line(self):
        found = self.engine.analyse(chess.Board("k7/8/2K5/8/8/8/8/7R w - - 0 1"), chess.engine.Limit(depth=6))
        self.assertEqual((found["score"].white(), len(found["pv"])), (chess.engine.Mate(2), 3))
