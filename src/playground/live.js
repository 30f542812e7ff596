// A game that is being played: the time that its moves take, and offers of a draw. The service keeps the clocks.

/** @import {Color, GameRecord, Seated, Table} from "./types.js" */
import { post } from "./api.js";
import { opponent } from "./catalog.js";
import { amending } from "./games.js";
import { atRest } from "./store.js";
import { atEnd, ended, replay, sideToMove } from "./table.js";

/** The time since the last move, or null while no clock runs. @param {Table} table */
export function timeUsed({ link: { record }, verdict }) {
  const runs = record.since !== undefined && verdict.timing && !verdict.outcome && !verdict.violation;
  return runs ? Math.max(0, Date.now() - (record.since ?? 0)) : null;
}

/** @param {Table} table */
export function isOverdue(table) {
  return (timeUsed(table) ?? -1) >= (table.verdict.timing?.flag_ms ?? Infinity);
}

/** @param {Seated} state @returns {Promise<Seated>} */
export async function dropFlag(state) {
  const { table } = state;
  if (!isOverdue(table)) return state;
  return amending(state, { ...atRest(state), table: await ended(await atEnd(table), `timeout ${sideToMove(table)}`) });
}

/**
 * Charges a new move to its player's clock, and learns whether an offer still stands.
 * @param {Table} before
 * @param {Table} after
 * @returns {Promise<Table>}
 */
export async function charged(before, after) {
  const { record } = after.link;
  if (record === before.link.record || (!record.elapsed && !record.incidents)) return after;
  // A move in the place of an earlier one had no clock running for it.
  const elapsed = record.elapsed && [...record.elapsed, before.link.ply === null ? (timeUsed(before) ?? 0) : 0];
  const verdict = await replay({ ...record, elapsed }, after.link);
  return { ...after, verdict, link: { ...after.link, record: { ...record, elapsed, since: elapsed && Date.now() } } };
}

/** The record as it goes on after Undo or Redo. The computer would only answer an offer again. @param {GameRecord} record */
export function resumed(record) {
  const { elapsed, moves, computer, incidents } = record;
  const isUnanswered = computer && incidents?.at(-1)?.kind === "draw-offer";
  return {
    ...record,
    since: elapsed && moves.length > 0 ? Date.now() : undefined,
    incidents: isUnanswered ? incidents?.slice(0, -1) : incidents,
  };
}

/** The side that the buttons act for. @param {Table} table */
export function ownSide(table) {
  const { computer } = table.link.record;
  return computer ? opponent(computer.side) : sideToMove(table);
}

/**
 * @param {Seated} state
 * @param {"draw-offer" | "draw-accept" | "draw-decline"} kind
 * @param {Color} by
 * @returns {Promise<Seated>}
 */
export async function negotiate(state, kind, by) {
  const { table } = state;
  const { link } = table;
  if (isOverdue(table)) return dropFlag(state);
  const { resume } = await replay(link.record, link);
  const { message, outcome } = await post(`${link.record.variant}/incident`, link, {
    ...resume,
    incident: { kind, by },
  });
  if (outcome) return amending(state, { ...atRest(state), table: await ended(await atEnd(table), "agreement") });
  const incidents = [...(link.record.incidents ?? []), { ply: table.plies.length, kind, by }];
  const record = { ...link.record, incidents, filed: undefined };
  const verdict = await replay(record, link);
  const notice = kind === "draw-decline" ? { tone: /** @type {const} */ ("good"), text: message } : null;
  return { ...state, table: { ...table, link: { ...link, record }, verdict }, notice };
}
