// The position editor, and the arrays of Chess960.

import assert from "node:assert/strict";
import { VARIANTS } from "./browser.js";
import { SILO, UPRIGHT, scenarios } from "./player.js";

const scenario = scenarios();

const typed = (player) => player.page.inputValue("#position");

for (const variant of VARIANTS) {
  scenario(`${variant}: a position is edited and played from`, { variant }, async (player) => {
    const square = { engagement: "e5", unconventional: "b4" }[variant] ?? "e2";
    const before = await player.pieces();
    await player.press("#edit-position");
    await player.press('[data-tool="eraser"]');
    await player.click(square);
    await player.choose("#turn", "b");
    await player.press("#play-draft");
    assert.deepEqual(
      await player.pieces(),
      before.filter((piece) => !piece.startsWith(`${square} `)),
    );
    assert.equal(await player.text("#standing"), "Black to move");
  });
}

scenario(
  "a fault shows on its squares, and a refusal or a reload loses nothing",
  { variant: "chess", position: "4k3/8/8/8/8/8/8/4K3 w" },
  async (player) => {
    await player.press("#edit-position");
    await player.press('[data-tool="P"]');
    await player.click("a8", "c3");
    assert.deepEqual(await player.lit("fault"), ["a8"]);
    await player.press("#play-draft");
    await player.reload();
    assert.match(await typed(player), /^P3k3\/8\/8\/8\/8\/2P5\/8\/4K3 w/);
    await player.press('[data-tool="hand"]');
    await player.click("a8", "a7");
    assert.equal(await player.text("#message"), "The position is valid.");
  },
  UPRIGHT,
);

scenario("marks move with their pieces, and the status is set", SILO, async (player) => {
  await player.press("#edit-position");
  await player.press('[data-tool="infected"]');
  await player.click("e8");
  await player.press('[data-tool="hand"]');
  await player.drag("e8", "e5");
  await player.choose('[data-setting="status"]', "red");
  await player.press("#play-draft");
  assert.match(await player.position(), /status:red.*infected:e5|infected:e5.*status:red/);
});

scenario("typed text is drawn, and leaving the editor finds the game", { moves: "e2e4" }, async (player) => {
  await player.press("#edit-position");
  await player.write("#position", "7k/8/8/8/8/8/8/K7 w");
  assert.equal((await player.pieces()).length, 2);
  await player.write("#position", "7k/8/8/8/8/8/8/K7/");
  assert.equal(await typed(player), "7k/8/8/8/8/8/8/K7/");
  await player.press("#close-editor");
  assert.equal(await player.moves(), "1. e4");
});

scenario(
  "the editor opens what is on the board or in the box, and nothing stale",
  { variant: "chess" },
  async (player) => {
    await player.press("#edit-position");
    await player.click("a2", "a5");
    await player.press("#close-editor");
    await player.click("e2", "e4");
    await player.press("#edit-position");
    assert.equal(await typed(player), await player.position());
    await player.press("#close-editor");

    await player.write("#position", "7k/8/8/8/8/8/P7/K7 w");
    await player.press("#edit-position");
    assert.equal((await player.pieces()).length, 3);
    await player.press("#play-draft");
    await player.click("a2", "a4");
    await player.press("#edit-position");
    assert.match(await typed(player), /^7k\/8\/8\/8\/P7/);
  },
);

scenario("typed text is never overwritten, and Clear is undone", { variant: "chess" }, async (player) => {
  const [slip, whole] = ["6k1/5ppp/8/8/8/8/5PP/R5K1 w", "6k1/5ppp/8/8/8/8/5PPP/R5K1 w"];
  await player.write("#position", slip);
  await player.press("#edit-position");
  await player.click("e2", "e4");
  assert.equal(await typed(player), slip);
  assert.match(await player.text("#message"), /not a board yet/);
  await player.write("#position", whole);
  await player.press("#clear-board");
  assert.deepEqual(await player.pieces(), []);
  await player.press("#undo-edit");
  assert.deepEqual([await typed(player), (await player.pieces()).length], [whole, 9]);
  await player.click("a1", "a4");
  await player.press("#close-editor");
  assert.equal(await typed(player), whole);
});

scenario("Chess960 starts from a random array, or from the one that is typed", {}, async (player) => {
  await player.page.evaluate(() => (Math.random = () => 0.999));
  await player.press('[data-variant="chess960"]');
  assert.equal(await player.text("#array-now"), " Array 959");
  assert.match(await player.position(), /^rkrnnqbb\//);
  await player.write("#array", "0");
  await player.press("#new-game");
  assert.match(await player.position(), /^bbqnnrkr\//);
});

scenario(
  "a link to Chess960 with no array shuffles once, unless it has moves",
  { variant: "chess960" },
  async (player) => {
    const { position } = await player.address();
    assert.match(position, /^\d+$/);
    await player.reload();
    assert.equal(await player.text("#array-now"), ` Array ${position}`);
    await player.page.goto(`${player.url}/?old#variant=chess960&moves=Nf3`);
    await player.idle();
    assert.match(await player.position(), /^rnbqkbnr\//);
  },
);
