// The installed package in workers, under `require`, and through bundlers with their default settings.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ArbiterError } from "warchess-arbiter";

const { serveFiles, startBrowser } = await import(process.env.BROWSER_HELPERS);
const [files, browser] = await Promise.all([serveFiles(pathToFileURL("./")), startBrowser()]);
after(() => browser.close().then(files.stop));

/** @param {string} program @param {string[]} words */
const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });

/** What the worker of the app in this folder answers to its first message. @param {string} folder */
async function firstAnswer(folder) {
  const page = await browser.newPage();
  await page.goto(`${files.url}/${folder}/index.html`);
  await page.waitForFunction(() => document.body.textContent.trim());
  return page.textContent("body");
}

test("a worker gets its first message", async () => {
  cpSync("app", "unbundled", { recursive: true });
  // A worker has no import map.
  const path = "../node_modules/warchess-arbiter/index.js";
  writeFileSync("unbundled/worker.js", readFileSync("app/worker.js", "utf8").replace("warchess-arbiter", path));
  assert.equal(await firstAnswer("unbundled"), "e2e4");
});

test("require gives the module that import gives", () => {
  const required = createRequire(import.meta.url)("warchess-arbiter");
  assert.equal(new required.Game("chess").push("e4"), "e2e4");
  assert.equal(required.ArbiterError, ArbiterError);
});

test("esbuild bundles it for a browser", async () => {
  cpSync("app", "by-esbuild", { recursive: true });
  run("esbuild", "app/worker.js", "--bundle", "--outfile=by-esbuild/worker.js");
  assert.equal(await firstAnswer("by-esbuild"), "e2e4");
});

test("esbuild bundles it for Node", () => {
  writeFileSync("script.js", 'import { Game } from "warchess-arbiter"; console.log(new Game("chess").push("e4"));');
  run("esbuild", "script.js", "--bundle", "--platform=node", "--outfile=script.cjs");
  assert.equal(run(process.execPath, "script.cjs"), "e2e4\n");
});

test("Vite builds a worker that imports it", async () => {
  run("vite", "build", "app", "--base=./", "--outDir=../by-vite");
  assert.equal(await firstAnswer("by-vite"), "e2e4");
});
