import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { openPlayground, startBrowser, startService } from "./browser.js";

let service, browser;
before(async () => {
  [service, browser] = await Promise.all([startService(), startBrowser()]);
});
after(async () => {
  await browser?.close();
  service?.stop();
});

function scenario(name, link, steps, settings) {
  test(name, async () => {
    const player = await openPlayground(browser, service.url, link, settings);
    await steps(player);
    assert.deepEqual(player.faults, []);
    await player.page.context().close();
  });
}

scenario("an MWChess game is played to PoliWin, by clicks and drags", {}, async (player) => {
  await player.click("e2");
  assert.deepEqual(await player.lit("step"), ["c4", "d3", "e3", "e4", "f3", "g4"]);
  await player.click("e4");
  await player.drag("g7", "f6");
  await player.drag("d1", "g4");
  await player.click("g8", "g5", "g4", "h5", "f7", "e6");
  await player.click("h5", "f7", "a7", "a6", "f7", "g8");
  assert.equal(await player.text("#standing"), "1-0 · White wins by PoliWin: the Queen stands on g8, on the far rank.");
  await player.press("#undo");
  assert.equal(await player.text("#standing"), "White to move");
  assert.match(await player.text("#moves"), /^1\. e4g7-f62\. Qg4.*a6$/);
});

scenario("an illegal move is explained with its squares lit, and its curl command gives the same ruling", { moves: "e4 d5" }, async (player) => {
  await player.click("e4", "d5");
  assert.match(await player.text("#message"), /The Pawn on d5 is not suppressed/);
  assert.deepEqual(await player.lit("fault"), ["d5", "e4"]);
  const answer = JSON.parse(execSync(await player.text("#curl"), { stdio: "pipe" }));
  assert.equal(answer.violation.rule, "pawn-not-suppressed");
  await player.press("#message button");
  assert.ok(await player.page.isVisible("#rule-pawn-not-suppressed"));
});

scenario("the tab of the game in play does not wipe it", { moves: "e4" }, async (player) => {
  await player.press('[data-variant="mwchess"]');
  assert.equal(await player.text("#standing"), "Black to move");
});

scenario("a blitz is played", {}, async (player) => {
  await player.press('[data-variant="world-war"]');
  await player.click("a1");
  await player.press('[data-kind="blitz"]');
  assert.deepEqual(await player.lit("step"), ["a3", "c3"]);
  await player.click("c3");
  assert.equal(await player.position(), "aphbfhpa/ciiiiiic/8/8/8/2I5/CAIIIIIC/1PHBFHPA b - - 1 1");
});

scenario("an exchange is chosen", { variant: "world-war", position: "8/I7/8/7f/8/8/8/4F3 w" }, async (player) => {
  await player.click("a7", "a8");
  assert.equal(await player.page.locator("#actions [data-step]").count(), 6);
  await player.press('[data-step="a7a8=B"]');
  assert.match(await player.position(), /^B7\//);
});

scenario("an Engagement turn is assembled, with a step taken back", { variant: "engagement" }, async (player) => {
  await player.click("b4", "a6", "e5", "f6", "d5", "e6");
  await player.press("#step-back");
  await player.click("f6", "g7");
  assert.match(await player.text("#message"), /already acted/);
  await player.drag("f4", "g5");
  assert.equal(await player.text("#moves"), "");
  await player.press("#end-turn");
  assert.equal(await player.text("#moves"), "1. Nb4-a6/e5-f6/f4-g5");
  assert.equal(await player.text("#standing"), "Black to move");
});

const TWO_HEIRS = "14k/15/15/15/15/15/15/15/15/15/15/1N13/R14/15/2R12 w";
scenario("an heir is crowned, which alone is no turn", { variant: "engagement", position: TWO_HEIRS }, async (player) => {
  await player.press('[data-kind="crown"]');
  assert.deepEqual(await player.lit("ring"), ["a3", "c1"]);
  await player.click("a3");
  assert.ok(await player.page.isDisabled("#end-turn"));
  await player.click("a3", "a4");
  await player.press("#end-turn");
  assert.equal(await player.text("#moves"), "1. crown:a3/Ka3-a4");
});

const SILO = "6p/7/3j3/3gg2/2s1M2/7/7/7/7/7/7/PN5 w - - 0 1 status:yellow";
scenario("a launch shows its victims before it is committed", { variant: "unconventional", position: SILO }, async (player) => {
  await player.click("b1");
  await player.press('[data-kind="launch"]');
  await player.click("d9");
  assert.deepEqual(await player.lit("victim"), ["b1", "d10", "d9", "e8"]);
  assert.equal(await player.position(), SILO);
  await player.press("#confirm");
  assert.equal(await player.position(), "6p/7/7/4g2/2s4/7/7/7/7/7/7/P6 b - - 0 1 status:red");
});

scenario("a move is made by keyboard alone", {}, async ({ page, idle, text }) => {
  while (!(await page.evaluate(() => document.activeElement.dataset.square))) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await idle();
  assert.equal(await text("#moves"), "1. b4");
  assert.equal(await page.evaluate(() => document.activeElement.getAttribute("aria-label")), "b4 White Pawn");
});

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
scenario("it fits a phone, and plays by touch", { variant: "unconventional" }, async (player) => {
  await player.click("b4");
  await player.press('[data-step="draft:b4=M"]');
  assert.equal(await player.text("#moves"), "1. draft:b4=M");
  assert.ok(await player.page.evaluate(() => document.documentElement.scrollWidth <= 360));
}, PHONE);

scenario("the link and the saved PGN each restore the game with its options", {}, async (player) => {
  await player.page.selectOption('[name="double_step"]', "home-rank");
  await player.page.fill("#position", "7k/8/8/8/8/8/4P3/K7 w");
  await player.press("#use-position");
  await player.click("e2", "d2", "h8", "h7", "d2", "d4");
  const position = "8/7k/8/8/3P4/8/8/K7 b - - 3 2";
  await player.page.reload();
  await player.idle();
  assert.equal(await player.position(), position);

  await player.press("#pgn-panel summary");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("#save-pgn")]);
  const buffer = readFileSync(await download.path());
  await player.press('[data-variant="engagement"]');
  await player.page.setInputFiles("#pgn-file", { name: "game.pgn", mimeType: "text/plain", buffer });
  await player.idle();
  assert.equal(await player.position(), position);
  assert.equal(await player.text("#moves"), "1. e2-d2Kh72. d4");
});

scenario("the language switch reaches the page, the names and the rulings", { moves: "e4 d5" }, async (player) => {
  await player.press("#language");
  await player.click("e4", "d5");
  assert.match(await player.text("#message"), /不合法的着法d5 的兵没有被压制/);
  assert.equal(await player.text('[data-variant="mwchess"]'), "现代战争象棋");
  const words = await player.page.locator("[data-word]:not(#language)").allTextContents();
  assert.deepEqual(words.filter((text) => !/[一-鿿]/.test(text)), []);
});

test("each of the page's words has a translation", () => {
  const source = readFileSync(new URL("../../src/http/playground/words.js", import.meta.url), "utf8");
  const words = Object.values(Function(`return ${source.match(/WORDS = (\{.*?\n\})/s)[1]}`)());
  assert.ok(words.length > 30);
  assert.deepEqual(words.filter((pair) => pair.length !== 2 || !/[一-鿿]/.test(pair.join())), []);
});

const MARKUP = "<img src=x onerror=alert(1)>";
scenario("markup in a position, a move or a PGN tag shows as text", {}, async (player) => {
  await player.page.fill("#move", MARKUP);
  await player.press("#move-form button");
  assert.ok((await player.text("#message")).includes(MARKUP));
  await player.page.fill("#position", "7k/8/8/8/8/8/8/K7 <img>");
  await player.press("#use-position");
  assert.ok((await player.text("#message")).includes("<img>"));
  await player.press("#pgn-panel summary");
  await player.page.fill("#pgn", `[White "${MARKUP}"]\n\n1. e4 *`);
  await player.press("#load-pgn");
  assert.ok((await player.text("#pgn-games")).includes(MARKUP));
  assert.equal(await player.page.locator("main img").count(), 0);
});

scenario("a broken link says why, and leaves a game to play", { variant: "chess" }, async (player) => {
  assert.match(await player.text("#message"), /Unknown variant "chess"/);
  assert.equal(await player.text("#standing"), "White to move");
});

scenario("the API browser shows the routes without leaving the service", {}, async ({ page }) => {
  await page.goto(`${service.url}/docs`);
  await page.waitForSelector('[data-path="/v1/{variant}/adjudicate"]');
  assert.equal(await page.locator(".errors-wrapper").count(), 0);
});
