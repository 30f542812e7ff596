"""A referee for four modern-warfare chess variants, chess and Chess960.

`Game` plays a game, `read_games` reads a PGN file, and `call` answers any request that the HTTP service does.
`load_games` adds a club's own games to all three.
"""

from ._call import call
from ._error import ArbiterError
from ._native import Game, Record, load_games, read_games
from ._piece import Piece

__all__ = ["ArbiterError", "Game", "Piece", "Record", "call", "load_games", "read_games"]
