// From a file's game to a record, and from a record to PGN.

/** @import {Entry, GameRecord, Link, Round, State, Table, Variant} from "./types.js" */
import { numbered } from "./notices.js";
import { commentIn } from "./pgn-text.js";
import { sheetOf } from "./round.js";
import { replay } from "./table.js";

/** The service writes these tags itself, from the record's other fields. */
const DERIVED_TAGS = ["Result", "Variant", "SetUp", "FEN", "Options", "Ending", "Termination"];

/** @param {Round} round @param {number} index @param {Variant[]} variants @returns {GameRecord | null} null if it cannot be read */
export function toRecord({ source, entries }, index, variants) {
  const game = entries[index]?.game;
  if (!game?.replay) return null;
  // The service reads control characters in a tag, but will not write them.
  const tags = Object.entries(game.tags).flatMap(([name, value]) =>
    DERIVED_TAGS.includes(name) ? [] : [[name, value.replace(/\p{Cc}/gu, " ")]],
  );
  const { moves } = sheetOf(entries[index]);
  // A record's clocks have stopped.
  const { time_control: _, ...options } = game.replay.resume.options;
  if (variants.find(({ id }) => id === game.variant)?.defaults.time_control !== "-") options.time_control = "-";
  return {
    variant: game.variant,
    position: game.tags.FEN,
    options,
    moves: moves.map(({ written }) => written),
    comments: moves.map(({ notes }) => notes.flatMap((note) => commentIn(note) ?? []).join(" ") || null),
    tags: tags.length > 0 ? Object.fromEntries(tags) : undefined,
    ending: game.ending ?? undefined,
    claim: game.claimed_result ?? undefined,
    filed: { file: source.id, game: index },
  };
}

/** The place in the round of the game that is shown, even if it cannot be read. @param {State} state */
export function shownGame({ table, round, notice }) {
  const filed = table?.link.record.filed;
  return notice?.unreadable ?? (filed && filed.file === round?.source.id ? filed.game : null);
}

/** @param {State} state @returns {Entry | undefined} */
export function shownEntry(state) {
  return state.round?.entries[shownGame(state) ?? -1];
}

/** The whole record, a bad move and what follows it included. @param {Link} link */
export async function writePgn(link) {
  const { record } = link;
  const comments = record.comments && record.moves.map((_, ply) => record.comments?.[ply] ?? null);
  return (await replay(record, link, { tags: record.tags, comments, whole_record: true })).pgn;
}

/** The same with a faulty record's moves as they were written, since their spelling is evidence. @param {Table} table */
export async function writeSheet({ link, verdict, firstPly }) {
  const { moves, comments, claim = "*" } = link.record;
  const pgn = await writePgn(link);
  if (!verdict.violation) return pgn;
  const words = moves.map((move, index) => {
    const [ply, comment] = [firstPly + index, comments?.[index]?.replaceAll("}", ")")];
    return (index === 0 || ply % 2 === 0 ? numbered(ply, move) : move) + (comment ? ` {${comment}}` : "");
  });
  return `${pgn.split("\n\n")[0]}\n\n${[...words, claim].join(" ")}\n`;
}
