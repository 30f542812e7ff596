"""Tests of the installed package. `check` runs them in a folder that holds calls.jsonl."""

import copy
import json
import pickle
import random
import re
import subprocess
import sys
import threading
import unittest
from pathlib import Path

from warchess_arbiter import ArbiterError, Game, call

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


class Package(unittest.TestCase):
    def refusal(self, work, *arguments, **keywords):
        with self.assertRaises(ArbiterError) as raised:
            work(*arguments, **keywords)
        self.assertEqual(str(raised.exception), raised.exception.problem["detail"])
        self.assertNotIn("--", str(raised.exception))
        return raised.exception

    def test_it_gives_the_services_answers(self):
        cases = [json.loads(line) for line in Path("calls.jsonl").read_text().splitlines()]
        self.assertGreater(len(cases), 90)
        for case in cases:
            with self.subTest(path=case["path"], request=case["request"]):
                if case["refused"]:
                    self.assertEqual(self.refusal(call, case["path"], case["request"]).problem, case["answer"])
                else:
                    self.assertEqual(call(case["path"], case["request"]), case["answer"])

    def test_the_readme_prints_what_it_says(self):
        example = re.search(r"```python\n(.*?)```", Path(__file__).parents[1].joinpath("README.md").read_text(), re.S)[
            1
        ]
        printed = subprocess.check_output([sys.executable, "-c", example], text=True)
        self.assertEqual(printed.split(), re.findall(r"  # (\S+)", example))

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
        error = self.refusal(game.push, "Ke4")
        self.assertEqual((error.problem["code"], error.violation["rule"]), ("illegal-move", "movement"))
        self.assertEqual(pickle.loads(pickle.dumps(error)).problem, error.problem)
        self.assertEqual(self.refusal(game.push, "Rd1").problem["candidates"], ["b1d1", "h1d1"])
        self.assertEqual(self.refusal(game.push, "\0" * 10**6).problem["code"], "unreadable-move")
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
            self.assertIn(words, str(self.refusal(work, *arguments)))
        self.assertIn("repetition", str(self.refusal(Game, "chess", repetition=[3])))
        self.assertEqual(game.push("b4a6"), "b4a6")

    def test_a_game_is_as_long_as_the_service_allows(self):
        game = Game("chess", repetition=0, no_capture_limit=0)
        for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 5000:
            game.push(move)
        self.assertEqual(self.refusal(game.push, "e4").problem["code"], "too-large")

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
