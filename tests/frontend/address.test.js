// The address is the store: Back, reload and links lose nothing, and nothing is done twice.

import assert from "node:assert/strict";
import { SILO, scenarios, stall } from "./player.js";

const scenario = scenarios();

const LEAVINGS = {
  "another game's tab": (player) => player.press('[data-variant="world-war"]'),
  "New game": (player) => player.press("#new-game"),
  "a double click on New game": (player) => player.doubleClick("#new-game"),
  "a loaded record": (player) => player.load("1. d4 *"),
  Undo: (player) => player.press("#undo"),
};

scenario("Back returns to a game, however it was left", {}, async (player) => {
  await player.click("e2", "e4", "d7", "d5");
  const before = await player.snapshot();
  for (const [name, leave] of Object.entries(LEAVINGS)) {
    await leave(player);
    assert.notEqual(await player.moves(), "1. e4 d5", name);
    await player.back();
    assert.deepEqual(await player.snapshot(), before, name);
  }
  await player.press('[data-variant="mwchess"]');
  assert.deepEqual(await player.snapshot(), before);
});

scenario(
  "a link with a stranger's parameter opens whole, is kept, and says what was ignored",
  { moves: "e4 d5", utm_source: "x" },
  async (player) => {
    assert.equal(await player.moves(), "1. e4 d5");
    assert.deepEqual(await player.address(), { moves: "e4 d5", utm_source: "x" });
    assert.match(await player.text("#message"), /ignored.*utm_source/);
  },
);

scenario(
  "a broken link is kept, with its reason, Retry and a way on",
  { variant: "go", moves: "e4" },
  async (player) => {
    assert.match(await player.text("#message"), /We do not have the game "go"/);
    await player.press("#retry");
    assert.deepEqual(await player.address(), { variant: "go", moves: "e4" });
    await player.press("#message a");
    await player.reads("#standing", "White to move");
  },
);

const RELEASED = {
  variant: "MWChess",
  position: "7k/8/8/8/8/8/4P3/K7 w",
  double_step: "home-rank",
  repetition: "3",
  moves: "e2d2 h8h7 d2d4",
  ending: "resignation black",
  lang: "zh",
};
scenario("a link of release 0.1.0 opens whole", RELEASED, async (player) => {
  assert.equal(await player.position(), "8/7k/8/8/3P4/8/8/K7 b - - 3 2");
  assert.match(await player.text("#standing"), /^1-0 .*认输/);
  assert.equal(await player.page.inputValue('[name="double_step"]'), "home-rank");
});

scenario(
  "a reload and a copied link keep the steps of a turn, the orientation and the overlay",
  { variant: "engagement" },
  async (player) => {
    await player.click("b4", "a6", "e5", "f6");
    await player.press("#flip");
    await player.press("#threats");
    const before = await player.snapshot();
    assert.match(before[1][0], /^[a-o]1 /);
    await player.press("#share");
    assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), player.page.url());
    await player.reload();
    assert.deepEqual(await player.snapshot(), before);
    await player.press("#end-turn");
    assert.equal(await player.moves(), "1. Nb4-a6/e5-f6");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario("a reload keeps a record's names, result, comments and the move on show", {}, async (player) => {
  await player.load('[White "Ann & Co"]\n[Black "李"]\n\n1. e4 {[%clk 0:02:59]} e5 1-0');
  await player.press("#previous");
  await player.reload();
  assert.equal(await player.text("#players"), "Ann & Co – 李");
  assert.equal(await player.text("#moves .clock"), "0:02:59");
  await player.press("#last");
  assert.match(await player.text("#claim"), /1-0, is unverified/);
  assert.match(await player.save(), /\[White "Ann & Co"\][^]*%clk 0:02:59.* 1-0/);
});

scenario("the address catches up when the browser has refused to write it", {}, async (player) => {
  await player.click("e2", "e4");
  await player.page.evaluate(() => (history.replaceState = () => delete history.replaceState));
  await player.click("d7", "d5");
  await player.page.waitForURL(/moves=e2e4\+d7d5/);
  assert.equal(await player.moves(), "1. e4 d5");
});

scenario("a double click on a launch's target and on Confirm records it once", SILO, async (player) => {
  await player.click("b1");
  await player.doubleClick('[data-verb="launch"]');
  await player.doubleClick('[data-square="d9"]');
  await player.doubleClick("#confirm");
  await player.click("g12", "g11");
  await player.reload();
  assert.equal(await player.moves(), "1. launch:b1d9 Pg12-g11");
});

scenario("a doubled Enter neither confirms a launch nor repeats it", SILO, async (player) => {
  await player.click("b1");
  await player.press('[data-verb="launch"]');
  await player.page.focus('[data-square="d9"]');
  for (const key of ["Enter", "Enter"]) await player.key(key);
  assert.equal(await player.moves(), "");
  for (const key of ["Tab", "Enter", "Enter"]) await player.key(key);
  assert.equal(await player.moves(), "1. launch:b1d9");
  assert.equal(await player.page.locator("#message .bad").count(), 0);
});

scenario(
  "doubled clicks and Enters on a slow line act once, and give no error",
  { variant: "engagement", partial: "b4a6" },
  async (player) => {
    const { page } = player;
    const release = await stall(page);
    await page.click("#end-turn");
    await page.click("#end-turn");
    await page.focus("#move");
    await page.keyboard.type("n12m14\n\n");
    await page.click(await player.reach('[data-ending="agreement"]'));
    await page.click('[data-ending="agreement"]');
    release();
    await player.idle();
    assert.equal(await player.moves(), "1. Nb4-a6 Nn12-m14");
    assert.match(await player.text("#standing"), /^1\/2-1\/2/);
    assert.equal(await player.text("#message"), "");
  },
);

scenario("typed text outlasts Flip, the other language, Undo, Save and a move", { moves: "e4 d5" }, async (player) => {
  const drafts = { "#position": "7k/8/8", "#pgn": "1. a3", "#move": "Qg", '[name="repetition"]': "7" };
  for (const [selector, text] of Object.entries(drafts)) await player.write(selector, text);
  for (const control of ["#flip", "#language", "#undo", "#save-pgn"]) await player.press(control);
  await player.click("a7", "a6");
  assert.equal(await player.moves(), "1. e4 a6");
  for (const [selector, text] of Object.entries(drafts)) assert.equal(await player.page.inputValue(selector), text);
});
