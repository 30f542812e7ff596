// Actions in the position editor.

/** @import {Draft} from "./draft.js" */
/** @import {Seated} from "./types.js" */
import { Objection } from "./api.js";
import { MISSING, SQUARE_MARK, VACANT, readDraft, review, squareName, squaresOf, writeDraft } from "./draft.js";
import { atRest } from "./store.js";

export const ERASER = "eraser";

/** @param {Seated} state @param {string} text @param {string[]} [earlier] @returns {Promise<Seated>} */
export async function edit(state, text, earlier = state.table.review?.earlier ?? []) {
  const { table, hand } = state;
  const edited = {
    ...table,
    link: { ...table.link, draft: text },
    review: { ...(await review(table, text)), earlier },
  };
  return { ...atRest(state), table: edited, hand: { from: null, verb: null, tool: hand.tool } };
}

/** @param {Seated} state @returns {Seated} */
export function closeEditor(state) {
  const { table } = state;
  return { ...atRest(state), table: { ...table, link: { ...table.link, draft: null }, review: null } };
}

/** The board that is drawn. @param {Seated} state */
function drawn({ table }) {
  return /** @type {Draft} */ (readDraft((table.review?.scene ?? table.scene).position));
}

/** @param {Seated} state @param {Draft} draft */
function replaceDraft(state, draft) {
  const { link, review } = state.table;
  return edit(state, writeDraft(draft), [...(review?.earlier ?? []), link.draft ?? ""]);
}

/** @param {Seated} state @param {(draft: Draft) => Draft} change */
function amend(state, change) {
  const typed = state.table.link.draft?.trim();
  // The board is not that of the text then, and would take its place.
  if (typed && !readDraft(typed)) throw new Objection("textFirst");
  return replaceDraft(state, change(drawn(state)));
}

/** @param {Seated} state */
export function undoEdit(state) {
  const earlier = state.table.review?.earlier ?? [];
  return earlier.length > 0 ? edit(state, earlier[earlier.length - 1], earlier.slice(0, -1)) : state;
}

/** @param {Draft} draft @param {string} square */
function signOn(draft, square) {
  return squaresOf(draft).find(([name]) => name === square)?.[1] ?? VACANT;
}

/**
 * Puts a sign on a square, in the place of any piece and its marks.
 * @param {Draft} draft
 * @param {string} square
 * @param {string} sign
 * @returns {Draft}
 */
function put({ rows, fields, tags }, square, sign) {
  const keeps = (/** @type {string} */ mark) => mark === SQUARE_MARK && sign !== MISSING;
  const marks = Object.entries(tags).map(([mark, values]) => [
    mark,
    values.filter((at) => at !== square || keeps(mark)),
  ]);
  return {
    rows: rows.map((row, rank) => row.map((old, file) => (squareName(file, rank) === square ? sign : old))),
    // The third field is the square of a capture en passant, which held only for the position as it was.
    fields: fields.map((text, place) => (place === 2 ? "-" : text)),
    tags: Object.fromEntries(marks),
  };
}

/** @param {Draft} draft @param {string} square @param {string} mark @returns {Draft} */
function toggle(draft, square, mark) {
  const marked = draft.tags[mark] ?? [];
  const squares = marked.includes(square) ? marked.filter((at) => at !== square) : [...marked, square];
  return { ...draft, tags: { ...draft.tags, [mark]: squares } };
}

/** Moves a piece with its marks. @param {Seated} state @param {string} from @param {string} to */
export function carry(state, from, to) {
  return amend(state, (draft) => {
    const marks = Object.keys(draft.tags).filter((mark) => mark !== SQUARE_MARK && draft.tags[mark].includes(from));
    const moved = put(put(draft, to, signOn(draft, from)), from, VACANT);
    return marks.reduce((marked, mark) => toggle(marked, to, mark), moved);
  });
}

/** Uses the tool in the hand on a square. With none, the first square picks a piece up and the second puts it down.
 * @param {Seated} state
 * @param {string} square
 */
export function touch(state, square) {
  const { table, hand } = state;
  const { tool, from } = hand;
  const sign = signOn(drawn(state), square);
  if (!tool) {
    if (from && from !== square) return carry(state, from, square);
    return { ...state, hand: { ...hand, from: from || [VACANT, MISSING].includes(sign) ? null : square } };
  }
  if (table.game.marks.some(({ id }) => id === tool)) return amend(state, (draft) => toggle(draft, square, tool));
  return amend(state, (draft) => put(draft, square, tool === ERASER || tool === sign ? VACANT : tool));
}

/** @param {Seated} state */
export function clearBoard(state) {
  const { rows, fields } = drawn(state);
  return replaceDraft(state, { rows: rows.map((row) => row.map(() => VACANT)), fields: fields.slice(0, 1), tags: {} });
}

/** @param {Seated} state @param {string} turn `w` or `b` */
export function setTurn(state, turn) {
  return amend(state, (draft) => ({ ...draft, fields: [turn, ...draft.fields.slice(1)] }));
}

/** @param {Seated} state @param {string} tag @param {string} value */
export function setTag(state, tag, value) {
  return amend(state, (draft) => ({ ...draft, tags: { ...draft.tags, [tag]: [value] } }));
}
