// The referee as an ES module, ready as soon as it is imported. index.d.ts describes what it exports.
// It must not await at its top level: a worker would lose its first message, and `require` and bundlers would refuse it.
// Nothing can be fetched without awaiting, so the WebAssembly is text in a module.

/** @import { Ending, Outcome, Piece, Problem, Setup, State, Tree } from "warchess-arbiter" */
import * as native from "./wasm/arbiter.js";
import base64 from "./wasm/base64.js";

/** @param {string} text */
function decoded(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

native.initSync({ module: decoded(base64) });

export class ArbiterError extends Error {
  name = "ArbiterError";

  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    this.violation = problem.violation;
  }
}

/** @param {string} problem as JSON */
const refusal = (problem) => new ArbiterError(JSON.parse(problem));

/** @template T @param {() => T} work which throws a refusal as JSON */
function attempt(work) {
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? refusal(thrown) : thrown;
  }
}

/** @param {unknown} value @param {string} name */
function string(value, name) {
  if (typeof value !== "string") throw refusal(native.notAString(name));
  return value;
}

/**
 * JSON would turn these into null or {} in silence, and the referee would take them for something else.
 * @param {string} _ @param {unknown} value
 */
function faithful(_, value) {
  const isLost =
    typeof value === "function" || typeof value === "symbol" || value instanceof Map || value instanceof Set;
  if (isLost || (typeof value === "number" && !Number.isFinite(value))) throw new TypeError(String(value));
  return value;
}

/** @param {unknown} value @param {string} name */
function json(value, name) {
  try {
    return JSON.stringify(value ?? undefined, faithful) ?? "";
  } catch (error) {
    throw refusal(native.notJson(name, error instanceof Error ? error.message : ""));
  }
}

/** @param {string} words */
const list = (words) => (words ? words.split(" ") : []);

/** @param {string} path @param {object} [request] */
export function call(path, request) {
  const [isJson, answer] = attempt(() => native.call(string(path, "path"), json(request, "request")));
  return isJson ? JSON.parse(answer) : answer;
}

/** @param {string} text */
export function loadGames(text) {
  return list(attempt(() => native.loadGames(string(text, "text"))));
}

export class Game {
  #game;

  /** @param {string} variant @param {Setup | native.Game} [setup] */
  constructor(variant, setup) {
    // Only this module can pass a native game.
    this.#game =
      setup instanceof native.Game
        ? setup
        : attempt(() => new native.Game(string(variant, "variant"), json(setup, "setup")));
  }

  /** @param {string} square @returns {Piece | null} */
  pieceAt(square) {
    return JSON.parse(attempt(() => this.#game.pieceAt(string(square, "square"))));
  }

  /** @returns {Piece[]} */
  pieces() {
    return JSON.parse(this.#game.pieces());
  }

  /** @param {string} color @param {string} square */
  attackers(color, square) {
    return list(attempt(() => this.#game.attackers(string(color, "color"), string(square, "square"))));
  }

  legalMoves() {
    return list(attempt(() => this.#game.legalMoves()));
  }

  legalSteps(partial = "") {
    return list(attempt(() => this.#game.legalSteps(string(partial, "partial"))));
  }

  /** @param {string} partial */
  canEnd(partial) {
    return attempt(() => this.#game.canEnd(string(partial, "partial")));
  }

  /** @param {string} move */
  isLegal(move) {
    return this.#game.isLegal(string(move, "move"));
  }

  /** @param {string} move */
  notation(move) {
    return attempt(() => this.#game.notation(string(move, "move")));
  }

  /** @param {string} move */
  isCapture(move) {
    return attempt(() => this.#game.isCapture(string(move, "move")));
  }

  /** @param {import("./index.js").Player} [player] */
  suggest(player = {}) {
    return attempt(() => this.#game.suggest(json(player, "player"))) ?? null;
  }

  /** @param {string} move */
  push(move) {
    return attempt(() => this.#game.push(string(move, "move")));
  }

  pop() {
    return attempt(() => this.#game.pop());
  }

  /** @param {Ending} ending @returns {Outcome} */
  end(ending) {
    return JSON.parse(attempt(() => this.#game.end(json({ ending }, "ending"))));
  }

  /** @param {Record<string, string>} [tags] */
  pgn(tags) {
    return attempt(() => this.#game.pgn(json({ tags }, "tags")));
  }

  copy() {
    return new Game(this.variant, this.#game.copy());
  }

  free() {
    this.#game.free();
  }

  get variant() {
    return this.#game.variant();
  }

  get position() {
    return this.#game.position();
  }

  get key() {
    return this.#game.key();
  }

  get turn() {
    return this.#game.turn();
  }

  get check() {
    return this.#game.check();
  }

  /** @returns {Outcome | null} */
  get outcome() {
    const outcome = this.#game.outcome();
    return outcome ? JSON.parse(outcome) : null;
  }

  get claimable() {
    return list(this.#game.claimable());
  }

  get moves() {
    return list(this.#game.moves());
  }

  /** @returns {State} */
  get state() {
    return JSON.parse(this.#game.state());
  }

  toString() {
    return this.#game.text();
  }
}

class GameRecord {
  #record;

  /** @param {native.GameRecord} record */
  constructor(record) {
    /** @type {{line: number, tags: [string, string][], moves: string[], comments: (string | null)[]}} */
    const { line, tags, moves, comments } = JSON.parse(record.fields());
    this.#record = record;
    this.line = line;
    this.tags = Object.fromEntries(tags);
    this.moves = moves;
    this.comments = comments;
  }

  get text() {
    return this.#record.text();
  }

  /** @returns {Tree} */
  tree() {
    return JSON.parse(attempt(() => this.#record.tree()));
  }

  game() {
    const game = attempt(() => this.#record.game());
    return new Game(game.variant(), game);
  }

  free() {
    this.#record.free();
  }
}

/** @param {string} text */
function* records(text) {
  const reader = new native.Reader(text);
  try {
    for (let record = reader.read(); record; record = reader.read()) yield new GameRecord(record);
  } finally {
    reader.free();
  }
}

/** @param {string} text */
export function readGames(text) {
  // A generator would not look at its argument before the first game is asked for.
  return records(string(text, "text"));
}
