// The address is the page's only store. Its fragment never reaches the server.

/** @import {GameRecord, Link} from "./types.js" */

const TAG = "tag.";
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

/**
 * Every name that the page does not know is taken for an option. An address that names no game has the variant "".
 * @returns {Link}
 */
export function readLink() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const {
    variant = "",
    position,
    moves,
    comments,
    ending,
    result,
    ply,
    partial,
    orientation,
    threats,
    lang,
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
      moves: moves?.split(" ").filter(Boolean) ?? [],
      comments: readComments(comments),
      tags: tags.length > 0 ? Object.fromEntries(tags) : undefined,
      ending,
      claim: result,
    },
    ply: /^\d+$/.test(ply ?? "") ? Number(ply) : null,
    partial: partial ? partial.split("/") : [],
    orientation: orientation === "black" ? "black" : "white",
    threats: threats === "on",
    lang: (lang ?? navigator.language).startsWith("zh") ? "zh" : "en",
  };
}

/** @param {Link} link */
export function fragment({ record, ply, partial, orientation, threats, lang }) {
  const fields = {
    variant: record.variant,
    position: record.position,
    ...record.options,
    ...Object.fromEntries(Object.entries(record.tags ?? {}).map(([name, value]) => [TAG + name, value])),
    moves: record.moves.join(" "),
    comments: record.comments?.some(Boolean) ? JSON.stringify(record.comments) : "",
    ending: record.ending,
    result: record.claim,
    ply,
    partial: partial.join("/"),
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
  const setting = (/** @type {GameRecord} */ { variant, position, options, tags, claim }) =>
    JSON.stringify([variant, position, options, tags, claim]);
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
