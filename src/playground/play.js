// The loop that serves every game: pick a listed step, then go on or have the move judged.

/** @import {Adjudication, Hand, Seated, Step, Table, Violation} from "./types.js" */
import { Refusal } from "./api.js";
import { charged, dropFlag, isOverdue } from "./live.js";
import { illegal } from "./notices.js";
import { CASTLE, arrows, attempt, matching, reachesFurther, takesOneSquare } from "./steps.js";
import { EMPTY_HAND, atRest } from "./store.js";
import { afterMove, awaitsComputer, goTo, judge, legalSteps, shownPly } from "./table.js";
import { word } from "./words.js";

/** @param {Seated} state @param {Hand} hand @returns {Seated} */
export function hold(state, hand) {
  return { ...atRest(state), hand };
}

/** @param {Table} table @param {string | null} square */
export function pieceOn({ scene }, square) {
  return scene.pieces.find((piece) => piece.square === square);
}

/** @param {Seated} state @param {Violation} violation @returns {Seated} */
function refuse(state, violation) {
  const { from, verb } = state.hand;
  return { ...hold(state, { from: null, verb }), notice: illegal(state.table, violation, from) };
}

/** @param {Seated} state @returns {Seated} */
function notYet(state) {
  return { ...atRest(state), notice: { tone: "bad", title: "computersTurn" } };
}

/** @param {Seated} state @param {Table} table after a step or a move @returns {Promise<Seated>} */
export async function advance(state, table) {
  if (isOverdue(state.table)) return dropFlag(state);
  const before = state.table.link.record;
  const branches =
    table.link.record !== before && (Boolean(before.claim) || shownPly(state.table) < before.moves.length);
  // Redo would put another step in the place of a new one.
  const undone = table.link.partial.length > state.table.link.partial.length ? [] : state.undone;
  return {
    ...atRest(state),
    table: await charged(state.table, table),
    undone,
    notice: branches ? { tone: "good", title: "branched" } : null,
  };
}

/** @param {Seated} state @param {Adjudication} answer */
function settle(state, answer) {
  return answer.violation ? refuse(state, answer.violation) : advance(state, afterMove(state.table, answer));
}

/**
 * Ends the move under way, after these further steps.
 * @param {Seated} state
 * @param {...string} steps
 * @returns {Promise<Seated>}
 */
export async function finishMove(state, ...steps) {
  if (awaitsComputer(state.table)) return notYet(state);
  try {
    return await settle(state, await judge(state.table, [...state.table.link.partial, ...steps]));
  } catch (error) {
    const candidates = error instanceof Refusal && error.problem.candidates;
    if (!candidates) throw error;
    return { ...atRest(state), notice: { tone: "bad", title: "whichMove", text: error.message, candidates } };
  }
}

/** @param {Seated} state @param {string[]} partial */
export async function continueWith(state, partial) {
  return advance(state, await goTo(state.table, shownPly(state.table), partial));
}

/** @param {Seated} state @param {Step} step a listed one @returns {Promise<Seated>} */
export async function take(state, step) {
  const { table, hand } = state;
  const steps = [...table.link.partial, step.move];
  const answer = step.ends_move ? await judge(table, steps) : null;
  if (answer?.violation) return refuse(state, answer.violation);
  const after = answer ? afterMove(table, answer) : await goTo(table, shownPly(table), steps);
  if (!reachesFurther(step, after.scene.effects.at(-1))) return advance(state, after);
  return hold(state, { from: step.from, verb: hand.verb, unconfirmed: { step, table: after } });
}

/** @param {Seated} state @param {Step[]} steps */
function takeOrChoose(state, steps) {
  if (steps.length === 1) return take(state, steps[0]);
  const rank = (/** @type {Step} */ step) => state.table.game.pieces.findIndex(({ letter }) => letter === step.becomes);
  const choices = steps.toSorted((one, other) => rank(one) - rank(other));
  return hold(state, { from: steps[0].from, verb: state.hand.verb, choices });
}

/**
 * The steps that the hand makes by going to a square.
 * @param {Seated} state
 * @param {string} square
 */
async function stepsTo({ table, hand }, square) {
  const steps = matching(legalSteps(table), hand);
  const listed = steps.filter(({ to }) => to === square);
  if (listed.length > 0) return listed;
  // Castling is listed under one square, but players point at either the King's goal or its Rook.
  for (const castling of steps.filter(({ kind }) => kind === CASTLE)) {
    const [{ moved }] = (await judge(table, [castling.move])).effects;
    if (moved.some(({ from, to }) => square === (from === hand.from ? to : from))) return [castling];
  }
  // A click on a piece of one's own picks it up, though an arrow points at it.
  if (!hand.from || pieceOn(table, square)?.color === table.scene.turn) return [];
  return arrows(legalSteps(table), hand).filter(({ to }) => to === square);
}

/**
 * The service takes a King's leap for a plain move, and names the text of castling. The player meant to castle.
 * @param {Seated} state
 * @param {string} square
 * @param {Violation} violation
 * @returns {Promise<Seated>}
 */
async function refuseAsCastling(state, square, violation) {
  const castling = await judge(state.table, [square > (state.hand.from ?? "") ? "O-O" : "O-O-O"]);
  return refuse(state, castling.violation ?? { ...violation, rule: "castling", message: word("howToCastle") });
}

/**
 * Asks why a step is not listed. It may prove to be another spelling of one that is.
 * @param {Seated} state
 * @param {string} square
 */
async function tryUnlisted(state, square) {
  const { table, hand } = state;
  if (awaitsComputer(table)) return notYet(state);
  const answer = await judge(table, [...table.link.partial, attempt(table.game, hand, square)]);
  if (answer.violation?.message.includes("O-O-O")) return refuseAsCastling(state, square, answer.violation);
  if (answer.violation) return refuse(state, answer.violation);
  const steps = answer.move.split("/");
  const listed = legalSteps(table).find(({ move }) => move === steps.at(-1));
  return listed ? take(state, listed) : continueWith(state, steps);
}

/**
 * Picks up another piece. A King that was pointed at it may have been meant to castle, and then that is explained.
 * @param {Seated} state
 * @param {string} square
 * @returns {Promise<Seated>}
 */
async function selectFromTheKing(state, square) {
  const { table, hand } = state;
  const { violation } = await judge(table, [...table.link.partial, attempt(table.game, hand, square)]);
  const mayBeCastling = violation && !["own-piece", "movement", "game-over"].includes(violation.rule);
  return { ...select(state, square), notice: mayBeCastling ? illegal(table, violation, hand.from) : null };
}

/** @param {Seated} state @param {string} from */
export function select(state, from) {
  return hold(state, { from, verb: state.hand.verb });
}

/**
 * A piece was dragged from one square to another.
 * @param {Seated} state
 * @param {string} from
 * @param {string} to
 */
export async function drop(state, from, to) {
  const holding = select(state, from);
  const steps = await stepsTo(holding, to);
  return steps.length > 0 ? takeOrChoose(holding, steps) : tryUnlisted(holding, to);
}

/**
 * The first square of a special step.
 * @param {Seated} state
 * @param {string} verb
 * @param {string} square
 */
function begin(state, verb, square) {
  const { table } = state;
  const steps = matching(legalSteps(table), { from: square, verb });
  if (steps.length > 0) return steps.some(({ to }) => to) ? select(state, square) : takeOrChoose(state, steps);
  if (takesOneSquare(table.game, verb)) return tryUnlisted(state, square);
  return pieceOn(table, square) ? select(state, square) : state;
}

/**
 * A square was clicked, tapped or chosen by key.
 * @param {Seated} state
 * @param {string} square
 */
export async function pick(state, square) {
  const { table, hand, line } = state;
  if (line) return atRest(state);
  if (hand.unconfirmed || hand.choices) return hold(state, { from: hand.from, verb: hand.verb });
  if (square === hand.from) return hold(state, { from: null, verb: hand.verb });

  const steps = await stepsTo(state, square);
  if (steps.length > 0) return takeOrChoose(state, steps);
  const [held, piece] = [pieceOn(table, hand.from), pieceOn(table, square)];
  if (held?.color === table.scene.turn && piece?.color !== held.color) return tryUnlisted(state, square);
  if (held && !piece && !hand.verb) return tryUnlisted(state, square);
  const holdsTheKing =
    held?.color === table.scene.turn && table.game.pieces.some(({ id, royal }) => royal && id === held.piece);
  if (holdsTheKing && !hand.verb && table.game.rules.some(({ id }) => id === "castling"))
    return selectFromTheKing(state, square);
  if (hand.verb) return begin(hold(state, { from: null, verb: hand.verb }), hand.verb, square);
  return piece ? select(state, square) : hold(state, EMPTY_HAND);
}

/**
 * Switches a special step on or off.
 * @param {Seated} state
 * @param {string} verb
 */
export function toggleVerb(state, verb) {
  const { table, hand } = state;
  if (hand.verb === verb) return hold(state, { from: hand.from, verb: null });
  const listed = legalSteps(table).filter(({ kind }) => kind === verb);
  const startsFromHeld = listed.some(({ from }) => from === hand.from) || !takesOneSquare(table.game, verb);
  return hold(state, { from: startsFromHeld ? hand.from : null, verb });
}
