// Which of the listed steps a hand leaves. It knows the shape of a step, and no game.

/** @import {Effect, Game, Hand, Step} from "./types.js" */

export const CASTLE = "castle";
const MOST_ARROWS = 8;
const SQUARE = /[a-z]\d+/g;

/** Null for a step that is made by simply moving a piece. @param {Step} step */
export function verbOf({ kind }) {
  return kind === "move" || kind === CASTLE ? null : kind;
}

/** @param {Step[]} steps @param {Hand} hand */
export function matching(steps, { from, verb }) {
  return steps.filter((step) => verbOf(step) === verb && step.from === from);
}

/**
 * The squares to mark: the targets, or else the pieces that have the hand's verb.
 * @param {Step[]} steps
 * @param {Hand} hand
 */
export function targets(steps, hand) {
  const aimed = matching(steps, hand).flatMap(({ to }) => (to && to !== hand.from ? [to] : []));
  if (hand.from || !hand.verb || aimed.length > 0) return aimed;
  return steps.flatMap((step) => (step.kind === hand.verb && step.from) || []);
}

/**
 * The special steps to draw as arrows: those of the hand's verb or piece, where each piece has only a few.
 * @param {Step[]} steps
 * @param {Hand} hand
 */
export function arrows(steps, { from, verb }) {
  const isOfTheHand = (/** @type {Step} */ step) =>
    (from || verb) && (from ?? step.from) === step.from && (verb ?? step.kind) === step.kind;
  const special = steps.filter(
    (step) => verbOf(step) && step.from && step.to && step.from !== step.to && isOfTheHand(step),
  );
  return special.filter((step) => special.filter((other) => other.from === step.from).length <= MOST_ARROWS);
}

/** Where each step of a canonical move begins and ends. @param {string} move */
export function squaresOfSteps(move) {
  return move.split("/").flatMap((step) => {
    const [from, to = from] = step.match(SQUARE) ?? [];
    return from && to ? [{ from, to }] : [];
  });
}

/**
 * The special steps on offer: verbs that still need a square, and steps that need none.
 * @param {Step[]} steps
 * @param {Hand} hand
 * @returns {{verbs: string[], complete: Step[]}}
 */
export function offers(steps, { from, verb }) {
  const offered = steps.filter((step) => step.kind !== "move" && (from === null || step.from === from));
  // A click on the selected piece puts it down, so a step aimed at its own square needs a button.
  const isComplete = (/** @type {Step} */ { to, kind }) =>
    to === null || kind === CASTLE || (to === from && kind === verb);
  const complete = offered.filter((step) => from !== null && isComplete(step));
  const verbs = offered.flatMap((step) => (complete.includes(step) ? [] : (verbOf(step) ?? [])));
  return { verbs: [...new Set(verbs)], complete };
}

/**
 * How a verb is written, as its rule's example shows.
 * @param {Game} game
 * @param {string | null} verb
 */
function pattern(game, verb) {
  if (!verb) return "a1a1";
  const example = game.rules.find(({ id }) => id === verb)?.example?.move ?? "";
  return example.split("/").find((step) => step.startsWith(`${verb}:`)) ?? `${verb}:a1`;
}

/** @param {Game} game @param {string} verb */
export function takesOneSquare(game, verb) {
  return pattern(game, verb).match(SQUARE)?.length === 1;
}

/**
 * The text of a step that is not listed, so that the service can say what is wrong with it.
 * @param {Game} game
 * @param {Hand} hand
 * @param {string} to
 */
export function attempt(game, { from, verb }, to) {
  return pattern(game, verb).replace(/([a-z]\d+)+/, `${from ?? ""}${to}`);
}

/**
 * Whether a special step does more than its own square shows.
 * @param {Step} step
 * @param {Effect | undefined} effect
 */
export function reachesFurther(step, effect) {
  if (!verbOf(step) || !effect) return false;
  const destroysElsewhere = effect.removed.some(({ square }) => square !== (step.to ?? step.from));
  return destroysElsewhere || effect.marked.length > 0 || step.to === step.from;
}
