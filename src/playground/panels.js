// Everything beside the board that only shows the game.

/** @import {Options, Report, Violation} from "./api.js" */
import { button, byId, element, field, tell } from "./dom.js";
import { game, variant } from "./game.js";
import { word } from "./words.js";

/** @param {Report} report */
export function showGame(report) {
  const outcome = report.outcome ?? game.verdict;
  const turn = word(report.turn) + (report.check ? ` · ${word("check")}` : "");
  byId("standing").textContent = outcome ? `${outcome.result} · ${outcome.message}` : turn;
  const facts = report.facts.filter(({ values }) => values.length > 0);
  byId("facts").replaceChildren(...facts.map(({ text }) => element("li", {}, text)));
  field("position").value = report.position;
  field("undo").disabled = game.plies.length === 0 && game.partial.length === 0;
  showMoves(report);
}

/** Numbers the moves back from the position that they led to. @param {Report} report */
function showMoves({ position, turn }) {
  const now = 2 * Number(position.split(" ")[5]) + (turn === "black" ? 1 : 0);
  const items = game.plies.map(({ notation }, index) => {
    const ply = now - game.plies.length + index;
    const number = ply % 2 === 0 ? `${ply / 2}. ` : index === 0 ? `${(ply - 1) / 2}… ` : "";
    return element("li", {}, element("span", { class: "number" }, number), notation);
  });
  byId("moves").replaceChildren(...items);
  byId("moves").scrollTop = byId("moves").scrollHeight;
}

/** @param {Violation} violation */
export function showViolation({ rule, message }) {
  const showRule = () => {
    byId("rules-panel").setAttribute("open", "");
    document.getElementById(`rule-${rule}`)?.focus();
  };
  tell("bad", element("strong", {}, word("illegal")), `${message} `, button(word("showRule"), showRule));
}

/** The parts that change only with the game or the language. @param {(id: string) => void} choose */
export function showVariant(choose) {
  const current = variant();
  const hadFocus = byId("variants").contains(document.activeElement);
  const tabs = game.variants.map(({ id, name }) =>
    button(name, () => choose(id), { "data-variant": id, "aria-pressed": String(id === current.id) }),
  );
  byId("variants").replaceChildren(...tabs);
  if (hadFocus) tabs[game.variants.indexOf(current)].focus();
  document.title = `${current.name} · warchess-arbiter`;
  byId("about").textContent = current.description;

  const values = { ...current.defaults, ...game.record.options };
  const controls = current.options.map(({ name, description, choices }) => {
    const control = choices
      ? element("select", { name }, ...choices.map((choice) => element("option", {}, choice)))
      : element("input", { name, type: "number", min: "0", required: "" });
    /** @type {HTMLInputElement} */ (control).value = String(values[name]);
    return element("label", { title: description }, name, control);
  });
  byId("options").replaceChildren(...controls);

  const rules = game.rules.flatMap((rule, index) => {
    const heading = game.rules[index - 1]?.kind === rule.kind ? [] : [element("h3", {}, word(rule.kind))];
    const note = rule.source === "arbiter" && rule.kind !== "ruling" ? [element("small", {}, word("ours"))] : [];
    const attributes = { id: `rule-${rule.id}`, tabindex: "-1" };
    return [...heading, element("article", attributes, element("strong", {}, rule.title), ...note, element("p", {}, rule.text))];
  });
  byId("rules").replaceChildren(element("p", {}, current.credit), ...rules);
}

/** The options in the form that differ from the game's defaults. @returns {Options} */
export function chosenOptions() {
  const entries = [...new FormData(/** @type {HTMLFormElement} */ (byId("setup-form")))];
  const changed = entries.filter(([name, value]) => value !== String(variant().defaults[name]));
  return Object.fromEntries(changed.map(([name, value]) => [name, String(value)]));
}
