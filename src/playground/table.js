// From a link to the table that shows it. Every function here asks the service and returns a new table.

/** @import {Adjudication, Color, GameRecord, Link, Ply, Replay, Scene, Table, Verdict, Voice} from "./types.js" */
import { LONG_PATIENCE_MS, Refusal, post } from "./api.js";
import { loadGame } from "./catalog.js";
import { review } from "./draft.js";
import { nextPly } from "./notices.js";

/** All that the page shows of a position comes with the ruling, so that a move is one request. */
const SCENERY = ["pieces", "facts", "attacks", "effects"];
const PLIES_SPELT_AT_ONCE = 2000;

/** @param {Table} table */
export function shownPly({ link, plies }) {
  return link.ply ?? plies.length;
}

/** The request fields that a game starts from. Only `replay` is told of the clocks. @param {GameRecord} record */
export function setting({ position, options, elapsed }) {
  return { position, options: elapsed ? { ...options, time_control: "-" } : options };
}

/** The request fields that name the position on the board, before any partial move. @param {Table} table */
export function shownState(table) {
  const { record } = table.link;
  return { ...setting(record), moves: record.moves.slice(0, shownPly(table)) };
}

/** After the record's last legal move, whichever is shown. @param {Table} table @returns {Color} */
export function sideToMove({ firstPly, plies }) {
  return (firstPly + plies.length) % 2 === 0 ? "white" : "black";
}

/** @param {Table} table */
export function isComputersTurn(table) {
  const { link, verdict } = table;
  return link.record.computer?.side === sideToMove(table) && !verdict.outcome && !verdict.violation;
}

/** Whether the position on the board is the computer's to play. @param {Table} table */
export function awaitsComputer(table) {
  return table.link.ply === null && isComputersTurn(table);
}

/** The result to show. Only the verdict knows of an ending from outside the board. @param {Table} table */
export function shownOutcome({ link, verdict, scene }) {
  return link.ply === null ? verdict.outcome : scene.outcome;
}

/** @param {Table} table */
export function legalSteps(table) {
  return shownOutcome(table) || awaitsComputer(table) ? [] : table.scene.legal_moves;
}

/** @param {Table} table @param {string[]} steps @returns {Promise<Adjudication>} */
export function judge(table, steps) {
  const { record, ply } = table.link;
  const ending = ply === null && table.verdict.outcome ? record.ending : undefined;
  const request = { ...shownState(table), ending, move: steps.join("/"), include: ["legal_moves", ...SCENERY] };
  return post(`${record.variant}/adjudicate`, table.link, request);
}

/**
 * The position after `moves` and `partial`, with the effects of whichever came last.
 * @param {Link} link
 * @param {string[]} moves
 * @param {string[]} [partial]
 * @returns {Promise<Scene>}
 */
export async function sceneAfter(link, moves, partial = []) {
  const [{ variant }, { position, options }] = [link.record, setting(link.record)];
  if (partial.length > 0 || moves.length === 0) {
    const request = { position, options, moves, partial: partial.join("/"), include: SCENERY };
    const scene = await post(`${variant}/legal-moves`, link, request, { quiet: partial.length === 0 });
    if (partial.length === 0 || !scene.can_end) return scene;
    const whole = { position, options, moves, move: request.partial };
    return { ...scene, ifEnded: (await post(`${variant}/adjudicate`, link, whole, { quiet: true })).outcome };
  }
  const request = {
    position,
    options,
    moves: moves.slice(0, -1),
    move: moves.at(-1),
    include: ["legal_moves", ...SCENERY],
  };
  return post(`${variant}/adjudicate`, link, request, { quiet: true });
}

/**
 * A flag fall or a claim may need a search.
 * @param {GameRecord} record
 * @param {Voice} voice
 * @param {object} [more]
 * @returns {Promise<Replay>}
 */
export function replay({ variant, position, options, moves, ending, claim, elapsed, incidents }, voice, more = {}) {
  const live = { elapsed_ms: elapsed, incidents, include: elapsed && ["timing"] };
  const request = { position, options, moves, ending, claimed_result: claim, ...live, ...more };
  return post(`${variant}/replay`, voice, request, ending ? { patience: LONG_PATIENCE_MS } : {});
}

/**
 * Gives legal moves their notation. The service limits `detail`, so a long game goes in parts.
 * @param {GameRecord} record
 * @param {Voice} voice
 * @returns {Promise<Ply[]>}
 */
export async function spell(record, voice) {
  const [{ variant, moves }, { position, options }] = [record, setting(record)];
  /** @type {Replay["detail"]} */
  const plies = [];
  for (let most = PLIES_SPELT_AT_ONCE; plies.length < moves.length;) {
    const part = moves.slice(plies.length, plies.length + most);
    const request = { position: plies.at(-1)?.position ?? position, options, moves: part, detail: true };
    try {
      /** @type {Replay} */
      const { detail } = await post(`${variant}/replay`, voice, request, { quiet: true });
      plies.push(...detail);
      if (detail.length < part.length) break;
    } catch (error) {
      if (!(error instanceof Refusal && error.problem.code === "too-large") || part.length === 1) throw error;
      most = Math.ceil(part.length / 2);
    }
  }
  return plies.map(({ move, notation }) => ({ move, notation }));
}

/**
 * The moves that a record's ambiguous move could mean. The service lists them only when it refuses that move alone.
 * @param {GameRecord} record
 * @param {Verdict & {plies: number}} verdict
 * @param {Voice} voice
 * @returns {Promise<string[]>}
 */
async function candidatesOf(record, { violation, plies }, voice) {
  if (violation?.rule !== "ambiguous-move") return [];
  const { variant, moves } = record;
  const request = { ...setting(record), moves: moves.slice(0, plies), move: moves[plies] };
  const refusal = await post(`${variant}/adjudicate`, voice, request, { quiet: true }).catch((error) => error);
  if (!(refusal instanceof Refusal)) throw refusal;
  return refusal.problem.candidates ?? [];
}

/**
 * Options that the game does not have are left out.
 * @param {Link} link
 * @returns {Promise<Table>}
 */
export async function openTable(link) {
  const game = await loadGame(link.record.variant, link.lang);
  const options = Object.entries(link.record.options).filter(([name]) => Object.hasOwn(game.defaults, name));
  const isTimed = (link.record.options.time_control ?? game.defaults.time_control) !== "-";
  const elapsed = isTimed ? link.record.moves.map((_, ply) => link.record.elapsed?.[ply] ?? 0) : undefined;
  const given = { ...link.record, variant: game.id, options: Object.fromEntries(options), elapsed };
  const verdict = await replay(given, link);
  const legal = given.moves.slice(0, verdict.plies);
  const ply = link.ply !== null && link.ply < legal.length ? link.ply : null;
  const [plies, scene, candidates] = await Promise.all([
    spell({ ...given, moves: legal }, link),
    sceneAfter({ ...link, record: given }, legal.slice(0, ply ?? undefined), link.partial),
    candidatesOf(given, verdict, link),
  ]);
  // How the moves of a faulty record are spelt is evidence for its repair.
  const moves = given.moves.map((move, index) => (verdict.violation ? move : (plies[index]?.move ?? move)));
  const record = { ...given, moves };
  const firstPly = nextPly(verdict) - plies.length;
  const table = { link: { ...link, record, ply }, game, verdict, plies, firstPly, scene, candidates, review: null };
  // The computer does not think while its game is off the board, so that time is not charged to it.
  if (record.since && isComputersTurn(table)) record.since = Date.now();
  return link.draft === null ? table : { ...table, review: { ...(await review(table, link.draft)), earlier: [] } };
}

/**
 * The same record at another point.
 * @param {Table} table
 * @param {number} ply
 * @param {string[]} [partial]
 * @returns {Promise<Table>}
 */
export async function goTo(table, ply, partial = []) {
  const scene = await sceneAfter(table.link, table.link.record.moves.slice(0, ply), partial);
  return { ...table, link: { ...table.link, ply: ply < table.plies.length ? ply : null, partial }, scene };
}

/**
 * The same, for looking through the game. A turn that is under way is left where it is, and found there again.
 * @param {Table} table
 * @param {number} ply
 * @returns {Promise<Table>}
 */
export async function lookAt(table, ply) {
  const { [ply]: waiting, ...unfinished } = table.link.unfinished;
  if (table.link.partial.length > 0) unfinished[shownPly(table)] = table.link.partial;
  const left = { ...table, link: { ...table.link, unfinished } };
  // The steps may have come from an address that was written by hand.
  return goTo(left, ply, waiting).catch((error) =>
    error instanceof Refusal ? goTo(left, ply) : Promise.reject(error),
  );
}

/** @param {Table} table */
export function atEnd(table) {
  return table.link.ply === null ? table : lookAt(table, table.plies.length);
}

/** The table after an ending, which the verdict may not uphold. @param {Table} table at its last move @param {string} ending @returns {Promise<Table>} */
export async function ended(table, ending) {
  const record = { ...table.link.record, ending, filed: undefined };
  const verdict = await replay(record, table.link);
  const rested = table.link.partial.length > 0 ? await goTo(table, table.plies.length) : table;
  return { ...rested, link: { ...rested.link, record }, verdict };
}

/**
 * The record's first moves, without its result. A finished or faulty game that is changed is no longer the one that
 * its players played, so it loses their names.
 * @param {Table} table
 * @param {number} length
 * @returns {GameRecord}
 */
export function cut({ link: { record }, verdict, plies }, length) {
  const { variant, position, options, comments, computer, elapsed, incidents } = record;
  const moves = plies.slice(0, length).map(({ move }) => move);
  const tags = record.claim || verdict.violation ? undefined : record.tags;
  const live = {
    computer,
    elapsed: elapsed?.slice(0, length),
    incidents: incidents?.filter(({ ply }) => ply <= length),
  };
  return { variant, position, options, moves, comments: comments?.slice(0, length), tags, ...live };
}

/**
 * The table after a legal move. Playing the record's own next move only steps forward.
 * @param {Table} table
 * @param {Adjudication} scene
 * @returns {Table}
 */
export function afterMove(table, scene) {
  const [ply, { move, notation, outcome, warnings }] = [shownPly(table), scene];
  if (table.plies[ply]?.move === move) {
    return {
      ...table,
      link: { ...table.link, ply: ply + 1 < table.plies.length ? ply + 1 : null, partial: [] },
      scene,
    };
  }
  const kept = cut(table, ply);
  // A new line in a finished game is analysis, with no clock and no opponent.
  const record = table.verdict.outcome ? { ...kept, ...setting(kept), elapsed: undefined, computer: undefined } : kept;
  const unfinished = Object.fromEntries(Object.entries(table.link.unfinished).filter(([at]) => Number(at) < ply));
  return {
    ...table,
    link: { ...table.link, record: { ...record, moves: [...record.moves, move] }, ply: null, partial: [], unfinished },
    candidates: [],
    verdict: { outcome, warnings, violation: null, claim: null, claim_reason: null },
    plies: [...table.plies.slice(0, ply), { move, notation }],
    scene,
  };
}
