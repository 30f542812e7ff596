"""A referee for four modern-warfare chess variants, chess and Chess960.

`Game` plays a game, and `call` answers any request that the HTTP service does.
"""

from ._error import ArbiterError
from ._native import Game, call

__all__ = ["ArbiterError", "Game", "call"]
