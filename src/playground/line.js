// "Can this side still win?" The service's line is shown on the board, and never enters the record.

/** @import {Color, Line, Seated} from "./types.js" */
import { LONG_PATIENCE_MS, post } from "./api.js";
import { act, atRest } from "./store.js";
import { sceneAfter, shownState, spell } from "./table.js";

const MOVE_MS = 900;

/** @param {Seated} state @param {Color} color @returns {Promise<Seated>} */
export async function askWinnable(state, color) {
  const { link } = state.table;
  const request = shownState(state.table);
  const answer = await post(
    `${link.record.variant}/winnable`,
    link.lang,
    { ...request, color },
    { patience: LONG_PATIENCE_MS },
  );
  /** @type {{line: string[] | null, message: string}} */
  const { line: moves, message } = answer[color];
  if (!moves?.length) return { ...atRest(state), notice: { tone: "good", text: message } };
  const [plies, scene] = await Promise.all([
    spell({ ...link.record, position: answer.position, moves }, link.lang),
    sceneAfter(link, request.moves),
  ]);
  return { ...atRest(state), line: { message, plies, shown: 0, scene, playing: true } };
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
  const moves = [...shownState(state.table).moves, ...line.plies.slice(0, shown).map(({ move }) => move)];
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
