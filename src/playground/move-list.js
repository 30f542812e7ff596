// The list of moves, with all that is written beside them.

/** @import {Entry, GameRecord, Ply, Repair, Seated} from "./types.js" */
import { byId, element, fill, whenChanged } from "./dom.js";
import { doubtfulPlies } from "./mending.js";
import { numbered } from "./notices.js";
import { commentIn } from "./pgn-text.js";
import { shownEntry } from "./records.js";
import { sheetOf } from "./round.js";
import { shownPly } from "./table.js";
import { word } from "./words.js";

const CLOCK = /\[%clk\s+([^\]]*)\]/;

/** @param {string} note a comment in its braces, a variation or a sign */
function noteElements(note) {
  const comment = commentIn(note);
  const [clock, text] = [comment?.match(CLOCK)?.[1], comment?.replace(CLOCK, "").trim() ?? note];
  return [
    clock && element("span", { class: "clock" }, clock),
    text && element("span", { class: "note", translate: "no" }, text),
  ];
}

/** @param {Repair} repair @param {HTMLElement[]} items one for each of its moves */
function markEdits({ edits }, items) {
  for (const { kind, ply, written } of edits) {
    const struck = written !== null && element("del", {}, written);
    if (kind !== "delete") items[ply]?.classList.add("edited");
    if (struck && items[ply]) items[ply].before(struck);
    else if (struck) byId("moves").append(struck);
  }
}

/**
 * @param {GameRecord} record
 * @param {Ply[]} plies
 * @param {number} firstPly
 * @param {Repair | undefined} repair to show instead
 * @param {Entry | undefined} entry the record as its file has it
 */
function listMoves(record, plies, firstPly, repair, entry) {
  const sheet = entry && !repair ? sheetOf(entry) : null;
  const items = (repair ?? record).moves.map((move, index) => {
    const standing = index < plies.length ? "legal" : index === plies.length ? "bad" : "unjudged";
    const [ply, text] = [firstPly + index, sheet?.moves[index]?.written ?? plies[index]?.notation ?? move];
    const label = standing === "bad" || index === 0 || ply % 2 === 0 ? numbered(ply, text) : text;
    const title = standing !== "legal" && word(standing === "bad" ? "illegal" : "unjudged");
    const attributes = { type: "button", tabindex: "-1", class: standing, title, "data-ply": String(index + 1) };
    return element("button", attributes, label);
  });
  const notesAt = (/** @type {number} */ index) => {
    const comment = !repair && record.comments?.[index];
    return (sheet?.moves[index]?.notes ?? (comment ? [`{${comment}}`] : [])).flatMap(noteElements);
  };
  const opening = sheet?.notes.flatMap(noteElements) ?? [];
  fill(byId("moves"), [...opening, ...items.flatMap((item, index) => [item, ...notesAt(index)])]);
  if (repair) markEdits(repair, items);
  return items;
}

const drawMoves = whenChanged(listMoves);

const markCurrent = whenChanged((/** @type {HTMLElement[]} */ items, /** @type {number} */ ply) => {
  const [list, move] = [byId("moves"), items[ply - 1]];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  move?.setAttribute("aria-current", "step");
  list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
});

/** @param {Seated} state */
export function drawMoveList(state) {
  const { table, line, notice } = state;
  const { plies } = line?.repair ? line : table;
  const entry = notice?.unreadable === undefined ? shownEntry(state) : undefined;
  const items = drawMoves(table.link.record, plies, table.firstPly, line?.repair, entry);
  markCurrent(items, line?.repair ? line.shown : shownPly(table));
  const doubtful = doubtfulPlies(state).flatMap((ply) => items[ply] ?? []);
  for (const item of byId("moves").querySelectorAll(".doubtful")) item.classList.remove("doubtful");
  for (const item of doubtful) item.classList.add("doubtful");
  byId("doubt-note").hidden = doubtful.length === 0;
}
