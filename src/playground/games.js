// Actions on the game as a whole: opening, starting, stepping through and ending it.

/** @import {GameRecord, Link, Options, Round, Seated, State, Voice} from "./types.js" */
import { Outage } from "./api.js";
import { loadVariants, opponent } from "./catalog.js";
import { followed, fragment, readLink, signature } from "./link.js";
import { toRecord } from "./records.js";
import { readRound } from "./round.js";
import { fetchSource, recall } from "./shelf.js";
import { atRest } from "./store.js";
import { ended, lookAt, openTable, shownPly } from "./table.js";

/** The link's round, or else the last one. @param {State} state @param {Link} link @returns {Promise<Round | null>} */
async function roundFor({ round }, { record, lang }) {
  const id = record.filed?.file ?? round?.source.id ?? recall("file");
  const source = (id && id !== round?.source.id && (await fetchSource(id))) || round?.source;
  if (!source || (source === round?.source && lang === round.lang)) return round;
  // A file that this service will not read must not keep the page from opening.
  return readRound(source, lang).catch((error) => (error instanceof Outage ? Promise.reject(error) : round));
}

/** A file's game is opened as the file now has it, if this browser has the file. @param {State} state @param {Link} link @returns {Promise<Seated>} */
export async function open(state, link) {
  const [variants, round] = await Promise.all([loadVariants(link.lang), roundFor(state, link)]);
  const { filed, ...unfiled } = link.record;
  const record = round && filed?.file === round.source.id && toRecord(round, filed.game, variants);
  const table = await openTable(
    record
      ? { ...link, record, letters: round.source.letters }
      : { ...link, record: { ...unfiled, variant: unfiled.variant || variants[0].id } },
  );
  return { ...atRest(state), variants, table, round };
}

/** @param {number} count */
function drawArray(count) {
  return String(Math.floor(Math.random() * count));
}

/** @param {State} state @returns {Promise<State>} */
export async function followAddress(state) {
  const [link, address] = [readLink(), location.hash];
  let next = await open(state, link);
  const { game, link: opened } = next.table;
  const { record } = opened;
  if (game.arrays && !record.position && !record.filed && !record.ending && record.moves.length === 0) {
    next = await open(next, { ...opened, record: { ...record, position: drawArray(game.arrays) } });
    // A reload finds the same array, unless the player has left meanwhile.
    if (location.hash === address) history.replaceState(null, "", fragment(next.table.link));
  }
  followed.add(next.table.link);
  const ignored = Object.keys(link.record.options).filter((name) => !Object.hasOwn(next.table.game.defaults, name));
  return ignored.length > 0
    ? { ...next, notice: { tone: "bad", title: "ignoredInLink", text: ignored.join(", ") } }
    : next;
}

/** The settings of the page, which outlast a game. @param {State} state */
export function currentLink({ table }) {
  return table?.link ?? readLink();
}

/** @param {State} state @param {GameRecord} record @param {string} [letters] */
export function openRecord(state, record, letters = currentLink(state).letters) {
  return open(state, { ...currentLink(state), record, letters, ply: null, partial: [], unfinished: {}, draft: null });
}

/** Goes back to a link, and keeps the page's settings as they are now. @param {State} state @param {Link} link */
export function reopen(state, link) {
  const { lang, orientation, threats } = currentLink(state);
  return open(state, { ...link, lang, orientation, threats });
}

/**
 * Notes that `next` has replaced the game on the board, so that Undo brings that back.
 * @param {Seated} state
 * @param {Seated} next
 * @returns {Seated}
 */
export function amending(state, next) {
  const snapshot = { signature: signature(next.table.link.record), link: state.table.link };
  return { ...next, amended: [...state.amended, snapshot] };
}

/**
 * A game with many starting arrays gets one at random, unless a position is given.
 * @param {State} state
 * @param {string} variant
 * @param {Options} [options]
 * @param {string} [position]
 * @param {GameRecord["computer"]} [computer]
 */
export async function newGame(state, variant, options = {}, position, computer) {
  const arrays = state.variants.find(({ id }) => id === variant)?.arrays;
  const record = {
    variant,
    position: position ?? (arrays ? drawArray(arrays) : undefined),
    options,
    moves: [],
    computer,
  };
  const next = await openRecord(state, record, "");
  return computer ? look(next, { orientation: opponent(computer.side) }) : next;
}

/** @param {Seated} state @param {Partial<Voice>} voice */
export function speak(state, voice) {
  return open(state, { ...state.table.link, ...voice });
}

/**
 * Changes how the board is shown, which needs no answer.
 * @param {Seated} state
 * @param {Partial<Pick<Link, "orientation" | "threats">>} view
 * @returns {Seated}
 */
export function look(state, view) {
  const { table, hand } = state;
  const link = { ...table.link, ...view };
  return { ...state, table: { ...table, link }, hand: hand.unconfirmed ? { from: hand.from, verb: hand.verb } : hand };
}

/** @param {Seated} state @param {number} wanted @returns {Promise<Seated>} */
export async function showPly(state, wanted) {
  const ply = Math.max(0, Math.min(wanted, state.table.plies.length));
  return { ...atRest(state), table: ply === shownPly(state.table) ? state.table : await lookAt(state.table, ply) };
}

/** @param {Seated} state */
export function canEnd({ table: { link, verdict } }) {
  return link.ply === null && !verdict.outcome && !verdict.violation;
}

/**
 * An ending that the service does not uphold leaves the record as it was.
 * @param {Seated} state
 * @param {string} ending
 * @returns {Promise<Seated>}
 */
export async function endGame(state, ending) {
  if (!canEnd(state)) return state;
  const table = await ended(state.table, ending);
  if (table.verdict.outcome) return amending(state, { ...atRest(state), table });
  const text = table.verdict.warnings.map(({ message }) => message).join(" ");
  return { ...atRest(state), notice: { tone: "bad", title: "claimRefused", text } };
}
