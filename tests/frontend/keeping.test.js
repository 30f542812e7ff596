// No ordinary action drops work.

import assert from "node:assert/strict";
import { scenarios } from "./player.js";

const scenario = scenarios();

const OPENING = { variant: "chess", moves: "e2e4 e7e5 g1f3 b8c6" };

scenario("each tab keeps its game, through a reload too", OPENING, async (player) => {
  const game = await player.snapshot();
  await player.press('[data-variant="world-war"]');
  await player.click("e2", "e3");
  await player.reload();
  await player.press('[data-variant="chess"]');
  assert.deepEqual((await player.snapshot()).slice(1), game.slice(1));
  await player.press('[data-variant="world-war"]');
  assert.equal(await player.moves(), "1. e2-e3");
});

scenario("Enter in an option's field starts no game", OPENING, async (player) => {
  await player.write('#options [type="number"] >> nth=0', "7");
  await player.key("Enter");
  assert.equal(await player.moves(), "1. e4 e5 2. Nf3 Nc6");
  await player.press("#new-game");
  assert.equal(await player.moves(), "");
});

scenario("Undo takes back the move that is seen, and Redo returns all", OPENING, async (player) => {
  await player.press("#undo");
  assert.equal(await player.moves(), "1. e4 e5 2. Nf3");
  await player.press('[data-ply="2"]');
  await player.press("#undo");
  assert.equal(await player.moves(), "1. e4");
  await player.press("#redo");
  await player.press("#redo");
  assert.equal(await player.moves(), "1. e4 e5 2. Nf3 Nc6");
  assert.ok(await player.page.isDisabled("#redo"));
});

scenario("quick clicks on Undo take back one move each", OPENING, async (player) => {
  await player.page.click("#undo", { clickCount: 3 });
  await player.idle();
  assert.equal(await player.moves(), "1. e4");
});

scenario(
  "an unfinished turn waits while an earlier move is shown, and Undo takes back one step",
  { variant: "engagement", moves: "a1a2 o15o14" },
  async (player) => {
    await player.click("b4", "a6", "e5", "f6");
    const turn = await player.snapshot();
    await player.press("#first");
    await player.reload();
    await player.press("#last");
    assert.deepEqual(await player.snapshot(), turn);
    await player.press("#undo");
    assert.equal((await player.address()).partial, "b4a6");
    await player.press("#redo");
    assert.deepEqual(await player.snapshot(), turn);
  },
);

scenario("a refused move is given back selected, so the next replaces it", OPENING, async (player) => {
  await player.type("Bh3");
  assert.equal(await player.page.inputValue("#move"), "Bh3");
  await player.page.keyboard.type("Bb5");
  await player.key("Enter");
  assert.equal(await player.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5");
});

scenario("an address may list its moves with commas", { variant: "chess", moves: "e4,e5" }, async (player) => {
  assert.equal(await player.moves(), "1. e4 e5");
});
