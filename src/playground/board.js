// The service's picture of the board, made to answer pointers and keys.

import { byId } from "./dom.js";
import { word } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
const CELL = 48;
/** How far a pointer goes, in the picture's units, before a press is a drag. */
const DRAG_DISTANCE = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, [string, Record<string, string | number>]>} */
const LIGHTS = {
  selected: ["rect", { width: CELL, height: CELL, fill: "#2f7de1", opacity: 0.5 }],
  fault: ["rect", { width: CELL, height: CELL, fill: "#e5483c", opacity: 0.6 }],
  step: ["circle", { cx: 24, cy: 24, r: 7, fill: "#1c5fb8", opacity: 0.7 }],
  ring: ["circle", { cx: 24, cy: 24, r: 21, fill: "none", stroke: "#1c5fb8", "stroke-width": 4, opacity: 0.85 }],
  victim: ["path", { d: "M9 9l30 30M39 9 9 39", stroke: "#e5483c", "stroke-width": 5 }],
  cursor: ["rect", { x: 2, y: 2, width: 44, height: 44, rx: 4, fill: "none", stroke: "#0b57d0", "stroke-width": 4 }],
};

/** The square that the keyboard is on. */
let cursor = "";

/** @returns {SVGSVGElement | null} */
function picture() {
  return byId("board").querySelector("svg");
}

/** @returns {SVGRectElement[]} */
function cells() {
  return [.../** @type {NodeListOf<SVGRectElement>} */ (byId("board").querySelectorAll("rect[data-square]"))];
}

/** @param {string} square @returns {SVGRectElement | undefined} */
function cell(square) {
  return cells().find((rect) => rect.dataset.square === square);
}

/** @param {number} x @param {number} y @returns {string | undefined} */
function squareAt(x, y) {
  const within = (/** @type {number} */ value, /** @type {number} */ start) => value >= start && value < start + CELL;
  return cells().find((rect) => within(x, rect.x.baseVal.value) && within(y, rect.y.baseVal.value))?.dataset.square;
}

/** @param {string} square @returns {SVGGElement | null} */
export function pieceOn(square) {
  return byId("board").querySelector(`.piece[data-on="${CSS.escape(square)}"]`);
}

/** @param {string} square @returns {string} */
export function describe(square) {
  const name = pieceOn(square)?.querySelector("title")?.textContent;
  return name ? `${square} ${name}` : square;
}

/** @param {string} light @param {string} square */
function addLight(light, square) {
  const [rect, [tag, attributes]] = [cell(square), LIGHTS[light]];
  if (!rect) return;
  const [group, shape] = [document.createElementNS(SVG, "g"), document.createElementNS(SVG, tag)];
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  group.setAttribute("class", `light ${light}`);
  group.setAttribute("data-on", square);
  group.setAttribute("transform", `translate(${rect.x.baseVal.value} ${rect.y.baseVal.value})`);
  group.append(shape);
  const underPieces = light === "selected" || light === "fault";
  picture()?.insertBefore(group, underPieces ? byId("board").querySelector(".piece") : null);
}

/** @param {string} square @param {boolean} focus */
function moveCursor(square, focus) {
  cursor = cell(square) ? square : (cells()[0]?.dataset.square ?? "");
  for (const rect of cells()) rect.setAttribute("tabindex", rect.dataset.square === cursor ? "0" : "-1");
  byId("board").querySelector(".cursor")?.remove();
  addLight("cursor", cursor);
  if (focus) cell(cursor)?.focus({ preventScroll: true });
}

/** @param {string} text the SVG from the service */
export function draw(text) {
  const hadFocus = byId("board").contains(document.activeElement);
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  svg.setAttribute("role", "group");
  svg.setAttribute("aria-label", word("board"));
  svg.querySelector(":scope > title")?.remove();
  byId("board").replaceChildren(svg);
  for (const rect of cells()) rect.setAttribute("role", "button");
  moveCursor(cursor, hadFocus);
}

/** @param {{selected: string[], targets: string[], faults: string[], victims: string[]}} lit */
export function light({ selected, targets, faults, victims }) {
  for (const old of byId("board").querySelectorAll(".light:not(.cursor)")) old.remove();
  for (const square of selected) addLight("selected", square);
  for (const square of faults) addLight("fault", square);
  for (const square of new Set(targets)) addLight(pieceOn(square) ? "ring" : "step", square);
  for (const square of victims) addLight("victim", square);
  for (const rect of cells()) {
    const square = rect.dataset.square ?? "";
    rect.setAttribute("aria-label", describe(square) + (targets.includes(square) ? `, ${word("target")}` : ""));
    rect.setAttribute("aria-pressed", String(selected.includes(square)));
  }
}

/** @param {PointerEvent} event @returns {DOMPoint} */
function point(event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(picture()?.getScreenCTM()?.inverse());
}

/**
 * @typedef {object} Listener
 * @property {(square: string) => void} pick a square was clicked, or chosen by key
 * @property {(square: string) => void} lift a drag began
 * @property {(square: string) => void} drop it ended on another square
 * @property {() => void} cancel
 */

/** @param {Listener} listener */
function listenToPointer(listener) {
  const board = byId("board");
  /** @type {{square: string, start: DOMPoint, piece: SVGGElement | null, home: string, dragging: boolean} | null} */
  let press = null;
  const release = () => {
    press?.piece?.setAttribute("transform", press.home);
    press = null;
  };
  // A finger on a piece drags it; anywhere else it scrolls the page.
  board.addEventListener("touchstart", (event) => press?.piece && event.preventDefault(), { passive: false });
  board.addEventListener("pointerdown", (event) => {
    const start = point(event);
    const square = squareAt(start.x, start.y);
    if (!square || event.button !== 0) return;
    const piece = pieceOn(square);
    press = { square, start, piece, home: piece?.getAttribute("transform") ?? "", dragging: false };
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (!press?.piece) return;
    const { x, y } = point(event);
    if (!press.dragging && Math.hypot(x - press.start.x, y - press.start.y) > DRAG_DISTANCE) {
      press.dragging = true;
      picture()?.append(press.piece);
      listener.lift(press.square);
    }
    if (press.dragging) press.piece.setAttribute("transform", `translate(${x - CELL / 2} ${y - CELL / 2})`);
  });
  board.addEventListener("pointerup", (event) => {
    const { x, y } = point(event);
    const [ended, square] = [press, squareAt(x, y)];
    release();
    if (!ended || !square) return;
    moveCursor(square, false);
    if (ended.dragging && square !== ended.square) listener.drop(square);
    if (!ended.dragging && square === ended.square) listener.pick(square);
  });
  board.addEventListener("pointercancel", release);
}

/** @param {Listener} listener */
export function listen(listener) {
  listenToPointer(listener);
  byId("board").addEventListener("keydown", (event) => {
    const [rect, arrow] = [event.target, ARROWS[event.key]];
    if (!(rect instanceof SVGRectElement)) return;
    if (arrow) {
      const next = squareAt(rect.x.baseVal.value + arrow[0] * CELL, rect.y.baseVal.value + arrow[1] * CELL);
      moveCursor(next ?? cursor, true);
    } else if (event.key === "Enter" || event.key === " ") {
      listener.pick(rect.dataset.square ?? "");
    } else if (event.key === "Escape") {
      listener.cancel();
    } else {
      return;
    }
    event.preventDefault();
  });
}
