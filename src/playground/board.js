// Draws the board: a button for each square, which stays in place while pieces and lights change.

/** @import {Color, Effect, Game, Piece, Scene, Seated, Step} from "./types.js" */
import { opponent, picture } from "./catalog.js";
import { byId, element, fill, whenChanged } from "./dom.js";
import { MISSING, SQUARE_MARK, readDraft, squareName, squaresOf } from "./draft.js";
import { badMove } from "./notices.js";
import { arrows, squaresOfSteps, targets } from "./steps.js";
import { legalSteps } from "./table.js";
import { word } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} square @returns {HTMLElement | null} */
export function cell(square) {
  return byId("board").querySelector(`[data-square="${square}"]`);
}

/** @returns {HTMLElement[]} in reading order */
export function cells() {
  return [...byId("board").querySelectorAll("button")];
}

/** On a small screen the panels are below the board and the desk, and may have scrolled them away. */
export function revealBoard() {
  for (const id of ["desk", "board"]) byId(id).scrollIntoView({ block: "nearest" });
}

/** What position text says of the squares themselves. @param {Scene} scene */
function readGround({ position, preview }) {
  const ground = /** @type {import("./draft.js").Draft} */ (readDraft(preview ?? position));
  return {
    files: ground.rows[0].length,
    ranks: ground.rows.length,
    missing: squaresOf(ground).flatMap(([square, sign]) => (sign === MISSING ? square : [])),
    contaminated: readDraft(position)?.tags[SQUARE_MARK] ?? [],
  };
}

/** @param {Game} game @param {number} files @param {number} ranks @param {Color} bottom */
function layOutSquares(game, files, ranks, bottom) {
  const squares = Array.from({ length: files * ranks }, (_, index) => {
    const [column, row] = [index % files, Math.floor(index / files)];
    const [file, rank] = bottom === "white" ? [column, ranks - 1 - row] : [files - 1 - column, row];
    const name = squareName(file, rank);
    return element("button", {
      type: "button",
      tabindex: column === 0 && row === ranks - 1 ? "0" : "-1",
      "data-square": name,
      "data-shade": ((file + rank) % 2 === 0) === game.board.a1_is_light ? "light" : "dark",
      "data-rank": column === 0 && name.slice(1),
      "data-file": row === ranks - 1 && name[0],
    });
  });
  const board = fill(byId("board"), squares);
  board.style.setProperty("--files", String(files));
  board.style.setProperty("--ranks", String(ranks));
  board.classList.toggle("territories", game.board.territories);
  return squares;
}

const drawSquares = whenChanged(layOutSquares);

/** @param {string} mark */
export function badge(mark) {
  return element("span", { class: "badge", "data-mark": mark });
}

/** @param {HTMLElement[]} squares @param {Game} game @param {Piece[]} pieces */
function placePieces(squares, game, pieces) {
  const standing = new Map(pieces.map((piece) => [piece.square, piece]));
  for (const square of squares) {
    const piece = standing.get(square.dataset.square ?? "");
    fill(square, [
      piece && element("span", { class: "piece" }, picture(game, piece.color, piece.piece), ...piece.marks.map(badge)),
    ]);
  }
}

const drawPieces = whenChanged(placePieces);

/** @param {Effect} effect */
function touched({ removed, moved, added }) {
  return [...moved.flatMap(({ from, to }) => [from, to]), ...[...removed, ...added].map(({ square }) => square)];
}

/**
 * @param {Game} game
 * @param {Scene} scene
 * @param {boolean} threats
 * @returns {Record<string, string[]>} squares by class
 */
function sceneLights(game, scene, threats) {
  const royals = game.pieces.filter(({ royal }) => royal).map(({ id }) => id);
  const checked = scene.pieces.filter(
    ({ color, piece }) => scene.check_message && color === scene.turn && royals.includes(piece),
  );
  const theirs = scene.pieces.filter(({ color }) => color !== scene.turn).map(({ square }) => square);
  return {
    played: scene.effects.flatMap(touched),
    check: checked.map(({ square }) => square),
    threat: threats ? scene.attacks[opponent(scene.turn)].filter((square) => !theirs.includes(square)) : [],
  };
}

/** @param {Seated} state @returns {Record<string, string[]>} squares by class */
function handLights({ table, hand, report, notice }) {
  const selected = hand.from ? [hand.from] : [];
  if (table.review) return { selected, fault: table.review.faults?.flatMap(({ squares }) => squares) ?? [] };
  const effect = hand.unconfirmed?.table.scene.effects.at(-1);
  if (effect) {
    return {
      selected,
      aimed: hand.unconfirmed?.step.to ? [hand.unconfirmed.step.to] : [],
      victim: effect.removed.map(({ square }) => square),
      stricken: effect.marked.map(({ square }) => square),
      doomed: effect.added.filter(({ piece }) => piece === MISSING).map(({ square }) => square),
    };
  }
  if (hand.choices) return { selected, aimed: hand.choices.flatMap(({ to }) => to ?? []) };
  const target = targets(legalSteps(table), hand);
  const isTheirs = table.scene.pieces.some(({ square, color }) => square === hand.from && color !== table.scene.turn);
  const reach = report && isTheirs ? targets(report.steps, { from: hand.from, verb: null }) : [];
  return { selected, target, reach, fault: (notice ?? badMove(table))?.squares ?? [] };
}

/** @param {Pick<Step, "from" | "to">[]} steps @param {HTMLElement[]} squares @param {number} files */
function drawArrows(steps, squares, files) {
  byId("board").querySelector(".arrows")?.remove();
  if (steps.length === 0) return;
  const centre = (/** @type {string | null} */ name) => {
    const index = squares.findIndex((square) => square.dataset.square === name);
    return [(index % files) + 0.5, Math.floor(index / files) + 0.5];
  };
  const layer = document.createElementNS(SVG, "svg");
  layer.setAttribute("class", "arrows");
  layer.setAttribute("viewBox", `0 0 ${files} ${squares.length / files}`);
  for (const { from, to } of steps) {
    const [[x, y], [toX, toY]] = [centre(from), centre(to)];
    const [tip, degrees] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
    const arrow = layer.appendChild(document.createElementNS(SVG, "path"));
    arrow.setAttribute("d", `M.25 -.05H${tip - 0.32}v-.12L${tip} 0l-.32 .17V.05H.25z`);
    arrow.setAttribute("transform", `translate(${x} ${y}) rotate(${degrees})`);
    arrow.setAttribute("data-arrow", `${from}${to}`);
  }
  byId("board").append(layer);
}

/** @param {Game} game @param {string} id */
export function markName(game, id) {
  return game.marks.find((mark) => mark.id === id)?.name ?? id;
}

/** @param {Game} game @param {Piece} piece */
export function pieceName(game, { color, name, marks }) {
  return [word("coloredPiece", word(color), name), ...marks.map((mark) => markName(game, mark))].join(word("comma"));
}

/** @param {Seated} state */
export function drawBoard(state) {
  const { game, link } = state.table;
  const shownInstead = state.table.review ?? state.line;
  const scene = shownInstead?.scene ?? state.table.scene;
  const { files, ranks, missing, contaminated } = readGround(scene);
  const squares = drawSquares(game, files, ranks, link.orientation);
  drawPieces(squares, game, scene.pieces);
  const { hand } = state;
  const advised = squaresOfSteps(state.notice?.advised ?? "");
  const pointed = [...arrows(legalSteps(state.table), hand), ...advised.filter(({ from, to }) => from !== to)];
  drawArrows(shownInstead || hand.unconfirmed ? [] : pointed, squares, files);
  const newMarks = hand.unconfirmed?.table.scene.effects.at(-1)?.marked ?? [];

  const lights = Object.entries({
    missing,
    contaminated,
    advised: advised.map(({ to }) => to),
    ...sceneLights(game, scene, link.threats),
    ...(!state.line && handLights(state)),
  });
  for (const square of squares) {
    const name = square.dataset.square ?? "";
    const lit = lights.filter(([, names]) => names.includes(name)).map(([light]) => light);
    const piece = scene.pieces.find((standing) => standing.square === name);
    const label = [
      piece ? `${name} ${pieceName(game, piece)}` : name,
      lit.includes("missing") && word("missing"),
      lit.includes("contaminated") && markName(game, "contaminated"),
      lit.includes("threat") && word("threat"),
      lit.includes("target") && word("target"),
    ];
    square.className = lit.join(" ");
    const newMark = newMarks.find((marked) => marked.square === name)?.mark;
    if (newMark) square.dataset.mark = newMark;
    else delete square.dataset.mark;
    square.title = label.filter(Boolean).join(word("comma"));
    square.setAttribute("aria-label", square.title);
    square.setAttribute("aria-pressed", String(lit.includes("selected")));
  }
}
