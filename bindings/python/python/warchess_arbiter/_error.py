from typing import Any


class ArbiterError(Exception):
    """The referee's refusal of a request or a move. `problem` is the service's problem+json."""

    __module__ = "warchess_arbiter"

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return str(self.problem["detail"])

    @property
    def violation(self) -> dict[str, Any] | None:
        """Why a move is illegal, if that is the cause: its rule, step, squares and message."""
        violation: dict[str, Any] | None = self.problem["violation"]
        return violation
