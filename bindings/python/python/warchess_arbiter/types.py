# Generated from openapi/openapi.json by bindings/generate_types.py. Do not edit.
"""The requests and answers of `call`."""

import sys
from typing import Any, Literal, TypeAlias

if sys.version_info >= (3, 11):
    from typing import NotRequired, TypedDict
else:
    from typing_extensions import NotRequired, TypedDict


class PieceSvgRequest(TypedDict):
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class RuleRequest(TypedDict):
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class ExampleEnding(TypedDict):
    # The side at fault, in a resignation, forfeit, timeout, illegal-move, no-show or disconnect.
    by: NotRequired[Literal["white", "black"]]
    # How the game ended.
    kind: Literal["resignation", "forfeit", "timeout", "agreement", "draw-claim", "illegal-move", "adjudication", "no-show", "double-forfeit", "disconnect", "abort"]
    # With `illegal-move`: the move that was tried, as any text.
    move: NotRequired[str | None]
    # Why, in the arbiter's own words. It may have 1,000 bytes.
    reason: NotRequired[str | None]
    # With `adjudication`: the result that was awarded.
    result: NotRequired[Literal["1-0", "0-1", "1/2-1/2", "0-0"]]


class ExampleIncident(TypedDict):
    by: str
    kind: str


class Options(TypedDict):
    # Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre. For mwchess, world-war, engagement, unconventional, chess, chess960.
    after_end: NotRequired[Literal["violation", "warn"]]
    # The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it. For world-war.
    army: NotRequired[str]
    # A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    claim_limit: NotRequired[int]
    # A draw may be claimed when a position has stood this many times. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    claim_repetition: NotRequired[int]
    # Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it. For mwchess, world-war, engagement, unconventional, chess, chess960.
    dead_position: NotRequired[Literal["claim", "off"]]
    # Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank). For mwchess.
    double_step: NotRequired[Literal["first-move", "home-rank"]]
    # What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces). For engagement.
    goal: NotRequired[Literal["annihilation", "king", "pieces"]]
    # An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way. For mwchess, world-war, chess, chess960.
    illegal_moves: NotRequired[Literal["violation", "stand"]]
    # Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given. For chess, chess960.
    laws: NotRequired[Literal["fide", "fide-2014", "fide-2009", "lichess", "chess.com", "cutechess", "fastchess"]]
    # The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    no_capture_limit: NotRequired[int]
    # The game is drawn when a position stands this many times. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    repetition: NotRequired[int]
    # What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). For mwchess, world-war, engagement, unconventional, chess, chess960.
    resignation: NotRequired[Literal["loss", "material", "proof"]]
    # Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none. For mwchess, world-war, engagement, unconventional, chess, chess960.
    time_control: NotRequired[str]
    # What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does. For mwchess, world-war, engagement, unconventional, chess, chess960.
    timeout: NotRequired[Literal["loss", "material", "proof", "lone-minor", "bare-king"]]


class ExampleRequest(TypedDict):
    ending: NotRequired[ExampleEnding | None]
    incident: NotRequired[ExampleIncident | None]
    # For `adjudicate`.
    move: NotRequired[str | None]
    moves: list[str]
    options: Options
    position: NotRequired[str | None]


class Rule(TypedDict):
    example: ExampleRequest
    # Where to POST the example.
    example_url: str
    id: str
    # An open set: `general`, `piece`, `mechanic`, `ending`, `violation`, `input`, `ruling`.
    kind: str
    # `inventor` for a published rule, `fide` for one of the FIDE Laws, `arbiter` for a decision of ours.
    source: str
    text: str
    title: str
    url: str


class FixRequest(TypedDict):
    # The game of records that have no `Variant` tag.
    variant: NotRequired[str]
    # Judges the variations too. An illegal move in one is a warning.
    variations: NotRequired[bool]
    # Where a side lost on time and the last move is that side's, leaves that move unplayed, whatever the `laws`.
    late_moves: NotRequired[bool]
    # Warns of a clock that gains more than the time control allows, and of a move made after a clock ran out.
    clocks: NotRequired[bool]
    # Makes a game with a warning invalid.
    strict: NotRequired[bool]
    # Also applies a repair where one reading is complete and well ahead of all others.
    repair: NotRequired[bool]
    # The repairs that an arbiter has chosen, as JSON: `[{"game": 0, "edits": [...]}]`. `game` counts from zero, and `edits` are those of one of that game's `repairs` under `/v1/pgn`.
    repairs: NotRequired[str]
    # Leaves out the games that are still invalid.
    drop_invalid: NotRequired[bool]
    # What to leave out: any of `comments`, `clocks`, `nags` and `variations`, with commas.
    strip: NotRequired[str]
    # Writes every game in PGN's export format and in English letters.
    normalize: NotRequired[bool]
    # The game is drawn when a position stands this many times. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    repetition: NotRequired[int]
    # The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    no_capture_limit: NotRequired[int]
    # Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank). For mwchess.
    double_step: NotRequired[Literal["first-move", "home-rank"]]
    # A draw may be claimed when a position has stood this many times. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    claim_repetition: NotRequired[int]
    # A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    claim_limit: NotRequired[int]
    # What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does. For mwchess, world-war, engagement, unconventional, chess, chess960.
    timeout: NotRequired[Literal["loss", "material", "proof", "lone-minor", "bare-king"]]
    # What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). For mwchess, world-war, engagement, unconventional, chess, chess960.
    resignation: NotRequired[Literal["loss", "material", "proof"]]
    # Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it. For mwchess, world-war, engagement, unconventional, chess, chess960.
    dead_position: NotRequired[Literal["claim", "off"]]
    # Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre. For mwchess, world-war, engagement, unconventional, chess, chess960.
    after_end: NotRequired[Literal["violation", "warn"]]
    # Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none. For mwchess, world-war, engagement, unconventional, chess, chess960.
    time_control: NotRequired[str]
    # An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way. For mwchess, world-war, chess, chess960.
    illegal_moves: NotRequired[Literal["violation", "stand"]]
    # The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it. For world-war.
    army: NotRequired[str]
    # What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces). For engagement.
    goal: NotRequired[Literal["annihilation", "king", "pieces"]]
    # Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given. For chess, chess960.
    laws: NotRequired[Literal["fide", "fide-2014", "fide-2009", "lichess", "chess.com", "cutechess", "fastchess"]]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]
    # The text of the file.
    pgn: str


class FileChange(TypedDict):
    # What stands there now; null where nothing does, or only a comment.
    after: str | None
    # What was written; null where nothing was.
    before: str | None
    # The game's place in the file that was sent, from zero.
    game: int
    # An open set: `result`, `mark`, `after-end`, `repair`, `illegal-variation`, `numbers`, `lost-bytes`, `encoding`, `dropped`.
    kind: str
    # The line of that file, from 1.
    line: int
    # A sentence about it, with the reason.
    message: str


class GameFault(TypedDict):
    # The game's place in the file that was sent, from zero.
    game: int
    # The line on which it starts there, from 1.
    line: int
    message: str


class FixSummary(TypedDict):
    # Those in `pgn` that have a change.
    changed: int
    # Those that were left out.
    dropped: int
    # The games that were sent.
    games: int
    # Those that are in `pgn`, and invalid.
    invalid: int
    # Those that are in `pgn`, and valid.
    valid: int


class FixAnswer(TypedDict):
    # In the order of the file.
    changes: list[FileChange]
    # The encoding in which the file was read, such as `UTF-8` or `windows-1251`.
    encoding: str
    # The games that are still invalid, whether or not they were left out.
    faults: list[GameFault]
    # The file, as text. Without `strip` and `normalize`, all but the changes is as it came.
    pgn: str
    summary: FixSummary


class Ending(TypedDict):
    # The side at fault, in a resignation, forfeit, timeout, illegal-move, no-show or disconnect.
    by: NotRequired[Literal["white", "black"]]
    # How the game ended.
    kind: Literal["resignation", "forfeit", "timeout", "agreement", "draw-claim", "illegal-move", "adjudication", "no-show", "double-forfeit", "disconnect", "abort"]
    # With `illegal-move`: the move that was tried, as any text.
    move: NotRequired[str | None]
    # Why, in the arbiter's own words. It may have 1,000 bytes.
    reason: NotRequired[str | None]
    # With `adjudication`: the result that was awarded.
    result: NotRequired[Literal["1-0", "0-1", "1/2-1/2", "0-0"]]


class AdjudicateRequest(TypedDict):
    # The time that the side to move has used since the last answer's `resume` was made. A timed game needs it.
    elapsed_ms: NotRequired[int | None]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas.
    include: NotRequired[list[Literal["dests", "legal_moves", "pieces", "facts", "attacks", "premoves", "effects", "timing"]]]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # The move to judge, in any form that the game reads.
    move: str
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class BySide(TypedDict):
    black: list[str]
    white: list[str]


class Captured(TypedDict):
    # The letter of position text: capitals are White.
    piece: str
    square: str


class Change(TypedDict):
    # The letter of position text; null for an empty square, `*` for one that is now missing.
    after: str | None
    # The letter of position text; null for an empty square.
    before: str | None
    square: str


class Clock(TypedDict):
    black_ms: int
    white_ms: int


class PieceAt(TypedDict):
    # The letter of position text: capitals are White.
    piece: str
    square: str


class MarkAt(TypedDict):
    # One of the game's `marks`.
    mark: str
    square: str


Moved = TypedDict("Moved", {
    "from": str,
    # Its letter before the step.
    "piece": str,
    "to": str,
})


class Effect(TypedDict):
    # Each replaces what stands there, as in a promotion. A square that goes missing is added as `*`.
    added: list[PieceAt]
    # The marks that squares gain. One that a piece takes along is lost by one square and gained by the next.
    marked: list[MarkAt]
    moved: list[Moved]
    # A sentence for each piece that changes into another, in the game's own words.
    notes: list[str]
    removed: list[PieceAt]
    # The step in canonical form.
    step: str
    unmarked: list[MarkAt]


class Fact(TypedDict):
    # The side that it concerns; null for both.
    color: str | None
    # An open set: `poliwin-moves`, `poliwin-threats`, `exchangeable`, `heirs`, `status`, `effective-status`, `burrowed`, `used`.
    id: str
    # The fact as a line to show, in the language asked for.
    text: str
    values: list[str]


class Outcome(TypedDict):
    # A sentence about it.
    message: str
    # The id of the ending under `rules`, such as `checkmate`. An open set.
    reason: str
    # `1-0`, `0-1`, `1/2-1/2`, `0-0` when both sides lose, or `*` when the game is aborted.
    result: str
    # `white` or `black`; null unless a side wins.
    winner: str | None


Step = TypedDict("Step", {
    # The capital letter chosen in a promotion, an exchange or a draft.
    "becomes": str | None,
    # Whether the step destroys an enemy piece.
    "capture": bool,
    # True when no step may follow.
    "ends_move": bool,
    # The mover's own piece, the rearmost in a blitz. Null for `infiltrate` and `surface`.
    "from": str | None,
    # The step's verb, `castle` or `move`. An open set.
    "kind": str,
    # The step in canonical form.
    "move": str,
    # The step as people write it.
    "notation": str,
    "outcome": Outcome | None,
    # The square gone to or aimed at, if any.
    "to": str | None,
})


class PlacedPiece(TypedDict):
    # `white` or `black`.
    color: str
    # The letter of position text: capitals are White.
    letter: str
    # An open set: `suppressed`, `moved`, `immobilised`, `infected`, `angry`.
    marks: list[str]
    # The name of its kind, in the language asked for.
    name: str
    # The id of its kind, such as `pawn`.
    piece: str
    square: str


class Resume(TypedDict):
    # Only if it is what ended the game.
    ending: NotRequired[Ending]
    # The clocks, any offer and the counts of incidents. It is left out where there is nothing to keep.
    live: NotRequired[str]
    moves: list[str]
    options: Options
    position: str


class Timing(TypedDict):
    # How much of that is a delay, in which the clock stands still.
    delay_ms: int
    # The `elapsed_ms` at which the flag falls.
    flag_ms: int
    # What the move will add to its clock.
    increment_ms: int
    # How many moves its period still has, counting this one. Null in a period for the rest of the game.
    moves_to_go: int | None


class Violation(TypedDict):
    # A sentence about this very position.
    message: str
    # In a replay or a history: the move as it was sent.
    move: NotRequired[str | None]
    # In a replay or a history: the move's place in `moves`, from zero.
    ply: NotRequired[int | None]
    # The id of the rule that is broken. An open set.
    rule: str
    # The squares that the message is about.
    squares: list[str]
    # The step at fault, counted from zero among the steps as they were sent.
    step: int
    # Where the rule is explained.
    url: str


class Warning(TypedDict):
    # An open set: `claim-refused`, `ending-ignored`, `timeout-off-turn`, `timeout-unproved`, `resignation-unproved`, `dead-position-unproved`, `winner-cannot-win`, `ending-not-on-board`, `ending-unclear`, `result-missing`, `played-on`, `move-marks`, `rights-dropped`, `illegal-variation`, `assumed-variant`, `ply-count`, `move-number`, `not-utf8`, `board-reset`, `board-turned`, `illegal-move-stood`, `early-agreement`, `clock-assumed`, `clock-gain`, `clock-ran-out`, `clock-unchecked`.
    code: str
    message: str


class Adjudication(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Every square on which each side has `attackers`.
    attacks: NotRequired[BySide]
    # Each piece destroyed, of either side, in square order.
    captured: list[Captured]
    # Each square whose piece differs, in square order.
    changes: list[Change]
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The plain steps and castling by origin, each target once.
    dests: NotRequired[dict[str, list[str]]]
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # One entry for each step of the move just played, or of `partial`. Empty if it was illegal.
    effects: NotRequired[list[Effect]]
    # What else the game tracks.
    facts: NotRequired[list[Fact]]
    legal: bool
    # One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: NotRequired[list[Step]]
    # The move in canonical form; null if it is illegal.
    move: str | None
    # The move as people write it; null if it is illegal.
    notation: str | None
    outcome: Outcome | None
    # In square order.
    pieces: NotRequired[list[PlacedPiece]]
    # Canonical position text.
    position: str
    # Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way.
    premoves: NotRequired[dict[str, list[str]]]
    resume: Resume
    # What the time control holds for the next move. Left out where no clock is running.
    timing: NotRequired[Timing]
    # The side to move: `white` or `black`.
    turn: str
    violation: Violation | None
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


BoardSvgRequest = TypedDict("BoardSvgRequest", {
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    "position": NotRequired[str | None | int],
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    "moves": NotRequired[list[str] | None],
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    "ending": NotRequired[Ending],
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    "live": NotRequired[str],
    # The steps of the move chosen so far, joined by `/`.
    "partial": NotRequired[str],
    # A square, whose piece's targets are shown.
    "from": NotRequired[str],
    # The side at the bottom.
    "orientation": NotRequired[Literal["white", "black"]],
    # A move whose squares are lit. The default is what the last of `moves` changed.
    "last_move": NotRequired[str],
    # Squares to light in red, such as a violation's. Separate them with spaces or commas.
    "highlight": NotRequired[str],
    # Arrows, each as two squares such as `e2e4`. Separate them with spaces or commas. 64 at most.
    "arrows": NotRequired[str],
    # The picture's width in pixels.
    "size": NotRequired[int],
    # Draws the placement of `position` as it is, whatever its size, without validating it.
    "diagram": NotRequired[bool],
    # The language of messages, names and rules. It outranks `Accept-Language`.
    "lang": NotRequired[Literal["en", "zh"]],
    "format": NotRequired[Literal["json"]],
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    "letters": NotRequired[str],
    # The game's options.
    "options": NotRequired[Options],
})


class ForcedWinRequest(TypedDict):
    # The side that is to win. The default is the side to move.
    color: NotRequired[Literal["white", "black"]]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # How much the search may do. The default is 1,000,000.
    max_nodes: NotRequired[int | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # How many moves of that side the win may take. The default is 3.
    within: NotRequired[int | None]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class ForcedWinReport(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The side that was asked about: `white` or `black`.
    color: str
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # The first moves that win in `moves`, canonical. Empty when the other side is to move. In `engagement` it holds one, and `shortest` speaks only of the length.
    keys: list[str]
    # For `forced`: one line to the win, against a stubborn defence, which the referee has replayed. Else null.
    line: list[str] | None
    # The verdict, for a player.
    message: str
    # For `forced`: the win takes at most this many moves of `color`, and 0 if it has won already. Else null.
    moves: int | None
    # The work that the search did.
    nodes: int
    # The same line as people write it.
    notation: list[str] | None
    outcome: Outcome | None
    # Canonical position text.
    position: str
    # There is no forced win within this many moves.
    refuted: int
    # Whether it is proved that no faster win exists, and that `keys` is complete.
    shortest: bool
    # The side to move: `white` or `black`.
    turn: str
    # `forced`; `none`, when it is proved that there is no forced win within `within`; or `undetermined`.
    verdict: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class Incident(TypedDict):
    # The side that does it.
    by: Literal["white", "black"]
    # What is done.
    kind: Literal["draw-offer", "draw-accept", "draw-decline", "illegal-move", "draw-claim"]


class IncidentRequest(TypedDict):
    # The time that the side to move has used since the last answer's `resume` was made.
    elapsed_ms: NotRequired[int | None]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # What a player has done. In a form it is text, such as `draw-offer white`.
    incident: Incident
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class IncidentReport(TypedDict):
    # What the other side's clock gained; else 0.
    added_ms: int
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # The ruling, with the article of the FIDE Laws that it follows.
    message: str
    outcome: Outcome | None
    # Canonical position text.
    position: str
    resume: Resume
    # The side to move: `white` or `black`.
    turn: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class InferRequest(TypedDict):
    # One placement, seen after any `boards`.
    board: NotRequired[str | None]
    # Placements in the order in which they were seen. Of whole position text, only the placement counts. One string holds them on lines of their own, or with spaces, commas or semicolons.
    boards: NotRequired[list[str] | None]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # How many moves may lie between two boards. The default is 2.
    max_gap: NotRequired[int | None]
    # How much the search may do, for all the boards together. The default is 1,000,000, and ten times that for a camera.
    max_nodes: NotRequired[int | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # What a letter in a placement tells: the piece, only its side, or only that something stands there.
    sees: NotRequired[Literal["pieces", "colors", "occupancy"]]
    # What the placements come from. Each frame of a camera may be wrong in some squares, or wholly.
    source: NotRequired[Literal["board", "camera"]]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class BoardVerdict(TypedDict):
    # The squares in which it disagrees with the game that is told.
    differs: list[str]
    # For `illegal` and `unknown`: a sentence about the board. Else null.
    message: str | None
    # `unchanged`, `moved`, `takeback`, `in-progress`, `illegal` or `unknown`. The last three change nothing.
    status: str
    violation: Violation | None


class NextInference(TypedDict):
    boards: list[str]
    ending: NotRequired[Ending]
    live: NotRequired[str]
    max_gap: int
    max_nodes: NotRequired[int]
    moves: list[str]
    options: Options
    position: str
    sees: Literal["pieces", "colors", "occupancy"]
    source: NotRequired[Literal["board", "camera"]]


class InferReport(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # One for each board that was sent.
    boards: list[BoardVerdict]
    # Where more than one continuation of `moves` fits, up to 20 of them. Else empty. Of a camera's, the likeliest is first.
    candidates: list[list[str]]
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # A note on the last board, and on what is still open.
    message: str
    # The game from the `position` that was sent, in canonical moves, as far as it is certain.
    moves: list[str]
    next: NextInference
    # The work that the search did.
    nodes: int
    # The same moves as people write them.
    notation: list[str]
    outcome: Outcome | None
    # Canonical position text.
    position: str
    resume: Resume
    # How many of the boards, from the first, need not be sent again.
    settled: int
    # `1-0`, `0-1` or `1/2-1/2`, if the Kings were put in the centre to signal it. It is no ruling.
    signalled_result: str | None
    # The side to move: `white` or `black`.
    turn: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


LegalMovesRequest = TypedDict("LegalMovesRequest", {
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    "ending": NotRequired[Ending],
    # A square: only the steps of the piece that stands there.
    "from": NotRequired[str | None],
    # Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas.
    "include": NotRequired[list[Literal["dests", "legal_moves", "pieces", "facts", "attacks", "premoves", "effects", "timing"]]],
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    "live": NotRequired[str | None],
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    "moves": NotRequired[list[str] | None],
    # The game's options.
    "options": NotRequired[Options],
    # The steps of the move chosen so far, joined by `/`.
    "partial": NotRequired[str | None],
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    "position": NotRequired[str | None | int],
    # The language of messages, names and rules. It outranks `Accept-Language`.
    "lang": NotRequired[Literal["en", "zh"]],
    "format": NotRequired[Literal["json"]],
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    "letters": NotRequired[str],
})


class LegalMoves(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Every square on which each side has `attackers`.
    attacks: NotRequired[BySide]
    # Whether `partial`, as it stands, is a legal move.
    can_end: bool
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The plain steps and castling by origin, each target once.
    dests: dict[str, list[str]]
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # One entry for each step of the move just played, or of `partial`. Empty if it was illegal.
    effects: NotRequired[list[Effect]]
    # What else the game tracks.
    facts: NotRequired[list[Fact]]
    # One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: list[Step]
    outcome: Outcome | None
    # In square order.
    pieces: NotRequired[list[PlacedPiece]]
    # Canonical position text.
    position: str
    # Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way.
    premoves: NotRequired[dict[str, list[str]]]
    # The placement after `partial`.
    preview: str
    # What the time control holds for the next move. Left out where no clock is running.
    timing: NotRequired[Timing]
    # The side to move: `white` or `black`.
    turn: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class PositionRequest(TypedDict):
    # The time that the side to move has used since the last answer's `resume` was made. Its flag may have fallen.
    elapsed_ms: NotRequired[int | None]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas.
    include: NotRequired[list[Literal["dests", "legal_moves", "pieces", "facts", "attacks", "premoves", "effects", "timing"]]]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class PositionReport(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Every square on which each side has `attackers`.
    attacks: NotRequired[BySide]
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # The squares that give check.
    checkers: list[str]
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    contaminated: list[str]
    # The plain steps and castling by origin, each target once.
    dests: NotRequired[dict[str, list[str]]]
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # One entry for each step of the move just played, or of `partial`. Empty if it was illegal.
    effects: NotRequired[list[Effect]]
    # What else the game tracks.
    facts: list[Fact]
    files: int
    # One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: NotRequired[list[Step]]
    # The squares that do not exist.
    missing: list[str]
    outcome: Outcome | None
    # In square order.
    pieces: list[PlacedPiece]
    # Canonical position text.
    position: str
    # Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way.
    premoves: NotRequired[dict[str, list[str]]]
    ranks: int
    # How often this position has stood, counting now.
    repetitions: int
    resume: Resume
    # What the time control holds for the next move. Left out where no clock is running.
    timing: NotRequired[Timing]
    # The side to move: `white` or `black`.
    turn: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class RepairRequest(TypedDict):
    # The result on the sheet. A reading whose ending contradicts it is less likely.
    claimed_result: NotRequired[Literal["1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2", "*"]]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # How much the search may do. The default is 5,000,000.
    max_nodes: NotRequired[int | None]
    # How many repairs to give. The default is 5.
    max_repairs: NotRequired[int | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # The other player's scoresheet, in the same form as `moves`.
    second: NotRequired[list[str] | None]
    # Tags for each repair's PGN, as in `replay`.
    tags: NotRequired[dict[str, str]]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class RepairEdit(TypedDict):
    # `replace`, `insert` or `delete`.
    kind: str
    # The move that is proposed; null for a deletion.
    notation: str | None
    # From zero, in the repaired game.
    ply: int
    # The move as it is written; null for an insertion.
    written: str | None


class Repair(TypedDict):
    # Whether it reaches the end of the record.
    complete: bool
    # The lower, the likelier. Equal costs are equally likely, and 23 more is about a tenth as likely.
    cost: int
    # The sheet's slips, each with what mends it, in order. Shorthand is no slip.
    edits: list[RepairEdit]
    # Canonical moves, all legal but for those in `stood`.
    moves: list[str]
    # The game, with the comments, NAGs and variations of the record.
    pgn: str
    # All that turns the written moves into `moves`: the edits, and one more for each move in shorthand.
    rewrites: list[RepairEdit]
    # With `second`: the edits of that sheet, unless it had to be set aside.
    second_edits: NotRequired[list[RepairEdit]]
    # Under `illegal_moves=stand`: the plies, from zero, at which it has an illegal move that stood. Left out where there is none.
    stood: NotRequired[list[int]]


class RepairReport(TypedDict):
    # Whether the first repair is complete and well ahead of every other reading. It is a proposal all the same.
    confident: bool
    # The plies of the first repair, from zero, at which the likely readings differ.
    doubtful: list[int]
    # A note for an arbiter. It says so when several readings are equally likely.
    message: str
    # The work that the search did.
    nodes: int
    # Different games, the likeliest first. If none reaches the end of the record, the one that gets furthest.
    repairs: list[Repair]
    # Whether `moves` is legal throughout as it is written.
    valid: bool
    violation: Violation | None


class GameIncident(TypedDict):
    # The side that does it.
    by: Literal["white", "black"]
    # The time that was sent with it. The next move's does not include it.
    elapsed_ms: NotRequired[int | None]
    # What is done.
    kind: Literal["draw-offer", "draw-accept", "draw-decline", "illegal-move", "draw-claim"]
    # How many of the moves come before it.
    ply: int


class ReplayRequest(TypedDict):
    # The result to check. `*` is no claim.
    claimed_result: NotRequired[Literal["1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2", "*"]]
    # Adds `claims`: the points at which a draw could have been claimed.
    claims: NotRequired[bool | None]
    # One text or null for each move, written as its PGN comment.
    comments: NotRequired[list[str | None] | None]
    # Adds each ply's move, notation and position.
    detail: NotRequired[bool | None]
    # In a timed game, the time that each move took. The `pgn` then has the clocks.
    elapsed_ms: NotRequired[list[int] | None]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # The offers, claims and illegal moves of the game, in order. The `pgn` then has them.
    incidents: NotRequired[list[GameIncident] | None]
    # Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas.
    include: NotRequired[list[Literal["dests", "legal_moves", "pieces", "facts", "attacks", "premoves", "effects", "timing"]]]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # Tags for the PGN. They choose `laws` as in an audit. Those that the service writes itself are refused.
    tags: NotRequired[dict[str, str]]
    # Keeps a refused move and all that follows it in `pgn`, which then audits as invalid too.
    whole_record: NotRequired[bool | None]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class ClaimPoint(TypedDict):
    # How many moves had been played.
    ply: int
    # `repetition` or `no-capture-limit`.
    reason: str


class Ply(TypedDict):
    # With `include=effects`: one entry for each of its steps.
    effects: NotRequired[list[Effect]]
    # The move in canonical form.
    move: str
    # The move as people write it.
    notation: str
    # The position after it.
    position: str


class Replay(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Every square on which each side has `attackers`.
    attacks: NotRequired[BySide]
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # `confirmed`, `contradicted`, or `unverified` when there is no outcome to hold it against. Null without a claim.
    claim: str | None
    # Why the claim is `unverified` or `contradicted`; else null.
    claim_reason: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    # With `claims`: each position in which a repetition could be claimed, and the first of each stretch in which the move limit could.
    claims: NotRequired[list[ClaimPoint]]
    clock: Clock | None
    # The plain steps and castling by origin, each target once.
    dests: NotRequired[dict[str, list[str]]]
    # Each legal ply, if `detail` was asked for.
    detail: list[Ply] | None
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # One entry for each step of the move just played, or of `partial`. Empty if it was illegal.
    effects: NotRequired[list[Effect]]
    # What else the game tracks.
    facts: NotRequired[list[Fact]]
    # The value of the option `laws` under which the game was judged. Null in a game that has no such option.
    laws: str | None
    # One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: NotRequired[list[Step]]
    outcome: Outcome | None
    # The legal moves as a PGN game. If it stops at a bad move, it ends in `*` and says why. It is left out in the answers of `/v1/pgn`.
    pgn: NotRequired[str | None]
    # In square order.
    pieces: NotRequired[list[PlacedPiece]]
    # How many moves were played: the legal ones, up to the end of the game.
    plies: int
    # Canonical position text.
    position: str
    # Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way.
    premoves: NotRequired[dict[str, list[str]]]
    resume: Resume
    # What the time control holds for the next move. Left out where no clock is running.
    timing: NotRequired[Timing]
    # The side to move: `white` or `black`.
    turn: str
    # Every move is legal and the claim is not contradicted.
    valid: bool
    violation: Violation | None
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class RulesRequest(TypedDict):
    # A question in plain words, in English or Chinese. Up to ten entries are given, the best first. Unless a language is asked for, they are in that of the question.
    q: NotRequired[str]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class RuleList(TypedDict):
    # When nothing fits `q`: a sentence that says so, and names the topics. Else null.
    message: str | None
    # All of them by kind or, with `q`, those that fit, the best first.
    rules: list[Rule]
    variant: str


class SquareRequest(TypedDict):
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # The square to look at.
    square: str
    # A square: adds why the plain step to it is illegal.
    to: NotRequired[str | None]
    # The letter of the enemy that `attackers` supposes where none stands. The default is the King, Flag or President.
    victim: NotRequired[str | None]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class Obstacle(TypedDict):
    # The step's verb, or `move`.
    kind: str
    violation: Violation


class SquareReport(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # The pieces that could capture an enemy here, their own King's safety aside. En passant does not count.
    attackers: BySide
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # How that piece moves and captures.
    description: str | None
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    # Why the piece cannot take each kind of step that it has. For plain steps there is one for each rule that bars a square, and only if none is legal.
    obstacles: list[Obstacle]
    outcome: Outcome | None
    piece: PlacedPiece | None
    # Canonical position text.
    position: str
    # Every other square that no plain step of the piece leads to, under the id of the rule that bars it.
    refused: dict[str, list[str]]
    square: str
    # The piece's legal first steps, as if its side were to move.
    steps: list[Step]
    # The side to move: `white` or `black`.
    turn: str
    violation: Violation | None
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class SuggestRequest(TypedDict):
    # How many moves to give. The default is 1.
    count: NotRequired[int | None]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # From 1, which a beginner can beat, to 8. The default is 8.
    level: NotRequired[int | None]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # How much the search may do. The default is 200,000.
    max_nodes: NotRequired[int | None]
    # A legal move to score beside the best.
    move: NotRequired[str]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # Varies the choice among moves that are about as good. The default is 0.
    seed: NotRequired[int | None]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class JudgedMove(TypedDict):
    # The move, and then those that are expected, canonical.
    line: list[str]
    # How much worse than the best it is, as `score` counts.
    loss: int
    # The whole move, canonical.
    move: str
    # The move as people write it.
    notation: str
    # For the side to move, in hundredths of the weakest piece. It is near 30,000 where the search sees a win.
    score: int
    # Within how many of its moves the side wins with this one, where that is proved. Negative for a loss, and else null.
    win_in: int | None


class Suggestion(TypedDict):
    # The move, and then those that are expected, canonical.
    line: list[str]
    # The whole move, canonical.
    move: str
    # The move as people write it.
    notation: str
    # For the side to move, in hundredths of the weakest piece. It is near 30,000 where the search sees a win.
    score: int
    # Within how many of its moves the side wins with this one, where that is proved. Negative for a loss, and else null.
    win_in: int | None


class SuggestReport(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    judged: JudgedMove | None
    # The opinion, for a player.
    message: str
    # The work that the search did.
    nodes: int
    outcome: Outcome | None
    # Canonical position text.
    position: str
    # The best first. Empty when the game is over.
    suggestions: list[Suggestion]
    # The side to move: `white` or `black`.
    turn: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]


class WinnableRequest(TypedDict):
    # The side to ask about. The default is both.
    color: NotRequired[Literal["white", "black"]]
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    ending: NotRequired[Ending]
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    live: NotRequired[str | None]
    # How many steps the search for each side may apply. The default is 1,000,000.
    max_nodes: NotRequired[int | None]
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    moves: NotRequired[list[str] | None]
    # The game's options.
    options: NotRequired[Options]
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    position: NotRequired[str | None | int]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class Prospect(TypedDict):
    # With `winnable`: canonical moves that, added to `moves`, are legal and end in this side's win.
    line: list[str] | None
    # The verdict, or its proof, for a player.
    message: str
    # How many steps the search applied.
    nodes: int
    # The same line as people write it.
    notation: list[str] | None
    # `winnable`, `unwinnable`, or `undetermined` when the nodes or the memory ran out first.
    verdict: str


class WinnableReport(TypedDict):
    # True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    assumed_start: bool
    black: Prospect | None
    # Whether the side to move is in check. Always false in games without check.
    check: bool
    # A sentence about the check, in the game's own words; null without one.
    check_message: str | None
    # Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    claimable: list[str]
    clock: Clock | None
    # The side whose offer of a draw stands, or null.
    draw_offer: str | None
    outcome: Outcome | None
    # Canonical position text.
    position: str
    # The side to move: `white` or `black`.
    turn: str
    # Things that change no ruling, but that an arbiter would want to look at.
    warnings: list[Warning]
    white: Prospect | None


BatchEntry = TypedDict("BatchEntry", {
    # As in `infer`.
    "board": NotRequired[str | None],
    # As in `infer`.
    "boards": NotRequired[list[str] | None],
    # As in `repair`, `replay`.
    "claimed_result": NotRequired[Literal["1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2", "*"]],
    # As in `replay`.
    "claims": NotRequired[bool | None],
    # As in `forced-win`, `winnable`.
    "color": NotRequired[Literal["white", "black"]],
    # As in `replay`.
    "comments": NotRequired[list[str | None] | None],
    # As in `suggest`.
    "count": NotRequired[int | None],
    # As in `replay`.
    "detail": NotRequired[bool | None],
    # The time that the side to move has used since the last answer's `resume` was made. A timed game needs it.
    "elapsed_ms": NotRequired[list[int] | int | None],
    # An end from outside the board, after `moves`. In a query it is text, such as `timeout white`.
    "ending": NotRequired[Ending],
    # As in `legal-moves`.
    "from": NotRequired[str | None],
    # As in `incident`.
    "incident": NotRequired[Incident],
    # As in `replay`.
    "incidents": NotRequired[list[GameIncident] | None],
    # Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas.
    "include": NotRequired[list[Literal["dests", "legal_moves", "pieces", "facts", "attacks", "premoves", "effects", "timing"]]],
    # As in `suggest`.
    "level": NotRequired[int | None],
    # The clocks, any offer and the counts of incidents, as a `resume` has them.
    "live": NotRequired[str | None],
    # As in `infer`.
    "max_gap": NotRequired[int | None],
    # As in `forced-win`, `infer`, `repair`, `suggest`, `winnable`.
    "max_nodes": NotRequired[int | None],
    # As in `repair`.
    "max_repairs": NotRequired[int | None],
    # The move to judge, in any form that the game reads.
    "move": NotRequired[str],
    # The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext.
    "moves": NotRequired[list[str] | None],
    # The last part of a route that takes a game state, such as `legal-moves`. The default is `adjudicate`.
    "operation": NotRequired[str | None],
    # The game's options.
    "options": NotRequired[Options],
    # As in `legal-moves`.
    "partial": NotRequired[str | None],
    # Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters.
    "position": NotRequired[str | None],
    # As in `repair`.
    "second": NotRequired[list[str] | None],
    # As in `suggest`.
    "seed": NotRequired[int | None],
    # As in `infer`.
    "sees": NotRequired[Literal["pieces", "colors", "occupancy"]],
    # As in `infer`.
    "source": NotRequired[Literal["board", "camera"]],
    # As in `square`.
    "square": NotRequired[str],
    # As in `repair`, `replay`.
    "tags": NotRequired[dict[str, str]],
    # As in `square`.
    "to": NotRequired[str | None],
    # The game's id.
    "variant": str,
    # As in `square`.
    "victim": NotRequired[str | None],
    # As in `replay`.
    "whole_record": NotRequired[bool | None],
    # As in `forced-win`.
    "within": NotRequired[int | None],
})


class BatchRequest(TypedDict):
    # The entries.
    requests: list[BatchEntry]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class Problem(TypedDict):
    # With `ambiguous-move`: the canonical moves that fit, 20 at most.
    candidates: list[str] | None
    # An open set: `invalid-request`, `origin-not-allowed`, `unknown-variant`, `unknown-rule`, `not-found`, `method-not-allowed`, `timeout`, `too-large`, `unsupported-encoding`, `invalid-position`, `invalid-option`, `unreadable-move`, `ambiguous-move`, `illegal-history`, `illegal-partial`, `invalid-ending`, `invalid-incident`, `invalid-clock`, `invalid-pgn`, `internal`, `overloaded`.
    code: str
    # The cause and the place.
    detail: str
    # With `faults`: the squares that each is about, which may be none.
    fault_squares: NotRequired[list[list[str]]]
    # With `invalid-position`: a sentence for each fault, 20 at most.
    faults: list[str] | None
    # The field, parameter or PGN tag at fault, if one is.
    field: str | None
    # The HTTP status.
    status: int
    # The code in words.
    title: str
    # A URI that stands for the code.
    type: str
    violation: Violation | None


class BatchResult(TypedDict):
    adjudication: Adjudication | None
    # For an entry that names its `operation`: that operation's answer.
    answer: NotRequired[dict[str, Any]]
    error: Problem | None


class BatchAnswer(TypedDict):
    # In the order of the requests.
    results: list[BatchResult]


class PgnRequest(TypedDict):
    # The game of records that have no `Variant` tag.
    variant: NotRequired[str]
    # Judges the variations too. An illegal move in one is a warning.
    variations: NotRequired[bool]
    # Where a side lost on time and the last move is that side's, leaves that move unplayed, whatever the `laws`.
    late_moves: NotRequired[bool]
    # Warns of a clock that gains more than the time control allows, and of a move made after a clock ran out.
    clocks: NotRequired[bool]
    # Makes a game with a warning invalid.
    strict: NotRequired[bool]
    # Adds each game's legal moves as the file has them, and their comments.
    with_moves: NotRequired[bool]
    # Adds `claims` to each replay: the points at which a draw could have been claimed.
    claims: NotRequired[bool]
    # Adds `repairs` to each game that has a bad move. They are proposals, and change no verdict.
    repair: NotRequired[bool]
    # The game is drawn when a position stands this many times. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    repetition: NotRequired[int]
    # The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    no_capture_limit: NotRequired[int]
    # Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank). For mwchess.
    double_step: NotRequired[Literal["first-move", "home-rank"]]
    # A draw may be claimed when a position has stood this many times. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    claim_repetition: NotRequired[int]
    # A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960.
    claim_limit: NotRequired[int]
    # What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does. For mwchess, world-war, engagement, unconventional, chess, chess960.
    timeout: NotRequired[Literal["loss", "material", "proof", "lone-minor", "bare-king"]]
    # What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). For mwchess, world-war, engagement, unconventional, chess, chess960.
    resignation: NotRequired[Literal["loss", "material", "proof"]]
    # Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it. For mwchess, world-war, engagement, unconventional, chess, chess960.
    dead_position: NotRequired[Literal["claim", "off"]]
    # Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre. For mwchess, world-war, engagement, unconventional, chess, chess960.
    after_end: NotRequired[Literal["violation", "warn"]]
    # Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none. For mwchess, world-war, engagement, unconventional, chess, chess960.
    time_control: NotRequired[str]
    # An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way. For mwchess, world-war, chess, chess960.
    illegal_moves: NotRequired[Literal["violation", "stand"]]
    # The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it. For world-war.
    army: NotRequired[str]
    # What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces). For engagement.
    goal: NotRequired[Literal["annihilation", "king", "pieces"]]
    # Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given. For chess, chess960.
    laws: NotRequired[Literal["fide", "fide-2014", "fide-2009", "lichess", "chess.com", "cutechess", "fastchess"]]
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]
    # The text of the file.
    pgn: str


class PgnGame(TypedDict):
    # With `with_moves`: the result that the record claims, if it claims one.
    claimed_result: NotRequired[str | None]
    # With `with_moves`: one text or null for each of `moves`.
    comments: NotRequired[list[str | None] | None]
    # With `with_moves`: the ending that the tags give, as text such as `timeout white`, if they give one.
    ending: NotRequired[str | None]
    error: Problem | None
    # The line on which the game starts, from 1.
    line: int
    # With `with_moves`: the legal moves, as the file has them.
    moves: NotRequired[list[str] | None]
    options: Options | None
    # The limit that cut the search for `repairs` short, or left no nodes for it. It changes no verdict.
    repair_error: NotRequired[Problem]
    # With `repair`, for a game that has a `violation`: the legal games that it could be, as the `repair` route gives them.
    repairs: NotRequired[list[Repair]]
    replay: Replay | None
    tags: dict[str, str]
    # With `with_moves`: the refused move and all after it, as the file has them.
    unplayed_moves: NotRequired[list[str] | None]
    # The id of the game that was played; null with an `error`.
    variant: str | None


class PgnSummary(TypedDict):
    games: int
    invalid: int
    # The invalid games that met a limit, or are of a variant that we do not have.
    unjudged: int
    # The valid games whose claimed result has no outcome to be held against.
    unverified: int
    valid: int
    # The games that have a warning.
    warned: int


class PgnAnswer(TypedDict):
    # In the order of the file.
    games: list[PgnGame]
    summary: PgnSummary


class VariantsRequest(TypedDict):
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]


class Board(TypedDict):
    a1_is_light: bool
    # Whether a position may bring a board of another shape.
    any_shape: bool
    files: int
    ranks: int
    # Whether each half of the board belongs to a side.
    territories: bool


class MarkInfo(TypedDict):
    description: str
    id: str
    name: str
    # Whether position text has it as a tag with squares. Otherwise it follows from the placement.
    written: bool


class OptionInfo(TypedDict):
    # The values that it takes; null for a whole number, or for letters.
    choices: list[str] | None
    description: str
    # A few plain words for a form.
    label: str
    name: str
    # For `laws`: the defaults of all the options under each of its choices.
    sets: NotRequired[dict[str, Options]]


class CaptureInfo(TypedDict):
    # `yes`, `no` or `conditional`.
    answer: str
    # The ids of those pieces.
    victims: list[str]
    # Why not, on what condition, or how. Null where there is no more to say.
    why: str | None


class PieceInfo(TypedDict):
    # Whether it can capture each kind of enemy. Kinds with the same answer are listed together.
    captures: list[CaptureInfo]
    # The same as a whole sentence.
    description: str
    id: str
    # Its capital letter.
    letter: str
    # How it moves and captures.
    moves: str
    name: str
    # Whether it is the King, Flag or President.
    royal: bool


class SettingValue(TypedDict):
    id: str
    name: str


class SettingInfo(TypedDict):
    id: str
    name: str
    # The default first.
    values: list[SettingValue]


class VariantInfo(TypedDict):
    # How many numbered starting arrays it has, if it has many. `position` takes their numbers, from zero.
    arrays: int | None
    # For a house game with an id of its own: the game whose rules it has. Else null.
    base: str | None
    board: Board
    # The inventor, and the terms of the original.
    credit: str
    # The value of each option that is not given.
    defaults: Options
    description: str
    # The `{variant}` of routes.
    id: str
    marks: list[MarkInfo]
    name: str
    options: list[OptionInfo]
    pieces: list[PieceInfo]
    # The tags of position text that take one of a few values, such as the status.
    settings: list[SettingInfo]
    # Where the inventor publishes the rules.
    source_url: str
    # The first position.
    start: str
    # Whether `start` is our reconstruction and not the inventor's diagram.
    start_reconstructed: bool
    # The verbs of the game's special steps.
    verbs: list[str]


class VariantList(TypedDict):
    variants: list[VariantInfo]


class VariantRequest(TypedDict):
    # The language of messages, names and rules. It outranks `Accept-Language`.
    lang: NotRequired[Literal["en", "zh"]]
    format: NotRequired[Literal["json"]]
    # The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight.
    letters: NotRequired[str]
