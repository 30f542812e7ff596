// What never changes: the games, their rules and their pieces' pictures. Each is asked for once.

/** @import {Color, Game, Language, Variant} from "./types.js" */
import { get } from "./api.js";

/** @type {Color[]} */
export const COLORS = ["white", "black"];

/** @type {Map<string, any>} */
const known = new Map();

/** @template T @param {string} key @param {() => Promise<T>} fetch @returns {Promise<T>} */
async function remembered(key, fetch) {
  if (!known.has(key)) known.set(key, await fetch());
  return known.get(key);
}

/** @param {Language} lang @returns {Promise<Variant[]>} */
export function loadVariants(lang) {
  return remembered(lang, async () => (await get("variants", { lang })).variants);
}

/** Pictures are fetched before a board is drawn, so that no piece is ever missing from it. @param {Variant} variant */
function loadPictures({ id, pieces }) {
  const names = COLORS.flatMap((color) => pieces.map((piece) => `${color}/${piece.id}`));
  /** @param {string} name @returns {Promise<[string, Element]>} */
  const load = async (name) => {
    const picture = new DOMParser().parseFromString(await get(`${id}/pieces/${name}.svg`), "image/svg+xml");
    picture.querySelector("title")?.remove();
    picture.documentElement.setAttribute("aria-hidden", "true");
    return [name, picture.documentElement];
  };
  return remembered(`pictures of ${id}`, async () => new Map(await Promise.all(names.map(load))));
}

/**
 * @param {string} name the game's id, or any other spelling that the service reads
 * @param {Language} lang
 * @returns {Promise<Game>}
 */
export function loadGame(name, lang) {
  return remembered(`${name} in ${lang}`, async () => {
    const listed = (await loadVariants(lang)).find(({ id }) => id === name);
    /** @type {Variant} */
    const variant = listed ?? (await get(encodeURIComponent(name), { lang }));
    const [{ rules }, pictures] = await Promise.all([get(`${variant.id}/rules`, { lang }), loadPictures(variant)]);
    return { ...variant, rules, pictures };
  });
}

/** @param {Game} game @param {Color} color @param {string} piece @returns {Node} */
export function picture(game, color, piece) {
  return game.pictures.get(`${color}/${piece}`)?.cloneNode(true) ?? new Text(piece);
}

/** @param {Game} game @param {string} id */
export function ruleTitle(game, id) {
  return game.rules.find((rule) => rule.id === id)?.title ?? id;
}

/** @param {Game} game @param {string | null} letter in either case */
export function pieceByLetter(game, letter) {
  return game.pieces.find((piece) => piece.letter === letter?.toUpperCase());
}

/** @param {string} letter @returns {Color} */
export function colorOfLetter(letter) {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/** @param {Color} color @returns {Color} */
export function opponent(color) {
  return color === "white" ? "black" : "white";
}
