// The loop that serves every game: pick a step from the list, and either go on or have the move judged.

/** @import {Adjudication, Step} from "./api.js" */
/** @import {Selection} from "./steps.js" */
import * as board from "./board.js";
import { button, byId, element, run, tell } from "./dom.js";
import { commit, game, judge, menuAfter, survey, variant } from "./game.js";
import { writeLink } from "./link.js";
import { showGame, showViolation } from "./panels.js";
import { PLAIN, attempted, marked, matching, specials } from "./steps.js";
import { word } from "./words.js";

/**
 * What the player is in the middle of.
 * @typedef {Selection & {faults: string[], choices: Step[], unconfirmed: Adjudication | null}} Hand
 */

/** @returns {Hand} */
function emptyHand() {
  return { from: null, kind: PLAIN, faults: [], choices: [], unconfirmed: null };
}

let hand = emptyHand();

/** Redraws the page from the service's answers. */
export async function refresh() {
  const { report, picture } = await survey();
  board.draw(picture);
  showGame(report);
  writeLink(game.record);
  hold({});
}

/** @param {Partial<Hand>} held */
function hold(held) {
  hand = { ...emptyHand(), ...held };
  tell("good");
  board.light({
    selected: hand.from ? [hand.from] : [],
    targets: hand.unconfirmed ? [] : marked(game.menu.legal_moves, hand),
    faults: hand.faults,
    victims: hand.unconfirmed?.captured.map(({ square }) => square) ?? [],
  });
  const hadFocus = byId("actions").contains(document.activeElement);
  byId("actions").replaceChildren(...actions());
  const next = hand.unconfirmed || hand.choices.length > 0 ? "#actions button" : hadFocus && '#board [tabindex="0"]';
  if (next) /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus({ preventScroll: true });
}

/** @param {import("./api.js").Violation} violation */
export function refuse(violation) {
  hold({ faults: violation.squares });
  showViolation(violation);
}

/** @param {Adjudication} answer */
async function settle(answer) {
  if (answer.violation) return refuse(answer.violation);
  commit(answer);
  await refresh();
}

/** @param {string[]} steps */
async function continueWith(steps) {
  game.partial = steps;
  await refresh();
}

/** @param {Step} step */
async function take(step) {
  const steps = [...game.partial, step.move];
  if (!step.ends_move) return continueWith(steps);
  const answer = await judge(steps);
  // A special step that destroys more than what it points at is shown before it is played.
  if (step.kind !== PLAIN && answer.captured.some(({ square }) => square !== step.to)) {
    return hold({ from: step.to ?? step.from, unconfirmed: answer });
  }
  await settle(answer);
}

/** @param {string} text a whole move, or the rest of the one under way @returns {Promise<boolean>} whether it was legal */
export async function playText(text) {
  const answer = await judge([...game.partial, text]);
  await settle(answer);
  return !answer.violation;
}

/** @param {string} square */
async function aim(square) {
  const fits = matching(game.menu.legal_moves, hand).filter((step) => step.to === square);
  if (fits.length === 1) return take(fits[0]);
  if (fits.length > 1) return hold({ ...hand, choices: fits });
  const answer = await judge([...game.partial, attempted(hand, square)]);
  const steps = answer.violation ? [] : answer.move.split("/");
  const goesOn = steps.length > 0 && (await menuAfter(steps)).legal_moves.length > 0;
  await (goesOn ? continueWith(steps) : settle(answer));
}

/** @param {string} square */
function select(square) {
  const keepsKind = hand.from === null && matching(game.menu.legal_moves, { ...hand, from: square }).length > 0;
  hold({ from: square, kind: keepsKind ? hand.kind : PLAIN });
}

/** @param {string} square */
async function pick(square) {
  const steps = game.menu.legal_moves;
  if (hand.unconfirmed) return hold({});
  if (matching(steps, hand).some((step) => step.to === square)) return aim(square);
  if (square === hand.from) return hold({});
  const offered = hand.from === null && hand.kind !== PLAIN ? matching(steps, { ...hand, from: square }) : [];
  if (offered.length === 1 && offered[0].to === null) return take(offered[0]);
  if (hand.from && !steps.some((step) => step.from === square)) return aim(square);
  return board.pieceOn(square) ? select(square) : hold({});
}

/** @param {string} kind @returns {string} */
function verbName(kind) {
  return game.rules.find((rule) => rule.id === kind)?.title ?? kind;
}

/** @param {Step} step @returns {HTMLElement} */
function stepButton(step) {
  const becomes = variant().pieces.find(({ letter }) => letter === step.becomes)?.name;
  const name = step.to === null ? `${verbName(step.kind)} ${step.from}` : step.notation;
  return button(becomes ? `${name} → ${becomes}` : name, () => run(() => take(step)), { "data-step": step.move });
}

/** @param {string} text @returns {HTMLElement} */
function prompt(text) {
  return element("p", { class: "prompt" }, text);
}

/** @returns {HTMLElement[]} */
function actions() {
  const cancel = button(word("cancel"), () => run(() => hold({})));
  const { unconfirmed, choices, from, kind } = hand;
  if (unconfirmed) {
    const victims = unconfirmed.captured.map(({ square }) => board.describe(square)).join("; ");
    const confirm = button(`${word("confirm")} ${unconfirmed.notation}`, () => run(() => settle(unconfirmed)), { id: "confirm", class: "primary" });
    return [prompt(`${word("destroys")} ${victims}`), confirm, cancel];
  }
  if (choices.length > 0) return [prompt(word("choose")), ...choices.map(stepButton), cancel];

  const steps = game.menu.legal_moves;
  const { kinds, complete } = specials(steps, hand);
  const toggle = (/** @type {string} */ offered) => {
    const choose = () => run(() => hold({ from, kind: offered === kind ? PLAIN : offered }));
    return button(verbName(offered), choose, { "data-kind": offered, "aria-pressed": String(offered === kind) });
  };
  const shown = [...kinds.map(toggle), ...complete.map(stepButton)];
  if (kind !== PLAIN) shown.push(prompt(word(matching(steps, hand).length > 0 ? "pickTarget" : "pickPiece")));
  if (game.partial.length > 0) {
    const end = () => run(async () => settle(await judge(game.partial)));
    shown.push(
      prompt(`${word("turnSoFar")} ${game.partial.join(" / ")}`),
      button(word("endTurn"), end, { id: "end-turn", class: "primary", ...(game.menu.can_end ? {} : { disabled: "" }) }),
      button(word("stepBack"), () => run(() => continueWith(game.partial.slice(0, -1))), { id: "step-back" }),
    );
  }
  return shown;
}

export function listenToBoard() {
  board.listen({
    pick: (square) => run(() => pick(square)),
    lift: (square) => run(() => (square === hand.from ? undefined : select(square))),
    drop: (square) => run(() => aim(square)),
    cancel: () => run(() => hold({})),
  });
}
