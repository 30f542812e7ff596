// The computer's moves and hints. It thinks outside the queue of actions, so that nothing waits for it.

/** @import {Link, Opinion, Seated, State, Table} from "./types.js" */
import { LONG_PATIENCE_MS, Outage, post } from "./api.js";
import { byId, field, onSingleClick } from "./dom.js";
import { signature } from "./link.js";
import { charged, dropFlag, isOverdue, negotiate } from "./live.js";
import { act, atRest, current } from "./store.js";
import { afterMove, atEnd, isComputersTurn, judge, legalSteps, lookAt, setting, shownPly } from "./table.js";
import { inOurLanguage, word } from "./words.js";

/** With less time than this, it thinks less. */
const HURRY_MS = 20_000;
const HURRIED_NODES = 20_000;
/** It takes a draw when it stands this badly. */
const DRAW_SCORE = -50;

/**
 * @param {Link} link
 * @param {number} ply how many of the record's moves come before the position
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<{suggestions: Opinion[], judged: (Opinion & {loss: number}) | null}>}
 */
export function suggest(link, ply, fields, signal) {
  const { record } = link;
  const request = { ...setting(record), moves: record.moves.slice(0, ply), ...fields };
  return post(`${record.variant}/suggest`, link, request, { quiet: true, patience: LONG_PATIENCE_MS, signal });
}

/** @param {any} error */
export function failureInWords(error) {
  return error instanceof Outage ? word(error.reason) : inOurLanguage(error.message, null);
}

/** Names what the computer has to answer, or is null if it has nothing to do. @param {Table | null} table */
function question(table) {
  const record = table?.link.record;
  if (!record?.computer || !table || table.verdict.outcome) return null;
  const isAsked = isComputersTurn(table) || isOffered(table);
  return isAsked ? JSON.stringify([signature(record), record.computer, record.incidents]) : null;
}

/** @param {Table} table */
function isOffered({ link, verdict }) {
  return Boolean(verdict.draw_offer) && verdict.draw_offer !== link.record.computer?.side;
}

/** The player keeps whatever they are looking at or holding. @param {Seated} state @param {string} move @returns {Promise<State>} */
async function playMove(state, move) {
  const { table, hand } = state;
  const last = await atEnd(table);
  const scene = await judge(last, [move]);
  if (isOverdue(last)) return dropFlag(state);
  const moved = await charged(last, afterMove(last, scene));
  const shown = table.link.ply === null ? moved : await lookAt(moved, table.link.ply);
  return { ...state, table: shown, hand: { from: hand.from, verb: null, tool: hand.tool }, report: null, notice: null };
}

/** @param {Table} table @param {AbortSignal} signal @returns {Promise<(state: Seated) => Promise<State>>} */
async function decide(table, signal) {
  const { link, plies, verdict } = table;
  const { side, level } = /** @type {NonNullable<Link["record"]["computer"]>} */ (link.record.computer);
  const hurry = (verdict.timing?.flag_ms ?? Infinity) < HURRY_MS && { max_nodes: HURRIED_NODES };
  const fields = isOffered(table)
    ? { max_nodes: HURRIED_NODES }
    : { level, seed: Math.floor(Math.random() * 1e9), ...hurry };
  const [{ move, score }] = (await suggest(link, plies.length, fields, signal)).suggestions;
  if (!isOffered(table)) return (state) => playMove(state, move);
  const accepts = (isComputersTurn(table) ? score : -score) <= DRAW_SCORE;
  return async (state) => {
    if (!accepts) return negotiate(state, "draw-decline", side);
    // The referee may not allow a draw yet.
    return negotiate(state, "draw-accept", side).catch((error) =>
      error instanceof Outage ? Promise.reject(error) : negotiate(state, "draw-decline", side),
    );
  };
}

/** @type {{asked: string | null, stop: AbortController, isStalled: boolean}} */
let turn = { asked: null, stop: new AbortController(), isStalled: false };
/** @type {{scene: Table["scene"], stop: AbortController} | null} */
let hint = null;

/** @param {Table} table @param {string} asked @param {AbortSignal} signal */
async function answer(table, asked, signal) {
  const action = await decide(table, signal).catch((error) => (/** @type {Seated} */ state) => {
    const notice = { tone: "bad", title: "computerFailed", text: failureInWords(error), retry: () => act(atRest) };
    return /** @type {State} */ ({ ...state, notice });
  });
  if (!signal.aborted) act((state) => (question(state.table) === asked ? action(state) : state));
}

/** @param {Seated} state */
function canHint({ table, line }) {
  return legalSteps(table).length > 0 && table.link.partial.length === 0 && !line && !table.review;
}

/** Starts and stops its thinking as the game requires. @param {State} state */
export function followGame(state) {
  const { table, notice } = state;
  const asked = question(table);
  // A failure may have dropped its answer, so it begins again when the player has gone on.
  if (asked !== turn.asked || (turn.isStalled && !notice?.retry)) {
    turn.stop.abort();
    turn = { asked, stop: new AbortController(), isStalled: false };
    if (table && asked) answer(table, asked, turn.stop.signal);
  }
  turn.isStalled = Boolean(notice?.retry);
  if (hint && hint.scene !== table?.scene) {
    hint.stop.abort();
    hint = null;
  }
  byId("thinking").hidden = !hint && (!asked || turn.isStalled);
  field("hint").disabled = !table || !canHint({ ...state, table });
}

/** @param {Table} table */
async function askForHint(table) {
  const own = (hint = { scene: table.scene, stop: new AbortController() });
  /** @type {State["notice"]} */
  const notice = await suggest(table.link, shownPly(table), {}, own.stop.signal).then(
    ({ suggestions: [{ move, notation }] }) => {
      return { tone: "good", title: "opinion", text: word("wouldPlay", notation), advised: move, candidates: [move] };
    },
    (error) => ({ tone: "bad", title: "computerFailed", text: failureInWords(error) }),
  );
  act((state) => {
    if (hint !== own) return state;
    hint = null;
    return canHint(state) ? { ...atRest(state), notice } : state;
  });
}

export function listenToComputer() {
  onSingleClick(byId("hint"), () =>
    act((state) => {
      if (!hint && canHint(state)) askForHint(state.table);
      followGame(current());
      return state;
    }),
  );
}
