// A timed game: clocks, offers of a draw and the flag. The browser's time stands still unless a test moves it.

import assert from "node:assert/strict";
import { scenarios } from "./player.js";

const scenario = scenarios();

const CHESS = { variant: "chess" };

const clocks = (player) => player.page.locator("#clocks b").allTextContents();

/** Starts a game, and returns a function that lets seconds pass. */
async function begin(player, pace) {
  let now = Date.now();
  const wait = (seconds) => player.page.clock.setFixedTime((now += seconds * 1000));
  await wait(0);
  await player.choose("#pace", pace);
  await player.press("#new-game");
  return wait;
}

scenario("the clocks run from the first move, outlast a reload, and are saved", CHESS, async (player) => {
  const wait = await begin(player, "180+2");
  await wait(50);
  assert.deepEqual(await clocks(player), ["3:00", "3:00"]);
  await player.type("e4");
  await wait(10);
  await player.reads("#black-clock", "2:50");
  await player.type("Ke3");
  await player.reload();
  await wait(5);
  await player.type("e5");
  assert.deepEqual(await clocks(player), ["3:02", "2:47"]);
  assert.match(await player.save(), /\[TimeControl "180\+2"\][^]*e5 \{\[%clk 0:02:47\]\}/);
  await wait(100);
  await player.press("#undo");
  assert.deepEqual(await clocks(player), ["3:02", "3:00"]);
});

scenario("a flag falls while an earlier position is shown, and Undo takes that back", CHESS, async (player) => {
  const wait = await begin(player, "60");
  await player.type("e4");
  await player.press("#first");
  await wait(60);
  await player.reads("#standing", /^1-0 .*ran out of time/);
  await player.reload();
  assert.deepEqual(await clocks(player), ["1:00", "0:00.0"]);
  await player.press("#undo");
  await player.type("e5");
  assert.equal(await player.moves(), "1. e4 e5");
});

scenario("a move that comes after the flag is not played", CHESS, async (player) => {
  const wait = await begin(player, "60");
  await player.type("e4");
  await player.page.route("**/adjudicate?*", (route) => wait(61).then(() => route.continue()), { times: 1 });
  await player.type("e5");
  assert.match(await player.text("#standing"), /^1-0 .*ran out of time/);
  assert.equal(await player.moves(), "1. e4");
});

scenario("a draw is offered, declined, left to lapse and accepted", CHESS, async (player) => {
  await begin(player, "300");
  await player.doubleClick("#offer-draw");
  await player.press("#draw-accept");
  assert.match(await player.text("#message"), /only once both players have made a move/);
  await player.press("#draw-decline");
  assert.equal(await player.page.isVisible("#draw-accept"), false);
  await player.press("#offer-draw");
  await player.type("e4");
  await player.reload();
  assert.match(await player.text("#actions"), /White offers a draw/);
  await player.type("e5");
  assert.equal(await player.page.isVisible("#draw-accept"), false);
  await player.press("#offer-draw");
  await player.doubleClick("#draw-accept");
  assert.match(await player.text("#standing"), /^1\/2-1\/2 .*agreement/);
  assert.match(await player.save(), /\(=\)[^]*1\/2-1\/2/);
});

scenario(
  "any time control can be typed, and a turn of many steps is one move on the clock",
  { variant: "engagement" },
  async (player) => {
    const wait = await begin(player, "60");
    await player.write('[name="time_control"]', "100d5");
    assert.equal(await player.page.inputValue("#pace"), "100d5");
    await player.press("#new-game");
    await player.type("b4a6");
    await wait(4);
    await player.click("n12", "m14");
    await wait(4);
    await player.press("#end-turn");
    assert.deepEqual(await clocks(player), ["1:40", "1:37"]);
    await player.press("#resign");
    assert.match(await player.text("#standing"), /^0-1 .*resign/);
  },
);

scenario("a file's game has no running clock", {}, async (player) => {
  await player.load('[TimeControl "60"]\n\n1. e4 *');
  await player.type("e5");
  assert.equal(await player.moves(), "1. e4 e5");
  assert.equal(await player.page.isVisible("#clocks"), false);
  assert.match(await player.save(), /TimeControl "60"/);
});
