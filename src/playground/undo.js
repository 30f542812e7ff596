// Undo and Redo. Undo takes back what is seen, and Redo returns all that went with it.

/** @import {Link, Seated, Snapshot, State, Table} from "./types.js" */
import { openRecord, reopen } from "./games.js";
import { signature } from "./link.js";
import { resumed } from "./live.js";
import { openGame } from "./mending.js";
import { continueWith } from "./play.js";
import { shownEntry, shownGame } from "./records.js";
import { addCorrection, withdrawCorrection } from "./round.js";
import { cut, shownPly, sideToMove } from "./table.js";

/** The last snapshot, if it belongs to the record on the board. @param {Snapshot[]} snapshots @param {Table} table */
function latest(snapshots, table) {
  const last = snapshots.at(-1);
  return last && last.signature === signature(table.link.record) ? last : null;
}

/** @param {Seated} state */
export function canUndo(state) {
  if (shownEntry(state)?.previous) return true;
  if (state.notice?.unreadable !== undefined) return false;
  const { table, amended } = state;
  const { record, partial, ply } = table.link;
  const hasEnd = Boolean(record.ending || table.verdict.violation);
  return partial.length > 0 || shownPly(table) > 0 || (ply === null && hasEnd) || Boolean(latest(amended, table));
}

/** The correction that Undo last took back, if it is of the game on the board. @param {Seated} state */
function withdrawn(state) {
  const last = state.round?.withdrawn.at(-1);
  return last?.game === shownGame(state) ? last : undefined;
}

/** @param {Seated} state */
export function canRedo(state) {
  return Boolean(latest(state.undone, state.table) ?? withdrawn(state));
}

/** @param {Seated} state @param {Link} link */
function resume(state, link) {
  return reopen(state, { ...link, record: resumed(link.record) });
}

/** One step of a turn; or else an ending; or else the last move on the board. @param {Seated} state */
async function takeBack(state) {
  const { table, amended } = state;
  const { record, partial, ply } = table.link;
  if (partial.length > 0) return continueWith(state, partial.slice(0, -1));
  const replaced = latest(amended, table);
  if (replaced) return { ...(await resume(state, replaced.link)), amended: amended.slice(0, -1) };
  const takesOnlyTheEnd = ply === null && (record.ending || table.verdict.violation);
  const length = shownPly(table) - (takesOnlyTheEnd ? 0 : 1);
  // The computer would only move again, so the move that it answered goes too.
  const isComputers = record.computer?.side === sideToMove({ ...table, plies: table.plies.slice(0, length) });
  return openRecord(state, resumed(cut(table, isComputers && !takesOnlyTheEnd ? Math.max(0, length - 1) : length)));
}

/** @param {Seated} state @returns {Promise<State>} */
export async function undo(state) {
  if (!canUndo(state)) return state;
  const [{ round, table }, index] = [state, shownGame(state)];
  if (round && index !== null && round.entries[index].previous && table.link.partial.length === 0)
    return openGame(state, await withdrawCorrection(round, index), index);
  const next = await takeBack(state);
  const snapshot = { signature: signature(next.table.link.record), link: state.table.link, amended: state.amended };
  return { ...next, undone: [...state.undone, snapshot] };
}

/** @param {Seated} state @returns {Promise<State>} */
export async function redo(state) {
  const last = latest(state.undone, state.table);
  const correction = withdrawn(state);
  if (!last && correction && state.round)
    return openGame(state, await addCorrection(state.round, correction), correction.game);
  if (!last) return state;
  return { ...(await resume(state, last.link)), undone: state.undone.slice(0, -1), amended: last.amended ?? [] };
}
