/** Why a move is illegal. */
export interface Violation {
  rule: string;
  step: number;
  squares: string[];
  message: string;
  url: string;
}

/** A refusal, as the service's problem+json. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: string;
  field: string | null;
  faults: string[] | null;
  fault_squares?: string[][];
  candidates: string[] | null;
  violation: Violation | null;
}

/** How a game ended. */
export interface Outcome {
  result: "1-0" | "0-1" | "1/2-1/2";
  winner: "white" | "black" | null;
  reason: string;
  message: string;
}

export interface Setup {
  /** Position text, or the number of a Chess960 array. The default is the variant's start. */
  position?: string | number;
  options?: Record<string, number | string>;
}

/** A whole game, in the fields by which a request names it. */
export interface State extends Required<Setup> {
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
export function call<Answer = any>(path: string, request?: object): Answer;

/** A game in progress. */
export class Game {
  constructor(variant: string, setup?: Setup);
  /** Every whole move, in canonical form. Where turns of many steps make too many, it throws: use `legalSteps`. */
  legalMoves(): string[];
  /** The canonical steps that may follow `partial`, which is the steps chosen so far, joined by `/`. */
  legalSteps(partial?: string): string[];
  /** Plays a whole move in any form, and returns it in canonical form. An illegal move throws, and changes nothing. */
  push(move: string): string;
  /** Takes back the last move, and returns it. */
  pop(): string;
  /** A game with the same history, which is played on its own. */
  copy(): Game;
  /** Gives the game's memory back now. Otherwise the garbage collector does, once your code has yielded. */
  free(): void;
  /** The variant's id. */
  readonly variant: string;
  /** Canonical position text. */
  readonly position: string;
  readonly turn: "white" | "black";
  /** Whether the side to move is in check. */
  readonly check: boolean;
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
  /** The reasons for which a draw may be claimed now. */
  readonly claimable: string[];
  /** The moves that have been played, in canonical form. */
  readonly moves: string[];
  /** The whole game, to spread into a request to {@link call}. */
  readonly state: State;
  /** The board as text. */
  toString(): string;
}
