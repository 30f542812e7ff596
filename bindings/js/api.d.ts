// Generated from openapi/openapi.json by bindings/generate_types.py. Do not edit.

import type { Outcome } from "./index.js";

export type PieceSvgRequest = {
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

export type RuleRequest = {
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

export type ExampleEnding = {
  /** The side at fault, in a resignation, forfeit, timeout, illegal-move, no-show or disconnect. */
  by?: "white" | "black";
  /** How the game ended. */
  kind: "resignation" | "forfeit" | "timeout" | "agreement" | "draw-claim" | "illegal-move" | "adjudication" | "no-show" | "double-forfeit" | "disconnect" | "abort";
  /** With `illegal-move`: the move that was tried, as any text. */
  move?: string | null;
  /** Why, in the arbiter's own words. It may have 1,000 bytes. */
  reason?: string | null;
  /** With `adjudication`: the result that was awarded. */
  result?: "1-0" | "0-1" | "1/2-1/2" | "0-0";
};

/** Something that a player does beside moving. */
export type ExampleIncident = {
  by: string;
  kind: string;
};

/** The options of all the games. A game refuses one that it does not have. */
export type Options = {
  /** Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  after_end?: "violation" | "warn";
  /** The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it. For world-war. */
  army?: string;
  /** A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  claim_limit?: number;
  /** A draw may be claimed when a position has stood this many times. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  claim_repetition?: number;
  /** Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  dead_position?: "claim" | "off";
  /** Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank). For mwchess. */
  double_step?: "first-move" | "home-rank";
  /** What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces). For engagement. */
  goal?: "annihilation" | "king" | "pieces";
  /** An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way. For mwchess, world-war, chess, chess960. */
  illegal_moves?: "violation" | "stand";
  /** Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given. For chess, chess960. */
  laws?: "fide" | "fide-2014" | "fide-2009" | "lichess" | "chess.com" | "cutechess" | "fastchess";
  /** The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  no_capture_limit?: number;
  /** The game is drawn when a position stands this many times. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  repetition?: number;
  /** What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). For mwchess, world-war, engagement, unconventional, chess, chess960. */
  resignation?: "loss" | "material" | "proof";
  /** Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  time_control?: string;
  /** What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  timeout?: "loss" | "material" | "proof" | "lone-minor" | "bare-king";
};

/** A request body that shows a rule at work. For a violation, it produces that violation. */
export type ExampleRequest = {
  ending?: ExampleEnding | null;
  incident?: ExampleIncident | null;
  /** For `adjudicate`. */
  move?: string | null;
  moves: Array<string>;
  options: Options;
  position?: string | null;
};

/** A piece, a rule or a ruling. */
export type Rule = {
  example: ExampleRequest;
  /** Where to POST the example. */
  example_url: string;
  id: string;
  /** An open set: `general`, `piece`, `mechanic`, `ending`, `violation`, `input`, `ruling`. */
  kind: string;
  /** `inventor` for a published rule, `fide` for one of the FIDE Laws, `arbiter` for a decision of ours. */
  source: string;
  text: string;
  title: string;
  url: string;
};

export type FixRequest = {
  /** The game of records that have no `Variant` tag. */
  variant?: string;
  /** Judges the variations too. An illegal move in one is a warning. */
  variations?: boolean;
  /** Where a side lost on time and the last move is that side's, leaves that move unplayed, whatever the `laws`. */
  late_moves?: boolean;
  /** Warns of a clock that gains more than the time control allows, and of a move made after a clock ran out. */
  clocks?: boolean;
  /** Makes a game with a warning invalid. */
  strict?: boolean;
  /** Also applies a repair where one reading is complete and well ahead of all others. */
  repair?: boolean;
  /** The repairs that an arbiter has chosen, as JSON: `[{"game": 0, "edits": [...]}]`. `game` counts from zero, and `edits` are those of one of that game's `repairs` under `/v1/pgn`. */
  repairs?: string;
  /** Leaves out the games that are still invalid. */
  drop_invalid?: boolean;
  /** What to leave out: any of `comments`, `clocks`, `nags` and `variations`, with commas. */
  strip?: string;
  /** Writes every game in PGN's export format and in English letters. */
  normalize?: boolean;
  /** The game is drawn when a position stands this many times. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  repetition?: number;
  /** The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  no_capture_limit?: number;
  /** Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank). For mwchess. */
  double_step?: "first-move" | "home-rank";
  /** A draw may be claimed when a position has stood this many times. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  claim_repetition?: number;
  /** A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  claim_limit?: number;
  /** What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  timeout?: "loss" | "material" | "proof" | "lone-minor" | "bare-king";
  /** What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). For mwchess, world-war, engagement, unconventional, chess, chess960. */
  resignation?: "loss" | "material" | "proof";
  /** Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  dead_position?: "claim" | "off";
  /** Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  after_end?: "violation" | "warn";
  /** Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  time_control?: string;
  /** An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way. For mwchess, world-war, chess, chess960. */
  illegal_moves?: "violation" | "stand";
  /** The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it. For world-war. */
  army?: string;
  /** What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces). For engagement. */
  goal?: "annihilation" | "king" | "pieces";
  /** Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given. For chess, chess960. */
  laws?: "fide" | "fide-2014" | "fide-2009" | "lichess" | "chess.com" | "cutechess" | "fastchess";
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
  /** The text of the file. */
  pgn: string;
};

/** One change to a file. */
export type FileChange = {
  /** What stands there now; null where nothing does, or only a comment. */
  after: string | null;
  /** What was written; null where nothing was. */
  before: string | null;
  /** The game's place in the file that was sent, from zero. */
  game: number;
  /** An open set: `result`, `mark`, `after-end`, `repair`, `illegal-variation`, `numbers`, `lost-bytes`, `encoding`, `dropped`. */
  kind: string;
  /** The line of that file, from 1. */
  line: number;
  /** A sentence about it, with the reason. */
  message: string;
};

/** Why a game is still invalid. */
export type GameFault = {
  /** The game's place in the file that was sent, from zero. */
  game: number;
  /** The line on which it starts there, from 1. */
  line: number;
  message: string;
};

/** The counts of a fix. */
export type FixSummary = {
  /** Those in `pgn` that have a change. */
  changed: number;
  /** Those that were left out. */
  dropped: number;
  /** The games that were sent. */
  games: number;
  /** Those that are in `pgn`, and invalid. */
  invalid: number;
  /** Those that are in `pgn`, and valid. */
  valid: number;
};

/** A corrected file. */
export type FixAnswer = {
  /** In the order of the file. */
  changes: Array<FileChange>;
  /** The encoding in which the file was read, such as `UTF-8` or `windows-1251`. */
  encoding: string;
  /** The games that are still invalid, whether or not they were left out. */
  faults: Array<GameFault>;
  /** The file, as text. Without `strip` and `normalize`, all but the changes is as it came. */
  pgn: string;
  summary: FixSummary;
};

/** An end from outside the board. An ending on the board outranks it, and it is ignored after a violation. */
export type Ending = {
  /** The side at fault, in a resignation, forfeit, timeout, illegal-move, no-show or disconnect. */
  by?: "white" | "black";
  /** How the game ended. */
  kind: "resignation" | "forfeit" | "timeout" | "agreement" | "draw-claim" | "illegal-move" | "adjudication" | "no-show" | "double-forfeit" | "disconnect" | "abort";
  /** With `illegal-move`: the move that was tried, as any text. */
  move?: string | null;
  /** Why, in the arbiter's own words. It may have 1,000 bytes. */
  reason?: string | null;
  /** With `adjudication`: the result that was awarded. */
  result?: "1-0" | "0-1" | "1/2-1/2" | "0-0";
};

export type AdjudicateRequest = {
  /** The time that the side to move has used since the last answer's `resume` was made. A timed game needs it. */
  elapsed_ms?: number | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas. */
  include?: Array<"dests" | "legal_moves" | "pieces" | "facts" | "attacks" | "premoves" | "effects" | "timing">;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** The move to judge, in any form that the game reads. */
  move: string;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** Squares, for each side. */
export type BySide = {
  black: Array<string>;
  white: Array<string>;
};

/** A piece that a move destroyed. */
export type Captured = {
  /** The letter of position text: capitals are White. */
  piece: string;
  square: string;
};

/** A square whose piece differs after a move. */
export type Change = {
  /** The letter of position text; null for an empty square, `*` for one that is now missing. */
  after: string | null;
  /** The letter of position text; null for an empty square. */
  before: string | null;
  square: string;
};

/** The time that each side has left, in milliseconds. */
export type Clock = {
  black_ms: number;
  white_ms: number;
};

/** A piece on a square. */
export type PieceAt = {
  /** The letter of position text: capitals are White. */
  piece: string;
  square: string;
};

/** A mark on a square, or on the piece that stands there. */
export type MarkAt = {
  /** One of the game's `marks`. */
  mark: string;
  square: string;
};

/** A piece that goes from one square to another. */
export type Moved = {
  from: string;
  /** Its letter before the step. */
  piece: string;
  to: string;
};

/** What one step did. Take off `removed`, make all of `moved` at once, and put on `added`: that is the next placement. */
export type Effect = {
  /** Each replaces what stands there, as in a promotion. A square that goes missing is added as `*`. */
  added: Array<PieceAt>;
  /** The marks that squares gain. One that a piece takes along is lost by one square and gained by the next. */
  marked: Array<MarkAt>;
  moved: Array<Moved>;
  /** A sentence for each piece that changes into another, in the game's own words. */
  notes: Array<string>;
  removed: Array<PieceAt>;
  /** The step in canonical form. */
  step: string;
  unmarked: Array<MarkAt>;
};

/** Something that a game tracks beside the pieces. */
export type Fact = {
  /** The side that it concerns; null for both. */
  color: string | null;
  /** An open set: `poliwin-moves`, `poliwin-threats`, `exchangeable`, `heirs`, `status`, `effective-status`, `burrowed`, `used`. */
  id: string;
  /** The fact as a line to show, in the language asked for. */
  text: string;
  values: Array<string>;
};

/** One step that may come next. */
export type Step = {
  /** The capital letter chosen in a promotion, an exchange or a draft. */
  becomes: string | null;
  /** Whether the step destroys an enemy piece. */
  capture: boolean;
  /** True when no step may follow. */
  ends_move: boolean;
  /** The mover's own piece, the rearmost in a blitz. Null for `infiltrate` and `surface`. */
  from: string | null;
  /** The step's verb, `castle` or `move`. An open set. */
  kind: string;
  /** The step in canonical form. */
  move: string;
  /** The step as people write it. */
  notation: string;
  outcome: Outcome | null;
  /** The square gone to or aimed at, if any. */
  to: string | null;
};

/** A piece on the board. */
export type PlacedPiece = {
  /** `white` or `black`. */
  color: string;
  /** The letter of position text: capitals are White. */
  letter: string;
  /** An open set: `suppressed`, `moved`, `immobilised`, `infected`, `angry`. */
  marks: Array<string>;
  /** The name of its kind, in the language asked for. */
  name: string;
  /** The id of its kind, such as `pawn`. */
  piece: string;
  square: string;
};

/** Add the next `move` to this, and it is the next request. Treat it as opaque. */
export type Resume = {
  /** Only if it is what ended the game. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents. It is left out where there is nothing to keep. */
  live?: string;
  moves: Array<string>;
  options: Options;
  position: string;
};

/** What the time control holds for the next move. */
export type Timing = {
  /** How much of that is a delay, in which the clock stands still. */
  delay_ms: number;
  /** The `elapsed_ms` at which the flag falls. */
  flag_ms: number;
  /** What the move will add to its clock. */
  increment_ms: number;
  /** How many moves its period still has, counting this one. Null in a period for the rest of the game. */
  moves_to_go: number | null;
};

/** Why a move is illegal. */
export type Violation = {
  /** A sentence about this very position. */
  message: string;
  /** In a replay or a history: the move as it was sent. */
  move?: string | null;
  /** In a replay or a history: the move's place in `moves`, from zero. */
  ply?: number | null;
  /** The id of the rule that is broken. An open set. */
  rule: string;
  /** The squares that the message is about. */
  squares: Array<string>;
  /** The step at fault, counted from zero among the steps as they were sent. */
  step: number;
  /** Where the rule is explained. */
  url: string;
};

/** Something that changes no ruling, but that an arbiter would want to look at. */
export type Warning = {
  /** An open set: `claim-refused`, `ending-ignored`, `timeout-off-turn`, `timeout-unproved`, `resignation-unproved`, `dead-position-unproved`, `winner-cannot-win`, `ending-not-on-board`, `ending-unclear`, `result-missing`, `played-on`, `move-marks`, `rights-dropped`, `illegal-variation`, `assumed-variant`, `ply-count`, `move-number`, `not-utf8`, `board-reset`, `board-turned`, `illegal-move-stood`, `early-agreement`, `clock-assumed`, `clock-gain`, `clock-ran-out`, `clock-unchecked`. */
  code: string;
  message: string;
};

/** The ruling on one move. For an illegal move the state and `resume` are those before it, but its time stays spent. */
export type Adjudication = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Every square on which each side has `attackers`. */
  attacks?: BySide;
  /** Each piece destroyed, of either side, in square order. */
  captured: Array<Captured>;
  /** Each square whose piece differs, in square order. */
  changes: Array<Change>;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The plain steps and castling by origin, each target once. */
  dests?: Record<string, Array<string>>;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** One entry for each step of the move just played, or of `partial`. Empty if it was illegal. */
  effects?: Array<Effect>;
  /** What else the game tracks. */
  facts?: Array<Fact>;
  legal: boolean;
  /** One entry for each step, plain steps first. Empty when the game is over. */
  legal_moves?: Array<Step>;
  /** The move in canonical form; null if it is illegal. */
  move: string | null;
  /** The move as people write it; null if it is illegal. */
  notation: string | null;
  outcome: Outcome | null;
  /** In square order. */
  pieces?: Array<PlacedPiece>;
  /** Canonical position text. */
  position: string;
  /** Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way. */
  premoves?: Record<string, Array<string>>;
  resume: Resume;
  /** What the time control holds for the next move. Left out where no clock is running. */
  timing?: Timing;
  /** The side to move: `white` or `black`. */
  turn: string;
  violation: Violation | null;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type BoardSvgRequest = {
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string;
  /** The steps of the move chosen so far, joined by `/`. */
  partial?: string;
  /** A square, whose piece's targets are shown. */
  from?: string;
  /** The side at the bottom. */
  orientation?: "white" | "black";
  /** A move whose squares are lit. The default is what the last of `moves` changed. */
  last_move?: string;
  /** Squares to light in red, such as a violation's. Separate them with spaces or commas. */
  highlight?: string;
  /** Arrows, each as two squares such as `e2e4`. Separate them with spaces or commas. 64 at most. */
  arrows?: string;
  /** The picture's width in pixels. */
  size?: number;
  /** Draws the placement of `position` as it is, whatever its size, without validating it. */
  diagram?: boolean;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
  /** The game's options. */
  options?: Options;
};

export type ForcedWinRequest = {
  /** The side that is to win. The default is the side to move. */
  color?: "white" | "black";
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** How much the search may do. The default is 1,000,000. */
  max_nodes?: number | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** How many moves of that side the win may take. The default is 3. */
  within?: number | null;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** Whether a side can win whatever the other does. The board is taken as if no `ending` had been given. */
export type ForcedWinReport = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The side that was asked about: `white` or `black`. */
  color: string;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** The first moves that win in `moves`, canonical. Empty when the other side is to move. In `engagement` it holds one, and `shortest` speaks only of the length. */
  keys: Array<string>;
  /** For `forced`: one line to the win, against a stubborn defence, which the referee has replayed. Else null. */
  line: Array<string> | null;
  /** The verdict, for a player. */
  message: string;
  /** For `forced`: the win takes at most this many moves of `color`, and 0 if it has won already. Else null. */
  moves: number | null;
  /** The work that the search did. */
  nodes: number;
  /** The same line as people write it. */
  notation: Array<string> | null;
  outcome: Outcome | null;
  /** Canonical position text. */
  position: string;
  /** There is no forced win within this many moves. */
  refuted: number;
  /** Whether it is proved that no faster win exists, and that `keys` is complete. */
  shortest: boolean;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** `forced`; `none`, when it is proved that there is no forced win within `within`; or `undetermined`. */
  verdict: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

/** Something that a player does beside moving. */
export type Incident = {
  /** The side that does it. */
  by: "white" | "black";
  /** What is done. */
  kind: "draw-offer" | "draw-accept" | "draw-decline" | "illegal-move" | "draw-claim";
};

export type IncidentRequest = {
  /** The time that the side to move has used since the last answer's `resume` was made. */
  elapsed_ms?: number | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** What a player has done. In a form it is text, such as `draw-offer white`. */
  incident: Incident;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** The ruling on an incident, and the game after it. */
export type IncidentReport = {
  /** What the other side's clock gained; else 0. */
  added_ms: number;
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** The ruling, with the article of the FIDE Laws that it follows. */
  message: string;
  outcome: Outcome | null;
  /** Canonical position text. */
  position: string;
  resume: Resume;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type InferRequest = {
  /** One placement, seen after any `boards`. */
  board?: string | null;
  /** Placements in the order in which they were seen. Of whole position text, only the placement counts. One string holds them on lines of their own, or with spaces, commas or semicolons. */
  boards?: Array<string> | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** How many moves may lie between two boards. The default is 2. */
  max_gap?: number | null;
  /** How much the search may do, for all the boards together. The default is 1,000,000, and ten times that for a camera. */
  max_nodes?: number | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** What a letter in a placement tells: the piece, only its side, or only that something stands there. */
  sees?: "pieces" | "colors" | "occupancy";
  /** What the placements come from. Each frame of a camera may be wrong in some squares, or wholly. */
  source?: "board" | "camera";
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** What one board was found to be. */
export type BoardVerdict = {
  /** The squares in which it disagrees with the game that is told. */
  differs: Array<string>;
  /** For `illegal` and `unknown`: a sentence about the board. Else null. */
  message: string | null;
  /** `unchanged`, `moved`, `takeback`, `in-progress`, `illegal` or `unknown`. The last three change nothing. */
  status: string;
  violation: Violation | null;
};

/** Add the next `board` to this, and it is the next request: the whole game so far, and the boards that are not settled. */
export type NextInference = {
  boards: Array<string>;
  ending?: Ending;
  live?: string;
  max_gap: number;
  max_nodes?: number;
  moves: Array<string>;
  options: Options;
  position: string;
  sees: "pieces" | "colors" | "occupancy";
  source?: "board" | "camera";
};

/** The game that the boards show, as far as it is certain. */
export type InferReport = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** One for each board that was sent. */
  boards: Array<BoardVerdict>;
  /** Where more than one continuation of `moves` fits, up to 20 of them. Else empty. Of a camera's, the likeliest is first. */
  candidates: Array<Array<string>>;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** A note on the last board, and on what is still open. */
  message: string;
  /** The game from the `position` that was sent, in canonical moves, as far as it is certain. */
  moves: Array<string>;
  next: NextInference;
  /** The work that the search did. */
  nodes: number;
  /** The same moves as people write them. */
  notation: Array<string>;
  outcome: Outcome | null;
  /** Canonical position text. */
  position: string;
  resume: Resume;
  /** How many of the boards, from the first, need not be sent again. */
  settled: number;
  /** `1-0`, `0-1` or `1/2-1/2`, if the Kings were put in the centre to signal it. It is no ruling. */
  signalled_result: string | null;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type LegalMovesRequest = {
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** A square: only the steps of the piece that stands there. */
  from?: string | null;
  /** Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas. */
  include?: Array<"dests" | "legal_moves" | "pieces" | "facts" | "attacks" | "premoves" | "effects" | "timing">;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** The steps of the move chosen so far, joined by `/`. */
  partial?: string | null;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** The steps that may come next. The state fields are those before `partial`. */
export type LegalMoves = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Every square on which each side has `attackers`. */
  attacks?: BySide;
  /** Whether `partial`, as it stands, is a legal move. */
  can_end: boolean;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The plain steps and castling by origin, each target once. */
  dests: Record<string, Array<string>>;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** One entry for each step of the move just played, or of `partial`. Empty if it was illegal. */
  effects?: Array<Effect>;
  /** What else the game tracks. */
  facts?: Array<Fact>;
  /** One entry for each step, plain steps first. Empty when the game is over. */
  legal_moves: Array<Step>;
  outcome: Outcome | null;
  /** In square order. */
  pieces?: Array<PlacedPiece>;
  /** Canonical position text. */
  position: string;
  /** Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way. */
  premoves?: Record<string, Array<string>>;
  /** The placement after `partial`. */
  preview: string;
  /** What the time control holds for the next move. Left out where no clock is running. */
  timing?: Timing;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type PositionRequest = {
  /** The time that the side to move has used since the last answer's `resume` was made. Its flag may have fallen. */
  elapsed_ms?: number | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas. */
  include?: Array<"dests" | "legal_moves" | "pieces" | "facts" | "attacks" | "premoves" | "effects" | "timing">;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** A valid position, described. */
export type PositionReport = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Every square on which each side has `attackers`. */
  attacks?: BySide;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** The squares that give check. */
  checkers: Array<string>;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  contaminated: Array<string>;
  /** The plain steps and castling by origin, each target once. */
  dests?: Record<string, Array<string>>;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** One entry for each step of the move just played, or of `partial`. Empty if it was illegal. */
  effects?: Array<Effect>;
  /** What else the game tracks. */
  facts: Array<Fact>;
  files: number;
  /** One entry for each step, plain steps first. Empty when the game is over. */
  legal_moves?: Array<Step>;
  /** The squares that do not exist. */
  missing: Array<string>;
  outcome: Outcome | null;
  /** In square order. */
  pieces: Array<PlacedPiece>;
  /** Canonical position text. */
  position: string;
  /** Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way. */
  premoves?: Record<string, Array<string>>;
  ranks: number;
  /** How often this position has stood, counting now. */
  repetitions: number;
  resume: Resume;
  /** What the time control holds for the next move. Left out where no clock is running. */
  timing?: Timing;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type RepairRequest = {
  /** The result on the sheet. A reading whose ending contradicts it is less likely. */
  claimed_result?: "1-0" | "0-1" | "1/2-1/2" | "0-0" | "1/2-0" | "0-1/2" | "*";
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** How much the search may do. The default is 5,000,000. */
  max_nodes?: number | null;
  /** How many repairs to give. The default is 5. */
  max_repairs?: number | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The other player's scoresheet, in the same form as `moves`. */
  second?: Array<string> | null;
  /** Tags for each repair's PGN, as in `replay`. */
  tags?: Record<string, string>;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** One change to a written record. */
export type RepairEdit = {
  /** `replace`, `insert` or `delete`. */
  kind: string;
  /** The move that is proposed; null for a deletion. */
  notation: string | null;
  /** From zero, in the repaired game. */
  ply: number;
  /** The move as it is written; null for an insertion. */
  written: string | null;
};

/** One legal game that a record could be. */
export type Repair = {
  /** Whether it reaches the end of the record. */
  complete: boolean;
  /** The lower, the likelier. Equal costs are equally likely, and 23 more is about a tenth as likely. */
  cost: number;
  /** The sheet's slips, each with what mends it, in order. Shorthand is no slip. */
  edits: Array<RepairEdit>;
  /** Canonical moves, all legal but for those in `stood`. */
  moves: Array<string>;
  /** The game, with the comments, NAGs and variations of the record. */
  pgn: string;
  /** All that turns the written moves into `moves`: the edits, and one more for each move in shorthand. */
  rewrites: Array<RepairEdit>;
  /** With `second`: the edits of that sheet, unless it had to be set aside. */
  second_edits?: Array<RepairEdit>;
  /** Under `illegal_moves=stand`: the plies, from zero, at which it has an illegal move that stood. Left out where there is none. */
  stood?: Array<number>;
};

/** The legal games that a record could be. Each is a proposal, and none is ever applied. */
export type RepairReport = {
  /** Whether the first repair is complete and well ahead of every other reading. It is a proposal all the same. */
  confident: boolean;
  /** The plies of the first repair, from zero, at which the likely readings differ. */
  doubtful: Array<number>;
  /** A note for an arbiter. It says so when several readings are equally likely. */
  message: string;
  /** The work that the search did. */
  nodes: number;
  /** Different games, the likeliest first. If none reaches the end of the record, the one that gets furthest. */
  repairs: Array<Repair>;
  /** Whether `moves` is legal throughout as it is written. */
  valid: boolean;
  violation: Violation | null;
};

/** An incident at its place in a game. */
export type GameIncident = {
  /** The side that does it. */
  by: "white" | "black";
  /** The time that was sent with it. The next move's does not include it. */
  elapsed_ms?: number | null;
  /** What is done. */
  kind: "draw-offer" | "draw-accept" | "draw-decline" | "illegal-move" | "draw-claim";
  /** How many of the moves come before it. */
  ply: number;
};

export type ReplayRequest = {
  /** The result to check. `*` is no claim. */
  claimed_result?: "1-0" | "0-1" | "1/2-1/2" | "0-0" | "1/2-0" | "0-1/2" | "*";
  /** Adds `claims`: the points at which a draw could have been claimed. */
  claims?: boolean | null;
  /** One text or null for each move, written as its PGN comment. */
  comments?: Array<string | null> | null;
  /** Adds each ply's move, notation and position. */
  detail?: boolean | null;
  /** In a timed game, the time that each move took. The `pgn` then has the clocks. */
  elapsed_ms?: Array<number> | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The offers, claims and illegal moves of the game, in order. The `pgn` then has them. */
  incidents?: Array<GameIncident> | null;
  /** Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas. */
  include?: Array<"dests" | "legal_moves" | "pieces" | "facts" | "attacks" | "premoves" | "effects" | "timing">;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** Tags for the PGN. They choose `laws` as in an audit. Those that the service writes itself are refused. */
  tags?: Record<string, string>;
  /** Keeps a refused move and all that follows it in `pgn`, which then audits as invalid too. */
  whole_record?: boolean | null;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** A point at which a draw could have been claimed. */
export type ClaimPoint = {
  /** How many moves had been played. */
  ply: number;
  /** `repetition` or `no-capture-limit`. */
  reason: string;
};

/** One legal move of a game. */
export type Ply = {
  /** With `include=effects`: one entry for each of its steps. */
  effects?: Array<Effect>;
  /** The move in canonical form. */
  move: string;
  /** The move as people write it. */
  notation: string;
  /** The position after it. */
  position: string;
};

/** The verdict on a whole game. The state and `resume` are those after its legal moves. */
export type Replay = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Every square on which each side has `attackers`. */
  attacks?: BySide;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** `confirmed`, `contradicted`, or `unverified` when there is no outcome to hold it against. Null without a claim. */
  claim: string | null;
  /** Why the claim is `unverified` or `contradicted`; else null. */
  claim_reason: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  /** With `claims`: each position in which a repetition could be claimed, and the first of each stretch in which the move limit could. */
  claims?: Array<ClaimPoint>;
  clock: Clock | null;
  /** The plain steps and castling by origin, each target once. */
  dests?: Record<string, Array<string>>;
  /** Each legal ply, if `detail` was asked for. */
  detail: Array<Ply> | null;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** One entry for each step of the move just played, or of `partial`. Empty if it was illegal. */
  effects?: Array<Effect>;
  /** What else the game tracks. */
  facts?: Array<Fact>;
  /** The value of the option `laws` under which the game was judged. Null in a game that has no such option. */
  laws: string | null;
  /** One entry for each step, plain steps first. Empty when the game is over. */
  legal_moves?: Array<Step>;
  outcome: Outcome | null;
  /** The legal moves as a PGN game. If it stops at a bad move, it ends in `*` and says why. It is left out in the answers of `/v1/pgn`. */
  pgn?: string | null;
  /** In square order. */
  pieces?: Array<PlacedPiece>;
  /** How many moves were played: the legal ones, up to the end of the game. */
  plies: number;
  /** Canonical position text. */
  position: string;
  /** Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way. */
  premoves?: Record<string, Array<string>>;
  resume: Resume;
  /** What the time control holds for the next move. Left out where no clock is running. */
  timing?: Timing;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Every move is legal and the claim is not contradicted. */
  valid: boolean;
  violation: Violation | null;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type RulesRequest = {
  /** A question in plain words, in English or Chinese. Up to ten entries are given, the best first. Unless a language is asked for, they are in that of the question. */
  q?: string;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** Every piece, rule and ruling of a game. */
export type RuleList = {
  /** When nothing fits `q`: a sentence that says so, and names the topics. Else null. */
  message: string | null;
  /** All of them by kind or, with `q`, those that fit, the best first. */
  rules: Array<Rule>;
  variant: string;
};

export type SquareRequest = {
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The square to look at. */
  square: string;
  /** A square: adds why the plain step to it is illegal. */
  to?: string | null;
  /** The letter of the enemy that `attackers` supposes where none stands. The default is the King, Flag or President. */
  victim?: string | null;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** Why a piece cannot take one kind of step. */
export type Obstacle = {
  /** The step's verb, or `move`. */
  kind: string;
  violation: Violation;
};

/** One square, for either side, whoever is to move, and as if the game were not over. */
export type SquareReport = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** The pieces that could capture an enemy here, their own King's safety aside. En passant does not count. */
  attackers: BySide;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** How that piece moves and captures. */
  description: string | null;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  /** Why the piece cannot take each kind of step that it has. For plain steps there is one for each rule that bars a square, and only if none is legal. */
  obstacles: Array<Obstacle>;
  outcome: Outcome | null;
  piece: PlacedPiece | null;
  /** Canonical position text. */
  position: string;
  /** Every other square that no plain step of the piece leads to, under the id of the rule that bars it. */
  refused: Record<string, Array<string>>;
  square: string;
  /** The piece's legal first steps, as if its side were to move. */
  steps: Array<Step>;
  /** The side to move: `white` or `black`. */
  turn: string;
  violation: Violation | null;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type SuggestRequest = {
  /** How many moves to give. The default is 1. */
  count?: number | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** From 1, which a beginner can beat, to 8. The default is 8. */
  level?: number | null;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** How much the search may do. The default is 200,000. */
  max_nodes?: number | null;
  /** A legal move to score beside the best. */
  move?: string;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** Varies the choice among moves that are about as good. The default is 0. */
  seed?: number | null;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** The move that was asked about. */
export type JudgedMove = {
  /** The move, and then those that are expected, canonical. */
  line: Array<string>;
  /** How much worse than the best it is, as `score` counts. */
  loss: number;
  /** The whole move, canonical. */
  move: string;
  /** The move as people write it. */
  notation: string;
  /** For the side to move, in hundredths of the weakest piece. It is near 30,000 where the search sees a win. */
  score: number;
  /** Within how many of its moves the side wins with this one, where that is proved. Negative for a loss, and else null. */
  win_in: number | null;
};

/** A legal move, and our opinion of it. */
export type Suggestion = {
  /** The move, and then those that are expected, canonical. */
  line: Array<string>;
  /** The whole move, canonical. */
  move: string;
  /** The move as people write it. */
  notation: string;
  /** For the side to move, in hundredths of the weakest piece. It is near 30,000 where the search sees a win. */
  score: number;
  /** Within how many of its moves the side wins with this one, where that is proved. Negative for a loss, and else null. */
  win_in: number | null;
};

/** An opinion of the best moves. It never bears on a ruling. */
export type SuggestReport = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  judged: JudgedMove | null;
  /** The opinion, for a player. */
  message: string;
  /** The work that the search did. */
  nodes: number;
  outcome: Outcome | null;
  /** Canonical position text. */
  position: string;
  /** The best first. Empty when the game is over. */
  suggestions: Array<Suggestion>;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
};

export type WinnableRequest = {
  /** The side to ask about. The default is both. */
  color?: "white" | "black";
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** How many steps the search for each side may apply. The default is 1,000,000. */
  max_nodes?: number | null;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The game's options. */
  options?: Options;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null | number;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** Whether one side can still win, even with the other's help. */
export type Prospect = {
  /** With `winnable`: canonical moves that, added to `moves`, are legal and end in this side's win. */
  line: Array<string> | null;
  /** The verdict, or its proof, for a player. */
  message: string;
  /** How many steps the search applied. */
  nodes: number;
  /** The same line as people write it. */
  notation: Array<string> | null;
  /** `winnable`, `unwinnable`, or `undetermined` when the nodes or the memory ran out first. */
  verdict: string;
};

/** Whether each side can still win, by any series of legal moves. The board is taken as if no `ending` had been given. */
export type WinnableReport = {
  /** True when the position was left out or is `startpos`, and the game's start is our reconstruction. */
  assumed_start: boolean;
  black: Prospect | null;
  /** Whether the side to move is in check. Always false in games without check. */
  check: boolean;
  /** A sentence about the check, in the game's own words; null without one. */
  check_message: string | null;
  /** Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over. */
  claimable: Array<string>;
  clock: Clock | null;
  /** The side whose offer of a draw stands, or null. */
  draw_offer: string | null;
  outcome: Outcome | null;
  /** Canonical position text. */
  position: string;
  /** The side to move: `white` or `black`. */
  turn: string;
  /** Things that change no ruling, but that an arbiter would want to look at. */
  warnings: Array<Warning>;
  white: Prospect | null;
};

/** An `adjudicate` request with its game. With `operation`, it has that operation's fields instead. */
export type BatchEntry = {
  /** As in `infer`. */
  board?: string | null;
  /** As in `infer`. */
  boards?: Array<string> | null;
  /** As in `repair`, `replay`. */
  claimed_result?: "1-0" | "0-1" | "1/2-1/2" | "0-0" | "1/2-0" | "0-1/2" | "*";
  /** As in `replay`. */
  claims?: boolean | null;
  /** As in `forced-win`, `winnable`. */
  color?: "white" | "black";
  /** As in `replay`. */
  comments?: Array<string | null> | null;
  /** As in `suggest`. */
  count?: number | null;
  /** As in `replay`. */
  detail?: boolean | null;
  /** The time that the side to move has used since the last answer's `resume` was made. A timed game needs it. */
  elapsed_ms?: Array<number> | number | null;
  /** An end from outside the board, after `moves`. In a query it is text, such as `timeout white`. */
  ending?: Ending;
  /** As in `legal-moves`. */
  from?: string | null;
  /** As in `incident`. */
  incident?: Incident;
  /** As in `replay`. */
  incidents?: Array<GameIncident> | null;
  /** Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`. In a query, separate them with commas. */
  include?: Array<"dests" | "legal_moves" | "pieces" | "facts" | "attacks" | "premoves" | "effects" | "timing">;
  /** As in `suggest`. */
  level?: number | null;
  /** The clocks, any offer and the counts of incidents, as a `resume` has them. */
  live?: string | null;
  /** As in `infer`. */
  max_gap?: number | null;
  /** As in `forced-win`, `infer`, `repair`, `suggest`, `winnable`. */
  max_nodes?: number | null;
  /** As in `repair`. */
  max_repairs?: number | null;
  /** The move to judge, in any form that the game reads. */
  move?: string;
  /** The moves already played from `position`. One string holds them with spaces or commas, or as PGN movetext. */
  moves?: Array<string> | null;
  /** The last part of a route that takes a game state, such as `legal-moves`. The default is `adjudicate`. */
  operation?: string | null;
  /** The game's options. */
  options?: Options;
  /** As in `legal-moves`. */
  partial?: string | null;
  /** Position text, or `startpos`. The default is the game's start. In Chess960 it may be an array's number, 0 to 959, or its eight letters. */
  position?: string | null;
  /** As in `repair`. */
  second?: Array<string> | null;
  /** As in `suggest`. */
  seed?: number | null;
  /** As in `infer`. */
  sees?: "pieces" | "colors" | "occupancy";
  /** As in `infer`. */
  source?: "board" | "camera";
  /** As in `square`. */
  square?: string;
  /** As in `repair`, `replay`. */
  tags?: Record<string, string>;
  /** As in `square`. */
  to?: string | null;
  /** The game's id. */
  variant: string;
  /** As in `square`. */
  victim?: string | null;
  /** As in `replay`. */
  whole_record?: boolean | null;
  /** As in `forced-win`. */
  within?: number | null;
};

export type BatchRequest = {
  /** The entries. */
  requests: Array<BatchEntry>;
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** Why a request, a batch entry or a PGN game could not be judged (RFC 9457). */
export type Problem = {
  /** With `ambiguous-move`: the canonical moves that fit, 20 at most. */
  candidates: Array<string> | null;
  /** An open set: `invalid-request`, `origin-not-allowed`, `unknown-variant`, `unknown-rule`, `not-found`, `method-not-allowed`, `timeout`, `too-large`, `unsupported-encoding`, `invalid-position`, `invalid-option`, `unreadable-move`, `ambiguous-move`, `illegal-history`, `illegal-partial`, `invalid-ending`, `invalid-incident`, `invalid-clock`, `invalid-pgn`, `internal`, `overloaded`. */
  code: string;
  /** The cause and the place. */
  detail: string;
  /** With `faults`: the squares that each is about, which may be none. */
  fault_squares?: Array<Array<string>>;
  /** With `invalid-position`: a sentence for each fault, 20 at most. */
  faults: Array<string> | null;
  /** The field, parameter or PGN tag at fault, if one is. */
  field: string | null;
  /** The HTTP status. */
  status: number;
  /** The code in words. */
  title: string;
  /** A URI that stands for the code. */
  type: string;
  violation: Violation | null;
};

/** The answer to one entry of a batch. */
export type BatchResult = {
  adjudication: Adjudication | null;
  /** For an entry that names its `operation`: that operation's answer. */
  answer?: Record<string, any>;
  error: Problem | null;
};

/** The answers to a batch. */
export type BatchAnswer = {
  /** In the order of the requests. */
  results: Array<BatchResult>;
};

export type PgnRequest = {
  /** The game of records that have no `Variant` tag. */
  variant?: string;
  /** Judges the variations too. An illegal move in one is a warning. */
  variations?: boolean;
  /** Where a side lost on time and the last move is that side's, leaves that move unplayed, whatever the `laws`. */
  late_moves?: boolean;
  /** Warns of a clock that gains more than the time control allows, and of a move made after a clock ran out. */
  clocks?: boolean;
  /** Makes a game with a warning invalid. */
  strict?: boolean;
  /** Adds each game's legal moves as the file has them, and their comments. */
  with_moves?: boolean;
  /** Adds `claims` to each replay: the points at which a draw could have been claimed. */
  claims?: boolean;
  /** Adds `repairs` to each game that has a bad move. They are proposals, and change no verdict. */
  repair?: boolean;
  /** The game is drawn when a position stands this many times. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  repetition?: number;
  /** The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  no_capture_limit?: number;
  /** Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank). For mwchess. */
  double_step?: "first-move" | "home-rank";
  /** A draw may be claimed when a position has stood this many times. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  claim_repetition?: number;
  /** A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  claim_limit?: number;
  /** What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  timeout?: "loss" | "material" | "proof" | "lone-minor" | "bare-king";
  /** What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). For mwchess, world-war, engagement, unconventional, chess, chess960. */
  resignation?: "loss" | "material" | "proof";
  /** Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  dead_position?: "claim" | "off";
  /** Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  after_end?: "violation" | "warn";
  /** Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none. For mwchess, world-war, engagement, unconventional, chess, chess960. */
  time_control?: string;
  /** An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way. For mwchess, world-war, chess, chess960. */
  illegal_moves?: "violation" | "stand";
  /** The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it. For world-war. */
  army?: string;
  /** What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces). For engagement. */
  goal?: "annihilation" | "king" | "pieces";
  /** Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given. For chess, chess960. */
  laws?: "fide" | "fide-2014" | "fide-2009" | "lichess" | "chess.com" | "cutechess" | "fastchess";
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
  /** The text of the file. */
  pgn: string;
};

/** The audit of one game of a file. Either `replay` or `error` is null. */
export type PgnGame = {
  /** With `with_moves`: the result that the record claims, if it claims one. */
  claimed_result?: string | null;
  /** With `with_moves`: one text or null for each of `moves`. */
  comments?: Array<string | null> | null;
  /** With `with_moves`: the ending that the tags give, as text such as `timeout white`, if they give one. */
  ending?: string | null;
  error: Problem | null;
  /** The line on which the game starts, from 1. */
  line: number;
  /** With `with_moves`: the legal moves, as the file has them. */
  moves?: Array<string> | null;
  options: Options | null;
  /** The limit that cut the search for `repairs` short, or left no nodes for it. It changes no verdict. */
  repair_error?: Problem;
  /** With `repair`, for a game that has a `violation`: the legal games that it could be, as the `repair` route gives them. */
  repairs?: Array<Repair>;
  replay: Replay | null;
  tags: Record<string, string>;
  /** With `with_moves`: the refused move and all after it, as the file has them. */
  unplayed_moves?: Array<string> | null;
  /** The id of the game that was played; null with an `error`. */
  variant: string | null;
};

/** The counts of an audit. */
export type PgnSummary = {
  games: number;
  invalid: number;
  /** The invalid games that met a limit, or are of a variant that we do not have. */
  unjudged: number;
  /** The valid games whose claimed result has no outcome to be held against. */
  unverified: number;
  valid: number;
  /** The games that have a warning. */
  warned: number;
};

/** The audit of a PGN file. */
export type PgnAnswer = {
  /** In the order of the file. */
  games: Array<PgnGame>;
  summary: PgnSummary;
};

export type VariantsRequest = {
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** The board of the start. */
export type Board = {
  a1_is_light: boolean;
  /** Whether a position may bring a board of another shape. */
  any_shape: boolean;
  files: number;
  ranks: number;
  /** Whether each half of the board belongs to a side. */
  territories: boolean;
};

/** A mark that a piece or a square can have. */
export type MarkInfo = {
  description: string;
  id: string;
  name: string;
  /** Whether position text has it as a tag with squares. Otherwise it follows from the placement. */
  written: boolean;
};

/** An option of a game. */
export type OptionInfo = {
  /** The values that it takes; null for a whole number, or for letters. */
  choices: Array<string> | null;
  description: string;
  /** A few plain words for a form. */
  label: string;
  name: string;
  /** For `laws`: the defaults of all the options under each of its choices. */
  sets?: Record<string, Options>;
};

/** Whether a piece can capture some kinds of enemy that are within its reach. */
export type CaptureInfo = {
  /** `yes`, `no` or `conditional`. */
  answer: string;
  /** The ids of those pieces. */
  victims: Array<string>;
  /** Why not, on what condition, or how. Null where there is no more to say. */
  why: string | null;
};

/** A kind of piece. */
export type PieceInfo = {
  /** Whether it can capture each kind of enemy. Kinds with the same answer are listed together. */
  captures: Array<CaptureInfo>;
  /** The same as a whole sentence. */
  description: string;
  id: string;
  /** Its capital letter. */
  letter: string;
  /** How it moves and captures. */
  moves: string;
  name: string;
  /** Whether it is the King, Flag or President. */
  royal: boolean;
};

/** One value of such a tag. */
export type SettingValue = {
  id: string;
  name: string;
};

/** A tag of position text that takes one of a few values. */
export type SettingInfo = {
  id: string;
  name: string;
  /** The default first. */
  values: Array<SettingValue>;
};

/** One game. */
export type VariantInfo = {
  /** How many numbered starting arrays it has, if it has many. `position` takes their numbers, from zero. */
  arrays: number | null;
  /** For a house game with an id of its own: the game whose rules it has. Else null. */
  base: string | null;
  board: Board;
  /** The inventor, and the terms of the original. */
  credit: string;
  /** The value of each option that is not given. */
  defaults: Options;
  description: string;
  /** The `{variant}` of routes. */
  id: string;
  marks: Array<MarkInfo>;
  name: string;
  options: Array<OptionInfo>;
  pieces: Array<PieceInfo>;
  /** The tags of position text that take one of a few values, such as the status. */
  settings: Array<SettingInfo>;
  /** Where the inventor publishes the rules. */
  source_url: string;
  /** The first position. */
  start: string;
  /** Whether `start` is our reconstruction and not the inventor's diagram. */
  start_reconstructed: boolean;
  /** The verbs of the game's special steps. */
  verbs: Array<string>;
};

/** All the games. */
export type VariantList = {
  variants: Array<VariantInfo>;
};

export type VariantRequest = {
  /** The language of messages, names and rules. It outranks `Accept-Language`. */
  lang?: "en" | "zh";
  format?: "json";
  /** The piece letters of moves and notation, in the games that have the pieces of chess: `en`, `de`, `da`, `no`, `sv`, `fr`, `es`, `it`, `pt`, `nl`, `cs`, `pl`, `hu`, `ru`, or five capitals for King, Queen, Rook, Bishop and Knight. */
  letters?: string;
};

/** The signatures of `call`: one for each route, and a loose one for any other path or request. */
export interface Call {
  /** This catches a path of type `any`, which would otherwise be taken for the first route. */
  <Answer = any>(path: "", request?: object): Answer;
  (path: `${string}/pieces/${string}/${string}.svg`, request?: PieceSvgRequest): string;
  (path: `${string}/rules/${string}`, request?: RuleRequest): Rule;
  (path: `pgn/fix`, request: FixRequest): FixAnswer;
  (path: `${string}/adjudicate`, request: AdjudicateRequest): Adjudication;
  (path: `${string}/board.svg`, request?: BoardSvgRequest): string;
  (path: `${string}/forced-win`, request?: ForcedWinRequest): ForcedWinReport;
  (path: `${string}/incident`, request: IncidentRequest): IncidentReport;
  (path: `${string}/infer`, request?: InferRequest): InferReport;
  (path: `${string}/legal-moves`, request?: LegalMovesRequest): LegalMoves;
  (path: `${string}/position`, request?: PositionRequest): PositionReport;
  (path: `${string}/repair`, request?: RepairRequest): RepairReport;
  (path: `${string}/replay`, request?: ReplayRequest): Replay;
  (path: `${string}/rules`, request?: RulesRequest): RuleList;
  (path: `${string}/square`, request: SquareRequest): SquareReport;
  (path: `${string}/suggest`, request?: SuggestRequest): SuggestReport;
  (path: `${string}/winnable`, request?: WinnableRequest): WinnableReport;
  (path: `batch`, request: BatchRequest): BatchAnswer;
  (path: `pgn`, request: PgnRequest): PgnAnswer;
  (path: `variants`, request?: VariantsRequest): VariantList;
  (path: "mwchess" | "world-war" | "engagement" | "unconventional" | "chess" | "chess960", request?: VariantRequest): VariantInfo;
  <Answer = any>(path: string, request?: object): Answer;
}
