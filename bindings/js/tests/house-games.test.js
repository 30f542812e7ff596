import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { call, Game, loadGames, readGames } from "warchess-arbiter";

const ARRAY = "aphbfhpa/iiiiiiii/8/8/8/8/IIIIIIII/APHBFHPA w - - 0 1";
const GAMES = `[world-war]\nposition = "${ARRAY}"\n[club]\nbase = "mwchess"\nname = "Our club"\noptions.repetition = 5`;

afterEach(() => loadGames(""));

test("house games reach games, calls and records", () => {
  assert.deepEqual(loadGames(GAMES).slice(-2), ["chess960", "club"]);
  assert.equal(new Game("world-war").position, ARRAY);
  assert.deepEqual(call("club/adjudicate", { move: "e4" }).resume.options, { repetition: 5 });
  const [record] = readGames('[Variant "Our club"]\n\n1. e4 *\n');
  assert.equal(record.game().variant, "club");
});

test("a fault names its line and changes nothing", () => {
  loadGames(GAMES);
  const fault = { name: "ArbiterError", message: /^line 2: Unknown base game "checkers"/ };
  assert.throws(() => loadGames('[other]\nbase = "checkers"'), fault);
  assert.equal(new Game("club").variant, "club");
});

test("a state from a house game needs no file", () => {
  loadGames(GAMES);
  const { state } = new Game("world-war");
  loadGames("");
  assert.equal(new Game("world-war", state).position, ARRAY);
});
