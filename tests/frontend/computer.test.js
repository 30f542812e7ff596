// The computer as an opponent and as an adviser. Nothing waits while it thinks.

import assert from "node:assert/strict";
import { VARIANTS } from "./browser.js";
import { scenarios } from "./player.js";

const scenario = scenarios();

const VERSUS = { variant: "chess", computer: "black", level: "2" };
const SUGGEST = "**/suggest?*";

async function untilPly(player, ply) {
  await player.page.waitForSelector(`[data-ply="${ply}"]`);
  await player.idle();
}

/** Keeps the computer thinking until the returned function is called. */
async function ponder({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(SUGGEST, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

for (const variant of VARIANTS) {
  scenario(
    `${variant}: the computer opens, a hint is played, and the computer answers`,
    { variant },
    async (player) => {
      await player.choose("#computer", "white");
      await player.choose("#level", "1");
      const asked = player.page.waitForRequest(SUGGEST);
      await player.press("#new-game");
      assert.equal((await asked).postDataJSON().level, 1);
      await untilPly(player, 1);
      assert.equal((await player.address()).orientation, "black");
      await player.doubleClick("#hint");
      await player.reads("#message", /The computer's opinion.*It would play/);
      assert.notDeepEqual(await player.lit("advised"), []);
      await player.press("[data-candidate]");
      await untilPly(player, 3);
      assert.match(await player.text("#standing"), /^Black to move/);
    },
  );
}

scenario("while it thinks the page is usable, but its pieces cannot be played", VERSUS, async (player) => {
  const release = await ponder(player);
  await player.click("e2", "e4");
  assert.ok(await player.page.isVisible("#thinking"));
  await player.click("e7", "e5");
  assert.match(await player.text("#message"), /computer's turn/);
  await player.type("e5");
  await player.reload();
  await player.press("#flip");
  await player.press("#first");
  assert.equal(await player.moves(), "1. e4");
  release();
  await untilPly(player, 2);
  assert.match(await player.text("#standing"), /Earlier position/);
  assert.equal(await player.page.isVisible("#thinking"), false);
});

scenario("Undo goes back to the player's turn, and drops a move that is being thought of", VERSUS, async (player) => {
  await player.type("e4");
  await untilPly(player, 2);
  await player.press("#undo");
  assert.equal(await player.moves(), "");
  await ponder(player);
  await player.type("d4");
  const dropped = player.page.waitForEvent("requestfailed");
  await player.press("#undo");
  await dropped;
  assert.deepEqual([await player.moves(), await player.page.isVisible("#thinking")], ["", false]);
});

scenario("when its answer fails, Retry asks again", VERSUS, async (player) => {
  await player.page.route(SUGGEST, (route) => route.abort(), { times: 1 });
  await player.type("e4");
  await player.reads("#message", /computer has not answered/);
  await player.press("#retry");
  await untilPly(player, 2);
  assert.equal(await player.text("#standing"), "White to move");
});

scenario("it plays on the clock, and declines an early draw", { ...VERSUS, time_control: "300" }, async (player) => {
  await player.press("#offer-draw");
  await player.reads("#message", /Black declines/);
  await player.type("e4");
  await untilPly(player, 2);
  assert.equal(await player.text("#clocks .running [data-word]"), "White");
});

scenario(
  "its flag does not fall while its game is off the board",
  { ...VERSUS, time_control: "60", moves: "e4", since: "1" },
  async (player) => {
    await untilPly(player, 2);
    assert.equal(await player.text("#standing"), "White to move");
  },
);

scenario("it takes a draw when it is losing", { ...VERSUS, position: "7k/7p/8/8/8/8/8/KQ6 w" }, async (player) => {
  await player.press("#offer-draw");
  await player.reads("#standing", /^1\/2-1\/2/);
  await player.press("#undo");
  assert.deepEqual(
    [await player.text("#standing"), await player.page.isVisible("#thinking")],
    ["White to move", false],
  );
});

scenario(
  "after a game its worst moves are listed, each with a better one",
  { variant: "chess", moves: "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7" },
  async (player) => {
    let count = 0;
    await player.page.route(SUGGEST, (route) => (++count === 3 ? route.abort() : route.continue()));
    await player.doubleClick("#review-now");
    await player.reads("#worst-note", /could not be reached/);
    await player.press("#find-worst");
    await player.reads("#worst-note", /opinion/);
    assert.equal(count, 8);
    await player.press('#worst button:has-text("3... Nf6")');
    assert.match(
      await player.text("#message"),
      /opinion3\.\.\. Nf6: It lets the other side force a win\. Better was \w+/,
    );
    assert.equal(await player.text("#moves [aria-current]"), "3. Bc4");
    assert.equal(await player.page.locator("[data-arrow]").count(), 1);
    await player.press("#begin-again");
    assert.equal(await player.text("#worst"), "");
  },
);
