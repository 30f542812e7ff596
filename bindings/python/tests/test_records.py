"""Reading PGN files."""

import os
import pickle
import tempfile
import threading
import unittest
from pathlib import Path

from test_package import refusal
from warchess_arbiter import read_games

GOOD = '[White "Zoë"]\n[Black "Bo"]\n[Termination "time forfeit"]\n\n1. e4 {best} e5 (1... c5) 2. Nf3 1-0\n\n'


class Records(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "games.pgn")

    def read(self, text, encoding="utf-8"):
        self.path.write_text(text, encoding)
        return list(read_games(self.path))

    def test_a_tree_has_every_annotation(self):
        text = '[White "A"]\n\n{Go} 1. e4! {Best [%clk 0:03:00]} e5 (=) ({Or} 1... c5 (1... e6 $14)) {Then} 2. Nf3 *\n'
        [record] = self.read(text)
        tree = record.tree()
        self.assertEqual((record.text, tree["tags"], tree["comments"]), (text, {"White": "A"}, ["Go"]))
        e4, e5, knight = tree["moves"]
        self.assertEqual((e4["text"], e4["nags"], e4["commands"]), ("e4", [1], {"clk": "0:03:00"}))
        [[sicilian]] = e5["variations"]
        self.assertEqual((sicilian["comments_before"], sicilian["variations"][0][0]["nags"]), (["Or"], [14]))
        self.assertEqual((e5["offers_draw"], knight["comments_before"]), (True, ["Then"]))

    def test_a_record_has_what_is_written_and_its_game(self):
        for encoding in ["utf-8", "utf-16", "latin-1"]:
            [record] = self.read(GOOD, encoding)
            self.assertEqual(list(record.tags.items())[:2], [("White", "Zoë"), ("Black", "Bo")])
            self.assertEqual((record.moves, record.comments), (["e4", "e5", "Nf3"], ["best", None, None]))
        self.assertEqual(record.game().pop(), "g1f3")
        self.assertEqual(record.game().state["ending"], {"kind": "timeout", "by": "black"})
        self.assertEqual(self.read(""), [])

    def test_a_broken_record_says_so_and_spoils_no_other(self):
        broken = {
            '[Event "a"]\n\n1. e4 e5 2. Ke3 *\n\n': ("illegal-history", "moves[2] cannot be played"),
            '[Variant "Go"]\n\n1. e4 *\n\n': ("unknown-variant", "Line 7"),
            '[FEN "8/8 w"]\n\n1. e4 *\n\n': ("invalid-position", "Line 7"),
            '[Event "a"]\n\n1. e4 {never closed\n\n': ("invalid-pgn", "Line 9"),
        }
        for text, (code, words) in broken.items():
            before, record, after = self.read(GOOD + text + GOOD)
            error = refusal(record.game)
            self.assertEqual((record.line, error.problem["code"]), (7, code))
            self.assertIn(words, str(error))
            self.assertEqual([before.game().moves, after.game().moves], [["e2e4", "e7e5", "g1f3"]] * 2)

    def test_its_game_keeps_its_laws_and_its_end(self):
        for text in [
            '[Site "https://lichess.org/abcdefgh"]\n[Termination "Time forfeit"]\n\n1. e4 1-0',
            '[FEN "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"]\n\n1. Kd1 1/2-1/2',
            '[Variant "mwchess"]\n[Ending "resignation black"]\n\n1. e4 1-0',
        ]:
            game = self.read(text)[0].game()
            for other in [pickle.loads(pickle.dumps(game)), self.read(game.pgn())[0].game()]:
                self.assertEqual((other.state, other.outcome["reason"]), (game.state, game.outcome["reason"]))

    def test_a_path_that_cannot_be_read(self):
        with self.assertRaisesRegex(FileNotFoundError, "games.pgn"):
            read_games(str(self.path))
        with self.assertRaises(OSError):
            list(read_games(self.path.parent))
        self.assertIn('"path" must be a string', str(refusal(read_games, 3)))

    @unittest.skipUnless(hasattr(os, "mkfifo"), "it needs a named pipe")
    def test_a_game_comes_before_the_file_ends(self):
        os.mkfifo(self.path)
        has_a_game, waited = threading.Event(), []

        def write():
            with self.path.open("w", encoding="utf-8") as pipe:
                # The encoding is guessed from the first megabyte, so there must be more than that.
                print(GOOD * 15_000, file=pipe, flush=True)
                waited.append(has_a_game.wait(30))

        writer = threading.Thread(target=write)
        writer.start()
        count = 0
        for _ in read_games(self.path):
            has_a_game.set()
            count += 1
        writer.join()
        self.assertEqual((count, waited), (15_000, [True]))
