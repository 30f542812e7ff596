// The list of a file's games. A file can have thousands, so only the rows that are in view are drawn.

/** @import {Entry, Round, Variant} from "./types.js" */
import { byId, element, field } from "./dom.js";
import { nextPly, numbered } from "./notices.js";
import { changeInWords, standingOf } from "./round.js";
import { players } from "./scoresheet.js";
import { word } from "./words.js";

const SIGNS = { valid: "✓", unverified: "?", invalid: "✗" };
const ROW_PIXELS = 76;
/** So many more are drawn on each side, so that Tab always finds the next. */
const SPARE_ROWS = 4;

/** @param {Entry} entry */
function reason({ game: { replay, error, tags, unplayed_moves: unplayed = [] }, otherResult, blank }) {
  if (!replay) return error?.detail;
  if (otherResult) return word("twoResults", tags.Result, otherResult);
  if (blank) return word("hasBlank");
  if (!replay.violation) return replay.claim_reason ?? replay.outcome?.message ?? word("unfinished");
  return word("labelled", `${word("illegal")} ${numbered(nextPly(replay), unplayed[0])}`, replay.violation.message);
}

/** @param {Entry} entry @param {number} index @param {Variant[]} variants */
function row(entry, index, variants) {
  const { game, changes } = entry;
  const [kind, variant] = [standingOf(entry), variants.find(({ id }) => id === game.variant)];
  const warnings = (game.replay?.warnings ?? []).map(({ message }) =>
    element("span", { class: "warned" }, ` ${message}`),
  );
  const verdict = element("span", { class: "verdict" }, reason(entry), ...warnings);
  const content = [
    element("span", { class: "sign", role: "img", "aria-label": word(kind) }, SIGNS[kind]),
    element("strong", {}, `${players(game.tags)} ${game.claimed_result ?? ""}`),
    element(
      "small",
      {},
      changes.length > 0 && element("b", { class: "corrected" }, `${word("corrected", changes.length)} · `),
      word("atLine", game.line),
      warnings.length > 0 && element("b", { class: "warned" }, ` · ${word("hasWarnings")}`),
      variant && ` · ${variant.name}`,
    ),
    verdict,
  ];
  const title = [verdict.textContent, ...changes.map(changeInWords)].join("\n");
  const attributes = { type: "button", "data-game": String(index), "aria-current": String(index === marked), title };
  return element("li", { class: kind }, element("button", attributes, ...content));
}

/** @type {{round: Round | null, variants: Variant[], listed: number[], rows: Map<number, HTMLElement>}} */
let list = { round: null, variants: [], listed: [], rows: new Map() };
/** The game that is shown. @type {number | null} */
let marked = null;

/** Rows that stay in view stay in the page, so that one with the focus keeps it. */
function drawRows() {
  const { round, variants, listed, rows } = list;
  if (!round) return;
  const { scrollTop, clientHeight } = byId("game-window");
  const first = Math.max(0, Math.floor(scrollTop / ROW_PIXELS) - SPARE_ROWS);
  const end = Math.min(listed.length, Math.ceil((scrollTop + clientHeight) / ROW_PIXELS) + SPARE_ROWS);
  for (const [place, item] of rows) {
    if (place >= first && place < end) continue;
    item.remove();
    rows.delete(place);
  }
  for (let place = end - 1; place >= first; place--) {
    if (rows.has(place)) continue;
    const item = row(round.entries[listed[place]], listed[place], variants);
    Object.assign(item.style, { top: `${place * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` });
    Object.assign(item, { ariaPosInSet: String(place + 1), ariaSetSize: String(listed.length) });
    byId("pgn-games").insertBefore(item, rows.get(place + 1) ?? null);
    rows.set(place, item);
  }
}

/** A game that has been corrected stays among the invalid ones, so that it can be checked. @param {Round} round @param {Variant[]} variants */
function fillList(round, variants) {
  const { entries } = round;
  const isListed = (/** @type {number} */ index) =>
    !field("only-invalid").checked || standingOf(entries[index]) === "invalid" || entries[index].previous;
  list = { round, variants, listed: [...entries.keys()].filter(isListed), rows: new Map() };
  byId("pgn-games").replaceChildren();
  byId("pgn-games").style.height = `${list.listed.length * ROW_PIXELS}px`;
  drawRows();
}

/** @param {Round} round @param {Variant[]} variants */
export function listGames(round, variants) {
  if (round.entries === list.round?.entries && variants === list.variants) return;
  if (round.source.id !== list.round?.source.id) {
    field("only-invalid").checked = false;
    byId("game-window").scrollTop = 0;
  }
  fillList(round, variants);
}

/** @param {number | null} index */
export function markGame(index) {
  marked = index;
  for (const item of byId("pgn-games").querySelectorAll("button"))
    item.ariaCurrent = String(Number(item.dataset.game) === index);
}

export function listenToGameList() {
  byId("game-window").addEventListener("scroll", drawRows);
  new ResizeObserver(drawRows).observe(byId("game-window"));
  byId("only-invalid").addEventListener("change", () => {
    byId("game-window").scrollTop = 0;
    if (list.round) fillList(list.round, list.variants);
  });
}
