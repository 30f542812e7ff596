// Starts the service on a free port, and Chromium; or Firefox, if ARBITER_BROWSER is "firefox".
// ARBITER_BIN, CHROMIUM and FIREFOX name other programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const VARIANTS = ["mwchess", "world-war", "engagement", "unconventional", "chess", "chess960"];

export async function startService(...flags) {
  const binary =
    process.env.ARBITER_BIN ?? fileURLToPath(new URL("../../target/release/warchess-arbiter", import.meta.url));
  const service = spawn(binary, ["--port", "0", ...flags], { env: {}, stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(service.stderr), "line");
  return { url: line.match(/http:\/\/\S+/)[0], stop: () => service.kill("SIGKILL") };
}

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves the files under a folder's URL. */
export async function serveFiles(folder) {
  const files = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const body = await readFile(new URL(`.${pathname}`, folder)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(pathname)] ?? "text/plain" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(files, "listening");
  return { url: `http://127.0.0.1:${files.address().port}`, stop: () => files.close() };
}

function findProgram(name, variable) {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  const path = process.env[variable] ?? onPath;
  if (!path) throw new Error(`${name} is not on PATH; install it or set ${variable}.`);
  return path;
}

export function startBrowser() {
  // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright is pinned, since later versions
  // send a command that Debian's Firefox does not know.
  if (process.env.ARBITER_BROWSER === "firefox") {
    const [executablePath, firefoxUserPrefs] = [
      findProgram("firefox-esr", "FIREFOX"),
      { "ui.prefersReducedMotion": 1 },
    ];
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  }
  const executablePath = findProgram("chromium", "CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
