// Mending a record: the service's repairs, and corrections by hand. Each keeps the tags, the comments and the other moves.

/** @import {Edit, GameRecord, Repair, Seated, Table} from "./types.js" */
import { LONG_PATIENCE_MS, post } from "./api.js";
import { amending, open } from "./games.js";
import { signature } from "./link.js";
import { atRest } from "./store.js";
import { sceneAfter, shownPly, spell } from "./table.js";
import { word } from "./words.js";

/**
 * The record as a scoresheet has it. A canonical move names where its piece stood, which a correction may change.
 * @param {Table} table
 * @returns {GameRecord}
 */
function asWritten({ link: { record }, plies }) {
  return { ...record, moves: record.moves.map((move, ply) => plies[ply]?.notation ?? move) };
}

/**
 * @param {GameRecord} record
 * @param {Pick<Edit, "kind" | "ply" | "notation">[]} edits in order, each at its ply in the mended game
 * @returns {GameRecord}
 */
function edited(record, edits) {
  const moves = [...record.moves];
  const comments = moves.map((_, ply) => record.comments?.[ply] ?? null);
  for (const { kind, ply, notation } of edits) {
    moves.splice(ply, kind === "insert" ? 0 : 1, ...(notation === null ? [] : [notation]));
    if (kind === "insert") comments.splice(ply, 0, null);
    if (kind !== "delete") continue;
    // The comment of a move that goes is kept on the move before it.
    const [[orphan], heir] = [comments.splice(ply, 1), Math.max(0, ply - 1)];
    if (orphan) comments[heir] = [comments[heir], orphan].filter(Boolean).join(" ");
  }
  return { ...record, moves, comments };
}

/** @param {Seated} state @param {Pick<Edit, "kind" | "ply" | "notation">[]} edits @returns {Promise<Seated>} */
async function apply(state, edits) {
  const { link } = state.table;
  const next = await open(state, {
    ...link,
    record: edited(asWritten(state.table), edits),
    ply: null,
    partial: [],
    unfinished: {},
  });
  return amending(state, next.table.verdict.violation ? next : { ...next, notice: { tone: "good", title: "mended" } });
}

/** The place of the move to correct: the one that was clicked, the bad one, or the last on the board. @param {Seated} state */
export function chosenPly({ table, hand }) {
  return (
    hand.written ?? (table.verdict.violation && table.link.ply === null ? table.plies.length : shownPly(table) - 1)
  );
}

/** @param {Seated} state @param {Edit["kind"]} kind @param {string} text */
export function correct(state, kind, text) {
  const ply = chosenPly(state);
  return ply < 0 ? state : apply(state, [{ kind, ply, notation: kind === "delete" ? null : text }]);
}

/** @param {Seated} state @param {string} move what the record's ambiguous move meant */
export function disambiguate(state, move) {
  return apply(state, [{ kind: "replace", ply: state.table.plies.length, notation: move }]);
}

/** @param {Seated} state @param {string} second the other player's sheet, or "" @returns {Promise<Seated>} */
export async function proposeRepairs(state, second) {
  const { link } = state.table;
  const { variant, position, options, moves, claim } = asWritten(state.table);
  const request = { position, options, moves, claimed_result: claim, second: second || undefined };
  const { message, repairs } = await post(`${variant}/repair`, link, request, { patience: LONG_PATIENCE_MS });
  return { ...atRest(state), proposals: { signature: signature(link.record), message, repairs } };
}

/** The proposals for the record on the board. @param {Seated} state */
export function currentProposals({ table, proposals }) {
  return proposals && proposals.signature === signature(table.link.record) ? proposals : null;
}

/** Shows a repair at its first edit, and changes nothing. @param {Seated} state @param {Repair} repair @returns {Promise<Seated>} */
export async function lookAtRepair(state, repair) {
  const { link } = state.table;
  const shown = Math.min(repair.moves.length, (repair.edits[0]?.ply ?? Infinity) + 1);
  const [plies, scene] = await Promise.all([
    spell({ ...link.record, moves: repair.moves }, link),
    sceneAfter(link, repair.moves.slice(0, shown)),
  ]);
  const [message, remark] = [word("aProposal"), repair.complete ? "" : word("incomplete")];
  return { ...atRest(state), line: { message, remark, before: [], plies, shown, scene, playing: false, repair } };
}

/** @param {Seated} state @param {Repair} repair */
export function acceptRepair(state, repair) {
  return apply(state, repair.rewrites);
}
