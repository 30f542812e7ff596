import type { Call, Ending, Options, Problem, Violation } from "./api.js";

// The requests and answers of `call`.
export * from "./api.js";

/** How a game ended. */
export interface Outcome {
  result: "1-0" | "0-1" | "1/2-1/2" | "0-0" | "*";
  winner: "white" | "black" | null;
  reason: string;
  message: string;
}

/** A piece, as it stood when the game was asked. */
export interface Piece {
  square: string;
  color: "white" | "black";
  /** Its letter in position text: capitals are White. */
  letter: string;
  /** What the variant calls it, such as `Bomber`. */
  name: string;
  /** Such as `suppressed` or `infected`. */
  marks: string[];
}

export interface Setup {
  /** Position text, or the number of a Chess960 array. The default is the variant's start. */
  position?: string | number;
  options?: Record<string, number | string>;
  /** The moves already played from `position`. */
  moves?: string[];
  /** An end from outside the board, after `moves`. */
  ending?: Ending;
  /** The clocks and offers of a live game, as `resume` has them. It is opaque. */
  live?: string;
}

export interface Player {
  /** From 1, which a beginner can beat, to 8, the default. */
  level?: number;
  /** Varies the choice among moves that are about as good. */
  seed?: number;
  /** How much the search may do. The default is 200,000. */
  max_nodes?: number;
}

/** A whole game, in the fields by which a request names it. */
export interface State extends Setup {
  position: string | number;
  options: Record<string, number | string>;
  moves: string[];
}

/** The referee's refusal of a request or a move. */
export class ArbiterError extends Error {
  constructor(problem: Problem);
  readonly problem: Problem;
  /** Why a move is illegal, if that is the cause. */
  readonly violation: Violation | null;
}

/**
 * Answers a request as the service would, under its default limits. A refusal throws an {@link ArbiterError}.
 * @param path a route without `/v1/`, such as `mwchess/adjudicate`
 * @param request for `pgn`, that route's query, and the text as `pgn`
 * @returns an object, or a string for SVG and for `format: "text"`
 */
export const call: Call;

/**
 * Loads the text of a games file, in the place of any earlier one. A game that has begun keeps its start and options.
 * @returns the ids of all the games
 * @throws {ArbiterError} which names the line of the first fault; nothing has changed then
 */
export function loadGames(text: string): string[];

/** The games of a PGN file, which are read as they are asked for. A broken game is a record too, and spoils no other. */
export function readGames(text: string): Generator<GameRecord, void, undefined>;

/** All that a record says. */
export interface Tree {
  tags: Record<string, string>;
  /** Those before the first move. */
  comments: string[];
  /** The main line. */
  moves: MoveNode[];
  result: string | null;
}

/** One move, with its annotations. */
export interface MoveNode {
  /** As it is written, without `!` and `?`. */
  text: string;
  line: number;
  /** Those that open a variation or follow one. */
  comments_before: string[];
  comments: string[];
  /** The commands in its comments, such as `{ clk: "0:02:59" }`. */
  commands: Record<string, string>;
  nags: number[];
  offers_draw: boolean;
  /** The lines that could have been played in its place. */
  variations: MoveNode[][];
}

/** One game of a PGN file, as it is written. Nothing in it is judged until `game` is called. */
export interface GameRecord {
  /** The game as it is written, with whatever follows it before the next. */
  readonly text: string;
  /** @throws {ArbiterError} if the record cannot be read */
  tree(): Tree;
  /** The line on which it starts, counted from 1. */
  readonly line: number;
  readonly tags: Record<string, string>;
  /** The moves of its main line, as they are written. */
  readonly moves: string[];
  /** For each move, the comment after it or null. */
  readonly comments: (string | null)[];
  /** A new game after all the moves, ended as the record says. It throws if the record is unreadable or a move is illegal. */
  game(): Game;
  /** Gives back the memory that `game` needs. Otherwise the garbage collector does, once your code has yielded. */
  free(): void;
}

/** A game in progress. */
export class Game {
  constructor(variant: string, setup?: Setup);
  /** The piece on a square such as `e4`, or null. */
  pieceAt(square: string): Piece | null;
  /** Every piece on the board. */
  pieces(): Piece[];
  /** The squares of the pieces of `color` that could capture an enemy on `square`, their own King's safety aside. */
  attackers(color: "white" | "black", square: string): string[];
  /** Every whole move, in canonical form. Where turns of many steps make too many, it throws: use `legalSteps`. */
  legalMoves(): string[];
  /** The canonical steps that may follow `partial`, which is the steps chosen so far, joined by `/`. */
  legalSteps(partial?: string): string[];
  /** Whether the steps in `partial` are a whole move as they stand. */
  canEnd(partial: string): boolean;
  /** Whether the text is one legal move. It is false for text that is unreadable or ambiguous too. */
  isLegal(move: string): boolean;
  /** A move in the form for people, such as `Nf3`, without playing it. An illegal move throws, as in `push`. */
  notation(move: string): string;
  /** Whether a move would destroy an enemy piece. An illegal move throws, as in `push`. */
  isCapture(move: string): boolean;
  /** The move that our player would make, in canonical form, or null when the game is over. It is an opinion. */
  suggest(player?: Player): string | null;
  /** Plays a whole move in any form, and returns it in canonical form. An illegal move throws, and changes nothing. */
  push(move: string): string;
  /** Takes back the last move, and returns it. An ending that followed the move goes with it. */
  pop(): string;
  /** Ends the game from outside the board. A claim that fails throws. A game that is over keeps the outcome that it has. */
  end(ending: Ending): Outcome;
  /** The game as PGN, with these tags beside those that say how it was set up and how it ended. */
  pgn(tags?: Record<string, string>): string;
  /** A game with the same history, which is played on its own. */
  copy(): Game;
  /** Gives the game's memory back now. Otherwise the garbage collector does, once your code has yielded. */
  free(): void;
  /** The variant's id. */
  readonly variant: string;
  /** Canonical position text. */
  readonly position: string;
  /** A 64-bit hash for tables, equal for positions that count as the same for repetition. It may change between releases. */
  readonly key: bigint;
  readonly turn: "white" | "black";
  /** Whether the side to move is in check. */
  readonly check: boolean;
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
  /** The reasons for which a draw may be claimed now. */
  readonly claimable: string[];
  /** The moves that have been played, in canonical form. */
  readonly moves: string[];
  /** The whole game, to spread into a request to {@link call} or to set up another game. */
  readonly state: State & { options: Options };
  /** The board as text. */
  toString(): string;
}
