// The desk's buttons: special steps, choices, confirmation and the end of a turn.

/** @import {Child} from "./dom.js" */
/** @import {Seated, State, Step} from "./types.js" */
import { picture, pieceByLetter, ruleTitle } from "./catalog.js";
import { button, byId, element, fill } from "./dom.js";
import { canEnd, endGame } from "./games.js";
import { advance, continueWith, finishMove, hold, take, toggleVerb } from "./play.js";
import { offers, takesOneSquare, verbOf } from "./steps.js";
import { EMPTY_HAND, act, atRest } from "./store.js";
import { legalSteps, shownOutcome } from "./table.js";
import { word } from "./words.js";

/**
 * A button that acts only on the table and hand that it was drawn for, so that pressing it twice acts once.
 * @param {Seated} drawn
 * @param {Record<string, string | false>} attributes
 * @param {(state: Seated) => State | Promise<State>} action
 * @param {...Child} children
 */
function offer(drawn, attributes, action, ...children) {
  const press = () =>
    act((state) => (state.table === drawn.table && state.hand === drawn.hand ? action(state) : state));
  return button(attributes, press, ...children);
}

/** @param {string} text */
function prompt(text) {
  return element("p", { class: "prompt" }, text);
}

/** @param {Seated} state @param {Step} step */
function stepButton(state, step) {
  const { game, scene } = state.table;
  const [verb, becomes] = [verbOf(step), pieceByLetter(game, step.becomes)];
  const attributes = { "data-step": step.move, title: step.notation };
  const play = (/** @type {Seated} */ now) => take(now, step);
  if (becomes) {
    const name = verb && !state.hand.choices ? word("labelled", ruleTitle(game, verb), becomes.name) : becomes.name;
    return offer(state, attributes, play, picture(game, scene.turn, becomes.id), name);
  }
  if (state.hand.choices) return offer(state, attributes, play, word("noChange"));
  if (!verb) return offer(state, attributes, play, word("labelled", word("castle"), step.notation));
  return offer(state, attributes, play, step.to ? word("atOwnSquare") : `${ruleTitle(game, verb)} ${step.from}`);
}

/**
 * The verbs that are not on offer. Trying one gets the service's reason.
 * @param {Seated} state
 * @param {string[]} verbs
 */
function otherVerbs(state, verbs) {
  const options = verbs.map((verb) => element("option", { value: verb }, ruleTitle(state.table.game, verb)));
  const menu = /** @type {HTMLSelectElement} */ (
    element("select", { id: "other-verbs", "aria-label": word("otherActions") })
  );
  menu.addEventListener("change", () => {
    const verb = menu.value;
    act((now) => toggleVerb(now, verb));
  });
  return fill(menu, [element("option", { value: "", hidden: "" }, word("otherActions")), ...options]);
}

/** @param {Seated} state @returns {Child[]} */
function specialSteps(state) {
  const { table, hand } = state;
  const { game, scene } = table;
  if (shownOutcome(table) || scene.pieces.some(({ square, color }) => square === hand.from && color !== scene.turn))
    return [];
  const { verbs, complete } = offers(legalSteps(table), hand);
  const others = game.verbs.filter((verb) => !verbs.includes(verb) && !complete.some(({ kind }) => kind === verb));
  const toggle = (/** @type {string} */ verb) =>
    offer(
      state,
      { "data-verb": verb, "aria-pressed": String(verb === hand.verb) },
      (now) => toggleVerb(now, verb),
      ruleTitle(game, verb),
    );
  return [
    hand.verb && prompt(word(hand.from || takesOneSquare(game, hand.verb) ? "pickSquare" : "pickPiece")),
    ...verbs.map(toggle),
    ...complete.map((step) => stepButton(state, step)),
    ...(others.length > 1 ? [otherVerbs(state, others)] : others.map(toggle)),
  ];
}

/** @param {Seated} state @returns {Child[]} */
function turnControls(state) {
  const { link, scene } = state.table;
  if (link.partial.length === 0) return [];
  return [
    prompt(word("turnSoFar", link.partial.join(" / "))),
    offer(
      state,
      { id: "end-turn", class: "primary", disabled: !scene.can_end && "" },
      (now) => finishMove(now),
      word("endTurn"),
    ),
    offer(state, { id: "step-back" }, (now) => continueWith(now, link.partial.slice(0, -1)), word("stepBack")),
  ];
}

/** @param {Seated} state @returns {Child[]} */
function prompts(state) {
  const { table, hand, line } = state;
  const { unconfirmed, choices } = hand;
  const cancel = offer(state, { id: "cancel" }, (now) => hold(now, EMPTY_HAND), word("cancel"));
  if (line) return [button({ id: "leave-line", class: "primary" }, () => act(atRest), word("backToGame"))];
  if (choices) return [prompt(word("choose")), ...choices.map((step) => stepButton(state, step)), cancel];
  if (unconfirmed) {
    const confirm = (/** @type {Seated} */ now) => advance(now, unconfirmed.table);
    return [
      offer(
        state,
        { id: "confirm", class: "primary" },
        confirm,
        word("confirm", ruleTitle(table.game, unconfirmed.step.kind)),
      ),
      cancel,
    ];
  }
  const mayClaim = table.scene.claimable.length > 0 && canEnd(state);
  return [
    ...turnControls(state),
    ...specialSteps(state),
    mayClaim && offer(state, { id: "claim-now" }, (now) => endGame(now, "draw-claim"), word("claimDraw")),
  ];
}

/** @param {State} state @param {State} previous */
export function drawPrompts(state, previous) {
  const { table, hand, line } = state;
  if (table === previous.table && hand === previous.hand && !line === !previous.line) return;
  const hadKeyboard = document.querySelector("#actions:focus-visible, #actions :focus-visible");
  fill(byId("actions"), table ? prompts({ ...state, table }) : []);
  // The question gets the focus and none of its answers does, so that a doubled Enter chooses nothing.
  const asks = hand.unconfirmed || hand.choices;
  const next = asks ? "#actions" : hadKeyboard && '#board [tabindex="0"]';
  if (next) /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus({ preventScroll: true });
}
