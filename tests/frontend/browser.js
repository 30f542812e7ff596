// Starts the service on a free port, and Chromium. ARBITER_BIN and CHROMIUM name other programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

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

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("chromium is not on PATH; install it or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
