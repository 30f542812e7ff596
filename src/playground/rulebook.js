// The legend and the rules, in the service's words.

/** @import {Child} from "./dom.js" */
/** @import {Game, Language, Rule} from "./types.js" */
import { get } from "./api.js";
import { badge, revealBoard } from "./board.js";
import { picture } from "./catalog.js";
import { button, byId, element, field, fill, whenChanged } from "./dom.js";
import { word, wordOr } from "./words.js";

/** The game whose rules are listed. @type {{game: Game, lang: Language} | null} */
let listed = null;

/** Marks rules, and goes to the first. A button there leads back to where the player was. @param {string[]} ids */
export function showRules(ids) {
  const origin = document.activeElement;
  const panel = /** @type {HTMLDetailsElement} */ (byId("rules-panel"));
  const [wasOpen, left, top] = [panel.open && !document.getElementById("leave-rule"), byId("aside").scrollTop, scrollY];
  const goBack = () => {
    const places = [
      origin,
      document.querySelector("#message .show-rule"),
      document.querySelector('#board [tabindex="0"]'),
    ];
    byId("leave-rule").remove();
    panel.open = wasOpen;
    byId("aside").scrollTop = left;
    scrollTo(0, top);
    revealBoard();
    /** @type {HTMLElement | undefined} */ (
      places.find((place) => place?.isConnected && place !== document.body)
    )?.focus({ preventScroll: true });
  };
  if (listed) listRules(listed.game, listed.lang);
  panel.open = true;
  for (const rule of byId("rules").querySelectorAll("article"))
    rule.classList.toggle("marked", ids.includes(rule.dataset.rule ?? ""));
  const first = document.getElementById(`rule-${ids[0]}`);
  first?.append(button({ id: "leave-rule", class: "link show-rule" }, goBack, word("backToGame")));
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

/** @param {Rule} rule */
function article({ id, kind, source, title, text }) {
  return element(
    "article",
    { id: `rule-${id}`, "data-rule": id, tabindex: "-1" },
    element("strong", {}, title),
    source === "arbiter" && kind !== "ruling" && element("small", {}, word("ours")),
    element("p", {}, text),
  );
}

/** @param {Game} game @param {Language} lang */
function listRules(game, lang) {
  listed = { game, lang };
  const rules = game.rules.flatMap((rule, index) => [
    game.rules[index - 1]?.kind !== rule.kind && element("h3", {}, wordOr(rule.kind)),
    article(rule),
  ]);
  fill(byId("rules"), [element("p", {}, game.credit), ...rules]);
}

export const drawRulebook = whenChanged((/** @type {Game} */ game, /** @type {Language} */ lang) => {
  fill(byId("legend"), legend(game));
  listRules(game, lang);
});

/** The answer is dropped if the list has been drawn anew meanwhile. */
async function searchRules() {
  if (!listed) return;
  const q = field("question").value.trim();
  if (!q) return listRules(listed.game, listed.lang);
  const asked = (listed = { ...listed });
  /** @type {{rules: Rule[], message: string | null}} */
  const { rules, message } = await get(`${asked.game.id}/rules`, { q, lang: asked.lang }).catch(() => ({
    rules: [],
    message: word("unreachable"),
  }));
  if (asked === listed) fill(byId("rules"), [element("p", {}, message), ...rules.map(article)]);
}

export function listenToRulebook() {
  byId("question-form").addEventListener("submit", (event) => {
    event.preventDefault();
    searchRules();
  });
  byId("question").addEventListener("input", () => field("question").value || searchRules());
}
