// What the page says of a ruling. The sentences are the service's.

/** @import {Notice, Standing, Table, Violation} from "./types.js" */

/** Violations that every piece shares, and that only the piece's own entry explains. */
const ABOUT_THE_PIECE = ["movement", "path-blocked", "cannot-capture", "capture-only"];

/** Twice the number of the move to be played, and one more for Black. @param {Standing} standing */
export function nextPly({ position, turn }) {
  return 2 * Number(position.split(" ")[5]) + (turn === "black" ? 1 : 0);
}

/** @param {number} ply as `nextPly` counts @param {string} move */
export function numbered(ply, move) {
  return `${Math.floor(ply / 2)}${ply % 2 === 0 ? "." : "..."} ${move}`;
}

/** @param {Table} table @param {Violation} violation @param {string | null} [from] @returns {Notice} */
export function illegal({ scene }, { rule, squares, message }, from) {
  const suspects = from && squares.includes(from) ? [from] : squares;
  const ownPieceOn = (/** @type {string} */ square) =>
    scene.pieces.find((piece) => piece.square === square && piece.color === scene.turn);
  const mover = suspects.map(ownPieceOn).find(Boolean);
  const rules = mover && ABOUT_THE_PIECE.includes(rule) ? [mover.piece, rule] : [rule];
  return { tone: "bad", title: "illegal", text: message, squares, rules };
}

/**
 * The record's bad move, while the board stands just before it.
 * @param {Table} table
 * @returns {Notice | null}
 */
export function badMove(table) {
  const { link, verdict, plies, firstPly } = table;
  if (!verdict.violation || link.ply !== null || link.partial.length > 0) return null;
  return {
    ...illegal(table, verdict.violation),
    subject: numbered(firstPly + plies.length, link.record.moves[plies.length]),
  };
}
