// Plain moves, castling and promotion, and the ways to end a game.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { assertInView, scenarios } from "./player.js";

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

scenario(
  "a Chess960 castling that fails is refused as a castling",
  { variant: "chess960", position: "4k3/8/8/8/8/8/8/RK2N2R w KQ" },
  async (player) => {
    for (const goal of ["g1", "h1"]) {
      await player.drag("b1", goal);
      assert.match(await player.text("#message"), /cannot castle kingside: the Knight on e1/);
    }
    await player.drag("b1", "d1");
    assert.doesNotMatch(await player.text("#message"), /O-O/);
  },
);

scenario(
  "when a game has ended, the desk has New game",
  { variant: "chess", moves: "f3 e5 g4 Qh4" },
  async (player) => {
    await player.doubleClick("#play-again");
    assert.deepEqual([await player.moves(), await player.text("#standing")], ["", "White to move"]);
  },
);

scenario("an earlier position is called so, and Back to the game goes back", { moves: "e4 d5" }, async (player) => {
  const game = await player.snapshot();
  await player.press("#previous");
  assert.match(await player.text("#standing"), /Earlier position/);
  await player.press("#to-the-end");
  assert.deepEqual((await player.snapshot()).slice(1), game.slice(1));

  await player.click("e4", "d5");
  await player.press("#message .show-rule");
  await player.press("#leave-rule");
  assert.equal(await player.page.isVisible("#rules"), false);
  await assertInView(player.page, "#board, #new-game");
});
