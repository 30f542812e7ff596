// From a link to the table that shows it. Every function here asks the service and returns a new table.

/** @import {Adjudication, GameRecord, Language, Link, Ply, Replay, Scene, Table} from "./types.js" */
import { Refusal, post } from "./api.js";
import { loadGame } from "./catalog.js";
import { nextPly } from "./notices.js";

/** All that the page shows of a position comes with the ruling, so that a move is one request. */
const SCENERY = ["pieces", "facts", "attacks", "effects"];
const PLIES_SPELT_AT_ONCE = 2000;

/** @param {Table} table */
export function shownPly({ link, plies }) {
  return link.ply ?? plies.length;
}

/** The request fields that name the position on the board, before any partial move. @param {Table} table */
export function shownState(table) {
  const { position, options, moves } = table.link.record;
  return { position, options, moves: moves.slice(0, shownPly(table)) };
}

/** The result to show. Only the verdict knows of an ending from outside the board. @param {Table} table */
export function shownOutcome({ link, verdict, scene }) {
  return link.ply === null ? verdict.outcome : scene.outcome;
}

/** @param {Table} table */
export function legalSteps(table) {
  return shownOutcome(table) ? [] : table.scene.legal_moves;
}

/** @param {Table} table @param {string[]} steps @returns {Promise<Adjudication>} */
export function judge(table, steps) {
  const { record, ply, lang } = table.link;
  const ending = ply === null && table.verdict.outcome ? record.ending : undefined;
  const request = { ...shownState(table), ending, move: steps.join("/"), include: ["legal_moves", ...SCENERY] };
  return post(`${record.variant}/adjudicate`, lang, request);
}

/**
 * The position after `moves` and `partial`, with the effects of whichever came last.
 * @param {Link} link
 * @param {string[]} moves
 * @param {string[]} [partial]
 * @returns {Promise<Scene>}
 */
export function sceneAfter({ record: { variant, position, options }, lang }, moves, partial = []) {
  if (partial.length > 0 || moves.length === 0) {
    const request = { position, options, moves, partial: partial.join("/"), include: SCENERY };
    return post(`${variant}/legal-moves`, lang, request, { quiet: partial.length === 0 });
  }
  const request = {
    position,
    options,
    moves: moves.slice(0, -1),
    move: moves.at(-1),
    include: ["legal_moves", ...SCENERY],
  };
  return post(`${variant}/adjudicate`, lang, request, { quiet: true });
}

/** @param {GameRecord} record @param {Language} lang @param {object} [more] @returns {Promise<Replay>} */
export function replay({ variant, position, options, moves, ending, claim }, lang, more = {}) {
  return post(`${variant}/replay`, lang, { position, options, moves, ending, claimed_result: claim, ...more });
}

/**
 * Gives legal moves their notation. The service limits `detail`, so a long game goes in parts.
 * @param {GameRecord} record
 * @param {Language} lang
 * @returns {Promise<Ply[]>}
 */
export async function spell({ variant, position, options, moves }, lang) {
  /** @type {Replay["detail"]} */
  const plies = [];
  for (let most = PLIES_SPELT_AT_ONCE; plies.length < moves.length;) {
    const part = moves.slice(plies.length, plies.length + most);
    const request = { position: plies.at(-1)?.position ?? position, options, moves: part, detail: true };
    try {
      /** @type {Replay} */
      const { detail } = await post(`${variant}/replay`, lang, request, { quiet: true });
      plies.push(...detail);
      if (detail.length < part.length) break;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "too-large") || part.length === 1) throw error;
      most = Math.ceil(part.length / 2);
    }
  }
  return plies.map(({ move, notation }) => ({ move, notation }));
}

/**
 * Options that the game does not have are left out.
 * @param {Link} link
 * @returns {Promise<Table>}
 */
export async function openTable(link) {
  const game = await loadGame(link.record.variant, link.lang);
  const options = Object.entries(link.record.options).filter(([name]) => Object.hasOwn(game.defaults, name));
  const given = { ...link.record, variant: game.id, options: Object.fromEntries(options) };
  const verdict = await replay(given, link.lang);
  const legal = given.moves.slice(0, verdict.plies);
  const ply = link.ply !== null && link.ply < legal.length ? link.ply : null;
  const [plies, scene] = await Promise.all([
    spell({ ...given, moves: legal }, link.lang),
    sceneAfter({ ...link, record: given }, legal.slice(0, ply ?? undefined), link.partial),
  ]);
  const record = { ...given, moves: given.moves.map((move, index) => plies[index]?.move ?? move) };
  return { link: { ...link, record, ply }, game, verdict, plies, firstPly: nextPly(verdict) - plies.length, scene };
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
 * The record's first moves, without its result. A finished or faulty game that is changed is no longer the one that
 * its players played, so it loses their names.
 * @param {Table} table
 * @param {number} length
 * @returns {GameRecord}
 */
export function cut({ link: { record }, verdict }, length) {
  const { variant, position, options, moves, comments } = record;
  const tags = record.claim || verdict.violation ? undefined : record.tags;
  return { variant, position, options, moves: moves.slice(0, length), comments: comments?.slice(0, length), tags };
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
  const record = cut(table, ply);
  return {
    ...table,
    link: { ...table.link, record: { ...record, moves: [...record.moves, move] }, ply: null, partial: [] },
    verdict: { outcome, warnings, violation: null, claim: null, claim_reason: null },
    plies: [...table.plies.slice(0, ply), { move, notation }],
    scene,
  };
}
