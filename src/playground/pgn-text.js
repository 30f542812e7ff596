// Finds the places of things in a file's text. What is a game, and what is a move, is for the service to say.

/** @import {PgnGame, Sheet} from "./types.js" */

const TAG = /\[\s*([\w-]+)\s*["“”](?:\\.|[^\\])*?\\?["“”]\s*\]/;
const SCORE = /(?:1[/⁄]2|½|0[.,]5|1|0)/;
const TOKEN = new RegExp(
  [
    `(?<tag>${TAG.source})`,
    /(?<comment>\{[^}]*\}?|;[^\r\n]*|^%[^\r\n]*)/.source,
    // Among the moves, `0-0` is castling.
    `(?<result>(?!0-0)(?:${SCORE.source} ?[-–:] ?${SCORE.source}|[+-]:[+-]|\\*)(?![\\w/-]))`,
    /(?<number>\d+[.…．]+|\d{1,3}(?=\s))/.source,
    /(?<word>[()[]|\$\d*|[^\s{();$[*]+)/.source,
  ].join("|"),
  "gm",
);
const BLANK = /^[?？]$/;

/** @typedef {{kind: string, text: string, start: number, end: number}} Token */

/** A variation is one token. @param {string} text @returns {Token[]} */
function tokens(text) {
  /** @type {Token[]} */
  const found = [];
  let depth = 0;
  for (const { 0: matched, index: start = 0, groups = {} } of text.matchAll(TOKEN)) {
    const end = start + matched.length;
    const last = found[found.length - 1];
    const kind = matched === "(" ? "variation" : (Object.keys(groups).find((name) => groups[name]) ?? "word");
    if (depth > 0) Object.assign(last, { text: text.slice(last.start, end), end });
    else found.push({ kind, text: matched, start, end });
    if (matched === "(") depth += 1;
    if (matched === ")" && depth > 0) depth -= 1;
  }
  return found;
}

/** One game's tags, what lies between them and its result, and that result. @param {string} text */
function parts(text) {
  const all = tokens(text);
  const first = all.findIndex(({ kind }) => kind !== "tag" && kind !== "comment");
  const opening = all.slice(0, first < 0 ? undefined : first);
  const rest = all.slice(opening.findLastIndex(({ kind }) => kind === "tag") + 1);
  const end = rest.findIndex(({ kind }) => kind === "result" || kind === "tag");
  return {
    tags: opening.filter(({ kind }) => kind === "tag"),
    body: rest.slice(0, end < 0 ? undefined : end),
    result: rest[end]?.kind === "result" ? rest[end] : null,
  };
}

/**
 * Cuts a file where its games begin. The pieces, after `head`, make up the whole text.
 * @param {string} text
 * @param {PgnGame[]} games
 */
export function splitGames(text, games) {
  const lines = [0, ...[...text.matchAll(/\r\n?|\n/g)].map(({ 0: end, index = 0 }) => index + end.length)];
  /** @type {number[]} */
  const starts = [];
  for (const { line, tags } of games) {
    const [lineStart, lineEnd, last] = [lines[line - 1] ?? text.length, lines[line], starts.at(-1) ?? -1];
    // Files that were joined may have a game begin on the line where the last one ends.
    const from = last < lineStart ? lineStart : last + (parts(text.slice(last, lineEnd)).tags.at(-1)?.end ?? 0);
    const firstTag = Object.keys(tags).length > 0 ? text.slice(from, lineEnd).search(/\[\s*[\w-]+\s*["“”]/) : 0;
    starts.push(from + Math.max(0, firstTag));
  }
  return { head: text.slice(0, starts[0]), pieces: starts.map((start, index) => text.slice(start, starts[index + 1])) };
}

/** A game's moves as they are written, with their numbers and without its tags. @param {string} text */
export function movetextOf(text) {
  const { body } = parts(text);
  return body.length > 0 ? text.slice(body[0].start, body[body.length - 1].end) : "";
}

/** The result in which a game's moves end. @param {string} text */
export function lastResult(text) {
  return parts(text).result?.text;
}

/** @param {string} text */
export function withoutLastResult(text) {
  const { result } = parts(text);
  return result ? text.slice(0, result.start) : text;
}

/** A quick test that spares most games from being read. @param {string} text */
export function mayHaveBlank(text) {
  return /(^|[\s.])[?？](\s|$)/.test(text);
}

/**
 * A lone `?` is an annotator's, unless the numbers show that it stands for a move.
 * @param {Token[]} line the numbers and words of the main line
 * @param {number} place
 */
function standsForMove(line, place) {
  const [second, before, after] = [line[place - 2], line[place - 1], line[place + 1]];
  if (before?.kind === "number" || !line.some(({ kind }) => kind === "number")) return true;
  const isWhites = (/** @type {Token | undefined} */ token) =>
    token?.kind === "number" && /^\d+[.．]?$/.test(token.text);
  return isWhites(second) && isWhites(after) && parseInt(after.text) > parseInt(second.text);
}

/**
 * Puts all that is written beside the moves with the move that it follows.
 * @param {string} text one game
 * @param {string[]} moves as the service has read them, which leaves out each lone `?`
 * @returns {Sheet}
 */
export function readSheet(text, moves) {
  const { body } = parts(text);
  const line = body.filter(({ kind }) => kind === "number" || kind === "word");
  /** @type {Sheet} */
  const sheet = { notes: [], moves: [] };
  let [next, readUpTo] = [0, 0];
  for (const token of body) {
    if (token.kind === "number" || token.start < readUpTo) continue;
    const move = token.kind === "word" ? moves[next] : undefined;
    const bare = token.text.replace(/^[.…]+/, "");
    if (move && (text.startsWith(move, token.end - bare.length) || (bare.length > 1 && move.startsWith(bare)))) {
      const sign = bare.slice(move.length);
      sheet.moves.push({ written: move, notes: sign ? [sign] : [] });
      if (text.startsWith(move, token.start)) readUpTo = token.start + move.length;
      next += 1;
    } else if (BLANK.test(token.text) && standsForMove(line, line.indexOf(token))) {
      sheet.moves.push({ written: "?", notes: [] });
    } else if (bare) (sheet.moves.at(-1) ?? sheet).notes.push(token.text);
  }
  return { ...sheet, moves: [...sheet.moves, ...moves.slice(next).map((written) => ({ written, notes: [] }))] };
}

/** The words of a note that is a comment, or else null. @param {string} note */
export function commentIn(note) {
  return /^[{;%]/.test(note) ? note.slice(1).replace(/\}$/, "").replace(/\s+/g, " ").trim() : null;
}

/**
 * Gives a game a tag, or takes it out if the value is empty. All else stays as it is.
 * @param {string} text
 * @param {string} name
 * @param {string} value
 */
export function withTag(text, name, value) {
  const { tags } = parts(text);
  const lineEnd = text.match(/\r\n?|\n/)?.[0] ?? "\n";
  const written = value && `[${name} "${value.replace(/[\\"]/g, "\\$&")}"]`;
  const own = tags.filter((tag) => tag.text.match(TAG)?.[1].toLowerCase() === name.toLowerCase());
  if (own.length === 0 && written) {
    const end = tags.at(-1)?.end;
    return end ? text.slice(0, end) + lineEnd + written + text.slice(end) : written + lineEnd + lineEnd + text;
  }
  return own.reduceRight((changed, { start, end }) => {
    const takesItsLine = !written && changed.startsWith(lineEnd, end);
    return changed.slice(0, start) + written + changed.slice(end + (takesItsLine ? lineEnd.length : 0));
  }, text);
}

/**
 * Sets the result in both of its places. As in the service's corrections, a comment keeps what was written.
 * @param {string} text
 * @param {string} value
 * @param {string | undefined} tagged what the tag has said
 */
export function withResult(text, value, tagged) {
  const { body, result: known } = parts(text);
  const result = known ?? body.slice(-1).find((last) => last.text === tagged && !last.text.startsWith("0-0"));
  const old = [...new Set([tagged, result?.text])].filter((was) => was && was !== value && was !== "*");
  const written = [...old.map((was) => `{result was ${was?.replaceAll("}", "")}}`), value].join(" ");
  const end = body.findLast((token) => !token.text.startsWith(";"))?.end;
  const ended = result
    ? text.slice(0, result.start) + written + text.slice(result.end)
    : end && `${text.slice(0, end)} ${written}${text.slice(end)}`;
  return withTag(ended || text, "Result", value);
}
