// The choice of game: tabs on a wide screen, and a menu on a narrow one.

/** @import {Variant} from "./types.js" */
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { newGame } from "./games.js";
import { run } from "./store.js";

const drawChoices = whenChanged((/** @type {Variant[]} */ variants) => {
  fill(
    byId("variants"),
    variants.map(({ id, name }) => element("button", { type: "button", "data-variant": id }, name)),
  );
  fill(
    byId("variant"),
    variants.map(({ id, name }) => element("option", { value: id }, name)),
  );
});

/** @param {Variant[]} variants @param {Variant | undefined} game the one on the board */
export function drawTabs(variants, game) {
  drawChoices(variants);
  for (const tab of byId("variants").querySelectorAll("button"))
    tab.ariaPressed = String(tab.dataset.variant === game?.id);
  field("variant").value = game?.id ?? "";
  document.title = game ? `${game.name} · warchess-arbiter` : "warchess-arbiter";
}

/** @param {string | null} id */
function choose(id) {
  if (id) run((state) => (state.table?.game.id === id ? state : newGame(state, id)));
}

export function listenToTabs() {
  onSingleClick(byId("variants"), ({ target }) => choose(dataAt(target, "variant")));
  byId("variant").addEventListener("change", () => choose(field("variant").value));
}
