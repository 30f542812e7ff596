"""`call` has a module of its own, so that its stub can be generated."""

from ._native import call

__all__ = ["call"]
