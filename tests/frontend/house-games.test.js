// The page of a service that has a games file.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { scenarios } from "./player.js";

const scenario = scenarios("--games", fileURLToPath(new URL("../data/games.toml", import.meta.url)));

scenario("a new game begins from the club's array", { variant: "world-war", moves: "a2a3" }, async (player) => {
  await player.press("#new-game");
  assert.equal(await player.text("#position-now"), "aphbfhpa/iiiiiiii/8/8/8/8/IIIIIIII/APHBFHPA w - - 0 1");
});

scenario("a house game is chosen by its name, which stays text, and has its own defaults", {}, async (player) => {
  const { page } = player;
  await page.selectOption("#variant", { label: 'Клуб <b>"&"</b>' });
  await page.waitForFunction(() => document.title.startsWith("Клуб <b>"));
  assert.equal(await page.locator('#options [name="repetition"]').inputValue(), "5");
  await player.click("e2", "e4");
  assert.equal(await player.moves(), "1. e4");
  assert.match(await player.text("#curl"), /\/v1\/club-blitz\//);
});
