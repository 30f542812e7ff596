// Wires the page's controls to the store, and opens the address.

import { cancelSearch, onCurl, onSearch } from "./api.js";
import { revealBoard } from "./board.js";
import { COLORS } from "./catalog.js";
import { listenToComputer } from "./computer.js";
import { byId, dataAt, field, onSingleClick } from "./dom.js";
import { listenToFiles } from "./files.js";
import { endGame, followAddress, speak } from "./games.js";
import { askForcedWin, askWinnable } from "./line.js";
import { fragment, leaveEntry } from "./link.js";
import { listenToLive } from "./live-panel.js";
import { listenToMending } from "./mending-panel.js";
import { listenToPalette } from "./palette.js";
import { listenToBoard } from "./pointer.js";
import { listenToRulebook } from "./rulebook.js";
import { listenToScoresheet } from "./scoresheet.js";
import { listenToScreens } from "./screens.js";
import { listenToSetup } from "./setup.js";
import { act, atRest, restart, watch } from "./store.js";
import { listenToTabs } from "./tabs.js";
import { listenToTags } from "./tags-panel.js";
import { listenToTyping } from "./typing.js";
import { draw } from "./view.js";
import { listenToWorstMoves } from "./worst-moves.js";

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
onSearch((isSearching) => (byId("cancel-search").hidden = !isSearching));

listenToScreens();
listenToTabs();
listenToBoard();
listenToTyping();
listenToScoresheet();
listenToSetup();
listenToLive();
listenToComputer();
listenToWorstMoves();
listenToFiles();
listenToMending();
listenToTags();
listenToPalette();
listenToRulebook();
byId("cancel-search").addEventListener("click", cancelSearch);
onSingleClick(byId("share"), () => act(copyLink));
onSingleClick(byId("language"), () =>
  act((state) => speak(state, { lang: state.table.link.lang === "en" ? "zh" : "en" })),
);
onSingleClick(byId("endings"), ({ target }) => {
  const ending = target === byId("end-otherwise") ? field("other-ending").value : dataAt(target, "ending");
  if (!ending) return;
  revealBoard();
  act((state) => endGame(state, ending));
});
for (const color of COLORS) {
  onSingleClick(byId(`can-${color}-win`), () => {
    revealBoard();
    act((state) => askWinnable(state, color));
  });
  onSingleClick(byId(`can-${color}-force`), () => {
    const within = field("within");
    if (!within.reportValidity()) return;
    revealBoard();
    act((state) => askForcedWin(state, color, within.value));
  });
}
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  act(atRest);
  cancelSearch();
});
addEventListener("popstate", openAddress);

openAddress();
