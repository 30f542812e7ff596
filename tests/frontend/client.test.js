import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playGame } from "../../examples/client.mjs";
import { VARIANTS, startService } from "./browser.js";

const service = await startService();
after(service.stop);

for (const variant of VARIANTS) {
  test(`the documented loop plays ${variant} to its end`, async (context) => {
    let seed = 1;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const choose = async ({ legal_moves: steps, can_end: canEnd }) =>
      canEnd && (steps.length === 0 || roll(3) === 0) ? null : steps[roll(steps.length)];
    const [game, answers, requests] = [
      `${service.url}/v1/${variant}`,
      [],
      context.mock.method(globalThis, "fetch").mock,
    ];

    const outcome = await playGame(game, { options: { no_capture_limit: 12 } }, choose, (answer) =>
      answers.push(answer),
    );
    assert.deepEqual(outcome, answers.at(-1).outcome);
    assert.deepEqual(
      answers.filter(({ legal, effects }) => !legal || effects.length === 0),
      [],
    );
    if (!["engagement", "unconventional"].includes(variant)) assert.equal(requests.callCount(), 1 + answers.length);
    await assert.rejects(playGame(game, { position: "?" }, choose), /position is refused/);
  });
}
