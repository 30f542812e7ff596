// "Can this side still win?" and "Can it force a win?" The service's line is shown on the board, and never enters the record.

/** @import {Color, Line, Seated} from "./types.js" */
import { LONG_PATIENCE_MS, post } from "./api.js";
import { act, atRest } from "./store.js";
import { sceneAfter, shownOutcome, shownState } from "./table.js";
import { word } from "./words.js";

const MOVE_MS = 900;
const FORCED_WIN_NODES = 10_000_000;

/** @param {Seated} state @param {string} route @param {object} fields */
function search({ table }, route, fields) {
  const { link } = table;
  return post(
    `${link.record.variant}/${route}`,
    link,
    { ...shownState(table), ...fields },
    { patience: LONG_PATIENCE_MS },
  );
}

/**
 * @param {Seated} state
 * @param {{line: string[] | null, notation: string[] | null, message: string}} found
 * @returns {Promise<Seated>}
 */
async function show(state, { line, notation, message }) {
  const { table } = state;
  const remark = [
    table.link.partial.length > 0 && word("beforeTheTurn"),
    shownOutcome(table) && !table.scene.outcome && word("boardAlone"),
  ]
    .filter(Boolean)
    .join(" ");
  if (!line?.length || !notation)
    return { ...atRest(state), notice: { tone: "good", text: `${remark} ${message}`.trim() } };
  const [before, plies] = [shownState(table).moves, line.map((move, ply) => ({ move, notation: notation[ply] }))];
  const scene = await sceneAfter(table.link, before);
  return { ...atRest(state), line: { message, remark, before, plies, shown: 0, scene, playing: true } };
}

/** @param {Seated} state @param {Color} color */
export async function askWinnable(state, color) {
  return show(state, (await search(state, "winnable", { color }))[color]);
}

/** @param {Seated} state @param {Color} color @param {string} within */
export async function askForcedWin(state, color, within) {
  return show(
    state,
    await search(state, "forced-win", { color, within, max_nodes: FORCED_WIN_NODES }).catch(
      // The service may allow fewer nodes than that.
      (error) =>
        error.problem?.code === "too-large" ? search(state, "forced-win", { color, within }) : Promise.reject(error),
    ),
  );
}

/**
 * @param {Seated} state
 * @param {Line} line
 * @param {number} wanted
 * @param {boolean} [playing]
 * @returns {Promise<Seated>}
 */
export async function showLinePly(state, line, wanted, playing = false) {
  const shown = Math.max(0, Math.min(wanted, line.plies.length));
  const moves = [...line.before, ...line.plies.slice(0, shown).map(({ move }) => move)];
  const scene = await sceneAfter(state.table.link, moves);
  return { ...atRest(state), line: { ...line, shown, scene, playing: playing && shown < line.plies.length } };
}

/** Shows the line's next move in a moment, unless the player has taken over by then. @param {Line} line */
export function playOn(line) {
  setTimeout(
    () => act((state) => (state.line === line ? showLinePly(state, line, line.shown + 1, true) : state)),
    MOVE_MS,
  );
}
