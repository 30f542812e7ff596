// The PGN panel: loading a file, saying how it is to be read, and saving.

/** @import {Audit, Seated, State, Variant} from "./types.js" */
import { auditFile, toRecord, writePgn } from "./audit.js";
import { revealBoard } from "./board.js";
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { listGames, listenToGameList } from "./game-list.js";
import { currentLink, openRecord, speak } from "./games.js";
import { signature } from "./link.js";
import { act, atRest, run } from "./store.js";
import { word } from "./words.js";

/** The last file that was given, even if it was refused. Pasted text has no encoding to choose. @type {{file: Blob, isText: boolean} | null} */
let given = null;

/** @param {Audit["games"] | undefined} games @param {Audit["summary"] | undefined} summary @param {Variant[]} variants */
function showAudit(games, summary, variants) {
  const untagged = field("untagged").value;
  const choices = variants.map(({ id, name }) => element("option", { value: id }, name));
  fill(field("untagged"), [element("option", { value: "" }, word("asPgnSays")), ...choices]).value = untagged;
  byId("audit").hidden = !games;
  if (!games || !summary) return;
  const { valid, unverified, invalid, warned } = summary;
  byId("summary").textContent = word("summary", summary.games, valid, unverified, invalid, warned);
  listGames(games, variants);
}

const drawAudit = whenChanged(showAudit);

/** @param {State} state */
export function drawFiles(state) {
  drawAudit(state.audit?.games, state.audit?.summary, state.variants);
  const [menu, { letters }] = [/** @type {HTMLSelectElement} */ (byId("letters")), currentLink(state)];
  // An address may name letters that the menu lacks.
  if (![...menu.options].some(({ value }) => value === letters)) menu.add(new Option(letters));
  menu.value = letters;
}

/** @param {State} state @param {number} index @returns {Promise<State>} */
async function openGame(state, index) {
  const { audit } = state;
  const game = audit?.games[index];
  if (!audit || !game?.replay) {
    const title = game ? "unreadableGame" : "noGames";
    const opened = { index, signature: state.table ? signature(state.table.link.record) : "" };
    const notice = { tone: /** @type {const} */ ("bad"), title, text: game?.error?.detail, hidesGame: Boolean(game) };
    return { ...atRest(state), audit: audit && { ...audit, opened }, notice: /** @type {State["notice"]} */ (notice) };
  }
  const next = await openRecord(state, toRecord(game));
  return { ...next, audit: { ...audit, opened: { index, signature: signature(next.table.link.record) } } };
}

/** Audits the given file as the menus say. @param {State} state @returns {Promise<State>} */
async function judgeFile(state) {
  if (!given) return state;
  const { lang, letters } = currentLink(state);
  const [untagged, encoding] = [field("untagged").value, given.isText ? "" : field("encoding").value];
  return { ...state, audit: await auditFile({ file: given.file, untagged, encoding, lang, letters }) };
}

/** @param {Blob} file @param {boolean} isText */
function load(file, isText) {
  run(async (state) => {
    // A copy, since the file is sent again when a menu changes, and may have changed on disk by then.
    given = { file: new Blob([await file.arrayBuffer()]), isText };
    return openGame(await judgeFile(state), 0);
  });
}

/**
 * Judges the file again after a menu has changed. Its game on the board is opened again, unless that has been changed.
 * @param {Seated} state
 * @param {string} letters
 */
async function judgeAgain(state, letters) {
  const { audit, table } = state;
  const isAsOpened = !audit || audit.opened?.signature === signature(table.link.record);
  const next = await judgeFile(letters === table.link.letters ? state : await speak(state, { letters }));
  return given && isAsOpened ? openGame(next, audit?.opened?.index ?? 0) : next;
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function listenToFiles() {
  listenToGameList();
  onSingleClick(byId("load-pgn"), () => load(new Blob([field("pgn").value]), true));
  onSingleClick(byId("open-pgn"), () => field("pgn-file").click());
  byId("pgn-file").addEventListener("change", () => {
    const file = field("pgn-file").files?.[0];
    if (file) load(file, false);
    field("pgn-file").value = "";
  });
  for (const menu of ["untagged", "encoding", "letters"]) {
    byId(menu).addEventListener("change", () => {
      const letters = field("letters").value;
      act((state) => judgeAgain(state, letters));
    });
  }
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
