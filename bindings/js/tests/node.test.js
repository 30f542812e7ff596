// Tests of the installed package. `check` runs them in a project that holds calls.jsonl.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game, call } from "warchess-arbiter";
import { refusal } from "./refusal.js";

const VARIANTS = call("variants").variants.map(({ id }) => id);

function allOf(game) {
  const { position, turn, check, outcome, claimable, moves } = game;
  const { repetitions } = call(`${game.variant}/position`, game.state);
  return { position, turn, check, outcome, claimable, moves, steps: game.legalSteps(), repetitions };
}

test("it gives the service's answers", () => {
  const cases = readFileSync("calls.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  assert.ok(cases.length > 90);
  for (const { path, request, refused, answer } of cases)
    assert.deepEqual(refused ? refusal(() => call(path, request)).problem : call(path, request), answer, path);
});

test("the README prints what it says", () => {
  const readme = readFileSync("node_modules/warchess-arbiter/README.md", "utf8");
  const example = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("");
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example], { encoding: "utf8" });
  assert.deepEqual(
    printed.trim().split("\n"),
    [...example.matchAll(/; \/\/ (.+)/g)].map(([, line]) => line),
  );
});

test("its WebAssembly is under 1.2 MB gzipped", async () => {
  const { default: base64 } = await import("./node_modules/warchess-arbiter/wasm/base64.js");
  const size = gzipSync(Buffer.from(base64, "base64")).length;
  assert.ok(size < 1_200_000, `${size} bytes`);
});

for (const variant of VARIANTS) {
  test(`pop restores everything in ${variant}`, () => {
    let seed = 1;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const [game, before] = [new Game(variant, { options: { repetition: 3, claim_repetition: 2 } }), []];
    const randomMove = (steps = []) => {
      const choices = game.legalSteps(steps.join("/"));
      const mayEnd = steps.length > 0 && !/^(crown|enrage)/.test(steps.at(-1));
      if (choices.length === 0 || (mayEnd && roll(3) > 0)) return steps.join("/");
      return randomMove([...steps, choices[roll(choices.length)]]);
    };
    let repeated = 0;
    for (let action = 0; action < 500; action++) {
      if (game.outcome || (before.length > 0 && roll(3) === 0)) {
        game.pop();
        assert.deepEqual(allOf(game), before.pop());
        continue;
      }
      before.push(allOf(game));
      // Moving back makes repetitions.
      const [, from, to] = game.moves.at(-2)?.match(/^([a-p]\d+)([a-p]\d+)$/) ?? [];
      game.push(game.legalSteps().includes(to + from) ? to + from : randomMove());
      // The game's own counts are those of a replay from its start.
      const replayed = call(`${variant}/position`, game.state);
      assert.deepEqual([game.claimable, game.outcome], [replayed.claimable, replayed.outcome]);
      repeated += game.claimable.length;
    }
    assert.ok(repeated > 0);
  });
}

test("an illegal move changes nothing, and a copy goes its own way", () => {
  const game = new Game("chess", { position: "k7/8/8/8/8/8/4K3/1R5R w" });
  const before = allOf(game);
  assert.equal(refusal(() => game.push("Ke4")).violation.rule, "movement");
  assert.deepEqual(refusal(() => game.push("Rd1")).problem.candidates, ["b1d1", "h1d1"]);
  const copy = game.copy();
  assert.equal(copy.push("Rh8+"), "h1h8");
  assert.deepEqual([copy.check, copy.legalMoves(), allOf(game)], [true, ["a8a7"], before]);
  assert.match(String(copy), / 8 {2}k \. \. \. \. \. \. R\n/);
});

test("bad input is refused with its cause, and the module goes on working", () => {
  const [game, circle] = [new Game("engagement"), {}];
  circle.moves = circle;
  for (const [words, work] of [
    [/do not have the game/, () => new Game("go")],
    [/"variant" must be a string/, () => new Game()],
    [/must be a JSON object/, () => new Game("chess", "startpos")],
    [/Unknown field "positon"/, () => new Game("chess", { positon: "startpos" })],
    [/cannot be written as JSON/, () => new Game("chess", { options: { repetition: NaN } })],
    [/cannot be written as JSON/, () => new Game("chess", { options: new Map([["repetition", 2]]) })],
    [/"move" must be a string/, () => game.push({ length: 2 ** 31 })],
    [/./, () => game.push("\ud800".repeat(1e6))],
    [/no piece/, () => game.legalSteps("h8h9")],
    [/too many whole moves/, () => game.legalMoves()],
    [/none can be taken back/, () => game.pop()],
    [/Unknown route/, () => call("chess/adjudicat")],
    [/cannot be written as JSON/, () => call("chess/position", circle)],
    [/cannot be written as JSON/, () => call("chess/forced-win", { max_nodes: 1n })],
    [/over the limit of 10000000/, () => call("chess/forced-win", { max_nodes: 2 ** 32 + 1 })],
    [/over the limit/, () => call("pgn", { pgn: "x".repeat(17 << 20) })],
  ])
    assert.match(refusal(work).message, words);
  assert.equal(game.push("b4a6"), "b4a6");
});

test("the deepest search fits the stack", () => {
  const position = `14k/15/15/15/15/${"P1".repeat(7)}P/${"PPPPPPPPPPPPPPP/15/".repeat(4)}K14 w`;
  assert.ok(call("engagement/forced-win", { position, within: 50, max_nodes: 3_000_000 }).nodes > 0);
});
