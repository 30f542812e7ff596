// Each game's moves, as a player makes them.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { SILO, scenarios } from "./player.js";

const scenario = scenarios();

scenario("an MWChess game is played to PoliWin, by clicks and drags", {}, async (player) => {
  await player.click("e2");
  assert.deepEqual(await player.lit("target"), ["c4", "d3", "e3", "e4", "f3", "g4"]);
  await player.click("e4");
  await player.drag("g7", "f6");
  await player.drag("d1", "g4");
  await player.click("g8", "g5", "g4", "h5", "f7", "e6", "h5", "f7", "a7", "a6", "f7", "g8");
  assert.equal(await player.text("#standing"), "1-0 White wins by PoliWin: the Queen stands on g8, on the far rank.");
  await player.press("#undo");
  assert.equal(await player.text("#standing"), "White to move");
  assert.match(await player.moves(), /^1\. e4 g7-f6 2\. Qg4.*a6$/);
});

scenario(
  "an illegal move is explained with its squares lit, and its curl command gives the same ruling",
  { moves: "e4 d5" },
  async (player) => {
    await player.click("e4", "d5");
    assert.match(await player.text("#message"), /The Pawn on d5 is not suppressed/);
    assert.deepEqual(await player.lit("fault"), ["d5", "e4"]);
    assert.equal(
      JSON.parse(execSync(await player.text("#curl"), { stdio: "pipe" })).violation.rule,
      "pawn-not-suppressed",
    );
  },
);

scenario("a move is made by keyboard alone", {}, async ({ page, key, moves }) => {
  while (!(await page.evaluate(() => document.activeElement.dataset.square))) await key("Tab");
  for (const name of ["ArrowLeft", "ArrowRight", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await key(name);
  assert.equal(await moves(), "1. b4");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "b4 White Pawn");
});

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
    await player.page.selectOption("#other-verbs", verb);
    await player.click(...squares);
    assert.match(await player.text("#message"), reason);
  }
});

const CASTLINGS = [
  [
    "chess",
    "4k3/8/8/8/8/8/8/R3K2R w KQ",
    "e1",
    [
      ["g1", "O-O"],
      ["h1", "O-O"],
      ["c1", "O-O-O"],
      ["a1", "O-O-O"],
    ],
  ],
  [
    "chess960",
    "4k3/8/8/8/8/8/8/RK5R w KQ",
    "b1",
    [
      ["g1", "O-O"],
      ["h1", "O-O"],
      ["a1", "O-O-O"],
      ["c1", "Kc1"],
    ],
  ],
];
for (const [variant, position, king, clicks] of CASTLINGS) {
  scenario(`in ${variant} the King castles by its own move or onto its Rook`, { variant, position }, async (player) => {
    for (const [square, notation] of clicks) {
      await player.click(king, square);
      assert.equal(await player.moves(), `1. ${notation}`);
      await player.press("#undo");
    }
    await player.drag(king, "h1");
    assert.equal(await player.moves(), "1. O-O");
  });
}

scenario("a promotion is picked", { variant: "chess", position: "7k/P7/8/8/8/8/7P/K7 w" }, async (player) => {
  await player.drag("a7", "a8");
  assert.deepEqual(await player.page.locator("#actions [data-step]").allInnerTexts(), [
    "Queen",
    "Rook",
    "Bishop",
    "Knight",
  ]);
  await player.doubleClick('[data-step="a7a8n"]');
  assert.equal(await player.moves(), "1. a8=N");
});

scenario(
  "a game is resigned or agreed drawn, takes no more moves, and Undo reopens it",
  { moves: "e4" },
  async (player) => {
    await player.press('[data-ending="resignation black"]');
    assert.match(await player.text("#standing"), /^1-0 .*resign/);
    await player.type("d5");
    assert.match(await player.text("#message"), /Illegal move/);
    await player.press("#undo");
    await player.press('[data-ending="agreement"]');
    await player.reload();
    assert.match(await player.text("#standing"), /^1\/2-1\/2 /);
    assert.equal(await player.moves(), "1. e4");
  },
);

scenario(
  "a draw claim is refused with its reason, and then upheld",
  { variant: "chess", moves: "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1" },
  async (player) => {
    await player.press('[data-ending="draw-claim"]');
    assert.match(await player.text("#message"), /The claim is refused.+/);
    assert.equal((await player.address()).ending, undefined);
    await player.click("f6", "g8");
    await player.press("#claim-now");
    assert.match(await player.text("#standing"), /^1\/2-1\/2 /);
  },
);
