// The one state. An action makes the next state from it, and it is replaced only when that has wholly succeeded.

/** @import {Action, Hand, Notice, Seated, State} from "./types.js" */
import { Objection, Outage, Refusal } from "./api.js";
import { inOurLanguage } from "./words.js";

/** @type {Hand} */
export const EMPTY_HAND = { from: null, verb: null };

/** @type {State} */
let state = {
  variants: [],
  table: null,
  hand: EMPTY_HAND,
  report: null,
  notice: null,
  line: null,
  round: null,
  proposals: null,
  amended: [],
  undone: [],
};
/** The action under way, then those that wait for it. @type {Action[]} */
let queue = [];
/** @type {(state: State, previous: State) => void} */
let onChange = () => {};
/** @type {(busy: boolean) => void} */
let onBusy = () => {};

/** @param {typeof onChange} changed @param {typeof onBusy} busy */
export function watch(changed, busy) {
  [onChange, onBusy] = [changed, busy];
}

export function current() {
  return state;
}

/** @param {State} next */
function replace(next) {
  const previous = state;
  state = next;
  if (next !== previous) onChange(next, previous);
}

/** @param {unknown} error @param {Action[]} undone @returns {Notice} */
function failure(error, undone) {
  const retry = () => undone.forEach(run);
  if (error instanceof Outage) return { tone: "bad", title: error.reason, retry };
  if (error instanceof Objection) return { tone: "bad", title: "notAccepted", text: error.message };
  if (!(error instanceof Refusal)) reportError(error);
  const text = error instanceof Refusal ? inOurLanguage(error.message, error.problem.field) : String(error);
  return state.table ? { tone: "bad", title: "notAccepted", text } : { tone: "bad", title: "notOpened", text, retry };
}

/** @param {Action[]} actions the queue, until it is interrupted */
async function drain(actions) {
  onBusy(true);
  while (actions.length > 0) {
    let next;
    try {
      next = await actions[0](state);
    } catch (error) {
      // The actions that wait were meant for a state that never came.
      const notice = failure(error, [actions[0], ...actions.splice(1)]);
      next = { ...state, notice: { ...notice, unreadable: state.notice?.unreadable } };
    }
    if (actions !== queue) return;
    try {
      replace(next);
    } catch (error) {
      reportError(error);
    }
    actions.shift();
  }
  onBusy(false);
}

/** Actions run one at a time, each on the result of the last. @param {Action} action */
export function run(action) {
  if (queue.push(action) === 1) drain(queue);
}

/** Runs an action that needs a game on the board. @param {(state: Seated) => State | Promise<State>} action */
export function act(action) {
  run((now) => (now.table ? action({ ...now, table: now.table }) : now));
}

/** Clears the board, forgets every action that has not finished, and runs this one. @param {Action} action */
export function restart(action) {
  queue = [];
  replace({ ...atRest(state), table: null });
  run(action);
}

/**
 * Adds the service's report on a piece, if the player still holds it.
 * @param {Hand} hand
 * @param {State["report"]} report
 */
export function attach(hand, report) {
  if (state.hand === hand) replace({ ...state, report });
}

/**
 * The state with nothing selected, said or demonstrated.
 * @template {State} S
 * @param {S} from
 * @returns {S}
 */
export function atRest(from) {
  return { ...from, hand: EMPTY_HAND, report: null, notice: null, line: null };
}
