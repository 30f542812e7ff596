// A round is a file as it was written, and a list of corrections over it. A game with none is never rewritten.

/** @import {Correction, Entry, Language, PgnGame, Round, Source} from "./types.js" */
import { Objection, postFile } from "./api.js";
import { lastResult, mayHaveBlank, readSheet, splitGames, withResult, withTag, withoutLastResult } from "./pgn-text.js";
import { shelve } from "./shelf.js";
import { word } from "./words.js";

/** @param {Source} source @param {Language} lang */
function reading({ untagged, letters }, lang) {
  return { variant: untagged, letters, lang };
}

/** @param {Source} source @param {Language} lang */
async function decode(source, lang) {
  const decodeAs = (/** @type {string} */ label, fatal = false) => {
    const decoder = new TextDecoder(label, { fatal, ignoreBOM: true });
    return { text: decoder.decode(source.bytes), charset: decoder.encoding };
  };
  try {
    return decodeAs(source.encoding || "utf-8", !source.encoding);
  } catch {
    // Only `fix` says which encoding the service has detected.
    return decodeAs((await postFile("pgn/fix", source.bytes, reading(source, lang))).encoding);
  }
}

/** @param {Pick<Entry, "text" | "game">} entry */
export function sheetOf({ text, game }) {
  return readSheet(text, [...(game.moves ?? []), ...(game.unplayed_moves ?? [])]);
}

/** @param {Source} source @param {Language} lang @param {string} text one game @param {number} line where it begins */
async function judgeAlone(source, lang, text, line) {
  const query = { ...reading(source, lang), with_moves: "true", encoding: "utf-8" };
  /** @type {{games: PgnGame[]}} */
  const { games } = await postFile("pgn", "\n".repeat(line - 1) + text, query);
  if (games.length !== 1) throw new Objection("notOneGame");
  return games[0];
}

/**
 * @param {Source} source
 * @param {Language} lang
 * @param {string} text
 * @param {PgnGame} game
 * @returns {Promise<Entry>}
 */
async function entryOf(source, lang, text, game) {
  // The service reads no game that gives two results, so it is asked about the tag's alone.
  const last = game.error?.field === "Result" ? lastResult(text) : undefined;
  const read = last ? await judgeAlone(source, lang, withoutLastResult(text), game.line) : game;
  const blank = mayHaveBlank(text)
    ? sheetOf({ text, game: read }).moves.findIndex(({ written }) => written === "?")
    : -1;
  const otherResult = read.replay ? last : undefined;
  return { text, game: read, otherResult, blank: blank >= 0 && blank <= (read.replay?.plies ?? -1), changes: [] };
}

/** @param {Source} source @param {Language} lang @param {Entry} entry @param {Correction} correction */
async function rewrite(source, lang, { text, game, otherResult }, { edits, tags = {} }) {
  if (edits) {
    if (otherResult) throw new Objection("resultFirst");
    const form = new FormData();
    form.set("file", new Blob([text]));
    form.set("repairs", JSON.stringify([{ game: 0, edits }]));
    /** @type {{pgn: string, changes: Entry["changes"]}} */
    const { pgn, changes } = await postFile("pgn/fix", form, { ...reading(source, lang), encoding: "utf-8" });
    return { text: pgn, changes };
  }
  const changes = Object.entries(tags).map(([tag, after]) => {
    const before =
      tag === "Result" ? [game.tags.Result, lastResult(text)].find((was) => was && was !== after) : game.tags[tag];
    return { tag, before, after };
  });
  const set = (/** @type {string} */ old, /** @type {{tag: string, after: string}} */ { tag, after }) =>
    tag === "Result" ? withResult(old, after, game.tags.Result) : withTag(old, tag, after);
  return { text: changes.reduce(set, text), changes };
}

/** @param {Source} source @param {Language} lang @param {Entry} entry @param {Correction[]} corrections */
async function corrected(source, lang, entry, corrections) {
  for (const correction of corrections) {
    const { text, changes } = await rewrite(source, lang, entry, correction);
    const next = await entryOf(source, lang, text, await judgeAlone(source, lang, text, entry.game.line));
    entry = { ...next, changes: [...entry.changes, ...changes], previous: entry };
  }
  return entry;
}

/** @param {Round} round @param {Partial<Source>} [change] @returns {Promise<Round>} */
export async function keepRound(round, change) {
  const source = { ...round.source, ...change };
  return { ...round, source, isKept: await shelve(source) };
}

/** Audits the file, and makes its corrections again. @param {Source} source @param {Language} lang @returns {Promise<Round>} */
export async function readRound(source, lang) {
  const query = { ...reading(source, lang), with_moves: "true", encoding: source.encoding };
  /** @type {{games: PgnGame[]}} */
  const { games } = await postFile("pgn", source.bytes, query);
  if (games.length === 0) throw new Objection("noGames");
  const { text, charset } = await decode(source, lang);
  const { head, pieces } = splitGames(text, games);
  const entries = [];
  for (const [index, game] of games.entries()) {
    const own = source.corrections.filter((correction) => correction.game === index);
    entries.push(await corrected(source, lang, await entryOf(source, lang, pieces[index], game), own));
  }
  return keepRound({ source, lang, charset, head, entries, withdrawn: [], isKept: false });
}

/** @param {Round} round @param {Correction} correction */
export async function addCorrection(round, correction) {
  const { source, lang, entries, withdrawn } = round;
  const entry = await corrected(source, lang, entries[correction.game], [correction]);
  return keepRound(
    {
      ...round,
      entries: entries.with(correction.game, entry),
      withdrawn: withdrawn.at(-1) === correction ? withdrawn.slice(0, -1) : [],
    },
    { corrections: [...source.corrections, correction] },
  );
}

/** Takes back a game's last correction. @param {Round} round @param {number} index */
export function withdrawCorrection(round, index) {
  const { source, entries, withdrawn } = round;
  const place = source.corrections.findLastIndex(({ game }) => game === index);
  const { previous } = entries[index];
  if (!previous) return round;
  return keepRound(
    { ...round, entries: entries.with(index, previous), withdrawn: [...withdrawn, source.corrections[place]] },
    { corrections: source.corrections.toSpliced(place, 1) },
  );
}

/** @param {Entry} entry @returns {"valid" | "unverified" | "invalid"} */
export function standingOf({ game: { replay }, otherResult, blank }) {
  return !replay?.valid || otherResult || blank ? "invalid" : replay.claim === "unverified" ? "unverified" : "valid";
}

/** @param {Entry["changes"][0]} change */
export function changeInWords({ message, tag = "", before, after }) {
  if (message) return message;
  if (!after) return word("tagRemoved", tag, before ?? "");
  return before ? word("tagChanged", tag, before, after) : word("tagAdded", tag, after);
}

/** The file as it is to be saved. @param {Round} round */
export function fileOf({ source, head, entries }) {
  return new Blob(source.corrections.length > 0 ? [head, ...entries.map(({ text }) => text)] : [source.bytes]);
}
