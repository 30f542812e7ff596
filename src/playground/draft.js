// The editor's position, as text that need not be valid. It knows the syntax of position text, and no rule.

/** @import {Game, Review, Scene, Table} from "./types.js" */
import { Outage, Refusal, post } from "./api.js";
import { colorOfLetter, pieceByLetter } from "./catalog.js";

export const VACANT = ".";
export const MISSING = "*";
/** The one mark that belongs to a square, and stays when its piece goes. */
export const SQUARE_MARK = "contaminated";
const MOST_SQUARES_A_SIDE = 16;

/**
 * @typedef {object} Draft
 * @property {string[][]} rows from the first rank up: a letter, MISSING or VACANT for each square
 * @property {string[]} fields the side to move, and the other fields that are no tags
 * @property {Record<string, string[]>} tags
 */

/** @param {number} file @param {number} rank both from zero */
export function squareName(file, rank) {
  return `${String.fromCharCode(97 + file)}${rank + 1}`;
}

/** @param {string} text @returns {Draft | null} null unless its placement is a board that can be drawn */
export function readDraft(text) {
  const [placement, ...words] = text.trim().split(/\s+/);
  if (!/^[a-z*\d/]+$/i.test(placement) || /\d{3}/.test(placement)) return null;
  const rows = placement.split("/").map((row) => [...row.replace(/\d+/g, (run) => VACANT.repeat(Number(run)))]);
  const [files, ranks] = [rows[0].length, rows.length];
  if (rows.some((row) => row.length !== files) || files === 0 || Math.max(files, ranks) > MOST_SQUARES_A_SIDE)
    return null;
  const tags = words.filter((word) => word.includes(":")).map((word) => word.split(":"));
  return {
    rows: rows.reverse(),
    fields: words.filter((word) => !word.includes(":")),
    tags: Object.fromEntries(tags.map(([name, values]) => [name, values.split(",")])),
  };
}

/** @param {Draft} draft */
export function writeDraft({ rows, fields: [turn = "w", ...fields], tags }) {
  const placement = rows.toReversed().map((row) => row.join("").replace(/\.+/g, (run) => String(run.length)));
  const written = Object.entries(tags).filter(([, values]) => values.length > 0);
  return [placement.join("/"), turn, ...fields, ...written.map(([name, values]) => `${name}:${values}`)].join(" ");
}

/** Every square with what is on it. @param {Draft} draft @returns {[string, string][]} */
export function squaresOf({ rows }) {
  return rows.flatMap((row, rank) =>
    row.map((sign, file) => /** @type {[string, string]} */ ([squareName(file, rank), sign])),
  );
}

/** @param {Game} game @param {Draft} draft @returns {Scene} */
function sceneOf(game, draft) {
  const marks = game.marks.filter(({ id }) => id !== SQUARE_MARK).map(({ id }) => id);
  const pieces = squaresOf(draft).flatMap(([square, letter]) => {
    const kind = pieceByLetter(game, letter);
    const own = marks.filter((mark) => draft.tags[mark]?.includes(square));
    return kind ? [{ square, color: colorOfLetter(letter), piece: kind.id, name: kind.name, marks: own }] : [];
  });
  const turn = draft.fields[0] === "b" ? "black" : "white";
  const nothing = {
    check_message: null,
    outcome: null,
    claimable: [],
    warnings: [],
    facts: [],
    legal_moves: [],
    effects: [],
  };
  return { ...nothing, position: writeDraft(draft), turn, pieces, attacks: { white: [], black: [] } };
}

/**
 * It never fails, so that nothing that was placed is lost. Text that is no board yet leaves the last board drawn.
 * @param {Table} table
 * @param {string} text
 * @returns {Promise<Omit<Review, "earlier">>}
 */
export async function review({ game, link, scene: played, review: last }, text) {
  const draft = readDraft(text);
  const scene = draft ? sceneOf(game, draft) : (last?.scene ?? played);
  try {
    await post(`${game.id}/position`, link, { position: text, options: { ...link.record.options, time_control: "-" } });
    return { scene, faults: [] };
  } catch (error) {
    if (error instanceof Outage) return { scene, faults: null };
    if (!(error instanceof Refusal)) throw error;
    const { faults, detail, fault_squares: squares } = error.problem;
    return {
      scene,
      faults: (faults ?? [detail]).map((message, index) => ({ message, squares: squares?.[index] ?? [] })),
    };
  }
}
