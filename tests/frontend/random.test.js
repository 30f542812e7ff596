// Seeded random actions in each game. The board is always the referee's, and no move is lost for good.

import assert from "node:assert/strict";
import { VARIANTS } from "./browser.js";
import { scenarios } from "./player.js";

const scenario = scenarios();

const ACTIONS = 200;
const BUTTONS = ["#undo", "#undo", "#redo", "#first", "#previous", "#next", "#last", "#flip", "#language", "#threats"];
const RARE_BUTTONS = ["#new-game", '[data-ending="resignation white"]', "#moves button", "#remove-move"];

/** Park and Miller's generator. */
function dice(seed) {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

async function refereesBoard(player) {
  const { variant, position, moves = "", ply, partial } = await player.address();
  const ask = async (route, request) =>
    (await fetch(`${player.url}/v1/${variant}/${route}`, { method: "POST", body: JSON.stringify(request) })).json();
  const written = moves.split(" ").filter(Boolean);
  const { plies } = await ask("replay", { position, moves: written });
  return ask("legal-moves", { position, moves: written.slice(0, ply ?? plies), partial, include: ["pieces"] });
}

/** Presses one of the buttons that match and can be pressed, without waiting for it to stand still. */
async function pressAny(player, pick, selector) {
  const chosen = pick([...Array(997).keys()]);
  await player.page.$$eval(`${selector}:enabled`, (all, index) => all[index % all.length]?.click(), chosen);
  await player.idle();
}

async function step(player, pick, { legal_moves: steps }) {
  const { from, to } = pick(steps.filter(({ kind }) => kind === "move")) ?? {};
  for (const square of from ? [from, to] : []) await pressAny(player, pick, `[data-square="${square}"]`);
}

for (const [seed, variant] of VARIANTS.entries()) {
  scenario(`${variant}: ${ACTIONS} random actions`, { variant }, async (player) => {
    const pick = dice(2026 + seed);
    const movesNow = async () => `${(await player.address()).moves ?? ""} `.trimStart();
    let board = await refereesBoard(player);
    const actions = [
      ...Array(4).fill(() => step(player, pick, board)),
      () => pressAny(player, pick, "#actions button:not(#propose-now)"),
      () => pressAny(player, pick, "#end-turn"),
      () => pressAny(player, pick, "#board button"),
      () => pressAny(player, pick, pick(BUTTONS)),
      () => pressAny(player, pick, pick([...BUTTONS, ...RARE_BUTTONS])),
      async () => {
        if (pick([1, 2, 3, 4]) > 1) return player.key("Escape");
        const before = await movesNow();
        await pressAny(player, pick, `[data-variant]:not([data-variant="${variant}"])`);
        await pressAny(player, pick, `[data-variant="${variant}"]`);
        assert.equal(await movesNow(), before);
      },
    ];

    let [longest, drops] = [0, 0];
    for (let count = 0; count < ACTIONS; count++) {
      const before = await movesNow();
      await pick(actions)();
      const after = await movesNow();
      if (!after.startsWith(before)) {
        await player.back();
        assert.ok((await movesNow()).startsWith(before), `action ${count}: Back finds ${before}`);
        drops += 1;
      }
      board = await refereesBoard(player);
      const shown = (await player.pieces()).map((label) => label.split(" ")[0]);
      assert.deepEqual(shown.sort(), board.pieces.map(({ square }) => square).sort(), `action ${count}`);
      assert.equal(await player.position(), board.position, `action ${count}`);
      longest = Math.max(longest, after.split(" ").length);
    }
    assert.ok(longest > 5 && drops > 0, `${longest} moves and ${drops} drops are too few to show anything`);
  });
}
