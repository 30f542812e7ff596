// The moves of a game that the computer thinks worst, with a better one for each. They are listed as they are found.

/** @import {Opinion, Seated, Table} from "./types.js" */
import { revealBoard } from "./board.js";
import { failureInWords, suggest } from "./computer.js";
import { button, byId, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { showPly } from "./games.js";
import { numbered } from "./notices.js";
import { showScreen } from "./screens.js";
import { act, current } from "./store.js";
import { word } from "./words.js";

const NODES_A_MOVE = 50_000;
const LEAST_LOSS = 50;
const MOST_A_SIDE = 3;

/** @typedef {{ply: number, played: Opinion & {loss: number}, best: Opinion}} Slip */
/** @type {{game: string, done: number, slips: Slip[], error?: unknown, stop: AbortController} | null} */
let review = null;

const nameOf = whenChanged(
  (/** @type {Table["link"]["record"]} */ { variant, position, options }, /** @type {Table["plies"]} */ plies) =>
    JSON.stringify([variant, position, options, plies]),
);

/** @param {Table} table */
function gameOf({ link, plies }) {
  return nameOf(link.record, plies);
}

/** @param {Slip} slip */
function lossInWords({ played, best }) {
  if ((played.win_in ?? 0) < 0) return word("allowsWin");
  return (best.win_in ?? 0) > 0 ? word("missesWin") : word("losesAbout", (played.loss / 100).toFixed(1));
}

/** @param {Slip} slip @param {Table} table */
function item(slip, table) {
  const { ply, played, best } = slip;
  const [move, better] = [numbered(table.firstPly + ply, played.notation), word("betterWas", best.notation)];
  const look = () => {
    revealBoard();
    act(async (state) => {
      if (gameOf(state.table) !== gameOf(table)) return state;
      const text = `${word("labelled", move, lossInWords(slip))} ${better}`;
      return { ...(await showPly(state, ply)), notice: { tone: "good", title: "opinion", text, advised: best.move } };
    });
  };
  return element(
    "li",
    {},
    button({}, look, element("b", {}, move), ` ${better} `, element("small", {}, lossInWords(slip))),
  );
}

const drawSlips = whenChanged((/** @type {Slip[] | undefined} */ slips, /** @type {string} */ lang) => {
  const { table } = current();
  const worstFirst = slips?.toSorted((one, other) => other.played.loss - one.played.loss) ?? [];
  const worst = [0, 1].flatMap((side) => worstFirst.filter(({ ply }) => ply % 2 === side).slice(0, MOST_A_SIDE));
  const items = worst.sort((one, other) => one.ply - other.ply).map((slip) => table && item(slip, table));
  fill(byId("worst"), items).lang = lang;
});

/** A review ends when its game leaves the board. @param {Table} table */
export function drawWorstMoves(table) {
  if (review && review.game !== gameOf(table)) {
    review.stop.abort();
    review = null;
  }
  const total = table.plies.length;
  const isUnderWay = Boolean(review && !review.error && review.done < total);
  const found = review?.slips.length ? word("worstAreOpinion") : word("noWorstMoves");
  const note = review?.error
    ? failureInWords(review.error)
    : isUnderWay
      ? word("reviewing", review?.done ?? 0, total)
      : found;
  byId("worst-note").textContent = review ? note : "";
  byId("worst-panel").ariaBusy = String(isUnderWay);
  field("find-worst").disabled = total === 0;
  byId("find-worst").hidden = Boolean(review && !review.error);
  drawSlips(review?.slips, table.link.lang);
}

/** It goes on from where a failure has stopped it. @param {Table} table */
async function reviewGame(table) {
  const own = (review = {
    game: gameOf(table),
    done: 0,
    slips: [],
    ...review,
    error: undefined,
    stop: new AbortController(),
  });
  const redraw = () => {
    const now = current().table;
    if (now) drawWorstMoves(now);
  };
  redraw();
  while (review === own && own.done < table.plies.length && !own.error) {
    const fields = { move: table.plies[own.done].move, max_nodes: NODES_A_MOVE };
    try {
      const { suggestions, judged: played } = await suggest(table.link, own.done, fields, own.stop.signal);
      if (played && played.loss >= LEAST_LOSS)
        own.slips = [...own.slips, { ply: own.done, played, best: suggestions[0] }];
      own.done += 1;
    } catch (error) {
      Object.assign(own, { error });
    }
    redraw();
  }
}

export function findWorstMoves() {
  showScreen("analyse");
  act((/** @type {Seated} */ state) => {
    if (!review || review.error) reviewGame(state.table);
    byId("worst-panel").scrollIntoView({ block: "nearest" });
    return state;
  });
}

export function listenToWorstMoves() {
  onSingleClick(byId("find-worst"), findWorstMoves);
}
