// Takes the README's picture of the playground: node screenshot.js ../../docs/playground.png

import { startBrowser, startService } from "./browser.js";
import { openPlayground } from "./player.js";

const [service, browser] = await Promise.all([startService(), startBrowser()]);
try {
  const player = await openPlayground(browser, service.url, { moves: "e4 d5 Qh5 g7-f6 Bca3 Ng4 b4 c7-c6 c4" });
  await player.click("d5", "e4");
  await player.page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  service.stop();
}
