// A client for every game that knows no rule of any. docs/frontends.md explains it.

/** @import { components } from "../target/client/arbiter.d.ts" */
/** @typedef {components["schemas"]} Schemas */

/**
 * @param {string} url
 * @param {object} request
 */
export async function post(url, request) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(request) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/**
 * Plays a game to its end. A move of one step costs one request.
 * @param {string} game such as http://localhost:8080/v1/engagement
 * @param {Partial<Schemas["Resume"]>} state a stored `resume`, or {} for a new game
 * @param {(menu: {legal_moves: Schemas["Step"][], can_end?: boolean}) => Promise<Schemas["Step"] | null>} choose
 *   null ends the turn, if `can_end`
 * @param {(answer: Schemas["Adjudication"]) => void} show
 * @returns {Promise<Schemas["Outcome"]>}
 */
export async function playGame(game, state, choose, show) {
  let answer = await post(`${game}/legal-moves`, state);
  while (!answer.outcome) {
    const steps = [];
    for (let step = await choose(answer); step; step = await choose(answer)) {
      steps.push(step.move);
      if (step.ends_move) break;
      answer = await post(`${game}/legal-moves`, { ...state, partial: steps.join("/") });
    }
    answer = await post(`${game}/adjudicate`, { ...state, move: steps.join("/"), include: ["legal_moves", "effects"] });
    state = answer.resume;
    show(answer);
  }
  return answer.outcome;
}
