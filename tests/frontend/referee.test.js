// What the page asks of the referee, and that it never misleads about the answer.

import assert from "node:assert/strict";
import { SILO, UPRIGHT, scenarios, stall } from "./player.js";

const scenario = scenarios();

const MATE_IN_TWO = { variant: "chess", position: "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq" };
const OPEN_GAME = { variant: "chess", moves: "e2e4 e7e5" };

scenario("a forced win gives its key and a line to watch, and leaves the game alone", MATE_IN_TWO, async (player) => {
  await player.press("#can-white-force");
  assert.match(await player.text("#message"), /by force in 2 moves.*Nf6\+/);
  await player.reads("#standing", /1-0/);
  await player.press("#leave-line");
  assert.deepEqual([await player.moves(), await player.text("#standing")], ["", "White to move"]);
});

scenario("a long search is cancelled", OPEN_GAME, async (player) => {
  const release = await stall(player.page);
  await player.page.click(await player.reach("#can-white-force"));
  await player.press("#cancel-search");
  assert.match(await player.text("#message"), /Cancelled/);
  release();
  await player.click("g1", "f3");
  assert.equal(await player.moves(), "1. e4 e5 2. Nf3");
});

scenario(
  "a flag fall comes with its proof, and the other endings are there",
  { variant: "chess", position: "4k3/8/8/8/8/8/8/R3K3 w" },
  async (player) => {
    await player.press('[data-ending="timeout white"]');
    assert.match(await player.text("#standing"), /^1\/2-1\/2 .*Black/);
    await player.press("#undo");
    for (const ending of await player.page.$$eval("#other-ending option", (all) => all.map(({ value }) => value))) {
      await player.choose("#other-ending", ending);
      await player.press("#end-otherwise");
      assert.equal((await player.address()).ending, ending);
      await player.press("#undo");
    }
  },
);

scenario(
  "midway through a turn, an answer says which position it is about",
  { variant: "engagement" },
  async (player) => {
    await player.click("b4", "a6");
    await player.write("#within", "1");
    await player.press("#can-white-force");
    assert.match(await player.text("#message"), /position before the unfinished turn/);
  },
);

scenario(
  "after a resignation, an answer says that it is about the board alone",
  { ...OPEN_GAME, ending: "resignation black" },
  async (player) => {
    await player.press("#can-black-win");
    assert.match(await player.text("#message"), /The game is over\. This is about the board alone/);
  },
);

scenario("a click that does not move says why, and the rule leads back", OPEN_GAME, async (player) => {
  await player.click("e1", "h1");
  assert.match(await player.text("#message"), /Illegal move.*in the way/);
  await player.key("Escape");
  await player.click("d7", "d6");
  assert.match(await player.text("#message"), /Illegal move.*White/);
  await player.page.focus("#message .show-rule");
  await player.key("Enter");
  assert.ok(await player.page.$("#rules article.marked:focus"));
  await player.key("Tab");
  await player.key("Enter");
  assert.ok(await player.page.$("#message .show-rule:focus"));
});

scenario(
  "a launch's preview says that it changes the status, or loses the game",
  { variant: "unconventional", position: "6p/7/7/7/7/7/7/7/7/7/7/PN5 w - - 0 1 status:yellow" },
  async (player) => {
    await player.click("b1");
    await player.press('[data-verb="launch"]');
    await player.click("d7");
    assert.match(await player.text("#message"), /Afterwards: .*red/i);
    await player.press("#cancel");
    await player.click("b1");
    await player.press('[data-verb="launch"]');
    await player.click("a1");
    assert.match(await player.text("#message"), /This ends the game, 0-1/);
  },
);

scenario(
  "a succession that is due is announced",
  { variant: "engagement", position: "14k/15/15/15/15/15/15/15/15/15/15/1N13/R14/15/2R12 w" },
  async (player) => assert.match(await player.text("#due"), /This must come first/),
);

scenario(
  "anger and infection have marks of their own",
  { variant: "unconventional", position: "6p/7/7/7/7/7/7/7/2CC3/7/7/P6 w - - 0 1 angry:d4 infected:c4" },
  async ({ page }) => {
    const glyphs = await page.$$eval("#board .badge", (all) =>
      all.map((it) => getComputedStyle(it, "::before").content),
    );
    assert.equal(new Set(glyphs).size, 2);
  },
);

scenario("the hints for a blitz show where it goes", { variant: "world-war" }, async (player) => {
  await player.press('[data-verb="blitz"]');
  await player.click("a1");
  const arrows = await player.page.$$eval("[data-arrow]", (all) => all.map(({ dataset }) => dataset.arrow));
  assert.deepEqual(arrows.sort(), ["a1a3", "a1c3"]);
});

scenario("what stops a piece is told in a sentence", { variant: "unconventional" }, async (player) => {
  await player.click("b1");
  await player.reads("#message", /It cannot move|status/);
  await player.reads("#message .quiet", /yellow/i);
  assert.doesNotMatch(await player.text("#message"), /barred by|[a-z]+-status|status-[a-z]+/);
});

scenario("a request of the wrong shape is refused in Chinese", { lang: "zh", ending: "nonsense" }, async (player) => {
  assert.doesNotMatch(await player.text("#message"), /Unknown|must be|is not/);
  assert.match(await player.text("#message"), /ending|nonsense/);
});

scenario("the rulebook answers a question", { variant: "mwchess" }, async (player) => {
  await player.press("#rules-panel summary");
  await player.write("#question", "can I castle?");
  await player.key("Enter");
  await player.page.waitForSelector('#rules article:first-of-type[data-rule="no-castling"]');
});

scenario(
  "on a phone the status stays in view after a move",
  SILO,
  async (player) => {
    await player.click("a1", "a2");
    const { y, height } = await player.page.locator("#settings-now li").boundingBox();
    assert.ok(y >= 0 && y + height <= UPRIGHT.viewport.height);
    const clipped = await player.page.$$eval("main button:not(#board *)", (all) =>
      all
        .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > innerWidth)
        .map((it) => it.textContent),
    );
    assert.deepEqual(clipped, []);
  },
  UPRIGHT,
);
