// The record beside the board: its players, its moves, and the controls that go through them.

/** @import {GameRecord, Seated} from "./types.js" */
import { opponent } from "./catalog.js";
import { byId, dataAt, element, field, fill, whenChanged } from "./dom.js";
import { look, showPly } from "./games.js";
import { showLinePly } from "./line.js";
import { drawMoveList } from "./move-list.js";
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

const drawPlayers = whenChanged((/** @type {GameRecord} */ record) => {
  const { White, Black, Event } = record.tags ?? {};
  fill(byId("players"), [
    (White || Black) && players(record.tags ?? {}),
    Event && Event !== "?" && element("small", {}, ` ${Event}`),
    record.computer &&
      element("small", {}, ` ${word("computerIs", word(record.computer.side), record.computer.level)}`),
    /^\d+$/.test(record.position ?? "") &&
      element("small", { id: "array-now" }, ` ${word("arrayNow", record.position ?? "")}`),
  ]);
});

/** @param {Seated} state */
export function drawScoresheet(state) {
  const { table, line } = state;
  const { link, scene } = table;
  drawPlayers(link.record);
  drawMoveList(state);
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
  byId("undo").addEventListener("click", () => act(undo));
  byId("redo").addEventListener("click", () => act(redo));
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
