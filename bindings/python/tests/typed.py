"""mypy passes this only if the package's types are right. With --strict, an ignore that is not needed is an error."""

from pathlib import Path
from typing import Any, assert_type

from warchess_arbiter import Game, Piece, call, read_games
from warchess_arbiter.types import AdjudicateRequest, Adjudication, ForcedWinReport, PgnAnswer


def typed_calls(game: Game) -> None:
    request: AdjudicateRequest = {"moves": ["e4"], "move": "e5", "options": {"repetition": 3}, "lang": "zh"}
    assert_type(call("chess/adjudicate", request), Adjudication)
    assert_type(call("chess960/adjudicate", {"position": 518, "move": "e4"})["legal"], bool)
    assert_type(call("mwchess/forced-win"), ForcedWinReport)
    assert_type(call("pgn", {"pgn": "1. e4 *", "strict": True}), PgnAnswer)
    assert_type(call("chess/board.svg", {"moves": ["e4"], "size": 200}), str)
    assert_type(call(f"{game.variant}/adjudicate", request), Any)
    call("chess/adjudicate", request)["legl"]  # type: ignore[typeddict-item]
    request = {"move": 4}  # type: ignore[typeddict-item]


def loose_calls(game: Game, path: str, request: dict[str, Any]) -> None:
    assert_type(call(path), Any)
    assert_type(call(path, None), Any)
    assert_type(call(path, {}), Any)
    assert_type(call(path, {"moves": "e4 e5"}), Any)
    assert_type(call(path=path, request=request), Any)
    assert_type(call("chess/position", request), Any)
    assert_type(call("chess/position", {"format": "text"}), Any)
    assert_type(call("chess/position", {"fen": "startpos", "moves": "e4 e5"}), Any)
    assert_type(call("chess/forced-win", game.state | {"within": 2}), Any)
    assert_type(call("chess/forced-win", {**game.state, "within": 2}), Any)
    assert_type(call("chess/rules/checkmate"), Any)


def games(game: Game) -> None:
    assert_type(game.piece_at("e4"), Piece | None)
    assert_type(game.end("resignation", by=game.turn)["reason"], str)
    assert_type([record.game() for record in read_games(Path("games.pgn"))], list[Game])
    game.is_legal(4)  # type: ignore[arg-type]
