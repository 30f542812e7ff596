// The PGN panel: loading a file, the list of its games, and saving.

/** @import {Audit, PgnGame, State, Variant} from "./types.js" */
import { auditFile, toRecord, writePgn } from "./audit.js";
import { revealBoard } from "./board.js";
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { currentLink, openRecord } from "./games.js";
import { nextPly, numbered } from "./notices.js";
import { players } from "./scoresheet.js";
import { act, atRest, run } from "./store.js";
import { word } from "./words.js";

const SIGNS = { valid: "✓", unverified: "?", invalid: "✗" };

/** @param {PgnGame} game @returns {keyof typeof SIGNS} */
function standing({ replay }) {
  return !replay?.valid ? "invalid" : replay.claim === "unverified" ? "unverified" : "valid";
}

/** @param {PgnGame} game */
function reason({ replay, error, unplayed_moves: unplayed }) {
  if (!replay) return error?.detail;
  if (!replay.violation) return replay.claim_reason ?? replay.outcome?.message ?? word("unfinished");
  return word("labelled", `${word("illegal")} ${numbered(nextPly(replay), unplayed[0])}`, replay.violation.message);
}

/** @param {PgnGame} game @param {number} index @param {Variant[]} variants */
function row(game, index, variants) {
  const [kind, variant] = [standing(game), variants.find(({ id }) => id === game.variant)];
  const content = [
    element("span", { class: "sign", role: "img", "aria-label": word(kind) }, SIGNS[kind]),
    element("strong", {}, `${players(game.tags)} ${game.claimed_result ?? ""}`),
    element("small", {}, variant && `${variant.name} · `, word("atLine", game.line)),
    element("span", {}, reason(game)),
    ...(game.replay?.warnings ?? []).map(({ message }) => element("span", { class: "warned" }, message)),
  ];
  return element("li", { class: kind }, element("button", { type: "button", "data-game": String(index) }, ...content));
}

/** @param {Audit | null} audit @param {Variant[]} variants */
function listGames(audit, variants) {
  const untagged = field("untagged").value;
  const choices = variants.map(({ id, name }) => element("option", { value: id }, name));
  fill(field("untagged"), [element("option", { value: "" }, word("asPgnSays")), ...choices]).value = untagged;
  byId("audit").hidden = !audit;
  if (!audit) return;
  const { games, valid, unverified, invalid, warned } = audit.summary;
  byId("summary").textContent = word("summary", games, valid, unverified, invalid, warned);
  fill(
    byId("pgn-games"),
    audit.games.map((game, index) => row(game, index, variants)),
  );
}

export const drawFiles = whenChanged(listGames);

/** @param {State} state @param {number} index @returns {State | Promise<State>} */
function openGame(state, index) {
  const game = state.audit?.games[index];
  if (game?.replay) return openRecord(state, toRecord(game, state.variants));
  return {
    ...atRest(state),
    notice: { tone: "bad", title: game ? "unreadableGame" : "noGames", text: game?.error?.detail },
  };
}

/** @param {Blob} file */
function load(file) {
  const untagged = field("untagged").value;
  run(async (state) => {
    // A copy, since the file is sent again in another language, and may have changed on disk by then.
    const copy = new Blob([await file.arrayBuffer()]);
    return openGame({ ...state, audit: await auditFile(copy, untagged, currentLink(state).lang) }, 0);
  });
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function listenToFiles() {
  onSingleClick(byId("load-pgn"), () => load(new Blob([field("pgn").value])));
  onSingleClick(byId("open-pgn"), () => field("pgn-file").click());
  byId("pgn-file").addEventListener("change", () => {
    const file = field("pgn-file").files?.[0];
    if (file) load(file);
    field("pgn-file").value = "";
  });
  onSingleClick(byId("pgn-games"), ({ target }) => {
    const index = dataAt(target, "game");
    if (!index) return;
    revealBoard();
    run((state) => openGame(state, Number(index)));
  });
  onSingleClick(byId("save-pgn"), () =>
    act(async (state) => {
      download(`${state.table.game.id}.pgn`, await writePgn(state.table.link));
      return { ...state, notice: { tone: "good", title: "saved" } };
    }),
  );
}
