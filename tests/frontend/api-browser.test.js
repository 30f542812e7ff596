import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser, startService } from "./browser.js";

test("the PGN example in the API browser runs as given", async (t) => {
  const [service, browser] = await Promise.all([startService(), startBrowser()]);
  t.after(() => browser.close().finally(service.stop));
  const page = await browser.newPage();
  await page.goto(`${service.url}/docs/`);
  await page.locator('[data-path="/v1/pgn"]').click();
  await page.getByRole("button", { name: "Try it out" }).click();
  const answered = page.waitForResponse((response) => response.url().includes("/v1/pgn"));
  await page.getByRole("button", { name: "Execute" }).click();
  const { summary } = await (await answered).json();
  assert.deepEqual([summary.games, summary.valid], [1, 1]);
});

test("the examples in the API browser follow the chosen game", async (t) => {
  const [service, browser] = await Promise.all([startService(), startBrowser()]);
  t.after(() => browser.close().finally(service.stop));
  const page = await browser.newPage();
  await page.goto(`${service.url}/docs/`);
  await page.selectOption("#game", "engagement");
  await page.locator('.opblock-post [data-path="/v1/{variant}/adjudicate"]').click();
  await page.getByRole("button", { name: "Try it out" }).click();
  const answered = page.waitForResponse((response) => response.url().includes("/v1/engagement/adjudicate"));
  await page.getByRole("button", { name: "Execute" }).click();
  assert.equal((await (await answered).json()).legal, true);
});
