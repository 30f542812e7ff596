"""Looking at a game, asking about its moves, and ending it."""

import copy
import pickle
import random
import unittest

from test_package import VARIANTS, all_of, random_move, refusal
from warchess_arbiter import Game, Piece, call


def game_after(variant, moves, **setup):
    game = Game(variant, **setup)
    for move in moves.split():
        game.push(move)
    return game


class Looking(unittest.TestCase):
    def test_a_square(self):
        game = Game("chess")
        self.assertEqual(game.piece_at("g8"), Piece("g8", "black", "n", "Knight", []))
        self.assertIsNone(game.piece_at("e4"))
        self.assertIn("from a1 to h8", str(refusal(game.piece_at, "i9")))
        self.assertIn('"square" must be a string', str(refusal(game.piece_at, 28)))
        self.assertEqual(refusal(game.attackers, "green", "e4").problem["field"], "color")

    def test_every_variant_answers_as_the_service_does(self):
        marks, captures = set(), 0
        for variant in VARIANTS:
            dice, game = random.Random(variant), Game(variant)
            while not game.outcome and len(game.moves) < 60:
                move = random_move(game, dice)
                ruling = call(f"{variant}/adjudicate", game.state | {"move": move, "include": ["pieces"]})
                self.assertEqual((game.is_legal(move), game.can_end(move)), (True, True))
                self.assertEqual(game.notation(move), ruling["notation"])
                captures += game.is_capture(move)
                game.push(move)
                pieces = [Piece(**{name: each[name] for name in Piece.__slots__}) for each in ruling["pieces"]]
                self.assertEqual(game.pieces(), pieces)
                marks.update(mark for piece in pieces for mark in piece.marks)
                piece = dice.choice(pieces)
                self.assertEqual(game.piece_at(piece.square), piece)
                attackers = call(f"{variant}/square", game.state | {"square": piece.square})["attackers"]
                self.assertEqual({color: game.attackers(color, piece.square) for color in attackers}, attackers)
        self.assertIn("suppressed", marks)
        self.assertGreater(captures, 0)

    def test_a_key_is_of_the_position_alone(self):
        keys = [game_after("chess", moves).key for moves in ["", "Nf3 Nf6 Ng1 Ng8", "Nf3"]]
        self.assertEqual(keys[0], keys[1])
        self.assertNotEqual(keys[0], keys[2])

    def test_asking_about_a_move_does_not_play_it(self):
        game = game_after("chess", "e4 a6 e5 d5")
        before = all_of(game)
        self.assertEqual([game.is_legal(move) for move in ["exd6", "Ke3", "?", ""]], [True, False, False, False])
        self.assertEqual([game.notation(move) for move in ["e5d6", "f1b5"]], ["exd6", "Bb5+"])
        self.assertEqual([game.is_capture(move) for move in ["e5d6", "f1b5"]], [True, False])
        for ask in [game.notation, game.is_capture]:
            self.assertEqual(refusal(ask, "Ke3").problem, refusal(game.push, "Ke3").problem)
        self.assertIn("must be a string", str(refusal(game.is_legal, None)))
        self.assertEqual(all_of(game), before)

    def test_a_turn_can_end_just_when_it_is_a_legal_move(self):
        game = Game("engagement")
        answers = {step: game.can_end(step) for step in ["", *game.legal_steps()]}
        self.assertEqual(answers, {step: game.is_legal(step) for step in answers})
        self.assertEqual((answers[""], answers["b4a6"]), (False, True))
        self.assertEqual(refusal(game.can_end, "h8h9").problem["code"], "illegal-partial")


class Opponent(unittest.TestCase):
    def test_it_gives_the_routes_move(self):
        for variant in ["chess", "mwchess", "world-war", "engagement", "unconventional"]:
            player = {"level": 4, "seed": 7, "max_nodes": 5000}
            wanted = call(f"{variant}/suggest", player)["suggestions"][0]["move"]
            self.assertEqual(Game(variant).suggest(**player), wanted)

    def test_it_mates_and_then_has_no_move(self):
        game = game_after("chess", "f3 e5 g4")
        self.assertEqual(game.push(game.suggest()), "d8h4")
        self.assertIsNone(game.suggest())
        self.assertEqual(refusal(game.suggest, 9).problem["field"], "level")


class Ending(unittest.TestCase):
    def test_state_copies_and_pickles_carry_every_kind(self):
        for ending, result in [
            ({"kind": "resignation", "by": "white"}, "0-1"),
            ({"kind": "timeout", "by": "black"}, "1-0"),
            ({"kind": "agreement"}, "1/2-1/2"),
            ({"kind": "double-forfeit"}, "0-0"),
            ({"kind": "illegal-move", "by": "black", "move": "Ke5"}, "1-0"),
            ({"kind": "adjudication", "result": "0-1", "reason": "A telephone rang."}, "0-1"),
        ]:
            game = game_after("chess", "e4 e6 d4")
            outcome = game.end(**ending)
            self.assertEqual((outcome["result"], game.state["ending"], game.legal_moves()), (result, ending, []))
            self.assertEqual(call("chess/position", game.state)["outcome"], outcome)
            for other in [game, game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]:
                self.assertEqual((other.outcome, other.state), (outcome, game.state))
                self.assertFalse(other.is_legal("e5"))

    def test_a_refused_ending_changes_nothing(self):
        game = Game("chess")
        self.assertEqual(refusal(game.end, "draw-claim").problem["code"], "invalid-ending")
        self.assertEqual(refusal(game.end, "illegal-move", "white", move="e4").problem["code"], "invalid-ending")
        for arguments in [("surrender", "white"), ("resignation",), ("resignation", 1), (None,), ({1},)]:
            self.assertEqual(refusal(game.end, *arguments).problem["code"], "invalid-request")
        self.assertEqual((game.outcome, game.state), (None, Game("chess").state))

    def test_the_first_end_stands(self):
        game = game_after("chess", "f3 e5 g4 Qh4")
        self.assertEqual(game.end("timeout", by="black")["reason"], "checkmate")
        self.assertNotIn("ending", game.state)

    def test_an_ending_is_taken_back_only_with_a_move(self):
        game = game_after("chess", "e4")
        game.end("abort")
        self.assertEqual((game.pop(), game.outcome, game.state), ("e2e4", None, Game("chess").state))
        outcome = game.end("no-show", by="white")
        refusal(game.pop)
        self.assertEqual(game.outcome, outcome)

    def test_a_pickle_of_0_3_0_opens(self):
        pickled = (
            b"cwarchess_arbiter\nGame\n(Vmwchess\ntR(dVmoves\n(lVe2e4\nasVoptions\n(dVrepetition\nI2\ns"
            b"sVposition\nVstartpos\nsb."
        )
        self.assertEqual(pickle.loads(pickled).state, game_after("mwchess", "e4", repetition=2).state)

    def test_pgn_is_that_of_a_replay(self):
        for variant in VARIANTS:
            game, tags = Game(variant, repetition=4), {"White": 'Ann "A" 李', "Board": "3"}
            game.push(random_move(game, random.Random(1)))
            self.assertEqual(game.pgn(), call(f"{variant}/replay", game.state)["pgn"])
            game.end("resignation", by="black")
            self.assertEqual(game.pgn(tags), call(f"{variant}/replay", game.state | {"tags": tags})["pgn"])
        for tags in [{"Result": "1-0"}, {"White": "a\nb"}, {"White": ["Ann"]}, "White"]:
            self.assertEqual(refusal(game.pgn, tags).problem["field"], "tags")
