// The game on the page, and the requests that change it.

/** @import {Adjudication, Menu, Options, Ply, Replay, Report, Resume, Rule, Variant} from "./api.js" */
import { get, post } from "./api.js";

/**
 * What it takes to restore a game.
 * @typedef {{variant: string, position?: string, options: Options, moves: string[], tags?: Record<string, string>,
 *   ending?: string, claim?: string}} GameRecord
 */

export const game = {
  /** @type {Variant[]} */
  variants: [],
  /** @type {Rule[]} */
  rules: [],
  /** @type {GameRecord} */
  record: { variant: "", options: {}, moves: [] },
  /** @type {Ply[]} */
  plies: [],
  /** @type {Resume} */
  resume: { moves: [], options: {} },
  /** The steps of the move under way. @type {string[]} */
  partial: [],
  /** @type {Menu} */
  menu: { legal_moves: [], can_end: false },
  /** An ending from outside the board, which only a replay knows of. @type {Replay["outcome"]} */
  verdict: null,
  orientation: "white",
};

/** @returns {Variant} */
export function variant() {
  return game.variants.find(({ id }) => id === game.record.variant) ?? game.variants[0];
}

/** @param {GameRecord} record @param {boolean} shown @returns {Promise<Replay>} */
export function replay({ variant, position, options, moves, tags, ending, claim }, shown) {
  const request = { position, options, moves, tags, ending, claimed_result: claim, detail: true };
  return post(`${encodeURIComponent(variant)}/replay`, request, { shown });
}

/**
 * Makes the record the game on the page, as far as its moves are legal. If it cannot be read, nothing changes.
 * @param {GameRecord} record
 * @param {boolean} [shown]
 * @returns {Promise<Replay>}
 */
export async function load(record, shown = true) {
  const answer = await replay(record, shown);
  game.rules = (await (await get(`${encodeURIComponent(record.variant)}/rules`)).json()).rules;
  game.record = { ...record, variant: record.variant.toLowerCase(), moves: answer.detail.map((ply) => ply.move) };
  game.plies = answer.detail;
  game.resume = answer.resume;
  game.verdict = answer.outcome;
  game.partial = [];
  return answer;
}

/** @param {string[]} steps @returns {Promise<Adjudication>} */
export function judge(steps) {
  return post(`${game.record.variant}/adjudicate`, { ...game.resume, move: steps.join("/") });
}

/** @param {string[]} steps @returns {Promise<Menu>} */
export function menuAfter(steps) {
  return post(`${game.record.variant}/legal-moves`, { ...game.resume, partial: steps.join("/") }, { shown: false });
}

/** @param {Adjudication} legal */
export function commit({ move, notation, resume }) {
  game.record = { ...game.record, moves: [...game.record.moves, move], ending: undefined, claim: undefined };
  game.plies.push({ move, notation });
  game.resume = resume;
  game.verdict = null;
  game.partial = [];
}

/** Asks for all that the page shows of the game. @returns {Promise<{report: Report, picture: string}>} */
export async function survey() {
  const { variant, options, moves } = game.record;
  /** @type {[Report, Menu]} */
  const [report, menu] = await Promise.all([post(`${variant}/position`, game.resume, { shown: false }), menuAfter(game.partial)]);
  const partial = game.partial.join("/");
  const view = { partial, last_move: partial || (moves.at(-1) ?? ""), orientation: game.orientation };
  const picture = await (await get(`${variant}/board.svg`, { position: report.position, ...options, ...view })).text();
  game.menu = menu;
  return { report, picture };
}
