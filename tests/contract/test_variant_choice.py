"""What examples/variant_choice.py tells a bot, for each thing that the bot may declare."""

import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples"))

from uci import Option, read_option
from variant_choice import Unsupported, settings

HASH = "Hash type spin default 16 min 1 max 1024"
CHESS960 = "UCI_Chess960 type check default false"
ANY = "UCI_Variant type string default chess"
SOME = "uci_variant type combo default atomic var atomic var chess var MWChess"


def declared(*lines: str) -> dict[str, Option]:
    return {name: option for line in lines for name, option in read_option(f"option name {line}".split()).items()}


class VariantChoice(unittest.TestCase):
    def test_a_bot_is_told_the_game_in_its_own_words(self) -> None:
        for variant, options, expected in [
            ("chess", declared(HASH), {}),
            ("chess", declared(SOME), {"UCI_Variant": "chess"}),
            ("mwchess", declared(SOME), {"UCI_Variant": "MWChess"}),
            ("mwchess", declared(ANY), {"UCI_Variant": "mwchess"}),
            ("mwchess", declared(), {"UCI_Variant": "mwchess"}),
            ("chess960", declared(CHESS960), {"UCI_Chess960": "true"}),
            ("chess960", declared(SOME, CHESS960), {"UCI_Variant": "chess", "UCI_Chess960": "true"}),
            ("chess960", declared(ANY), {"UCI_Chess960": "true"}),
            ("chess960", declared(), {"UCI_Chess960": "true"}),
        ]:
            self.assertEqual(settings(variant, options), expected, options)

    def test_a_game_that_its_options_leave_out_is_refused(self) -> None:
        for variant, options, why in [
            ("mwchess", declared(HASH, CHESS960), "no option UCI_Variant"),
            ("chess960", declared(HASH), "no option UCI_Chess960"),
            ("chess960", declared(SOME), "does not offer chess960"),
            ("world-war", declared(SOME), "does not offer world-war"),
            ("chess", declared("UCI_Variant type combo default shogi var shogi"), "does not offer chess"),
        ]:
            with self.assertRaisesRegex(Unsupported, why):
                settings(variant, options)
