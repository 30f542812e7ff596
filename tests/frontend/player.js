// The playground as a player meets it, and the network between the two.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { startBrowser, startService } from "./browser.js";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const UPRIGHT = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true };

export const SILO = {
  variant: "unconventional",
  position: "6p/7/3j3/3gg2/2s1M2/7/7/7/7/7/7/PN5 w - - 0 1 status:yellow",
};

/** Each of the player's doings waits until the page has its answers. */
export async function openPlayground(browser, url, link = {}, settings = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en",
    reducedMotion: "reduce",
    ...settings,
  });
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => request.url().replace("blob:", "").startsWith(url) || faults.push(request.url()));

  const idle = () => page.waitForFunction(() => document.body.ariaBusy === "false");
  const settled =
    (act) =>
    async (...values) => {
      await act(...values);
      await idle();
    };
  /** Goes to the screen that has a control, and unfolds its panel. */
  const reach = async (selector) => {
    await page
      .locator(selector)
      .first()
      .evaluate((control) => {
        const screen = !control.checkVisibility() && control.closest(".elsewhere")?.dataset.on.split(" ")[0];
        if (screen) document.querySelector(`[data-tab="${screen}"]`).click();
        if (!control.matches("summary")) control.closest("details:not([open])")?.querySelector("summary").click();
      });
    return selector;
  };
  const centre = (square) =>
    page.$eval(`[data-square="${square}"]`, (cell) => {
      cell.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  const text = (selector) => page.locator(selector).textContent();
  const address = () => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  const moves = async () => (await page.locator("#moves button").allTextContents()).join(" ");
  const pieces = () =>
    page.$$eval("#board button:has(.piece)", (all) => all.map((cell) => cell.ariaLabel.replace(", legal target", "")));

  await page.goto(`${url}/#${new URLSearchParams(link)}`);
  await idle();
  return {
    page,
    url,
    faults,
    idle,
    reach,
    centre,
    text,
    address,
    moves,
    pieces,
    position: () => text("#position-now"),
    lit: (light) => page.$$eval(`#board > .${light}`, (all) => all.map((cell) => cell.dataset.square).sort()),
    /** All that makes up the game, on the screen and in the address. */
    snapshot: async () => [
      await address(),
      await pieces(),
      await moves(),
      await text("#standing"),
      await text("#players"),
    ],
    reads: (selector, pattern) => page.locator(selector, { hasText: pattern }).waitFor(),
    press: settled(async (selector) => page[settings.hasTouch ? "tap" : "click"](await reach(selector))),
    doubleClick: settled(async (selector) => {
      await reach(selector);
      if (browser.browserType().name() === "chromium") return page.dblclick(selector);
      // Firefox's driver gives each of two clicks the count 1, which a real mouse does not.
      const target = await page.$(selector);
      await target.click();
      await target.dispatchEvent("click", { detail: 2 });
    }),
    choose: settled(async (selector, value) => page.selectOption(await reach(selector), value)),
    write: settled(async (selector, text) => page.fill(await reach(selector), text)),
    key: settled((key) => page.keyboard.press(key)),
    back: settled(() => page.goBack()),
    reload: settled(() => page.reload()),
    type: settled(async (move) => {
      await page.fill(await reach("#move"), move);
      await page.keyboard.press("Enter");
    }),
    load: settled(async (pgn, name = "games.pgn") => {
      await page.setInputFiles("#pgn-file", { name, mimeType: "text/plain", buffer: Buffer.from(pgn) });
    }),
    drag: settled(async (from, to) => {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(to)), { steps: 3 });
      await page.mouse.up();
    }),
    async click(...squares) {
      for (const square of squares) {
        await (settings.hasTouch
          ? page.touchscreen.tap(...(await centre(square)))
          : page.mouse.click(...(await centre(square))));
        await idle();
      }
    },
    async save(control = "#save-pgn") {
      await reach(control);
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(control)]);
      await idle();
      return readFileSync(await download.path(), "utf8");
    },
  };
}

/** Each is wholly in the window, and nothing covers or clips it. */
export async function assertInView(page, selectors) {
  const hidden = await page.$$eval(selectors, (all) =>
    all.flatMap((node) => {
      const { top, left, bottom, right, height } = node.getBoundingClientRect();
      const isMet = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
      const isWhole = height > 0 && left >= 0 && right <= innerWidth && isMet(top + 1) && isMet(bottom - 1);
      return isWhole || node.hidden ? [] : [node.id || node.textContent];
    }),
  );
  assert.deepEqual(hidden, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}

/** Gives one request of the API to `handle`: the one that `count` others precede. Reports on pieces are not counted. */
export async function intercept(page, count, handle) {
  const network = { met: false };
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.route(/\/v1\/(?!.*\/square)/, (route) => {
    if (count-- !== 0) return route.continue();
    network.met = true;
    return handle(route);
  });
  return network;
}

/** Holds back the API's answers until the returned function is called. */
export async function stall(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/v1/**", (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Starts a service and a browser for a file's tests. A scenario also fails on any error or outside request of the page. */
export function scenarios(...flags) {
  let service, browser;
  before(async () => {
    [service, browser] = await Promise.all([startService(...flags), startBrowser()]);
  });
  after(async () => {
    await browser?.close();
    service?.stop();
  });
  return (name, link, steps, settings) =>
    test(name, async (context) => {
      if (browser.browserType().name() === "firefox" && (settings?.hasTouch || settings?.reducedMotion))
        return context.skip("Firefox's driver emulates neither touch nor a preference for motion");
      const player = await openPlayground(browser, service.url, link, settings);
      context.after(() => player.page.context().close());
      await steps(player);
      assert.deepEqual(player.faults, []);
    });
}
