// Repairs are proposals, and a record that is mended keeps all else.

import assert from "node:assert/strict";
import { UPRIGHT, scenarios } from "./player.js";

const scenario = scenarios();

const SLIP = '[White "Ann"]\n[Black "Bo"]\n\n1. e4 {Best by test} e5 2. Nc3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *';

async function mend(player) {
  await player.load(SLIP);
  const written = await player.snapshot();
  await player.press("#propose-now");
  await player.press('#repairs button:has-text("Nf3") >> nth=0');
  assert.deepEqual([await player.text("#moves del"), await player.text("#moves .edited")], ["Nc3", "2. Nf3"]);
  assert.deepEqual(await player.address(), written[0]);
  await player.press("#leave-line");
  assert.deepEqual(await player.snapshot(), written);

  await player.press('#repairs button:has-text("Nf3") >> nth=0');
  await player.press("#accept");
  assert.match(await player.moves(), /2\. Nf3 .* 5\. O-O Be7$/);
  const { comments, "tag.White": white } = await player.address();
  assert.deepEqual([JSON.parse(comments)[0], white], ["Best by test", "Ann"]);
  await player.press("#undo");
  assert.deepEqual(await player.snapshot(), written);
}

scenario("a repair is looked at, accepted and taken back", {}, mend);
scenario("the same by touch, in Chinese", { lang: "zh" }, mend, UPRIGHT);

scenario(
  "readings that tie are shown as tied, and an ambiguous move offers its candidates",
  { variant: "chess", moves: "a4 a5 h4 h5 Ra3 Ra6 Rhh3 Rhh6 Rd3 b6" },
  async (player) => {
    await player.press("#propose-now");
    const [first, second] = await player.page.locator("#repairs button").allTextContents();
    for (const reading of [first, second]) assert.match(reading, /^=1.*R[ah]d3.*Tied/);
    await player.press('[data-candidate="h3d3"]');
    assert.match(await player.moves(), /5\. Rhd3 b6$/);
  },
);

scenario("the second sheet settles a tie", { variant: "chess", moves: "Nf3 a6 d3 a5 Nd2 a4" }, async (player) => {
  await player.write("#second-sheet", "1. Nf3 a6 2. d3 a5 3. Nbd2 a4");
  await player.press("#propose");
  assert.match(await player.text("#repairs button >> nth=0"), /^1.*Nbd2$/);
});

scenario("any move is corrected in place", { variant: "chess", moves: "e4 e5 Nc3 Nc6 Bb5" }, async (player) => {
  await player.press('[data-ply="3"]');
  await player.write("#correction", "Nf3");
  await player.key("Enter");
  assert.equal(await player.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5");
  await player.press('[data-ply="2"]');
  await player.press("#remove-move");
  assert.equal(await player.text("#moves .bad"), "1... Nf3");
  await player.write("#correction", "c5");
  await player.press("#insert-move");
  assert.equal(await player.moves(), "1. e4 c5 2. Nf3 Nc6 3. Bb5");
});

scenario("a record is read again in the letters that are chosen", {}, async (player) => {
  await player.load("1. d4 Sf6 2. Lg5 *");
  assert.equal(await player.text("#moves .bad"), "1... Sf6");
  await player.choose("#letters", "de");
  assert.match(await player.text("#summary"), /Invalid: 0/);
  assert.equal((await player.address()).moves, "d2d4 g8f6 c1g5");
  assert.equal(await player.moves(), "1. d4 Sf6 2. Lg5");
});
