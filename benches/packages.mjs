// Random games through the JavaScript package, beside chess.js. docs/packages.md has the method.

import { Game, call } from "../bindings/js/index.js";

// It is among the packages of the frontend tests.
const { Chess } = await import(import.meta.resolve("../tests/frontend/node_modules/chess.js/dist/esm/chess.js"));

const PLIES = 200;
const ROUNDS = 5;

/** @template T @param {T[]} items */
const pick = (items) => items[Math.floor(Math.random() * items.length)];
/** @param {number[]} values */
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** @param {string} variant */
function ourGame(variant) {
  const game = new Game(variant);
  const hasTurns = variant === "engagement";
  let plies = 0;
  for (; plies < PLIES && !game.outcome; plies++) {
    let move = pick(hasTurns ? game.legalSteps() : game.legalMoves());
    if (move.startsWith("crown")) move += `/${pick(game.legalSteps(move))}`;
    game.push(move);
  }
  game.free();
  return plies;
}

function theirGame() {
  const game = new Chess();
  let plies = 0;
  for (; plies < PLIES && !game.isGameOver(); plies++) game.move(pick(game.moves()));
  return plies;
}

/** @param {() => number} play */
function pliesASecond(play) {
  const started = performance.now();
  let plies = 0;
  while (performance.now() - started < 1000) plies += play();
  return (1000 * plies) / (performance.now() - started);
}

for (const { id } of call("variants").variants) {
  const rounds = Array.from({ length: ROUNDS }, () => [
    pliesASecond(() => ourGame(id)),
    id === "chess" ? pliesASecond(theirGame) : 0,
  ]);
  const ratio =
    id === "chess" ? `, ${median(rounds.map(([ours, theirs]) => ours / theirs)).toFixed(1)} times chess.js` : "";
  console.log(`${id}: ${Math.round(median(rounds.map(([ours]) => ours)))} plies a second${ratio}`);
}
