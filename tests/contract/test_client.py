"""Uses the client that openapi-python-client generates, unedited, against the service at ARBITER_URL."""

import io
import os
import unittest
from pathlib import Path

from arbiter_client import Client, models
from arbiter_client.api.games import get_rule, get_rules, get_variants
from arbiter_client.api.moves import adjudicate, get_adjudicate, legal_moves
from arbiter_client.api.positions import forced_win, get_board_svg, get_winnable, position, square, winnable
from arbiter_client.api.tournaments import batch, infer, pgn, replay
from arbiter_client.types import File

CLIENT = Client(os.environ["ARBITER_URL"], raise_on_unexpected_status=True)
POLIWIN = ["e4", "g7-f6", "Qg4", "Ng5", "Qh5", "f7-e6", "Qf7", "a6", "Qg8"]


class GeneratedClient(unittest.TestCase):
    def test_plays_a_game_by_resume(self):
        state = {"options": models.Options(repetition=2)}
        for move in POLIWIN:
            answer = adjudicate.sync("mwchess", client=CLIENT, body=models.AdjudicateRequest(move=move, **state))
            self.assertEqual((answer.legal, answer.notation), (True, move))
            resume = answer.resume
            state = {"position": resume.position, "moves": resume.moves, "options": resume.options}
        self.assertEqual((answer.outcome.reason, answer.outcome.winner), ("poliwin", "white"))

    def test_reads_violations_and_problems(self):
        violation = get_adjudicate.sync("mwchess", client=CLIENT, move="Nf3").violation
        self.assertEqual(get_rule.sync("mwchess", violation.rule, client=CLIENT).id, violation.rule)
        problem = get_adjudicate.sync("mwchess", client=CLIENT, moves="e4 Nf6", move="d4")
        self.assertEqual((problem.code, problem.violation.ply), ("illegal-history", 1))

    def test_reads_every_game(self):
        games = get_variants.sync(client=CLIENT).variants
        self.assertEqual(len(games), 6)
        for game in games:
            steps = legal_moves.sync(game.id, client=CLIENT, body=models.LegalMovesRequest()).legal_moves
            entries = [models.BatchEntry(variant=game.id, move=step.move) for step in steps]
            results = batch.sync(client=CLIENT, body=models.BatchRequest(requests=entries)).results
            self.assertEqual({result.adjudication.legal for result in results}, {True})
            self.assertEqual(position.sync(game.id, client=CLIENT, body=models.PositionRequest()).turn, "white")
            self.assertIn("movement", [rule.id for rule in get_rules.sync(game.id, client=CLIENT).rules])
            self.assertIn(b"<svg", get_board_svg.sync_detailed(game.id, client=CLIENT).content)
            asked = models.SquareRequest(square=steps[0].from_)
            self.assertIn(steps[0], square.sync(game.id, client=CLIENT, body=asked).steps)
            self.assertEqual(get_winnable.sync(game.id, client=CLIENT).black.verdict, "winnable")
            asked = models.AdjudicateRequest.from_dict({"move": steps[0].move, "include": ["effects"]})
            self.assertEqual(adjudicate.sync(game.id, client=CLIENT, body=asked).effects[0].step, steps[0].move)

    def test_sends_a_side_and_a_sight(self) -> None:
        asked = models.WinnableRequest(color=models.WinnableRequestColor.BLACK)
        answer = winnable.sync("chess", client=CLIENT, body=asked)
        self.assertEqual((answer.white, answer.black.verdict), (None, "winnable"))
        asked = models.ForcedWinRequest(moves=["f3", "e5", "g4"], color=models.ForcedWinRequestColor.BLACK, within=1)
        self.assertEqual(forced_win.sync("chess", client=CLIENT, body=asked).keys, ["d8h4"])
        board = "xxxxxxxx/xxxxxxxx/8/8/4x3/8/xxxx1xxx/xxxxxxxx"
        asked = models.InferRequest(board=board, sees=models.InferRequestSees.OCCUPANCY)
        self.assertEqual(infer.sync("chess", client=CLIENT, body=asked).notation, ["e4"])

    def test_sends_another_operation_in_a_batch(self) -> None:
        entries = [models.BatchEntry(variant="chess", operation="legal-moves", from_="g1")]
        [result] = batch.sync(client=CLIENT, body=models.BatchRequest(requests=entries)).results
        self.assertEqual({step["move"] for step in result.answer["legal_moves"]}, {"g1f3", "g1h3"})

    def test_replays_and_audits(self):
        request = models.ReplayRequest.from_dict({"moves": POLIWIN, "claimed_result": "0-1", "detail": True})
        self.assertEqual(replay.sync("mwchess", client=CLIENT, body=request).claim, "contradicted")
        file = File(io.BytesIO((Path(__file__).parents[2] / "examples/round1.pgn").read_bytes()))
        summary = pgn.sync(client=CLIENT, body=file).summary
        self.assertEqual((summary.valid, summary.invalid), (4, 2))
