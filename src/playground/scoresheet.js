// The record beside the board: its players, its moves, and the controls that go through them.

/** @import {GameRecord, Ply, Repair, Seated} from "./types.js" */
import { opponent } from "./catalog.js";
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { look, showPly } from "./games.js";
import { showLinePly } from "./line.js";
import { numbered } from "./notices.js";
import { act } from "./store.js";
import { shownPly } from "./table.js";
import { canRedo, canUndo, redo, undo } from "./undo.js";
import { word } from "./words.js";

/** @type {Record<string, (ply: number) => number>} */
const STRIDES = { first: () => 0, previous: (ply) => ply - 1, next: (ply) => ply + 1, last: () => Infinity };
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/** @param {Record<string, string>} tags */
export function players({ White = "?", Black = "?" }) {
  return `${White} – ${Black}`;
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

/** @param {GameRecord} record @param {Ply[]} plies @param {number} firstPly @param {Repair} [repair] to show instead */
function listMoves(record, plies, firstPly, repair) {
  const items = (repair ?? record).moves.map((move, index) => {
    const standing = index < plies.length ? "legal" : index === plies.length ? "bad" : "unjudged";
    const [ply, text] = [firstPly + index, plies[index]?.notation ?? move];
    const label = standing === "bad" || index === 0 || ply % 2 === 0 ? numbered(ply, text) : text;
    const title = standing !== "legal" && word(standing === "bad" ? "illegal" : "unjudged");
    return element(
      "button",
      { type: "button", tabindex: "-1", class: standing, title, "data-ply": String(index + 1) },
      label,
    );
  });
  fill(byId("moves"), items);
  if (repair) markEdits(repair, items);
  const { White, Black, Event } = record.tags ?? {};
  fill(byId("players"), [
    (White || Black) && players(record.tags ?? {}),
    Event && Event !== "?" && element("small", {}, ` ${Event}`),
    /^\d+$/.test(record.position ?? "") &&
      element("small", { id: "array-now" }, ` ${word("arrayNow", record.position ?? "")}`),
  ]);
}

const drawMoves = whenChanged(listMoves);

/** @param {GameRecord} record @param {number} ply @param {Ply[]} plies those that are listed */
function markMove(record, ply, plies) {
  const list = byId("moves");
  const move = list.querySelector(`[data-ply="${ply}"]`);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  move?.setAttribute("aria-current", "step");
  list.scrollTop = move instanceof HTMLElement ? move.offsetTop - list.clientHeight / 2 : 0;
  byId("comment").textContent = (plies[ply - 1]?.move === record.moves[ply - 1] && record.comments?.[ply - 1]) || "";
}

const markCurrent = whenChanged(markMove);

/** @param {Seated} state */
export function drawScoresheet(state) {
  const { table, line } = state;
  const { link, firstPly, scene } = table;
  const { plies } = line?.repair ? line : table;
  drawMoves(link.record, plies, firstPly, line?.repair);
  markCurrent(link.record, line?.repair ? line.shown : shownPly(table), plies);
  const facts = (line?.scene ?? scene).facts.filter(({ values }) => values.length > 0);
  fill(
    byId("facts"),
    facts.map(({ id, values, text }) => element("li", { "data-fact": id, "data-value": values[0] }, text)),
  );
  // While a line is shown, what is seen is not the game's.
  field("undo").disabled = !canUndo(state) || Boolean(line);
  field("redo").disabled = !canRedo(state) || Boolean(line);
  byId("threats").setAttribute("aria-pressed", String(link.threats));
}

/** Goes through the line on show, or else the game. @param {string} name */
function stride(name) {
  const to = STRIDES[name];
  act((state) => {
    if (state.table.review) return state;
    return state.line
      ? showLinePly(state, state.line, to(state.line.shown))
      : showPly(state, to(shownPly(state.table)));
  });
}

/** A move that cannot be shown, since it is illegal or follows one that is, can still be corrected. @param {Seated} state @param {number} ply */
async function chooseMove(state, ply) {
  if (state.line?.repair) return showLinePly(state, state.line, ply);
  const next = await showPly(state, ply);
  return { ...next, hand: { ...next.hand, written: ply - 1 } };
}

export function listenToScoresheet() {
  for (const name of Object.keys(STRIDES)) byId(name).addEventListener("click", () => stride(name));
  addEventListener("keydown", (event) => {
    const hasOwnKeys = event.target instanceof Element && event.target.closest("input, textarea, select, pre, #board");
    const isHeldWhileWaiting = event.repeat && byId("page").ariaBusy === "true";
    if (!(event.key in KEYS) || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!isHeldWhileWaiting) stride(KEYS[event.key]);
  });
  byId("moves").addEventListener("click", ({ target }) => {
    const ply = dataAt(target, "ply");
    if (ply) act((state) => chooseMove(state, Number(ply)));
  });
  onSingleClick(byId("undo"), () => act(undo));
  onSingleClick(byId("redo"), () => act(redo));
  byId("moves").addEventListener("keydown", (event) => {
    const sibling = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!sibling) return;
    event.preventDefault();
    const ply = Number(
      dataAt(event.target, "ply") ?? byId("moves").querySelector("[aria-current]")?.getAttribute("data-ply") ?? 0,
    );
    /** @type {HTMLElement | null} */ (byId("moves").querySelector(`[data-ply="${ply + sibling}"]`))?.focus();
  });
  byId("flip").addEventListener("click", () =>
    act((state) => look(state, { orientation: opponent(state.table.link.orientation) })),
  );
  byId("threats").addEventListener("click", () => act((state) => look(state, { threats: !state.table.link.threats })));
}
