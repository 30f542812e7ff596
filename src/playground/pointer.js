// Clicks, taps, drags and keys on the board.

import { cells } from "./board.js";
import { byId, dataAt, onSingleClick } from "./dom.js";
import { carry as carryInEditor, touch } from "./editor.js";
import { drop, pick, select } from "./play.js";
import { act, current } from "./store.js";

const DRAG_PIXELS = 10;

/** @type {string | null} */
let dragged = null;

/** The square that the last drag began on. It is given once. */
export function takeDragged() {
  const square = dragged;
  dragged = null;
  return square;
}

/** @param {HTMLElement} square */
function moveCursor(square) {
  for (const other of cells()) other.tabIndex = other === square ? 0 : -1;
}

/** @param {PointerEvent} down @param {string} from @param {HTMLElement} piece */
function followDrag(down, from, piece) {
  const listening = new AbortController();
  const { signal } = listening;
  const release = () => {
    listening.abort();
    piece.classList.remove("lifted");
    piece.style.translate = "";
  };
  const carry = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!piece.classList.contains("lifted")) {
      if (Math.hypot(x, y) < DRAG_PIXELS) return;
      piece.classList.add("lifted");
      act((state) => (state.hand.from === from || state.table.review ? state : select(state, from)));
    }
    piece.style.translate = `${x}px ${y}px`;
  };
  const putDown = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const [wasLifted, to] = [
      piece.classList.contains("lifted"),
      dataAt(document.elementFromPoint(clientX, clientY), "square"),
    ];
    release();
    if (!wasLifted) return;
    dragged = from;
    if (to && to !== from) act((state) => (state.table.review ? carryInEditor : drop)(state, from, to));
  };
  addEventListener("pointermove", carry, { signal });
  addEventListener("pointerup", putDown, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** @param {KeyboardEvent} event */
function followArrow(event) {
  const [squares, files] = [cells(), Number(byId("board").style.getPropertyValue("--files"))];
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -files, ArrowDown: files }[event.key];
  if (!stride || event.altKey || event.metaKey) return;
  event.preventDefault();
  const index = squares.findIndex((square) => square === event.target);
  const staysInRow = Math.floor((index + stride) / files) === Math.floor(index / files);
  if (Math.abs(stride) === files || staysInRow) squares[index + stride]?.focus();
}

export function listenToBoard() {
  const board = byId("board");
  onSingleClick(board, ({ target }) => {
    const [square, from] = [dataAt(target, "square"), dragged];
    // A piece that was carried back to its square stays selected.
    if (square && square !== from) act((state) => (state.table.review ? touch : pick)(state, square));
    if (square) dragged = null;
  });
  // A finger taps and scrolls, but never drags: a swipe that starts on a piece must not play it.
  board.addEventListener("pointerdown", (event) => {
    dragged = null;
    const from = dataAt(event.target, "square");
    const piece = /** @type {HTMLElement} */ (event.target).querySelector(":scope > .piece");
    const isMouse = event.pointerType === "mouse" && event.button === 0;
    if (isMouse && from && piece instanceof HTMLElement && !current().line) followDrag(event, from, piece);
  });
  // Only the keyboard puts the focus on a square, so that after a click the arrows step through the game.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  board.addEventListener("focusin", ({ target }) => target instanceof HTMLElement && moveCursor(target));
  board.addEventListener("keydown", followArrow);
}
