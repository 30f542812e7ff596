// The installed package in Chromium, with no bundler.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const { serveFiles, startBrowser } = await import(process.env.BROWSER_HELPERS);

test("a page gets the service's answers", async (context) => {
  const [files, browser] = await Promise.all([serveFiles(pathToFileURL("./")), startBrowser()]);
  context.after(() => browser.close().then(files.stop));
  const page = await browser.newPage();
  await page.goto(`${files.url}/page.html`);
  await page.getByText("e2e4").waitFor();

  const cases = readFileSync("calls.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  const answers = await page.evaluate(async (cases) => {
    const { call } = await import("warchess-arbiter");
    return cases.map(({ path, request }) => {
      try {
        return call(path, request);
      } catch (error) {
        return error.problem;
      }
    });
  }, cases);
  assert.deepEqual(
    answers,
    cases.map(({ answer }) => answer),
  );
});
