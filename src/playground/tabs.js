// The choice of game: tabs on a wide screen, and a menu on a narrow one or where there are house games too.

/** @import {Table, Variant} from "./types.js" */
import { Refusal } from "./api.js";
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { newGame, reopen } from "./games.js";
import { fragment, readLink } from "./link.js";
import { note, recall } from "./shelf.js";
import { run } from "./store.js";

const drawChoices = whenChanged((/** @type {Variant[]} */ variants) => {
  document.body.classList.toggle(
    "house-games",
    variants.some(({ base }) => base),
  );
  fill(
    byId("variants"),
    variants.map(({ id, name }) => element("button", { type: "button", "data-variant": id }, name)),
  );
  fill(
    byId("variant"),
    variants.map(({ id, name }) => element("option", { value: id }, name)),
  );
});

const keepGame = whenChanged((/** @type {Table["link"]} */ link) =>
  note(`game ${link.record.variant}`, fragment(link)),
);

/** @param {Variant[]} variants @param {Table | null} table */
export function drawTabs(variants, table) {
  const game = table?.game;
  if (table) keepGame(table.link);
  drawChoices(variants);
  for (const tab of byId("variants").querySelectorAll("button"))
    tab.ariaPressed = String(tab.dataset.variant === game?.id);
  field("variant").value = game?.id ?? "";
  document.title = game ? `${game.name} · warchess-arbiter` : "warchess-arbiter";
}

/** @param {string | null} id */
function choose(id) {
  if (!id) return;
  run((state) => {
    const kept = recall(`game ${id}`);
    if (state.table?.game.id === id) return state;
    if (!kept) return newGame(state, id);
    // A game that the service no longer takes must not lock its tab.
    return reopen(state, readLink(kept)).catch((error) =>
      error instanceof Refusal ? newGame(state, id) : Promise.reject(error),
    );
  });
}

export function listenToTabs() {
  onSingleClick(byId("variants"), ({ target }) => choose(dataAt(target, "variant")));
  byId("variant").addEventListener("change", () => choose(field("variant").value));
}
