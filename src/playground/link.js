// The address of the page always restores the game on it. The fragment never reaches the server.

/** @import {GameRecord} from "./game.js" */
import { language } from "./words.js";

/** @param {GameRecord} record */
export function writeLink({ variant, position, options, moves, ending }) {
  const fields = { variant, position, ...options, moves: moves.join(" "), ending, lang: language() };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== "");
  history.replaceState(null, "", `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`);
}

/** @returns {{lang: string, record: Omit<GameRecord, "variant"> & {variant?: string}}} */
export function readLink() {
  const { variant, position, moves, ending, lang, ...options } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { lang: lang ?? navigator.language, record: { variant, position, options, ending, moves: moves ? moves.split(" ") : [] } };
}
