// The position editor's controls, which stand on the desk while it is open.

/** @import {Child} from "./dom.js" */
/** @import {Game, Seated} from "./types.js" */
import { badge, revealBoard } from "./board.js";
import { COLORS, picture } from "./catalog.js";
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { MISSING, SQUARE_MARK, readDraft } from "./draft.js";
import { ERASER, clearBoard, closeEditor, edit, setTag, setTurn, undoEdit } from "./editor.js";
import { act } from "./store.js";
import { word } from "./words.js";

/** @param {string} tool @param {string} name @param {Child} [sign] */
function toolButton(tool, name, sign) {
  return element(
    "button",
    { type: "button", "data-tool": tool || "hand", title: name, "aria-label": name },
    sign ?? name,
  );
}

/** @param {string} light @param {...Child} content */
function swatch(light, ...content) {
  return element("span", { class: `swatch ${light}`, "data-shade": "light" }, ...content);
}

const drawTools = whenChanged((/** @type {Game} */ game) => {
  const pieces = COLORS.flatMap((color) =>
    game.pieces.map(({ id, letter, name }) => {
      const tool = color === "white" ? letter : letter.toLowerCase();
      return toolButton(tool, word("coloredPiece", word(color), name), swatch("", picture(game, color, id)));
    }),
  );
  const marks = game.marks.filter(({ written }) => written);
  fill(byId("tools"), [
    toolButton("", word("moveTool")),
    toolButton(ERASER, word("eraser")),
    ...pieces,
    ...marks.map(({ id, name }) => toolButton(id, name, id === SQUARE_MARK ? swatch(id) : swatch("", badge(id)))),
    game.board.any_shape && toolButton(MISSING, word("missing"), swatch("missing")),
  ]);
  const menu = (/** @type {Game["settings"][0]} */ { id, name, values }) => {
    const options = values.map((value) => element("option", { value: value.id }, word("labelled", name, value.name)));
    return element("select", { "data-setting": id, "aria-label": name }, ...options);
  };
  fill(byId("settings"), game.settings.map(menu));
});

/** The text that the box last had from the editor or gave to it. A draft does not overwrite what is typed meanwhile. @type {string | null} */
let exchanged = null;
/** What was last typed into the box, which is there again when the editor closes. */
let typed = "";

/** Empties the box once its position is on the board, so that it cannot pass for a later one. @param {string} used */
export function forgetPosition(used) {
  if (field("position").value.trim() === used) field("position").value = typed = "";
}

/** The position that is drawn, with the steps of a turn under way. @param {Seated} state */
export function positionOnBoard({ table, line }) {
  const { position, preview } = line?.scene ?? table.scene;
  return preview ? position.replace(/^\S+/, preview) : position;
}

/** @param {Seated} state */
export function drawPalette({ table: { game, link, review }, hand }) {
  byId("page").classList.toggle("editing", Boolean(review));
  if (!review && exchanged !== null) [field("position").value, exchanged] = [typed, null];
  if (!review || link.draft === null) return;
  field("undo-edit").disabled = review.earlier.length === 0;
  drawTools(game);
  for (const tool of byId("tools").children) tool.ariaPressed = String(dataAt(tool, "tool") === (hand.tool ?? "hand"));
  field("turn").value = review.scene.turn[0];
  const tags = readDraft(review.scene.position)?.tags ?? {};
  for (const menu of byId("settings").querySelectorAll("select"))
    menu.value = tags[menu.dataset.setting ?? ""]?.[0] ?? menu.options[0].value;
  if (link.draft !== exchanged) field("position").value = exchanged = link.draft;
}

export function listenToPalette() {
  onSingleClick(byId("edit-position"), () => {
    const text = field("position").value.trim();
    revealBoard();
    act((state) => edit(state, text || positionOnBoard(state)));
  });
  byId("position").addEventListener("input", () => {
    typed = field("position").value;
    act((state) => (state.table.review && typed !== exchanged ? edit(state, (exchanged = typed)) : state));
  });
  byId("tools").addEventListener("click", ({ target }) => {
    const tool = dataAt(target, "tool");
    if (tool)
      act((state) => ({ ...state, hand: { from: null, verb: null, tool: tool === "hand" ? undefined : tool } }));
  });
  byId("turn").addEventListener("change", () => {
    const turn = field("turn").value;
    act((state) => setTurn(state, turn));
  });
  byId("settings").addEventListener("change", ({ target }) => {
    const { value, dataset } = /** @type {HTMLSelectElement} */ (target);
    act((state) => setTag(state, dataset.setting ?? "", value));
  });
  onSingleClick(byId("clear-board"), () => act(clearBoard));
  byId("undo-edit").addEventListener("click", () => act(undoEdit));
  onSingleClick(byId("close-editor"), () => act(closeEditor));
}
