// Undo and Redo. Undo takes back what is seen, and Redo returns all that went with it.

/** @import {Seated, Snapshot, Table} from "./types.js" */
import { openRecord, reopen } from "./games.js";
import { signature } from "./link.js";
import { continueWith } from "./play.js";
import { cut, shownPly } from "./table.js";

/** The last snapshot, if it belongs to the record on the board. @param {Snapshot[]} snapshots @param {Table} table */
function latest(snapshots, table) {
  const last = snapshots.at(-1);
  return last && last.signature === signature(table.link.record) ? last : null;
}

/** @param {Seated} state */
export function canUndo({ table, amended }) {
  const { record, partial, ply } = table.link;
  const hasEnd = Boolean(record.ending || table.verdict.violation);
  return partial.length > 0 || shownPly(table) > 0 || (ply === null && hasEnd) || Boolean(latest(amended, table));
}

/** @param {Seated} state */
export function canRedo({ table, undone }) {
  return Boolean(latest(undone, table));
}

/** One step of a turn; or else a repair, a correction or an ending; or else the last move on the board. @param {Seated} state */
async function takeBack(state) {
  const { table, amended } = state;
  const { record, partial, ply } = table.link;
  if (partial.length > 0) return continueWith(state, partial.slice(0, -1));
  const replaced = latest(amended, table);
  if (replaced) return { ...(await reopen(state, replaced.link)), amended: amended.slice(0, -1) };
  const takesOnlyTheEnd = ply === null && (record.ending || table.verdict.violation);
  return openRecord(state, cut(table, shownPly(table) - (takesOnlyTheEnd ? 0 : 1)));
}

/** @param {Seated} state @returns {Promise<Seated>} */
export async function undo(state) {
  if (!canUndo(state)) return state;
  const next = await takeBack(state);
  const snapshot = { signature: signature(next.table.link.record), link: state.table.link, amended: state.amended };
  return { ...next, undone: [...state.undone, snapshot] };
}

/** @param {Seated} state @returns {Promise<Seated>} */
export async function redo(state) {
  const last = latest(state.undone, state.table);
  if (!last) return state;
  return { ...(await reopen(state, last.link)), undone: state.undone.slice(0, -1), amended: last.amended ?? [] };
}
