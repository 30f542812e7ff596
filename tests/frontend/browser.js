// Starts the service on a free port, and Chromium. ARBITER_BIN and CHROMIUM name other programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export async function startService() {
  const binary = process.env.ARBITER_BIN ?? fileURLToPath(new URL("../../target/release/warchess-arbiter", import.meta.url));
  const service = spawn(binary, ["--port", "0"], { env: {}, stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(service.stderr), "line");
  return { url: line.match(/http:\/\/\S+/)[0], stop: () => service.kill("SIGKILL") };
}

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("chromium is not on PATH; install it or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The playground, with the moves of a player. Each waits until the page has its answers. */
export async function openPlayground(browser, url, link = {}, settings = {}) {
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: "en", ...settings })).newPage();
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().replace("blob:", "").startsWith(url) || faults.push(request.url()));
  const idle = () => page.waitForSelector('main[aria-busy="false"]');
  const centre = async (square) => {
    const cell = page.locator(`[data-square="${square}"]`);
    await cell.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await cell.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.goto(`${url}/#${new URLSearchParams(link)}`);
  await idle();
  return {
    page,
    faults,
    idle,
    text: (selector) => page.locator(selector).textContent(),
    position: () => page.inputValue("#position"),
    lit: (light) => page.locator(`#board .light.${light}`).evaluateAll((all) => all.map((node) => node.dataset.on).sort()),
    async press(selector) {
      await page.click(selector);
      await idle();
    },
    async click(...squares) {
      for (const square of squares) {
        await (settings.hasTouch ? page.touchscreen.tap(...(await centre(square))) : page.mouse.click(...(await centre(square))));
        await idle();
      }
    },
    async drag(from, to) {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(to)), { steps: 4 });
      await page.mouse.up();
      await idle();
    },
  };
}
