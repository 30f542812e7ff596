"""Seeded random games of chess and Chess960, held against python-chess. It is a yardstick only."""

import http.client
import io
import json
import os
import random
import unittest
from urllib.parse import urlsplit

import chess
import chess.pgn

GAMES = 12
REASONS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient-material",
    chess.Termination.FIVEFOLD_REPETITION: "repetition",
    chess.Termination.SEVENTYFIVE_MOVES: "no-capture-limit",
}


def choose(board, dice, shuffles):
    """Rare moves are preferred. A game that shuffles takes its moves back, and so repeats positions."""
    moves = list(board.legal_moves)
    rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move) or move.promotion]
    if shuffles and len(board.move_stack) > 20:
        back = chess.Move(board.move_stack[-2].to_square, board.move_stack[-2].from_square)
        rare = [back] if back in moves else rare
    return dice.choice(rare if rare and dice.random() < 0.9 else moves)


class AgainstPythonChess(unittest.TestCase):
    def setUp(self):
        self.service = http.client.HTTPConnection(urlsplit(os.environ["ARBITER_URL"]).netloc)
        self.addCleanup(self.service.close)

    def post(self, path, body):
        self.service.request("POST", path, json.dumps(body))
        response = self.service.getresponse()
        answer = json.load(response)
        self.assertEqual(response.status, 200, answer)
        return answer

    def agree(self, answer, board):
        outcome = board.outcome()
        claims = {"repetition": board.is_repetition(3), "no-capture-limit": board.halfmove_clock >= 100}
        self.assertEqual(answer["position"], board.fen())
        self.assertEqual(answer["check"], board.is_check())
        ours = answer["outcome"] and (answer["outcome"]["result"], answer["outcome"]["reason"])
        self.assertEqual(ours, outcome and (outcome.result(), REASONS[outcome.termination]), board.fen())
        self.assertEqual(answer["claimable"], [name for name, holds in claims.items() if holds and not outcome])
        legal = {} if outcome else {board.uci(move): board.san(move) for move in board.legal_moves}
        self.assertEqual({step["move"]: step["notation"] for step in answer["legal_moves"]}, legal, board.fen())

    def agree_on_attackers(self, variant, board, square):
        answer = self.post(f"/v1/{variant}/square", {"position": board.fen(), "square": chess.square_name(square)})
        for color in chess.COLORS:
            theirs = sorted(map(chess.square_name, board.attackers(color, square)))
            self.assertEqual(answer["attackers"][chess.COLOR_NAMES[color]], theirs, board.fen())

    def test_random_games_agree_at_every_move_and_read_back(self):
        endings, claims = set(), set()
        for variant in ("chess", "chess960"):
            for seed in range(GAMES):
                dice = random.Random(f"{variant} {seed}")
                board = chess.Board.from_chess960_pos(dice.randrange(960)) if variant == "chess960" else chess.Board()
                start, moves = board.fen(), []
                resume = {"position": start}
                while not board.outcome():
                    move = choose(board, dice, shuffles=seed % 6 == 0)
                    moves.append(dice.choice([board.uci(move), board.san(move)]))
                    request = {**resume, "move": moves[-1], "include": ["legal_moves"]}
                    answer = self.post(f"/v1/{variant}/adjudicate", request)
                    board.push(move)
                    self.agree(answer, board)
                    self.agree_on_attackers(variant, board, dice.choice(chess.SQUARES))
                    resume = answer["resume"]
                    claims.update(answer["claimable"])
                endings.add(answer["outcome"]["reason"])
                pgn = self.post(f"/v1/{variant}/replay", {"position": start, "moves": moves})["pgn"]
                game = chess.pgn.read_game(io.StringIO(pgn))
                self.assertEqual((game.errors, game.end().board().fen()), ([], board.fen()))
                self.assertEqual(game.headers["Result"], board.result())
        self.assertGreaterEqual(len(endings), 4, endings)
        self.assertEqual(claims, {"repetition", "no-capture-limit"})

    def test_each_ending_and_comment_is_intact(self):
        moves = ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"]
        comments = ["[%clk 0:02:59]", None, "a long remark, " * 9 + "} 0-1 {", *[None] * 5]
        for ending, result in [
            ("resignation white", "0-1"),
            ("forfeit black", "1-0"),
            ("timeout white", "0-1"),
            ("agreement", "1/2-1/2"),
            ("draw-claim", "1/2-1/2"),
            ("illegal-move white Nf6", "0-1"),
            ("adjudication 1-0", "1-0"),
            ("no-show white", "0-1"),
            ("double-forfeit", "*"),
        ]:
            pgn = self.post("/v1/chess/replay", {"moves": moves, "comments": comments, "ending": ending})["pgn"]
            game = chess.pgn.read_game(io.StringIO(pgn))
            self.assertEqual((game.errors, game.headers["Ending"], game.headers["Result"]), ([], ending, result))
            written = [(text or "").replace("{", "(").replace("}", ")") for text in comments]
            self.assertEqual([" ".join(" ".join(node.comments).split()) for node in game.mainline()], written)
            self.assertEqual(game.next().clock(), 179)
