// A client for all four games that knows no rule of any. docs/frontends.md explains it.

/** @import { components } from "../target/client/arbiter.d.ts" */
/** @typedef {components["schemas"]} Schemas */

/**
 * @param {string} url
 * @param {object} request
 */
async function post(url, request) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(request) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/**
 * Plays one move of any game.
 * @param {string} game such as http://localhost:8080/v1/engagement
 * @param {Partial<Schemas["Resume"]>} state the last answer's `resume`, or {} at the start
 * @param {(menu: Schemas["LegalMoves"]) => Promise<Schemas["Step"] | null>} choose null ends the turn, if `can_end`
 * @returns {Promise<Schemas["Adjudication"]>}
 */
export async function playMove(game, state, choose) {
  const steps = [];
  for (;;) {
    const step = await choose(await post(`${game}/legal-moves`, { ...state, partial: steps.join("/") }));
    if (step) steps.push(step.move);
    if (!step || step.ends_move) return post(`${game}/adjudicate`, { ...state, move: steps.join("/") });
  }
}
