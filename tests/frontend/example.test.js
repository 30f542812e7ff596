// examples/board.html, served from another origin than the service's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serveFiles, startBrowser, startService } from "./browser.js";

const repository = new URL("../../", import.meta.url);
const [service, browser, files] = await Promise.all([startService(), startBrowser(), serveFiles(repository)]);
after(async () => {
  await browser.close();
  files.stop();
  service.stop();
});

async function openExample(context, query) {
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "response",
    (response) => response.ok() || response.url().endsWith("favicon.ico") || faults.push(response.url()),
  );
  context.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  const says = (text) => page.locator("[role=status]", { hasText: text }).waitFor();
  const hover = (square) => page.hover(`rect[data-square="${square}"]`, { force: true });
  await page.goto(`${files.url}/examples/board.html?${new URLSearchParams({ service: service.url, ...query })}`);
  await says("White to move");
  return {
    page,
    says,
    pieceOn: (square) => page.getAttribute(`.pieces [data-square="${square}"]`, "data-piece"),
    async drag(from, to, saying) {
      await hover(from);
      await page.mouse.down();
      await hover(to);
      await page.mouse.up();
      if (saying) await says(saying);
    },
  };
}

test("MWChess is played by drags, and a refusal is explained and taken back", async (context) => {
  const { page, drag, pieceOn } = await openExample(context, {});
  await drag("c2", "e4", "Black to move");
  await drag("d7", "d5", "White to move");
  await drag("e4", "d5", "The Pawn on d5 is not suppressed");
  assert.deepEqual([await pieceOn("e4"), await pieceOn("d5")], ["wp", "bp"]);
  assert.equal(await page.locator(".marker-frame-danger").count(), 2);
  await page.click('rect[data-square="e2"]', { force: true });
  assert.equal(await page.locator(".marker-dot").count(), 5);
});

test("chess is played with castling and a promotion, to mate", async (context) => {
  const { page, drag, says, pieceOn } = await openExample(context, {
    variant: "chess",
    position: "7k/P5pp/8/p7/8/8/8/4K2R w K",
  });
  await drag("e1", "g1", "Black to move");
  assert.equal(await pieceOn("f1"), "wr");
  await drag("a5", "a4", "White to move");
  await drag("a7", "a8");
  await page.click('.promotion-dialog-button-group[data-piece="wr"]');
  await says(/checkmate/i);
  assert.equal(await pieceOn("a8"), "wr");
});

test("with no server, a game goes on when the network is gone", async (context) => {
  const { page, drag, pieceOn } = await openExample(context, { service: "http://127.0.0.1:0", offline: "on" });
  await page.context().setOffline(true);
  await drag("e2", "e4", "Black to move");
  await drag("d7", "d5", "White to move");
  await drag("e4", "d5", "The Pawn on d5 is not suppressed");
  assert.equal(await pieceOn("e4"), "wp");
  assert.ok(await page.isChecked("[name=offline]"));
});
