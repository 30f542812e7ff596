// Whichever request fails or is late, the game is as it was or as it should become.

import assert from "node:assert/strict";
import { SILO, intercept, scenarios, stall } from "./player.js";

const scenario = scenarios();

const OPENING = { variant: "mwchess", moves: "e2e4 d7d5", lang: "en" };
const MID_TURN = { variant: "engagement", partial: "b4a6/e5f6", lang: "en" };
const FAILURES = [
  (route) => route.abort(),
  (route) => route.fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" }),
  (route) => route.fulfill({ status: 503, json: { code: "overloaded", detail: "Busy." } }),
];

/** The link, what comes before, and the doing whose requests are tampered with. */
const DOINGS = {
  "a move": [OPENING, (player) => player.click("c2"), (player) => player.click("c4")],
  "a typed move": [OPENING, null, (player) => player.type("c4")],
  castling: [
    { variant: "chess", position: "4k3/8/8/8/8/8/8/4K2R w K" },
    (player) => player.click("e1"),
    (player) => player.click("h1"),
  ],
  "a step": [MID_TURN, (player) => player.click("f4"), (player) => player.click("g5")],
  "a step back": [MID_TURN, null, (player) => player.press("#step-back")],
  "End turn": [MID_TURN, null, (player) => player.press("#end-turn")],
  Undo: [OPENING, null, (player) => player.press("#undo")],
  "going back a move": [OPENING, null, (player) => player.press("#previous")],
  "a resignation": [OPENING, null, (player) => player.press('[data-ending="resignation white"]')],
  "New game": [OPENING, null, (player) => player.press("#new-game")],
  "another game's tab": [OPENING, null, (player) => player.press('[data-variant="chess"]')],
  "the other language": [OPENING, null, (player) => player.press("#language")],
  "loading a record": [OPENING, null, (player) => player.load('[Variant "mwchess"]\n\n1. a3 *')],
};

for (const [name, [link, prepare, doing]] of Object.entries(DOINGS)) {
  scenario(`each request of ${name} fails in turn, or is late`, link, async (player) => {
    const { page, url } = player;
    const begin = async () => {
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await page.goto(`${url}/?${Math.random()}#${new URLSearchParams(link)}`);
      await player.idle();
      await prepare?.(player);
    };
    await prepare?.(player);
    const before = await player.snapshot();
    const requests = [];
    page.on("request", (request) => /\/v1\/(?!.*\/square)/.test(request.url()) && requests.push(request.url()));
    await doing(player);
    const after = await player.snapshot();
    assert.notDeepEqual(after, before);
    assert.notEqual(requests.length, 0);

    // The pictures are all fetched alike, so one stands for the rest.
    const places = [...requests.keys()].filter(
      (place) => !requests[place].includes("/pieces/") || requests[place].includes("black/pawn"),
    );
    for (const place of places) {
      await begin();
      await intercept(page, place, FAILURES[place % FAILURES.length]);
      await doing(player);
      assert.deepEqual(await player.snapshot(), before);
      assert.match(await player.text("#message"), /could not be reached.*your game is safe/);

      const whileWaiting = [];
      await page.route(/\/v1\/(?!.*\/(square|pieces))/, async (route) => {
        whileWaiting.push(await player.snapshot());
        await route.continue();
      });
      await player.doubleClick("#retry");
      assert.notEqual(whileWaiting.length, 0);
      for (const snapshot of whileWaiting) assert.deepEqual(snapshot, before);
      assert.deepEqual(await player.snapshot(), after);
      assert.equal(await page.inputValue("#move"), "");
    }
  });
}

scenario("a reload keeps the address whichever request fails, and Retry opens it", OPENING, async (player) => {
  const before = await player.snapshot();
  for (let place = 0; ; place += 1) {
    const network = await intercept(player.page, place, FAILURES[place % FAILURES.length]);
    await player.reload();
    if (!network.met) return assert.ok(place > 4);
    assert.deepEqual(await player.address(), OPENING);
    assert.match(await player.text("#message"), /The address is kept/);
    assert.equal(await player.page.isVisible("#board"), false);
    await player.press("#retry");
    assert.deepEqual(await player.snapshot(), before);
  }
});

scenario("a move is one request, and Flip and Threats are none", OPENING, async (player) => {
  await player.click("c2");
  const routes = [];
  await player.page.route(
    /\/v1\/(?!.*\/square)/,
    (route) => routes.push(new URL(route.request().url()).pathname) && route.continue(),
  );
  await player.click("c4");
  await player.press("#flip");
  await player.press("#threats");
  assert.deepEqual(routes, ["/v1/mwchess/adjudicate"]);
});

scenario("after a failed step, End turn commits only the steps on the screen", MID_TURN, async (player) => {
  await intercept(player.page, 0, FAILURES[0]);
  await player.click("f4", "g5");
  await player.press("#end-turn");
  assert.equal(await player.moves(), "1. Nb4-a6/e5-f6");
});

scenario("a piece is named and played though the report on it fails", OPENING, async (player) => {
  await player.page.route("**/square?*", FAILURES[0]);
  await player.click("c2");
  assert.match(await player.text("#message"), /White Pawn · c2.*forward/);
  await player.click("c4");
  assert.equal(await player.moves(), "1. e4 d5 2. c4");
});

scenario("whichever request of a search or of Save fails, the game is as it was", OPENING, async (player) => {
  const before = await player.snapshot();
  for (const [control, place, failure] of [
    ["#can-white-win", 0, FAILURES[0]],
    ["#can-white-win", 1, FAILURES[1]],
    ["#can-white-force", 0, FAILURES[2]],
    ["#save-pgn", 0, FAILURES[0]],
  ]) {
    const network = await intercept(player.page, place, failure);
    await player.press(control);
    assert.ok(network.met, `${control} made no request ${place}`);
    assert.match(await player.text("#message"), /your game is safe/);
    assert.deepEqual(await player.snapshot(), before);
  }
});

scenario("a failed preview of a launch leaves nothing to confirm", SILO, async (player) => {
  await player.click("b1");
  await player.press('[data-verb="launch"]');
  await intercept(player.page, 0, FAILURES[0]);
  await player.click("d9");
  assert.equal(await player.page.isVisible("#confirm"), false);
  await player.press("#retry");
  await player.press("#confirm");
  assert.equal(await player.moves(), "1. launch:b1d9");
});

scenario("two moves typed on a slow line are both played, and the wait is shown", {}, async (player) => {
  const { page } = player;
  const release = await stall(page);
  await page.focus("#move");
  await page.keyboard.type("e4\nd5\nc");
  await page.waitForSelector("#waiting");
  release();
  await player.idle();
  assert.equal(await player.moves(), "1. e4 d5");
  assert.equal(await page.inputValue("#move"), "c");
  assert.equal(await page.isVisible("#waiting"), false);
});

scenario("a wait times out, and Retry plays all that waited", {}, async (player) => {
  const { page } = player;
  await page.clock.install();
  const release = await stall(page);
  await page.focus("#move");
  await page.keyboard.type("e4\nd5\n");
  await page.clock.fastForward(11_000);
  await player.idle();
  assert.match(await player.text("#message"), /did not answer in time.*your game is safe/);
  release();
  await player.press("#retry");
  assert.equal(await player.moves(), "1. e4 d5");
});

scenario("a move that waited behind an illegal one is not played for the wrong side", {}, async (player) => {
  const release = await stall(player.page);
  await player.page.focus("#move");
  await player.page.keyboard.type("e2e5\nd2d4\n");
  release();
  await player.idle();
  assert.equal(await player.moves(), "");
  assert.equal(await player.page.inputValue("#move"), "e2e5");
});

scenario("an answer that arrives after Back does not touch the game returned to", OPENING, async (player) => {
  const before = await player.snapshot();
  await player.press("#new-game");
  const release = await stall(player.page);
  await player.page.focus("#move");
  await player.page.keyboard.type("a3\n");
  await player.page.goBack();
  const late = player.page.waitForResponse((response) => response.request().postData()?.includes('"a3"'));
  release();
  await (await late).finished();
  await player.idle();
  assert.deepEqual(await player.snapshot(), before);
});
