"""Tests of the installed package. `check` runs them in a folder that holds calls.jsonl."""

import copy
import json
import pickle
import random
import re
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from warchess_arbiter import ArbiterError, Game, call, types

VARIANTS = [variant["id"] for variant in call("variants")["variants"]]


def random_move(game, dice):
    steps = []
    while choices := game.legal_steps("/".join(steps)):
        steps.append(dice.choice(choices))
        if not steps[-1].startswith(("crown", "enrage")) and dice.random() < 0.6:
            break
    return "/".join(steps)


def all_of(game):
    repetitions = call(f"{game.variant}/position", game.state)["repetitions"]
    return (
        game.position,
        game.turn,
        game.check,
        game.outcome,
        game.claimable,
        game.moves,
        game.legal_steps(),
        repetitions,
    )


def refusal(work, *arguments, **keywords):
    """The error that `work` must raise."""
    try:
        work(*arguments, **keywords)
    except ArbiterError as error:
        assert str(error) == error.problem["detail"] and "--" not in str(error), error.problem
        return error
    raise AssertionError(f"{work} took {arguments} {keywords}")


class Package(unittest.TestCase):
    def test_it_gives_the_services_answers(self):
        cases = [json.loads(line) for line in Path("calls.jsonl").read_text().splitlines()]
        self.assertGreater(len(cases), 90)
        for case in cases:
            with self.subTest(path=case["path"], request=case["request"]):
                if case["refused"]:
                    self.assertEqual(refusal(call, case["path"], case["request"]).problem, case["answer"])
                else:
                    self.assertEqual(call(case["path"], case["request"]), case["answer"])

    def test_the_readme_prints_what_it_says(self):
        readme = Path(__file__).parents[1].joinpath("README.md").read_text()
        examples = "".join(re.findall(r"```python\n(.*?)```", readme, re.S))
        with tempfile.TemporaryDirectory() as folder:
            printed = subprocess.check_output([sys.executable, "-c", examples], text=True, cwd=folder)
        self.assertEqual(printed.splitlines(), re.findall(r"  # (.+)", examples))

    def test_answers_have_the_fields_of_their_types(self):
        for path, request, kind in [
            ("chess/adjudicate", {"move": "e4"}, types.Adjudication),
            ("chess/forced-win", {"within": 1}, types.ForcedWinReport),
            ("pgn", {"pgn": "1. e4 *"}, types.PgnAnswer),
        ]:
            fields = call(path, request).keys()
            self.assertLessEqual(kind.__required_keys__, fields)
            self.assertLessEqual(fields, kind.__annotations__.keys())

    def test_a_name_that_is_a_brace_does_not_make_text_json(self):
        self.assertIn("Illegal move", call("pgn", {"pgn": '[White "{"]\n\n1. e5 *', "format": "text"}))

    def test_pop_restores_everything(self):
        for variant in VARIANTS:
            dice, game = random.Random(variant), Game(variant, repetition=3, claim_repetition=2)
            before, repeated = [], 0
            for _ in range(500):
                if game.outcome or (before and dice.random() < 0.35):
                    game.pop()
                    self.assertEqual(all_of(game), before.pop())
                    continue
                before.append(all_of(game))
                # Moving back makes repetitions.
                back = [re.sub(r"^([a-p]\d+)([a-p]\d+)$", r"\2\1", move) for move in game.moves[-2:-1]]
                game.push(
                    back[0]
                    if set(back) & set(game.legal_steps()) and "/" not in back[0] and ":" not in back[0]
                    else random_move(game, dice)
                )
                # The game's own counts are those of a replay from its start.
                replayed = call(f"{variant}/position", game.state)
                self.assertEqual((game.claimable, game.outcome), (replayed["claimable"], replayed["outcome"]))
                repeated += bool(game.claimable)
            self.assertGreater(repeated, 0, variant)

    def test_an_illegal_move_changes_nothing(self):
        game = Game("chess", "k7/8/8/8/8/8/4K3/1R5R w")
        before = all_of(game)
        error = refusal(game.push, "Ke4")
        self.assertEqual((error.problem["code"], error.violation["rule"]), ("illegal-move", "movement"))
        self.assertEqual(pickle.loads(pickle.dumps(error)).problem, error.problem)
        self.assertEqual(refusal(game.push, "Rd1").problem["candidates"], ["b1d1", "h1d1"])
        self.assertEqual(refusal(game.push, "\0" * 10**6).problem["code"], "unreadable-move")
        self.assertEqual(all_of(game), before)

    def test_bad_input_is_refused_with_its_cause(self):
        circle = {}
        circle["moves"] = circle
        game = Game("engagement")
        for words, work, *arguments in [
            ("do not have the game", Game, "go"),
            ('"variant" must be a string', Game, 7),
            ('"position" must be a string', Game, "chess", 518),
            ("position is refused", Game, "chess", "8/8 w"),
            ('"move" must be a string', game.push, None),
            ('"move" must be a string', game.push, "\ud800"),
            ("no piece", game.legal_steps, "h8h9"),
            ("too many whole moves", game.legal_moves),
            ("none can be taken back", game.pop),
            ("Unknown route", call, "chess/adjudicat"),
            ("must be a JSON object", call, "chess/position", [1]),
            ("cannot be written as JSON", call, "chess/position", {"moves": {"e4"}}),
            ("cannot be written as JSON", call, "chess/position", circle),
            ("over the limit of 10000000", call, "chess/forced-win", {"max_nodes": 10**30}),
        ]:
            self.assertIn(words, str(refusal(work, *arguments)))
        self.assertIn("repetition", str(refusal(Game, "chess", repetition=[3])))
        self.assertEqual(game.push("b4a6"), "b4a6")

    def test_a_game_is_as_long_as_the_service_allows(self):
        game = Game("chess", repetition=0, no_capture_limit=0)
        for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 5000:
            game.push(move)
        self.assertEqual(refusal(game.push, "e4").problem["code"], "too-large")

    def test_copies_and_pickles_have_the_history_and_go_their_own_way(self):
        game = Game("world-war", repetition=2)
        for move in ["b1a3", "b8a6", "a3b1"]:
            game.push(move)
        for other in [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]:
            self.assertEqual((all_of(other), other.state), (all_of(game), game.state))
            other.push("a6b8")
            self.assertEqual((other.outcome["reason"], game.outcome), ("repetition", None))

    def test_a_game_shows_itself(self):
        game = Game("chess")
        game.push("e4")
        self.assertIn(" 4  . . . . P . . .\n", str(game))
        self.assertEqual(game._repr_svg_(), call("chess/board.svg", {"moves": ["e4"]}))

    def test_other_threads_run_during_a_search(self):
        search = threading.Thread(target=call, args=("engagement/forced-win", {"max_nodes": 1_000_000}))
        turns = 0
        search.start()
        while search.is_alive():
            search.join(0.001)
            turns += 1
        self.assertGreater(turns, 10)
