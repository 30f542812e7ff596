// PGN in and out. The service reads and writes it; the page only carries it.

/** @import {Audit, GameRecord, Link, PgnGame, Source} from "./types.js" */
import { postPgn } from "./api.js";
import { replay } from "./table.js";

/** The service writes these tags itself, from the record's other fields. */
const DERIVED_TAGS = ["Result", "Variant", "SetUp", "FEN", "Options", "Ending", "Termination"];

/** @param {Source} source @returns {Promise<Audit>} */
export async function auditFile(source) {
  const { file, untagged, encoding, lang, letters } = source;
  const { games, summary } = await postPgn(file, { with_moves: "true", variant: untagged, encoding, lang, letters });
  return { ...source, games, summary };
}

/** @param {PgnGame} game one that could be read @returns {GameRecord} */
export function toRecord(game) {
  // The service reads control characters in a tag, but will not write them.
  const tags = Object.entries(game.tags).flatMap(([name, value]) =>
    DERIVED_TAGS.includes(name) ? [] : [[name, value.replace(/\p{Cc}/gu, " ")]],
  );
  return {
    variant: game.variant,
    position: game.tags.FEN,
    options: game.replay?.resume.options ?? {},
    moves: [...game.moves, ...game.unplayed_moves],
    comments: game.comments,
    tags: tags.length > 0 ? Object.fromEntries(tags) : undefined,
    ending: game.ending ?? undefined,
    claim: game.claimed_result ?? undefined,
  };
}

/** The whole record, a bad move and what follows it included. @param {Link} link */
export async function writePgn(link) {
  const { record } = link;
  const comments = record.comments && record.moves.map((_, ply) => record.comments?.[ply] ?? null);
  return (await replay(record, link, { tags: record.tags, comments, whole_record: true })).pgn;
}
