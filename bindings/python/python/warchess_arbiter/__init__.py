"""A referee for four modern-warfare chess variants, chess and Chess960.

`Game` plays a game, `read_games` reads a PGN file, and `call` answers any request that the HTTP service does.
"""

from ._call import call
from ._error import ArbiterError
from ._native import Game, Record, read_games
from ._piece import Piece

__all__ = ["ArbiterError", "Game", "Piece", "Record", "call", "read_games"]
