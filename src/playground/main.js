// Wires the page's controls to the store, and opens the address.

import { onCurl } from "./api.js";
import { revealBoard } from "./board.js";
import { COLORS } from "./catalog.js";
import { byId, dataAt, onSingleClick } from "./dom.js";
import { listenToFiles } from "./files.js";
import { endGame, followAddress, speak } from "./games.js";
import { askWinnable } from "./line.js";
import { fragment, leaveEntry } from "./link.js";
import { listenToBoard } from "./pointer.js";
import { listenToScoresheet } from "./scoresheet.js";
import { listenToSetup } from "./setup.js";
import { act, atRest, restart, watch } from "./store.js";
import { listenToTabs } from "./tabs.js";
import { listenToTyping } from "./typing.js";
import { draw } from "./view.js";

/** @param {import("./types.js").Seated} state @returns {Promise<import("./types.js").State>} */
async function copyLink(state) {
  const { href } = new URL(fragment(state.table.link), location.href);
  try {
    await navigator.clipboard.writeText(href);
    return { ...state, notice: { tone: "good", title: "linkCopied" } };
  } catch {
    // Browsers keep the clipboard from pages without TLS.
    return { ...state, notice: { tone: "good", title: "linkToCopy", text: href } };
  }
}

function openAddress() {
  leaveEntry();
  restart(followAddress);
}

watch(draw, (busy) => byId("page").setAttribute("aria-busy", String(busy)));
onCurl((command) => (byId("curl").textContent = command));

listenToTabs();
listenToBoard();
listenToTyping();
listenToScoresheet();
listenToSetup();
listenToFiles();
onSingleClick(byId("share"), () => act(copyLink));
onSingleClick(byId("language"), () => act((state) => speak(state, state.table.link.lang === "en" ? "zh" : "en")));
onSingleClick(byId("endings"), ({ target }) => {
  const ending = dataAt(target, "ending");
  if (ending) act((state) => endGame(state, ending));
});
for (const color of COLORS) {
  onSingleClick(byId(`can-${color}-win`), () => {
    revealBoard();
    act((state) => askWinnable(state, color));
  });
}
addEventListener("keydown", ({ key }) => key === "Escape" && act(atRest));
addEventListener("popstate", openAddress);

openAddress();
