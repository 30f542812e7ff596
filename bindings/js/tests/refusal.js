import assert from "node:assert/strict";
import { ArbiterError } from "warchess-arbiter";

/** The error that `work` must throw. @param {() => unknown} work */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    assert.ok(error instanceof ArbiterError, String(error));
    assert.equal(error.message, error.problem.detail);
    assert.doesNotMatch(error.message, /--/);
    return error;
  }
  assert.fail(`${work} was not refused`);
}
