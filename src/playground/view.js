// Brings the page, and its address, into line with a new state.

/** @import {Seated, State} from "./types.js" */
import { post } from "./api.js";
import { drawBoard } from "./board.js";
import { followGame } from "./computer.js";
import { drawDesk } from "./desk.js";
import { byId, whenChanged } from "./dom.js";
import { drawFiles } from "./files.js";
import { canEnd, currentLink } from "./games.js";
import { playOn } from "./line.js";
import { keep } from "./link.js";
import { drawLive } from "./live-panel.js";
import { drawMending } from "./mending-panel.js";
import { animate } from "./motion.js";
import { drawPalette } from "./palette.js";
import { takeDragged } from "./pointer.js";
import { drawPrompts } from "./prompts.js";
import { drawRulebook } from "./rulebook.js";
import { drawScoresheet } from "./scoresheet.js";
import { drawSetup } from "./setup.js";
import { attach } from "./store.js";
import { shownPly, shownState } from "./table.js";
import { drawTabs } from "./tabs.js";
import { drawTags } from "./tags-panel.js";
import { setLanguage } from "./words.js";
import { drawWorstMoves } from "./worst-moves.js";

const drawLanguage = whenChanged(setLanguage);

/**
 * How far the game on the board has come, in moves and then in steps.
 * @param {State} state
 * @returns {[number, number]}
 */
function progress({ table, line }) {
  if (!table) return [NaN, NaN];
  return line ? [line.before.length + line.shown, 0] : [shownPly(table), table.link.partial.length];
}

/**
 * The effects that lead from the last board to this one, if it is one step or move on.
 * @param {Seated} state
 * @param {State} previous
 */
function newEffects(state, previous) {
  const [[ply, steps], [lastPly, lastSteps]] = [progress(state), progress(previous)];
  const goesOn = ply === lastPly + 1 || (ply === lastPly && steps > lastSteps);
  const { effects } = state.line?.scene ?? state.table.scene;
  return goesOn && state.table.game === previous.table?.game ? effects.slice(lastSteps) : [];
}

/** No move waits for the report on a selected piece, and without it the desk just says less. @param {Seated} state */
function askAboutPiece({ table, hand }) {
  const { record, partial } = table.link;
  if (!hand.from || table.review || hand.unconfirmed || hand.choices || partial.length > 0) return;
  const asked = post(
    `${record.variant}/square`,
    table.link,
    { ...shownState(table), square: hand.from },
    { quiet: true },
  );
  asked.catch(() => null).then((report) => report && attach(hand, report));
}

/** @param {Seated} state @param {State} previous */
function drawTable(state, previous) {
  const { table, hand, line } = state;
  if (table.link !== previous.table?.link) keep(table.link);
  drawBoard(state);
  drawScoresheet(state);
  drawMending(state);
  drawTags(state);
  drawLive(state);
  drawWorstMoves(table);
  drawPalette(state);
  drawRulebook(table.game, table.link.lang);
  drawSetup(table);
  byId("endings").toggleAttribute("disabled", !canEnd(state) || Boolean(line));
  const effects = newEffects(state, previous);
  if (effects.length > 0) animate(table.game, effects, takeDragged());
  if (hand !== previous.hand) askAboutPiece(state);
  if (line?.playing && line !== previous.line) playOn(line);
}

/** @param {State} state @param {State} previous */
export function draw(state, previous) {
  const { table, variants, notice } = state;
  drawLanguage(currentLink(state).lang);
  byId("page").classList.toggle("vacant", !table);
  byId("page").classList.toggle("covered", notice?.unreadable !== undefined);
  drawTabs(variants, table);
  if (table) drawTable({ ...state, table }, previous);
  drawFiles(state);
  drawPrompts(state, previous);
  drawDesk(state, previous);
  followGame(state);
}
