// The desk's buttons: special steps, choices, confirmation and the end of a turn.

/** @import {Child} from "./dom.js" */
/** @import {Seated, State, Step} from "./types.js" */
import { opponent, picture, pieceByLetter, ruleTitle } from "./catalog.js";
import { button, byId, element, fill } from "./dom.js";
import { canEnd, endGame, showPly } from "./games.js";
import { negotiate } from "./live.js";
import { askForRepairs } from "./mending-panel.js";
import { acceptRepair, apply, disambiguate } from "./mending.js";
import { badMove } from "./notices.js";
import { advance, continueWith, finishMove, hold, pieceOn, take, toggleVerb } from "./play.js";
import { shownEntry } from "./records.js";
import { offers, takesOneSquare, verbOf } from "./steps.js";
import { EMPTY_HAND, act, atRest } from "./store.js";
import { awaitsComputer, legalSteps, shownOutcome } from "./table.js";
import { verbMenu } from "./verb-menu.js";
import { word } from "./words.js";
import { findWorstMoves } from "./worst-moves.js";

/** More would crowd the message out of a phone's desk. */
const MOST_VERB_BUTTONS = 3;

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

/** @param {Seated} state @param {string} verb */
function verbButton(state, verb) {
  const attributes = { "data-verb": verb, "aria-pressed": String(verb === state.hand.verb) };
  return offer(state, attributes, (now) => toggleVerb(now, verb), `${ruleTitle(state.table.game, verb)}…`);
}

/** @param {Seated} state @returns {Child[]} */
function specialSteps(state) {
  const { table, hand } = state;
  const { game, scene } = table;
  const held = pieceOn(table, hand.from);
  if (shownOutcome(table) || awaitsComputer(table) || (held && held.color !== scene.turn)) return [];
  const { verbs, complete } = offers(legalSteps(table), hand);
  const pinned = hand.verb ? [hand.verb] : game.verbs.length === 1 ? game.verbs : verbs.slice(0, MOST_VERB_BUTTONS);
  const others = game.verbs.filter((verb) => !pinned.includes(verb) && !complete.some(({ kind }) => kind === verb));
  return [
    hand.verb && prompt(word(hand.from || takesOneSquare(game, hand.verb) ? "pickSquare" : "pickPiece")),
    ...pinned.map((verb) => verbButton(state, verb)),
    ...complete.map((step) => stepButton(state, step)),
    ...(others.length > 0 ? verbMenu(game, others, verbs) : []),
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

/** @param {Seated} state @param {string[]} moves @param {(state: Seated, move: string) => Promise<State>} choose */
function candidateButtons(state, moves, choose) {
  const spelt = (/** @type {string} */ text) =>
    state.table.scene.legal_moves.find(({ move }) => move === text)?.notation;
  const label = (/** @type {string} */ move) =>
    move === state.notice?.advised ? word("playIt") : (spelt(move) ?? move);
  return moves.map((move) => offer(state, { "data-candidate": move }, (now) => choose(now, move), label(move)));
}

/** For a result that is false, the true one; for a game that gives two, either. @param {Seated} state @returns {Child[]} */
function resultButtons(state) {
  const [{ verdict, link }, entry] = [state.table, shownEntry(state)];
  const isFalse = verdict.claim === "contradicted" && verdict.outcome;
  const results = isFalse
    ? [verdict.outcome?.result]
    : entry?.otherResult
      ? [link.record.claim, entry.otherResult]
      : [];
  const correctTo = (/** @type {string} */ Result) =>
    offer(
      state,
      { "data-result": Result, class: "primary" },
      (now) => apply(now, { tags: { Result } }),
      word("makeResult", Result),
    );
  return link.ply === null ? results.map((result) => result && correctTo(result)) : [];
}

/** @param {Seated} state @returns {Child[]} */
function drawAnswers(state) {
  const { verdict, link } = state.table;
  if (!verdict.draw_offer || verdict.outcome) return [];
  const by = opponent(verdict.draw_offer);
  const answer = (/** @type {"draw-accept" | "draw-decline"} */ kind) =>
    by !== link.record.computer?.side && offer(state, { id: kind }, (now) => negotiate(now, kind, by), word(kind));
  return [prompt(word("drawOffered", word(verdict.draw_offer))), answer("draw-accept"), answer("draw-decline")];
}

/** What there is to do at an earlier position, or when the game is over. @param {Seated} state @returns {Child[]} */
function waysOn(state) {
  const { link, verdict, plies } = state.table;
  if (link.ply !== null)
    return [offer(state, { id: "to-the-end" }, (now) => showPly(now, Infinity), word("backToGame"))];
  if (!verdict.outcome && (!link.record.claim || verdict.violation)) return [];
  return [
    !link.record.filed &&
      element("button", { id: "play-again", class: "primary", form: "setup-form", name: "anew" }, word("newGame")),
    plies.length > 0 && button({ id: "review-now" }, findWorstMoves, word("findWorst")),
  ];
}

/** @param {Seated} state @returns {Child[]} */
function prompts(state) {
  const { table, hand, line, notice } = state;
  const { unconfirmed, choices } = hand;
  const cancel = offer(state, { id: "cancel" }, (now) => hold(now, EMPTY_HAND), word("cancel"));
  const back = button({ id: "leave-line", class: !line?.repair && "primary" }, () => act(atRest), word("backToGame"));
  const repair = line?.repair;
  if (table.review) return [];
  if (repair)
    return [offer(state, { id: "accept", class: "primary" }, (now) => acceptRepair(now, repair), word("accept")), back];
  if (line || notice?.unreadable !== undefined) return [back];
  if (notice?.candidates) return [...candidateButtons(state, notice.candidates, finishMove), cancel];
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
  const isFaulty = badMove(table) && !hand.from;
  return [
    ...(isFaulty ? candidateButtons(state, table.candidates, disambiguate) : []),
    isFaulty && button({ id: "propose-now", class: "primary" }, askForRepairs, word("proposeRepairs")),
    ...resultButtons(state),
    ...drawAnswers(state),
    ...turnControls(state),
    ...waysOn(state),
    ...(isFaulty ? [] : specialSteps(state)),
    mayClaim && offer(state, { id: "claim-now" }, (now) => endGame(now, "draw-claim"), word("claimDraw")),
  ];
}

/** @param {State} state @param {State} previous */
export function drawPrompts(state, previous) {
  const { table, hand, line, notice } = state;
  const isAsBefore = !line === !previous.line && line?.repair === previous.line?.repair && notice === previous.notice;
  if (table === previous.table && hand === previous.hand && isAsBefore) return;
  const hadKeyboard = document.querySelector("#actions:focus-visible, #actions :focus-visible");
  fill(byId("actions"), table ? prompts({ ...state, table }) : []);
  // The question gets the focus and none of its answers does, so that a doubled Enter chooses nothing.
  const asks = hand.unconfirmed || hand.choices;
  const next = asks ? "#actions" : hadKeyboard && '#board [tabindex="0"]';
  if (next) /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus({ preventScroll: true });
}
