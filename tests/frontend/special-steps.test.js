// Blitzes, turns of many steps, artillery and weapons.

import assert from "node:assert/strict";
import { SILO, scenarios } from "./player.js";

const scenario = scenarios();

scenario(
  "blitz mode stays on from piece to piece, and never plays a plain move",
  { variant: "world-war" },
  async (player) => {
    await player.press('[data-verb="blitz"]');
    await player.click("a1", "b1", "c3");
    assert.match(await player.text("#message"), /Illegal move/);
    await player.drag("e2", "e3");
    assert.equal(await player.moves(), "");
    await player.click("a1");
    assert.deepEqual(await player.lit("target"), ["a3", "c3"]);
    await player.click("c3");
    assert.equal(await player.moves(), "1. a1>c3");
  },
);

scenario(
  "an exchange is chosen, and announced",
  { variant: "world-war", position: "8/I7/8/7f/8/8/8/4F3 w" },
  async (player) => {
    await player.click("a7", "a8");
    assert.equal(await player.page.locator("#actions [data-step]").count(), 6);
    await player.press('[data-step="a7a8=B"]');
    assert.match(await player.position(), /^B7\//);
    assert.match(await player.text("#message"), /exchange.*Bomber/i);
  },
);

scenario("an Engagement turn is assembled, with a step taken back", { variant: "engagement" }, async (player) => {
  await player.click("b4", "a6", "e5", "f6", "d5", "e6");
  await player.press("#step-back");
  await player.click("f6", "g7");
  assert.match(await player.text("#message"), /already acted/);
  await player.drag("f4", "g5");
  assert.equal(await player.moves(), "");
  await player.press("#end-turn");
  assert.equal(await player.moves(), "1. Nb4-a6/e5-f6/f4-g5");
});

const TWO_HEIRS = "14k/15/15/15/15/15/15/15/15/15/15/1N13/R5p8/15/2R12 w";
scenario(
  "a succession is announced, and artillery shows its victims first",
  { variant: "engagement", position: TWO_HEIRS },
  async (player) => {
    await player.press('[data-verb="crown"]');
    assert.deepEqual(await player.lit("target"), ["a3", "c1"]);
    await player.click("c1");
    assert.match(await player.text("#message"), /Rook.*King|King.*Rook/);
    assert.ok(await player.page.isDisabled("#end-turn"));
    await player.click("a3");
    await player.press('[data-step="fire:a3"]');
    assert.deepEqual(await player.lit("victim"), ["g3"]);
    await player.press("#confirm");
    await player.press("#end-turn");
    assert.equal(await player.moves(), "1. crown:c1/fire:a3");
  },
);

scenario(
  "a second click puts a weapon down, and a launch shows its victims before it is played",
  SILO,
  async (player) => {
    await player.click("b1");
    await player.press('[data-verb="launch"]');
    await player.click("b1");
    assert.deepEqual([await player.lit("selected"), await player.lit("victim"), await player.moves()], [[], [], ""]);
    await player.click("b1", "d9");
    assert.deepEqual(await player.lit("victim"), ["b1", "d10", "d9", "e8"]);
    assert.equal(await player.position(), SILO.position);
    await player.press("#confirm");
    assert.equal(await player.position(), "6p/7/7/4g2/2s4/7/7/7/7/7/7/P6 b - - 0 1 status:red");
  },
);

const ARSENAL = { variant: "unconventional", position: "6p/7/2cc3/3m3/7/7/7/7/7/7/7/PBS4 w - - 0 1 status:red" };
scenario(
  "infections and lost squares are previewed, animated and shown",
  ARSENAL,
  async (player) => {
    const launch = async (from, to) => {
      await player.click(from);
      await player.press('[data-verb="launch"]');
      await player.click(to);
    };
    await launch("b1", "d9");
    assert.deepEqual(await player.lit("stricken"), ["c10", "d10", "d9"]);
    assert.match(await player.text("#message"), /infected \(3\)/i);
    await player.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = new Set();
      Element.prototype.animate = function (...values) {
        window.animated.add(this.closest("[data-square]").dataset.square);
        return animate.apply(this, values);
      };
    });
    await player.press("#confirm");
    assert.deepEqual(await player.lit("contaminated"), ["d9"]);
    assert.equal(await player.page.locator('#board .badge[data-mark="infected"]').count(), 3);
    await player.click("g12", "g11");
    assert.deepEqual(await player.page.evaluate(() => [...window.animated].sort()), ["b1", "c10", "d10", "d9", "g11"]);

    await launch("c1", "e5");
    assert.deepEqual(await player.lit("doomed"), ["e5"]);
    await player.press("#confirm");
    assert.deepEqual(await player.lit("missing"), ["e5"]);
  },
  { reducedMotion: "no-preference" },
);

scenario("Escape closes a confirmation, a choice and a mode, wherever the focus is", SILO, async (player) => {
  await player.click("b1");
  await player.press('[data-verb="launch"]');
  await player.click("d9");
  await player.key("Escape");
  assert.equal(await player.page.locator('#confirm, #actions [aria-pressed="true"]').count(), 0);
  await player.load('[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n\n*');
  await player.click("a7", "a8");
  await player.page.focus("#move");
  await player.key("Escape");
  assert.deepEqual([await player.text("#actions"), await player.moves()], ["", ""]);
});

scenario("a refused Surface, Infiltrate or Launch gets its reason", { variant: "unconventional" }, async (player) => {
  const refusals = [
    ["surface", ["c5"], /no burrowed Special Forces/],
    ["infiltrate", ["b9"], /needs green/],
    ["launch", ["a1", "e10"], /needs yellow/],
  ];
  for (const [verb, squares, reason] of refusals) {
    await player.press("#other-verbs");
    await player.press(`[data-other="${verb}"]`);
    await player.click(...squares);
    assert.match(await player.text("#message"), reason);
  }
});

scenario(
  "a click or a drag to the tip of a blitz's arrow plays the blitz",
  { variant: "world-war" },
  async (player) => {
    await player.click("a1");
    await player.page.waitForSelector('[data-arrow="a1c3"]');
    await player.click("c3");
    await player.drag("a8", "c6");
    assert.equal(await player.moves(), "1. a1>c3 a8>c6");
  },
);

scenario("the arrow keys go through the More menu without choosing", { variant: "unconventional" }, async (player) => {
  const focused = () => player.page.evaluate(() => document.activeElement.dataset.other ?? document.activeElement.id);
  const chosen = () =>
    player.page.$$eval('#actions [aria-pressed="true"]', (all) => all.map(({ dataset }) => dataset.verb));
  await player.page.focus("#other-verbs");
  await player.key("ArrowDown");
  const first = await focused();
  await player.key("ArrowDown");
  const second = await focused();
  assert.notEqual(second, first);
  assert.deepEqual(await chosen(), []);
  await player.key("Escape");
  assert.equal(await focused(), "other-verbs");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await player.key(key);
  assert.deepEqual(await chosen(), [second]);
});

scenario(
  "the desk says when ending an Engagement turn would win",
  { variant: "engagement", position: "14k/15/15/15/15/15/15/15/15/15/15/15/1P13/15/K13R w" },
  async (player) => {
    await player.click("o1", "o14");
    assert.equal(await player.page.isVisible("#if-ended"), false);
    await player.press("#step-back");
    await player.click("o1", "o15");
    await player.reload();
    assert.match(await player.text("#if-ended"), /End turn would now end the game, 1-0/);
    await player.press("#end-turn");
    assert.match(await player.text("#standing"), /^1-0/);
  },
);
