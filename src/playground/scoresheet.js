// The record beside the board: its players, its moves, and the controls that go through them.

/** @import {GameRecord, Ply, Seated, Table} from "./types.js" */
import { opponent } from "./catalog.js";
import { byId, dataAt, element, field, fill, whenChanged } from "./dom.js";
import { look, showPly, undo } from "./games.js";
import { showLinePly } from "./line.js";
import { numbered } from "./notices.js";
import { act } from "./store.js";
import { shownPly } from "./table.js";
import { word } from "./words.js";

/** @type {Record<string, (ply: number) => number>} */
const STRIDES = { first: () => 0, previous: (ply) => ply - 1, next: (ply) => ply + 1, last: () => Infinity };
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/** @param {Record<string, string>} tags */
export function players({ White = "?", Black = "?" }) {
  return `${White} – ${Black}`;
}

/** @param {GameRecord} record @param {Ply[]} plies @param {number} firstPly */
function listMoves(record, plies, firstPly) {
  const items = record.moves.map((move, index) => {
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
  const { White, Black, Event } = record.tags ?? {};
  fill(byId("players"), [
    (White || Black) && players(record.tags ?? {}),
    Event && Event !== "?" && element("small", {}, ` ${Event}`),
  ]);
}

const drawMoves = whenChanged(listMoves);

const markCurrent = whenChanged((/** @type {GameRecord} */ record, /** @type {number} */ ply) => {
  const [list, move] = [byId("moves"), byId("moves").children[ply - 1]];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  move?.setAttribute("aria-current", "step");
  list.scrollTop = move instanceof HTMLElement ? move.offsetTop - list.clientHeight / 2 : 0;
  byId("comment").textContent = record.comments?.[ply - 1] ?? "";
});

/** @param {Table} table @param {Seated["line"]} line */
export function drawScoresheet(table, line) {
  const { link, plies, firstPly, scene } = table;
  drawMoves(link.record, plies, firstPly);
  markCurrent(link.record, shownPly(table));
  const facts = (line?.scene ?? scene).facts.filter(({ values }) => values.length > 0);
  fill(
    byId("facts"),
    facts.map(({ id, values, text }) => element("li", { "data-fact": id, "data-value": values[0] }, text)),
  );
  field("undo").disabled = link.record.moves.length === 0 && link.partial.length === 0 && !link.record.ending;
  byId("threats").setAttribute("aria-pressed", String(link.threats));
}

/** Goes through the line on show, or else the game. @param {string} name */
function stride(name) {
  const to = STRIDES[name];
  act((state) =>
    state.line ? showLinePly(state, state.line, to(state.line.shown)) : showPly(state, to(shownPly(state.table))),
  );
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
    if (ply) act((state) => showPly(state, Number(ply)));
  });
  byId("undo").addEventListener("click", () => act(undo));
  byId("flip").addEventListener("click", () =>
    act((state) => look(state, { orientation: opponent(state.table.link.orientation) })),
  );
  byId("threats").addEventListener("click", () => act((state) => look(state, { threats: !state.table.link.threats })));
}
