// Which of the listed steps a selection leaves. It knows the shape of a step, and no game.

/** @import {Step} from "./api.js" */

export const PLAIN = "move";

/** @typedef {{from: string | null, kind: string}} Selection */

/** @param {Step[]} steps @param {Selection} selection @returns {Step[]} */
export function matching(steps, { from, kind }) {
  return steps.filter((step) => step.kind === kind && step.from === from);
}

/** The squares to mark: the targets, or else the pieces that have this kind of step.
 * @param {Step[]} steps @param {Selection} selection @returns {string[]} */
export function marked(steps, selection) {
  const targets = matching(steps, selection).flatMap((step) => step.to ?? []);
  if (selection.from || selection.kind === PLAIN || targets.length > 0) return targets;
  return steps.filter((step) => step.kind === selection.kind).flatMap((step) => step.from ?? []);
}

/** The special steps on offer: kinds that still need a square, and steps that are complete.
 * @param {Step[]} steps @param {Selection} selection @returns {{kinds: string[], complete: Step[]}} */
export function specials(steps, { from }) {
  const offered = steps.filter((step) => step.kind !== PLAIN && (from === null || step.from === from));
  const complete = offered.filter((step) => from !== null && step.to === null);
  return { kinds: [...new Set(offered.filter((step) => !complete.includes(step)).map((step) => step.kind))], complete };
}

/** The canonical text of a step that is not listed, so that the service can say what is wrong with it.
 * @param {Selection} selection @param {string} to @returns {string} */
export function attempted({ from, kind }, to) {
  return `${kind === PLAIN ? "" : `${kind}:`}${from ?? ""}${to}`;
}
