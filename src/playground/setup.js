// The form for a new game. What is typed into it is a draft, which only its own buttons act on.

/** @import {Color, Game, Option, Options, Table} from "./types.js" */
import { revealBoard } from "./board.js";
import { byId, element, field, fill, whenChanged } from "./dom.js";
import { newGame } from "./games.js";
import { USUAL_LEVEL } from "./link.js";
import { forgetPosition, positionOnBoard } from "./palette.js";
import { showScreen } from "./screens.js";
import { act } from "./store.js";
import { choiceWord, word } from "./words.js";

function controls() {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (byId("options").querySelectorAll("[name]"))];
}

/** @param {HTMLInputElement} control */
function isDraft({ value, dataset }) {
  return value !== dataset.inForce;
}

/** The menu of clocks is a short way to fill in this option. */
function timeControl() {
  return /** @type {HTMLInputElement} */ (controls().find(({ name }) => name === "time_control"));
}

function markDrafts() {
  const [menu, { value }] = [/** @type {HTMLSelectElement} */ (byId("pace")), timeControl()];
  menu.querySelector(".own")?.remove();
  if (![...menu.options].some((option) => option.value === value))
    menu.append(element("option", { class: "own", value }, value));
  menu.value = value;
  for (const control of controls()) control.closest("label")?.classList.toggle("draft", isDraft(control));
}

/** The defaults under these laws, which are not themselves a default. @param {Game} game @param {unknown} laws */
function defaultsUnder({ defaults, options }, laws) {
  const set = options.find(({ name }) => name === "laws")?.sets?.[String(laws)];
  return set ? { ...set, laws: defaults.laws } : defaults;
}

/** A choice that has no word of ours is a name, such as that of a site. @param {string} value */
function choiceOption(value) {
  return element("option", { value, ...(choiceWord(value) === value && { translate: "no" }) }, choiceWord(value));
}

/** @param {Option} option @param {string} inForce @param {string | undefined} draft */
function optionField({ name, label, choices }, inForce, draft) {
  const attributes = { name, "data-in-force": inForce };
  const control = choices
    ? element("select", attributes, ...choices.map(choiceOption))
    : element("input", {
        ...attributes,
        required: "",
        ...(name !== "time_control" && /^\d+$/.test(inForce) && { type: "number", min: "0" }),
      });
  /** @type {HTMLInputElement} */ (control).value = draft ?? inForce;
  const reminder = element("small", {}, word("notInForce", choices ? choiceWord(inForce) : inForce));
  return element("label", {}, element("span", {}, label), control, reminder);
}

const drawOptions = whenChanged((/** @type {Game} */ game, /** @type {Options} */ options) => {
  const list = byId("options");
  const drafts = new Map(
    list.dataset.game === game.id
      ? controls()
          .filter(isDraft)
          .map(({ name, value }) => [name, value])
      : [],
  );
  const inForce = { ...defaultsUnder(game, options.laws), ...options };
  fill(
    list,
    game.options.map((option) => optionField(option, String(inForce[option.name]), drafts.get(option.name))),
  );
  const laws = controls().find(({ name }) => name === "laws");
  laws?.addEventListener("input", () => {
    const defaults = defaultsUnder(game, laws.value);
    for (const control of controls())
      if (control !== laws && control !== timeControl()) control.value = String(defaults[control.name]);
  });
  list.dataset.game = game.id;
  markDrafts();
});

const drawOpponent = whenChanged((/** @type {Color | undefined} */ side, /** @type {number | undefined} */ level) => {
  field("computer").value = side ?? "";
  field("level").value = String(level ?? USUAL_LEVEL);
  field("level").disabled = !side;
});

/** @param {Table} table */
export function drawSetup({ game, link, scene }) {
  drawOptions(game, link.record.options);
  drawOpponent(link.record.computer?.side, link.record.computer?.level);
  byId("position-now").textContent = scene.position;
  byId("array-field").hidden = !game.arrays;
}

export function listenToSetup() {
  byId("options").addEventListener("input", markDrafts);
  byId("pace").addEventListener("change", () => {
    timeControl().value = field("pace").value;
    markDrafts();
  });
  byId("computer").addEventListener("change", () => (field("level").disabled = !field("computer").value));
  // Enter in a field would press the first button, which starts a new game.
  byId("setup-form").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof Element && event.target.matches("input, select"))
      event.preventDefault();
  });
  // A field that is out of sight could not say what is wrong with it.
  byId("options").addEventListener(
    "invalid",
    () => {
      showScreen("play");
      byId("options-panel").setAttribute("open", "");
    },
    true,
  );
  byId("setup-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const array = byId("array-field").hidden ? "" : field("array").value.trim();
    const typed = event.submitter?.matches('[name="anew"]') ? array || undefined : field("position").value.trim();
    const values = controls().map(({ name, value }) => [name, value]);
    const side = /** @type {Color | ""} */ (field("computer").value);
    const computer = side ? { side, level: Number(field("level").value) } : undefined;
    revealBoard();
    act(async (state) => {
      const { game } = state.table;
      const defaults = defaultsUnder(game, Object.fromEntries(values).laws);
      const options = Object.fromEntries(values.filter(([name, value]) => value !== String(defaults[name])));
      const next = await newGame(state, game.id, options, typed === "" ? positionOnBoard(state) : typed, computer);
      if (computer || next.table.link.record.elapsed) showScreen("play");
      if (typed) forgetPosition(typed);
      return next;
    });
  });
}
