"""A club's own games."""

import pickle
import tempfile
import unittest
from pathlib import Path

from warchess_arbiter import ArbiterError, Game, call, load_games, read_games

ARRAY = "aphbfhpa/iiiiiiii/8/8/8/8/IIIIIIII/APHBFHPA w - - 0 1"
GAMES = f'[world-war]\nposition = "{ARRAY}"\n[club]\nbase = "mwchess"\nname = "Our club"\noptions.repetition = 5\n'


class HouseGames(unittest.TestCase):
    def setUp(self):
        self.addCleanup(load_games, "")

    def test_they_reach_games_calls_and_records(self):
        self.assertEqual(load_games(GAMES)[-2:], ["chess960", "club"])
        self.assertEqual(Game("world-war").position, ARRAY)
        self.assertEqual(call("club/adjudicate", {"move": "e4"})["resume"]["options"], {"repetition": 5})
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "round.pgn")
            path.write_text('[Variant "Our club"]\n\n1. e4 *\n')
            self.assertEqual([record.game().variant for record in read_games(path)], ["club"])

    def test_a_fault_names_its_line_and_changes_nothing(self):
        load_games(GAMES)
        with self.assertRaisesRegex(ArbiterError, '^line 2: Unknown base game "checkers"'):
            load_games('[other]\nbase = "checkers"')
        with self.assertRaisesRegex(ArbiterError, "must be a string"):
            load_games(Path("games.toml"))
        self.assertEqual(Game("club").variant, "club")

    def test_no_game_or_pickle_depends_on_what_is_loaded_later(self):
        reconstructed = Game("world-war")
        stored = pickle.dumps(reconstructed)
        load_games(GAMES)
        self.assertEqual(pickle.loads(stored).position, reconstructed.position)
        games = [Game("world-war"), Game("club")]
        stored = pickle.dumps(games)
        load_games("")
        self.assertEqual([game.state for game in pickle.loads(stored)], [game.state for game in games])
        self.assertIn("<svg", games[1]._repr_svg_())
        self.assertRaises(ArbiterError, Game, "club")
