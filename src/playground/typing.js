// Moves that are typed. The field is free for the next at once, and gets back one that was not played.

import { byId, field } from "./dom.js";
import { finishMove } from "./play.js";
import { act, atRest } from "./store.js";

/** A move that waited behind a refused one was meant for another position, which this count tells. */
let refusals = 0;

/** @param {string} text */
function submit(text) {
  const [input, refusalsBefore] = [field("move"), refusals];
  let isGivenBack = false;
  const giveBack = () => {
    isGivenBack = input.value === "";
    if (!isGivenBack) return;
    input.value = text;
    // The next move is typed in its place, and not onto its end.
    input.setSelectionRange(0, text.length);
  };
  act(async (state) => {
    if (refusals !== refusalsBefore) return state;
    if (isGivenBack && input.value === text) input.value = "";
    try {
      const next = await finishMove(atRest(state), text);
      if (next.table === state.table) {
        refusals += 1;
        giveBack();
      }
      return next;
    } catch (error) {
      giveBack();
      throw error;
    }
  });
}

export function listenToTyping() {
  byId("move-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field("move").value.trim();
    field("move").value = "";
    if (text) submit(text);
  });
}
