// The page explains each game, in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WORDS } from "../../src/playground/words.js";
import { VARIANTS } from "./browser.js";
import { scenarios } from "./player.js";

const scenario = scenarios();

scenario(
  "the legend pictures and explains all sixteen Unconventional pieces, and every mark",
  { variant: "unconventional" },
  async ({ page, text }) => {
    assert.equal(await page.locator("#legend li:has(svg):has(p)").count(), 16);
    for (const mark of [/infected/i, /angry/i, /contaminated/i, /missing square/])
      assert.match(await text("#legend"), mark);
  },
);

scenario(
  "a selected piece is named and described, also when it is stuck or the opponent's",
  { variant: "chess" },
  async (player) => {
    await player.click("a1");
    await player.reads("#message", /White Rook · a1.*ranks and files.*It cannot move now\. .+/);
    await player.click("b1");
    assert.match(await player.text("#message"), /^White Knight · b1/);
    await player.click("b1", "g8");
    await player.page.waitForSelector("#board .reach");
    assert.match(await player.text("#message"), /Black Knight · g8.*not this side's turn/);
    assert.deepEqual(await player.lit("reach"), ["f6", "h6"]);
  },
);

scenario("Show the rule marks the rule that was broken, or the piece's own", { moves: "e4 d5" }, async (player) => {
  const marked = async (...squares) => {
    await player.click(...squares);
    await player.press("#message .show-rule");
    return player.page.evaluate(() => document.activeElement.matches(".marked") && document.activeElement.dataset.rule);
  };
  assert.equal(await marked("e4", "d5"), "pawn-not-suppressed");
  assert.equal(await marked("g1", "f3"), "knight");
  assert.equal(await marked("d8"), "queen");
  assert.equal(await player.page.locator("#rules .marked").count(), 1);
});

scenario(
  "check and Radar Lock are announced in each game's words",
  { variant: "chess", moves: "e4 f5 Qh5" },
  async (player) => {
    assert.match(await player.text("#standing"), /Black to move.*check/i);
    assert.deepEqual(await player.lit("check"), ["e8"]);
    await player.load('[Variant "world-war"]\n[FEN "4f3/8/8/8/8/8/8/B3F3 w"]\n\n1. a1-a8 *');
    assert.match(await player.text("#standing"), /Radar Lock/);
  },
);

scenario(
  "the threats overlay shows what the waiting side attacks",
  { variant: "chess", position: "n6k/8/1P6/8/8/8/8/K7 w" },
  async (player) => {
    assert.deepEqual(await player.lit("threat"), []);
    await player.press("#threats");
    assert.deepEqual(await player.lit("threat"), ["b6", "c7", "g7", "g8", "h7"]);
  },
);

scenario(
  "a way to win is played on the board, and leaves the game alone",
  { variant: "chess", position: "7k/8/6K1/8/8/8/8/1R6 b" },
  async (player) => {
    const before = await player.snapshot();
    await player.press("#can-white-win");
    await player.reads("#standing", /1-0/);
    assert.notDeepEqual(await player.pieces(), before[1]);
    await player.press("#first");
    assert.deepEqual(await player.pieces(), before[1]);
    await player.press("#leave-line");
    assert.deepEqual(await player.snapshot(), before);
    await player.press("#can-black-win");
    assert.match(await player.text("#message"), /Black (cannot|can never|can no longer)/);
  },
);

scenario("an option has a plain label, and says when it is not in force", {}, async (player) => {
  await player.reach("#options");
  assert.doesNotMatch(await player.page.innerText("#options"), /_|Not in force/);
  await player.choose('[name="double_step"]', "home-rank");
  await player.click("e2", "e4");
  assert.match(
    await player.page.innerText("#options"),
    /Not in force until you start a game\. Now: On a Pawn's first move/,
  );
  await player.press("#new-game");
  assert.doesNotMatch(await player.page.innerText("#options"), /Not in force/);
  assert.equal((await player.address()).double_step, "home-rank");
});

/** Runs of English words, outside code, move text and the credit's proper names. */
function english(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const node of copy.querySelectorAll("h1, noscript, #language, #curl, #position-now, #rules, [translate=no]"))
      node.remove();
    const attributes = [...copy.querySelectorAll("[title], [aria-label]")].flatMap((node) => [
      node.title,
      node.ariaLabel,
    ]);
    const texts = [...copy.querySelectorAll(":not(:has(*))")].map((node) => node.textContent);
    const moveText = /[a-z]+:[a-z]\d+/g;
    return [...texts, ...attributes].filter((text) => /[a-z_]{4}/.test(text?.replace(moveText, "") ?? ""));
  });
}

scenario("no English is left on the Chinese page", { moves: "e4 d5" }, async (player) => {
  await player.load("1. e4 e5 2. Ke3 1-0");
  await player.press("#language");
  assert.deepEqual(await english(player.page), []);
  for (const variant of VARIANTS) {
    await player.press(`[data-variant="${variant}"]`);
    await player.click("a1");
    assert.deepEqual(await english(player.page), [], variant);
    await player.type("a1a1");
    assert.match(await player.text("#message p"), /[一-鿿]/);
    assert.deepEqual(
      (await player.page.locator("#rules p").allTextContents()).filter((text) => !/[一-鿿]/.test(text)),
      [],
    );
  }
});

test("each of the page's words has a translation with the same blanks", () => {
  const blanks = (text) => text.match(/\{\d\}/g)?.sort();
  for (const [key, [en, zh]] of Object.entries(WORDS)) {
    assert.match(en + zh, /[一-鿿，、：；]/, key);
    assert.deepEqual(blanks(zh), blanks(en), key);
  }
});

scenario("the API browser shows the routes without leaving the service", {}, async ({ page, url }) => {
  await page.goto(`${url}/docs`);
  await page.waitForSelector('[data-path="/v1/{variant}/adjudicate"]');
  assert.equal(await page.locator(".errors-wrapper").count(), 0);
});
