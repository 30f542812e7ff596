// The legend and the rules, in the service's words.

/** @import {Child} from "./dom.js" */
/** @import {Game} from "./types.js" */
import { badge } from "./board.js";
import { picture } from "./catalog.js";
import { button, byId, element, fill, whenChanged } from "./dom.js";
import { word, wordOr } from "./words.js";

/** Marks rules, and goes to the first. @param {string[]} ids */
export function showRules(ids) {
  byId("rules-panel").setAttribute("open", "");
  for (const rule of byId("rules").querySelectorAll("article"))
    rule.classList.toggle("marked", ids.includes(rule.dataset.rule ?? ""));
  const first = document.getElementById(`rule-${ids[0]}`);
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "end" });
}

/** @param {Node} sign @param {Child} name @param {string} [meaning] */
function entry(sign, name, meaning) {
  return element(
    "li",
    { class: "entry" },
    sign,
    element("div", {}, element("strong", {}, name), meaning && element("p", {}, meaning)),
  );
}

/** @param {string} light a class that the board gives to squares @param {...Child} content */
function swatch(light, ...content) {
  return element("span", { class: `swatch ${light}`, "data-shade": "light" }, ...content);
}

/** @param {Game} game */
function legend(game) {
  const name = (/** @type {Game["pieces"][0]} */ piece) =>
    button({ class: "link" }, () => showRules([piece.id]), piece.name, element("code", {}, piece.letter));
  const hasCraters = game.marks.some(({ id }) => id === "contaminated");
  return [
    ...game.pieces.map((piece) => entry(swatch("", picture(game, "white", piece.id)), name(piece), piece.moves)),
    ...game.marks.map(({ id, name, description }) =>
      entry(id === "contaminated" ? swatch(id) : swatch("", badge(id)), name, description),
    ),
    hasCraters && entry(swatch("missing"), word("missing")),
    game.board.territories && entry(swatch("border"), word("border")),
    .../** @type {const} */ (["target", "reach", "played", "threat", "fault", "victim"]).map((light) =>
      entry(swatch(light), word(light)),
    ),
  ];
}

/** @param {Game} game */
function rules(game) {
  return game.rules.flatMap(({ id, kind, source, title, text }, index) => [
    game.rules[index - 1]?.kind !== kind && element("h3", {}, wordOr(kind)),
    element(
      "article",
      { id: `rule-${id}`, "data-rule": id, tabindex: "-1" },
      element("strong", {}, title),
      source === "arbiter" && kind !== "ruling" && element("small", {}, word("ours")),
      element("p", {}, text),
    ),
  ]);
}

export const drawRulebook = whenChanged((/** @type {Game} */ game) => {
  fill(byId("legend"), legend(game));
  fill(byId("rules"), [element("p", {}, game.credit), ...rules(game)]);
});
