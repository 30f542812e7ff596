// The file's panels: loading it, saying how it is to be read, its summary, and saving.

/** @import {Round, Seated, Source, State, Variant} from "./types.js" */
import { byId, dataAt, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { listGames, listenToGameList, markGame } from "./game-list.js";
import { openFile, openGame } from "./mending.js";
import { shownEntry, shownGame, writePgn } from "./records.js";
import { fileOf, keepRound, readRound, standingOf } from "./round.js";
import { showScreen } from "./screens.js";
import { note } from "./shelf.js";
import { act, current, run } from "./store.js";
import { word } from "./words.js";

const MENUS = /** @type {const} */ (["untagged", "encoding", "letters"]);
const PASTED = "games.pgn";

/** While text waits in the paste box, the controls beside it are about that text and not the loaded file. */
let isPasting = false;

const drawVariants = whenChanged((/** @type {Variant[]} */ variants) => {
  const { value } = field("untagged");
  const choices = variants.map(({ id, name }) => element("option", { value: id }, name));
  fill(field("untagged"), [element("option", { value: "" }, word("asPgnSays")), ...choices]).value = value;
});

/** @param {Source | undefined} source */
function setMenus(source) {
  for (const id of MENUS) {
    const [menu, value] = [/** @type {HTMLSelectElement} */ (byId(id)), source?.[id] ?? ""];
    // An address may name letters that the menu lacks.
    if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
    menu.value = value;
  }
}

/** @param {Round} round */
function summary({ entries }) {
  const count = (/** @type {(entry: Round["entries"][0]) => unknown} */ test) => entries.filter(test).length;
  const invalid = count((entry) => standingOf(entry) === "invalid");
  const unverified = count((entry) => standingOf(entry) === "unverified");
  const [warned, corrected] = [count(({ game }) => game.replay?.warnings.length), count(({ previous }) => previous)];
  return word("summary", entries.length, entries.length - invalid, unverified, invalid, warned, corrected);
}

const drawRound = whenChanged((/** @type {Round | null} */ round, /** @type {Variant[]} */ variants) => {
  byId("audit").hidden = !round;
  byId("page").classList.toggle("loaded", Boolean(round));
  if (!round) return;
  note("file", round.source.id);
  byId("file-name").textContent = round.source.name;
  byId("summary").textContent = summary(round);
  byId("not-kept").hidden = round.isKept;
  listGames(round, variants);
  if (!isPasting) setMenus(round.source);
});

const drawSecond = whenChanged((/** @type {string | undefined} */ file, /** @type {number | null} */ index) => {
  if (!isPasting) field("second-sheet").value = (file && current().round?.source.seconds[index ?? -1]) || "";
});

/** @param {State} state */
export function drawFiles(state) {
  drawVariants(state.variants);
  drawRound(state.round, state.variants);
  drawSecond(state.round?.source.id, shownGame(state));
  markGame(shownGame(state));
}

/** @param {Blob} file @param {string} name */
function load(file, name) {
  const isPasted = !(file instanceof File);
  const isForThis = !current().round || (isPasting && isPasted);
  const chosen = MENUS.filter((id) => isForThis && field(id).value && !(isPasted && id === "encoding"));
  const second = isForThis && field("second-sheet").value.trim();
  const given = {
    ...Object.fromEntries(chosen.map((id) => [id, field(id).value])),
    ...(second && { seconds: { 0: second } }),
  };
  run(async (state) => {
    const next = await openFile(state, { name, bytes: await file.arrayBuffer(), ...given });
    isPasting = false;
    showScreen("audit");
    return next;
  });
}

/** @param {State} state @param {Partial<Source>} reading */
async function readAgain(state, reading) {
  if (!state.round) return state;
  try {
    const round = await readRound({ ...state.round.source, ...reading }, state.round.lang);
    return await openGame(state, round, Math.min(shownGame(state) ?? 0, round.entries.length - 1));
  } catch (error) {
    setMenus(state.round.source);
    throw error;
  }
}

/** @param {string} name @param {Blob} content */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/x-chess-pgn" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {State} state @returns {State} */
function saveRound(state) {
  const { round, notice } = state;
  if (!round) return state;
  const { source, entries, charset } = round;
  download(source.name, fileOf(round));
  const invalid = entries.filter((entry) => standingOf(entry) === "invalid").length;
  const isRewritten = source.corrections.length > 0;
  const remarks = [
    invalid > 0 && word("stillInvalid", invalid),
    isRewritten && charset !== "utf-8" && word("savedAsUtf8"),
    isRewritten && entries.some(({ text }) => text.includes("\ufffd")) && word("bytesLost"),
  ];
  const text = remarks.filter(Boolean).join(" ");
  return {
    ...state,
    notice: { tone: "good", title: "roundSaved", subject: source.name, text, unreadable: notice?.unreadable },
  };
}

/** @param {Seated} state @returns {Promise<State>} */
async function saveGame(state) {
  const text = shownEntry(state)?.text ?? (await writePgn(state.table.link));
  download(`${state.table.game.id}.pgn`, new Blob([text]));
  return { ...state, notice: { tone: "good", title: "saved" } };
}

function beginPasting() {
  const [wasPasting, state] = [isPasting, current()];
  isPasting = field("pgn").value.trim() !== "";
  if (isPasting === wasPasting || !state.round) return;
  setMenus(isPasting ? undefined : state.round.source);
  field("second-sheet").value = (!isPasting && state.round.source.seconds[shownGame(state) ?? -1]) || "";
}

function keepSecond() {
  const [text, index] = [field("second-sheet").value, shownGame(current())];
  if (isPasting || index === null) return;
  run(async (state) => {
    const { round } = state;
    return {
      ...state,
      round: round && (await keepRound(round, { seconds: { ...round.source.seconds, [index]: text } })),
    };
  });
}

export function listenToFiles() {
  listenToGameList();
  byId("pgn").addEventListener("input", beginPasting);
  byId("second-sheet").addEventListener("change", keepSecond);
  onSingleClick(byId("load-pgn"), () => load(new Blob([field("pgn").value]), PASTED));
  onSingleClick(byId("open-pgn"), () => field("pgn-file").click());
  byId("pgn-file").addEventListener("change", () => {
    const file = field("pgn-file").files?.[0];
    if (file) load(file, file.name);
    field("pgn-file").value = "";
  });
  for (const id of MENUS) {
    byId(id).addEventListener("change", () => {
      const { value } = field(id);
      if (!isPasting) run((state) => readAgain(state, { [id]: value }));
    });
  }
  onSingleClick(byId("pgn-games"), ({ target }) => {
    const index = dataAt(target, "game");
    if (index) run((state) => (state.round ? openGame(state, state.round, Number(index)) : state));
  });
  onSingleClick(byId("save-round"), () => run(saveRound));
  onSingleClick(byId("save-pgn"), () => act(saveGame));
}
