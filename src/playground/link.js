// The address holds the game on the board. Its fragment never reaches the server.

/** @import {GameRecord, Link} from "./types.js" */

const TAG = "tag.";
export const USUAL_LEVEL = 3;
const REWRITE_MS = 500;

/** @param {string | undefined} text */
function readComments(text) {
  try {
    const comments = JSON.parse(text ?? "");
    return Array.isArray(comments)
      ? comments.map((comment) => (typeof comment === "string" ? comment : null))
      : undefined;
  } catch {
    return undefined;
  }
}

/** Reads `3:a1a2/b1b2 5:c1c2`. @param {string} text @returns {Link["unfinished"]} */
function readUnfinished(text) {
  return Object.fromEntries([...text.matchAll(/(?:^| )(\d+):(\S+)/g)].map(([, ply, steps]) => [ply, steps.split("/")]));
}

/** Reads `3:draw-offer:white 3:draw-decline:black`. @param {string} text */
function readIncidents(text) {
  const found = [...text.matchAll(/(\d+):([\w-]+):(\w+)/g)].map(([, ply, kind, by]) => ({
    ply: Number(ply),
    kind,
    by,
  }));
  return found.length > 0 ? found : undefined;
}

/** What tells a record from any other game, whatever its tags and comments. @param {GameRecord} record */
export function signature({ variant, position, options, moves, ending, claim }) {
  return JSON.stringify([variant, position, options, moves, ending, claim]);
}

/**
 * Every name that the page does not know is taken for an option. An address that names no game has the variant "".
 * @param {string} [hash]
 * @returns {Link}
 */
export function readLink(hash = location.hash) {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const {
    variant = "",
    position,
    moves,
    comments,
    ending,
    result,
    computer,
    level,
    elapsed,
    since,
    incidents = "",
    file,
    game,
    ply,
    partial,
    unfinished = "",
    draft = null,
    orientation,
    threats,
    lang,
    letters = "",
    ...rest
  } = fields;
  const options = Object.entries(rest).filter(([name]) => !name.startsWith(TAG));
  const tags = Object.entries(rest).flatMap(([name, value]) =>
    name.startsWith(TAG) ? [[name.slice(TAG.length), value]] : [],
  );
  return {
    record: {
      variant,
      position,
      options: Object.fromEntries(options),
      moves: moves?.split(/[\s,，]+/).filter((word) => !/^(\d+\.+)?$/.test(word)) ?? [],
      comments: readComments(comments),
      tags: tags.length > 0 ? Object.fromEntries(tags) : undefined,
      ending,
      claim: result,
      computer:
        computer === "white" || computer === "black"
          ? { side: computer, level: /^[1-8]$/.test(level) ? Number(level) : USUAL_LEVEL }
          : undefined,
      elapsed: elapsed?.match(/\d+/g)?.map(Number),
      since: /^\d+$/.test(since) ? Number(since) : undefined,
      incidents: readIncidents(incidents),
      filed: file ? { file, game: Number(game) } : undefined,
    },
    ply: /^\d+$/.test(ply ?? "") ? Number(ply) : null,
    partial: partial ? partial.split("/") : [],
    unfinished: readUnfinished(unfinished),
    draft,
    letters,
    orientation: orientation === "black" ? "black" : "white",
    threats: threats === "on",
    lang: (lang ?? navigator.language).startsWith("zh") ? "zh" : "en",
  };
}

/** @param {Link} link */
export function fragment({ record, ply, partial, unfinished, draft, orientation, threats, lang, letters }) {
  const fields = {
    variant: record.variant,
    position: record.position,
    ...record.options,
    ...Object.fromEntries(Object.entries(record.tags ?? {}).map(([name, value]) => [TAG + name, value])),
    moves: record.moves.join(" "),
    comments: record.comments?.some(Boolean) ? JSON.stringify(record.comments) : "",
    ending: record.ending,
    result: record.claim,
    computer: record.computer?.side,
    level: record.computer?.level,
    elapsed: record.elapsed?.join(" "),
    since: record.since,
    incidents: record.incidents?.map(({ ply, kind, by }) => `${ply}:${kind}:${by}`).join(" "),
    ...record.filed,
    ply,
    partial: partial.join("/"),
    unfinished: Object.entries(unfinished)
      .map(([at, steps]) => `${at}:${steps.join("/")}`)
      .join(" "),
    draft,
    letters,
    orientation: orientation === "black" ? orientation : "",
    threats: threats ? "on" : "",
    lang,
  };
  const given = Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]);
  return `#${new URLSearchParams(given.filter(([, value]) => value !== ""))}`;
}

/**
 * Whether `next` holds all that `record` does.
 * @param {GameRecord} record
 * @param {GameRecord} next
 */
function continues(record, next) {
  // A file's game is always opened as the file now has it, so Back could not return to it as it was.
  if (record.filed || next.filed) return JSON.stringify(record.filed) === JSON.stringify(next.filed);
  const setting = (/** @type {GameRecord} */ { variant, position, options, tags, claim, computer }) =>
    JSON.stringify([variant, position, options, tags, claim, computer]);
  const keepsEnding = !record.ending || record.ending === next.ending;
  return (
    setting(record) === setting(next) && keepsEnding && record.moves.every((move, ply) => move === next.moves[ply])
  );
}

/** Links that were read from the address, which stays as it was written. @type {WeakSet<Link>} */
export const followed = new WeakSet();

/** The record under the current history entry. @type {GameRecord | null} */
let stored = null;
let rewrite = 0;

/** Call it when the browser has gone to another entry. */
export function leaveEntry() {
  clearTimeout(rewrite);
  stored = null;
}

/**
 * Whatever would drop a part of the game goes into a new history entry, so that Back returns to it.
 * @param {Link} link
 */
export function keep(link) {
  clearTimeout(rewrite);
  if (followed.has(link) || write(link)) stored = link.record;
  else rewrite = setTimeout(keep, REWRITE_MS, link);
}

/**
 * Browsers ration these calls, silently or by throwing.
 * @param {Link} link
 * @returns {boolean} whether it took
 */
function write(link) {
  const hash = fragment(link);
  try {
    history[stored && continues(stored, link.record) ? "replaceState" : "pushState"](null, "", hash);
  } catch {
    return false;
  }
  return location.hash === hash;
}
