// Times filtering a file of 10,000 games, as a ratio to loading it: node filter-bench.js

import { startBrowser, startService } from "./browser.js";
import { openPlayground } from "./player.js";

const GAMES = 10_000;
const VALID = '[White "A"]\n[Black "B"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n';
const INVALID = '[White "C"]\n[Black "D"]\n\n1. e4 e5 2. Ke3 *\n\n';

const [service, browser] = await Promise.all([startService(), startBrowser()]);
try {
  const player = await openPlayground(browser, service.url);
  const timed = async (action) => {
    const start = performance.now();
    await action();
    await player.page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
    return performance.now() - start;
  };
  const loading = await timed(() => player.load((VALID + INVALID).repeat(GAMES / 2)));
  const filtering = await timed(() => player.page.check("#only-invalid"));
  console.log(await player.text("#summary"));
  console.log(
    `loading ${loading.toFixed(0)} ms, filtering ${filtering.toFixed(0)} ms: ${(filtering / loading).toFixed(2)}`,
  );
} finally {
  await browser.close();
  service.stop();
}
