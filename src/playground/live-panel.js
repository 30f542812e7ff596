// The clocks, and the buttons of a game that is being played.

/** @import {Seated, Table} from "./types.js" */
import { COLORS } from "./catalog.js";
import { byId, field, onSingleClick } from "./dom.js";
import { canEnd, endGame } from "./games.js";
import { dropFlag, isOverdue, negotiate, ownSide, timeUsed } from "./live.js";
import { act, current } from "./store.js";
import { sideToMove } from "./table.js";

const TICK_MS = 100;
const SHORT_MS = 10_000;

/** @param {number} ms */
function timeInWords(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  const tenths = ms < SHORT_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}${tenths}`;
}

/** @param {Table} table */
function drawClocks(table) {
  const { clock, timing } = table.verdict;
  byId("clocks").hidden = !clock;
  if (!clock) return;
  const used = timeUsed(table);
  for (const color of COLORS) {
    const runs = used !== null && color === sideToMove(table);
    const left = Math.max(0, clock[`${color}_ms`] - (runs ? Math.max(0, used - (timing?.delay_ms ?? 0)) : 0));
    const [face, text] = [byId(`${color}-clock`), timeInWords(left)];
    if (face.textContent !== text) face.textContent = text;
    face.parentElement?.classList.toggle("running", runs);
    face.parentElement?.classList.toggle("short", left < SHORT_MS);
  }
}

function tick() {
  const { table, notice } = current();
  if (!table || timeUsed(table) === null) return;
  drawClocks(table);
  if (isOverdue(table) && byId("page").ariaBusy !== "true" && !notice?.retry) act(dropFlag);
}

/** @param {Seated} state */
function canOffer(state) {
  return canEnd(state) && !state.table.verdict.draw_offer;
}

/** @param {Seated} state */
export function drawLive(state) {
  drawClocks(state.table);
  field("offer-draw").disabled = !canOffer(state) || Boolean(state.line);
  field("resign").disabled = !canEnd(state) || Boolean(state.line);
}

export function listenToLive() {
  setInterval(tick, TICK_MS);
  onSingleClick(byId("offer-draw"), () =>
    act((state) => (canOffer(state) ? negotiate(state, "draw-offer", ownSide(state.table)) : state)),
  );
  onSingleClick(byId("resign"), () => act((state) => endGame(state, `resignation ${ownSide(state.table)}`)));
}
