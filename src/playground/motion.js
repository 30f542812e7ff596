// Animates `effects` over a board that already shows their result, so nothing waits for it.

/** @import {Effect, Game} from "./types.js" */
import { cell } from "./board.js";
import { colorOfLetter, picture, pieceByLetter } from "./catalog.js";
import { element } from "./dom.js";

const SLIDE = { duration: 200, easing: "ease-out" };
const FADE = { duration: 700, easing: "ease-out" };

/** @param {string} square */
function pieceAt(square) {
  return cell(square)?.querySelector(".piece");
}

/** @param {string} from @param {string} to */
function slide(from, to) {
  const [start, end] = [cell(from), cell(to)];
  if (!start || !end) return;
  const offset = `${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`;
  pieceAt(to)?.animate({ translate: [offset, "0 0"], zIndex: [3, 3] }, SLIDE);
}

/**
 * Shows something on a square for a moment.
 * @param {string} square
 * @param {HTMLElement} ghost
 */
function flash(square, ghost) {
  cell(square)?.append(ghost);
  ghost.animate({ opacity: [1, 0], scale: [1, 1.35] }, FADE).onfinish = () => ghost.remove();
}

/**
 * @param {Game} game
 * @param {Effect[]} effects
 * @param {string | null} dragged the square of a piece that the player has carried already
 */
export function animate(game, effects, dragged) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { removed, moved, added, marked } of effects) {
    for (const { square, piece } of removed) {
      const likeness = picture(game, colorOfLetter(piece), pieceByLetter(game, piece)?.id ?? piece);
      flash(square, element("span", { class: "ghost" }, likeness));
    }
    for (const { from, to } of moved) if (from !== dragged) slide(from, to);
    for (const { square } of added) (pieceAt(square) ?? cell(square))?.animate({ opacity: [0, 1] }, FADE);
    for (const { square, mark } of marked) flash(square, element("span", { class: "ghost pulse", "data-mark": mark }));
  }
}
