// Wires the page's controls to the game.

/** @import {GameRecord} from "./game.js" */
import { get } from "./api.js";
import { byId, element, field, run, tell } from "./dom.js";
import { game, load } from "./game.js";
import { readLink } from "./link.js";
import { chosenOptions, showVariant } from "./panels.js";
import { listenToBoard, playText, refresh, refuse } from "./play.js";
import { loadPgn, savePgn } from "./records.js";
import { language, setLanguage, word } from "./words.js";

/** @param {GameRecord} record @param {boolean} [shown] whether the replay is shown as the last request */
async function start(record, shown = true) {
  const { violation } = await load(record, shown);
  showVariant((variant) => {
    if (variant !== game.record.variant) run(() => start({ variant, options: {}, moves: [] }));
  });
  await refresh();
  if (violation) refuse(violation);
}

/** @param {string} tag */
async function speak(tag) {
  setLanguage(tag);
  game.variants = (await (await get("variants")).json()).variants;
}

async function followLink() {
  const { lang, record } = readLink();
  await speak(lang);
  const first = game.variants[0].id;
  try {
    await start({ ...record, variant: record.variant ?? first });
  } catch (error) {
    await start({ variant: first, options: {}, moves: [] });
    throw error;
  }
}

/** @param {string} id @param {() => void | Promise<void>} action */
function onClick(id, action) {
  byId(id).addEventListener("click", () => run(action));
}

/** @param {string} id @param {(submitter: string | undefined) => Promise<void>} action */
function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    run(() => action(event.submitter?.id));
  });
}

onSubmit("move-form", async () => {
  if (await playText(field("move").value)) field("move").value = "";
});
onSubmit("setup-form", (submitter) => {
  const position = submitter === "use-position" ? field("position").value : undefined;
  return start({ variant: game.record.variant, position, options: chosenOptions(), moves: [] });
});
onClick("undo", () => {
  const moves = game.partial.length > 0 ? game.record.moves : game.record.moves.slice(0, -1);
  return start({ ...game.record, moves, ending: undefined, claim: undefined });
});
onClick("flip", () => {
  game.orientation = game.orientation === "white" ? "black" : "white";
  return refresh();
});
onClick("share", async () => {
  tell("good", `${word("link")} `, element("a", { href: location.href }, location.href));
  // Browsers keep the clipboard from pages without TLS; the link is on the page in any case.
  await navigator.clipboard?.writeText(location.href).catch(() => undefined);
});
onClick("language", async () => {
  const { partial } = game;
  await speak(language() === "en" ? "zh" : "en");
  await start(game.record, false);
  game.partial = partial;
  await refresh();
});
onClick("load-pgn", () => loadPgn(field("pgn").value, (record) => start(record, false)));
onClick("save-pgn", savePgn);
byId("open-pgn").addEventListener("click", () => field("pgn-file").click());
byId("pgn-file").addEventListener("change", () => {
  const file = field("pgn-file").files?.[0];
  if (file) run(() => loadPgn(file, (record) => start(record, false)));
  field("pgn-file").value = "";
});
addEventListener("hashchange", () => run(followLink));
listenToBoard();
run(followLink);
