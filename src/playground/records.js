// PGN in and out. The service reads and writes it; the page only carries the text.

/** @import {PgnGame} from "./api.js" */
/** @import {GameRecord} from "./game.js" */
import { audit } from "./api.js";
import { button, byId, element, field, run, tell } from "./dom.js";
import { game, replay } from "./game.js";
import { refuse } from "./play.js";
import { word } from "./words.js";

const MAX_LISTED = 200;

/** @param {PgnGame} read @returns {GameRecord} */
function toRecord({ variant, options, moves, tags, replay }) {
  // These are the tags that the service writes itself.
  const { Result, FEN, Ending, Termination, SetUp: _setUp, Variant: _variant, Options: _options, ...others } = tags;
  const [outcome, winner] = [replay?.outcome, replay?.outcome?.result];
  const loser = winner === "1-0" ? "black" : winner === "0-1" ? "white" : replay?.turn;
  const flagFell = outcome && Termination?.toLowerCase() === "time forfeit" ? `timeout ${loser}` : undefined;
  return { variant, position: FEN, options, moves, tags: others, ending: Ending ?? flagFell, claim: replay?.claim ? Result : undefined };
}

/** @param {Blob | string} file @param {(record: GameRecord) => Promise<void>} start */
export async function loadPgn(file, start) {
  const open = async (/** @type {PgnGame} */ read) => {
    if (!read.replay) throw new Error(read.error?.detail);
    await start(toRecord(read));
    if (read.replay.violation) refuse(read.replay.violation);
    else if (!read.replay.valid) tell("bad", word("falseResult"));
  };
  const games = await audit(file, game.record.variant);
  const items = games.slice(0, MAX_LISTED).map((read) => {
    const { White = "?", Black = "?", Result = "*", Event = "" } = read.tags;
    const label = `${read.replay?.valid ? "✓" : "✗"} ${White} – ${Black} ${Result} ${Event}`;
    return element("li", {}, button(label, () => run(() => open(read))));
  });
  byId("pgn-games").replaceChildren(...items);
  if (games.length === 0) throw new Error(word("noGames"));
  await open(games[0]);
}

export async function savePgn() {
  const { pgn } = await replay(game.record, true);
  field("pgn").value = pgn;
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  element("a", { href, download: `${game.record.variant}.pgn` }).click();
  URL.revokeObjectURL(href);
}
