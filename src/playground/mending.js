// Actions on a round: opening its games, and correcting them by hand or by the service's repairs.

/** @import {Correction, Edit, Repair, Round, Seated, Source, State} from "./types.js" */
import { LONG_PATIENCE_MS, Objection, Refusal, post } from "./api.js";
import { currentLink, openRecord } from "./games.js";
import { signature } from "./link.js";
import { numbered } from "./notices.js";
import { movetextOf } from "./pgn-text.js";
import { shownEntry, shownGame, toRecord, writeSheet } from "./records.js";
import { addCorrection, keepRound, readRound, sheetOf } from "./round.js";
import { fetchSource, idOf } from "./shelf.js";
import { atRest } from "./store.js";
import { goTo, judge, sceneAfter, shownPly, spell } from "./table.js";
import { word } from "./words.js";

/** @param {State} state @param {Round} round @param {number} index @returns {Promise<State>} */
export async function openGame(state, round, index) {
  const record = toRecord(round, index, state.variants);
  if (record) return openRecord({ ...state, round }, record);
  const text = round.entries[index].game.error?.detail;
  return { ...atRest(state), round, notice: { tone: "bad", title: "unreadableGame", text, unreadable: index } };
}

/**
 * A file that has been here before has its corrections again, and is read as it was unless `given` says otherwise.
 * @param {State} state
 * @param {Pick<Source, "name" | "bytes"> & Partial<Source>} given
 * @returns {Promise<State>}
 */
export async function openFile(state, given) {
  const id = idOf(given.bytes);
  const blank = { id, untagged: "", encoding: "", letters: "", corrections: [], seconds: {} };
  const round = await readRound({ ...blank, ...(await fetchSource(id)), ...given }, currentLink(state).lang);
  const next = await openGame(state, round, 0);
  const isKnown = round.source.corrections.length > 0 && !next.notice;
  return isKnown ? { ...next, notice: { tone: "good", title: "correctionsFound" } } : next;
}

/** A game that came from no file becomes a round of one, so that all are mended alike. @param {Seated} state */
async function filed(state) {
  const { link, game } = state.table;
  let next = state;
  if (shownGame(state) === null) {
    const bytes = await new Blob([await writeSheet(state.table)]).arrayBuffer();
    const given = { name: `${game.id}.pgn`, bytes, letters: link.letters, corrections: [] };
    next = /** @type {Seated} */ (await openFile(state, given));
  }
  return { next, round: /** @type {Round} */ (next.round), index: shownGame(next) ?? 0 };
}

/** @param {Seated} state @param {Omit<Correction, "game">} correction @returns {Promise<State>} */
export async function apply(state, correction) {
  const { next, round, index } = await filed(state);
  const mended = await openGame(next, await addCorrection(round, { ...correction, game: index }), index);
  const hasMoreToSay = mended.notice || mended.table?.verdict.violation;
  return hasMoreToSay ? mended : { ...mended, notice: { tone: "good", title: "mended" } };
}

/** The place of the move to correct: the one that was clicked, the bad one, or the last on the board. @param {Seated} state */
export function chosenPly({ table, hand }) {
  return (
    hand.written ?? (table.verdict.violation && table.link.ply === null ? table.plies.length : shownPly(table) - 1)
  );
}

/** @param {Seated} state @param {Edit["kind"]} kind @param {string} text @param {number} [ply] */
export async function correct(state, kind, text, ply = chosenPly(state)) {
  const { table } = state;
  const { plies, firstPly, link } = table;
  if (ply < 0) return state;
  if (ply > plies.length)
    throw new Objection("earlierFirst", numbered(firstPly + plies.length, link.record.moves[plies.length]));
  let notation = null;
  if (kind !== "delete") {
    const before = await goTo({ ...table, verdict: { ...table.verdict, outcome: null } }, ply);
    const answer = await judge(before, [text]);
    if (answer.violation) throw new Objection("labelled", word("illegal"), answer.violation.message);
    notation = answer.notation;
  }
  const { next, round, index } = await filed(state);
  const written = kind === "insert" ? null : sheetOf(round.entries[index]).moves[ply].written;
  return written === notation ? state : apply(next, { edits: [{ kind, ply, written, notation }] });
}

/** @param {Seated} state @param {string} move what the record's ambiguous move meant */
export function disambiguate(state, move) {
  return correct(state, "replace", move, state.table.plies.length);
}

/** @param {Seated} state @param {string} second the other player's sheet, or "" @returns {Promise<Seated>} */
export async function proposeRepairs(state, second) {
  const { next, round, index } = await filed(state);
  const { link } = next.table;
  const { variant, position, options, claim } = link.record;
  const moves = movetextOf(round.entries[index].text);
  const request = { position, options, moves, claimed_result: claim, second: movetextOf(second) || undefined };
  const { message, repairs, doubtful } = await post(`${variant}/repair`, link, request, {
    patience: LONG_PATIENCE_MS,
  }).catch((error) => {
    const isOfTheSecond = error instanceof Refusal && error.problem.field === "second";
    throw isOfTheSecond ? new Objection("secondUnreadable") : error;
  });
  return {
    ...atRest(next),
    round: await keepRound(round, { seconds: { ...round.source.seconds, [index]: second } }),
    proposals: { signature: signature(link.record), text: round.entries[index].text, message, repairs, doubtful },
  };
}

/** The proposals for the record on the board. @param {Seated} state */
export function currentProposals(state) {
  const { table, proposals } = state;
  const fits = proposals?.text === shownEntry(state)?.text && proposals?.signature === signature(table.link.record);
  return fits ? proposals : null;
}

/** The places in the move list of the moves on which the likely readings differ. @param {Seated} state */
export function doubtfulPlies(state) {
  const { repairs: [first] = [], doubtful = [] } = currentProposals(state) ?? {};
  const shown = state.line?.repair;
  if (!first || (shown && shown !== first)) return [];
  if (shown) return doubtful;
  const count = (/** @type {Edit["kind"]} */ kind, /** @type {number} */ end) =>
    first.edits.filter((edit) => edit.kind === kind && edit.ply < end).length;
  return doubtful.map((ply) => ply - count("insert", ply) + count("delete", ply + 1));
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
  return repair.rewrites.length > 0 ? apply(state, { edits: repair.rewrites }) : atRest(state);
}
