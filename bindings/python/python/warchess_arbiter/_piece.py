from dataclasses import dataclass
from typing import Literal


@dataclass(slots=True)
class Piece:
    """A piece, as it stood when the game was asked."""

    square: str
    color: Literal["white", "black"]
    letter: str
    """Its letter in position text: capitals are White."""
    name: str
    """What the variant calls it, such as "Bomber"."""
    marks: list[str]
    """Such as "suppressed" or "infected"."""
