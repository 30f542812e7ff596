// Starts the service on a free port, and Chromium. ARBITER_BIN and CHROMIUM name other programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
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

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("chromium is not on PATH; install it or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
