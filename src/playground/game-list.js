// The list of a file's games. A file can have thousands, so only the rows that are in view are drawn.

/** @import {Audit, PgnGame, Variant} from "./types.js" */
import { byId, element, field } from "./dom.js";
import { nextPly, numbered } from "./notices.js";
import { players } from "./scoresheet.js";
import { word } from "./words.js";

const SIGNS = { valid: "✓", unverified: "?", invalid: "✗" };
const ROW_PIXELS = 92;
/** So many more are drawn on each side, so that Tab always finds the next. */
const SPARE_ROWS = 4;

/** @param {PgnGame} game @returns {keyof typeof SIGNS} */
function standing({ replay }) {
  return !replay?.valid ? "invalid" : replay.claim === "unverified" ? "unverified" : "valid";
}

/** @param {PgnGame} game */
function reason({ replay, error, unplayed_moves: unplayed }) {
  if (!replay) return error?.detail;
  if (!replay.violation) return replay.claim_reason ?? replay.outcome?.message ?? word("unfinished");
  return word("labelled", `${word("illegal")} ${numbered(nextPly(replay), unplayed[0])}`, replay.violation.message);
}

/** @param {PgnGame} game @param {number} index @param {Variant[]} variants */
function row(game, index, variants) {
  const [kind, variant] = [standing(game), variants.find(({ id }) => id === game.variant)];
  const warnings = (game.replay?.warnings ?? []).map(({ message }) =>
    element("span", { class: "warned" }, ` ${message}`),
  );
  const verdict = element("span", { class: "verdict" }, reason(game), ...warnings);
  const content = [
    element("span", { class: "sign", role: "img", "aria-label": word(kind) }, SIGNS[kind]),
    element("strong", {}, `${players(game.tags)} ${game.claimed_result ?? ""}`),
    element(
      "small",
      {},
      variant && `${variant.name} · `,
      word("atLine", game.line),
      warnings.length > 0 && element("b", { class: "warned" }, ` · ${word("hasWarnings")}`),
    ),
    verdict,
  ];
  const attributes = { type: "button", "data-game": String(index), title: verdict.textContent ?? "" };
  return element("li", { class: kind }, element("button", attributes, ...content));
}

/** @type {{games: PgnGame[], variants: Variant[], listed: number[], rows: Map<number, HTMLElement>}} */
let list = { games: [], variants: [], listed: [], rows: new Map() };

/** Rows that stay in view stay in the page, so that one with the focus keeps it. */
function drawRows() {
  const { games, variants, listed, rows } = list;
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
    const item = row(games[listed[place]], listed[place], variants);
    Object.assign(item.style, { top: `${place * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` });
    Object.assign(item, { ariaPosInSet: String(place + 1), ariaSetSize: String(listed.length) });
    byId("pgn-games").insertBefore(item, rows.get(place + 1) ?? null);
    rows.set(place, item);
  }
}

/** @param {Audit["games"]} games @param {Variant[]} variants */
export function listGames(games, variants) {
  const isListed = (/** @type {number} */ index) =>
    !field("only-invalid").checked || standing(games[index]) === "invalid";
  list = { games, variants, listed: [...games.keys()].filter(isListed), rows: new Map() };
  byId("pgn-games").replaceChildren();
  byId("pgn-games").style.height = `${list.listed.length * ROW_PIXELS}px`;
  byId("game-window").scrollTop = 0;
  drawRows();
}

export function listenToGameList() {
  byId("game-window").addEventListener("scroll", drawRows);
  byId("only-invalid").addEventListener("change", () => listGames(list.games, list.variants));
}
