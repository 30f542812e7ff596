import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playMove } from "../../examples/client.mjs";
import { startService } from "./browser.js";

const service = await startService();
after(service.stop);

for (const variant of ["mwchess", "world-war", "engagement", "unconventional"]) {
  test(`the documented loop plays ${variant} to its end`, async () => {
    let seed = 1;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const choose = async ({ legal_moves: steps, can_end: canEnd }) =>
      canEnd && (steps.length === 0 || roll(3) === 0) ? null : steps[roll(steps.length)];
    let answer = { resume: { options: { no_capture_limit: 12 } } };
    while (!answer.outcome) {
      answer = await playMove(`${service.url}/v1/${variant}`, answer.resume, choose);
      assert.equal(answer.violation, null);
    }
    await assert.rejects(playMove(`${service.url}/v1/${variant}`, { position: "?" }, choose), /position is refused/);
  });
}
