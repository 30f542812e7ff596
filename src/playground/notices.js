// What the page says of a ruling. The sentences are the service's.

/** @import {Notice, Table, Violation} from "./types.js" */

/** Violations that every piece shares, and that only the piece's own entry explains. */
const ABOUT_THE_PIECE = ["movement", "path-blocked", "cannot-capture", "capture-only"];

/** @param {number} ply twice the move's number, and one more for Black @param {string} move */
export function numbered(ply, move) {
  return `${Math.floor(ply / 2)}${ply % 2 === 0 ? "." : "..."} ${move}`;
}

/** @param {Table} table @param {Violation} violation @param {string | null} [from] @returns {Notice} */
export function illegal({ scene }, { rule, squares, message }, from) {
  const suspects = (from ? [from] : squares).flatMap((square) => scene.pieces.find((piece) => piece.square === square) ?? []);
  const mover = suspects.find(({ color }) => color === scene.turn);
  const rules = mover && ABOUT_THE_PIECE.includes(rule) ? [mover.piece, rule] : [rule];
  return { tone: "bad", title: "illegal", text: message, squares, rules };
}

/** The record's bad move, while the board stands just before it. @param {Table} table @returns {Notice | null} */
export function badMove(table) {
  const { link, verdict, plies, firstPly } = table;
  if (!verdict.violation || link.ply !== null || link.partial.length > 0) return null;
  return { ...illegal(table, verdict.violation), subject: numbered(firstPly + plies.length, link.record.moves[plies.length]) };
}
