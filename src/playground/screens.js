// The page's three jobs each have a screen. They show the same game, so going from one to another changes no state.

import { byId, dataAt } from "./dom.js";
import { note, recall } from "./shelf.js";

/** @param {string} screen */
export function showScreen(screen) {
  byId("page").dataset.screen = screen;
  note("screen", screen);
  for (const tab of byId("screens").children) tab.ariaPressed = String(dataAt(tab, "tab") === screen);
  for (const part of document.querySelectorAll("[data-on]"))
    part.classList.toggle("elsewhere", !dataAt(part, "on")?.includes(screen));
  scrollTo(0, 0);
}

export function listenToScreens() {
  byId("screens").addEventListener("click", ({ target }) => {
    const screen = dataAt(target, "tab");
    if (screen) showScreen(screen);
  });
  showScreen(recall("screen") ?? "play");
}
