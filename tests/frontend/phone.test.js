// On a small screen, by touch: the board and whatever the desk says or asks are in view together.

import assert from "node:assert/strict";
import { VARIANTS } from "./browser.js";
import { PHONE, SIDEWAYS, SILO, UPRIGHT, assertInView, scenarios } from "./player.js";

const scenario = scenarios();

for (const [screen, settings] of Object.entries({
  "an upright phone": UPRIGHT,
  "a sideways phone": SIDEWAYS,
  "a laptop": { viewport: { width: 1024, height: 600 } },
})) {
  scenario(
    `on ${screen} each board fits with its messages and buttons`,
    {},
    async (player) => {
      for (const variant of VARIANTS) {
        await player.choose("#variant", variant);
        await player.click("a1", "f6");
        assert.match(await player.text("#message"), /Illegal move/);
        await assertInView(player.page, "#board, #standing, #message, #actions > *");
      }
    },
    settings,
  );

  scenario(
    `on ${screen} a launch, a choice and the result stay in view`,
    SILO,
    async (player) => {
      await player.click("b1");
      await player.press('[data-verb="launch"]');
      await player.click("d9");
      await assertInView(player.page, "#board, #message, #confirm, #cancel");
      await player.press("#confirm");
      await player.press('[data-ending="resignation black"]');
      assert.match(await player.text("#standing"), /^1-0/);
      await assertInView(player.page, "#standing");

      await player.load('[Variant "world-war"]\n[FEN "8/I7/8/7f/8/8/8/4F3 w"]\n\n*');
      await player.press('[data-tab="play"]');
      await player.click("a7", "a8");
      await assertInView(player.page, "#board, #actions > *");
      await player.press('[data-step="a7a8=H"]');
      assert.match(await player.position(), /^H7/);
    },
    settings,
  );
}

scenario(
  "on an upright phone a refusal is read whole, however many special steps are allowed",
  {
    variant: "unconventional",
    position: "xnjpisb/vaghgaf/cmrcmrc/1c1c1c1/7/7/7/t6/1C1C1C1/CMRCMRC/VAGHGAF/XNJPISB w - - 0 1 status:red",
  },
  async (player) => {
    await player.click("a1", "f6");
    assert.match(await player.text("#message"), /Illegal move/);
    assert.ok(await player.page.$eval("#message", ({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight));
    await player.press("#other-verbs");
    await player.press('[data-other="infiltrate"]');
    await player.click("d9");
    assert.equal(await player.moves(), "1. infiltrate:d9");
  },
  UPRIGHT,
);

scenario(
  "on a phone no piece's card is cut off",
  { variant: "unconventional" },
  async (player) => {
    for (const square of ["a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2"]) {
      await player.click(square);
      await player.reads("#message .entry", square);
      await assertInView(player.page, "#message .entry");
      await player.key("Escape");
    }
  },
  PHONE,
);

for (const [screen, settings] of Object.entries({ laptop: {}, phone: PHONE })) {
  scenario(
    `on a ${screen} all that a game needs is in view`,
    { variant: "chess", time_control: "300", moves: "e4" },
    async (player) => {
      await assertInView(player.page, "#screens, #board, #clocks, #desk, #moves, #undo, #hint, #offer-draw, #resign");
      await assertInView(player.page, settings.isMobile ? "#begin-again" : "#new-game, #computer, #pace, #move");
      await player.press('[data-tab="analyse"]');
      await player.reload();
      await assertInView(player.page, "#board, #moves, #previous, #hint");
      assert.ok(await player.page.isVisible("#find-worst"));
      if (!settings.isMobile)
        await assertInView(player.page, "#find-worst, #edit-position, #endings, #within, #save-pgn");
    },
    settings,
  );
}

for (const [from, to] of [
  ["e2", "e4"],
  ["e3", "e5"],
]) {
  scenario(
    `with e2 selected, a swipe from ${from} scrolls the page and plays no move`,
    {},
    async (player) => {
      const session = await player.page.context().newCDPSession(player.page);
      const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await player.click("e2");
      const [[x, start], [, end]] = [await player.centre(from), await player.centre(to)];
      await touch("touchStart", { x, y: start });
      for (const share of [0.3, 0.6, 1]) await touch("touchMove", { x, y: start + (end - start) * share });
      await touch("touchEnd");
      await player.page.waitForFunction(() => scrollY > 0);
      await player.idle();
      assert.deepEqual([await player.moves(), await player.lit("selected")], ["", ["e2"]]);
    },
    UPRIGHT,
  );
}
