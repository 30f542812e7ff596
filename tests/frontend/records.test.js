// Records are listed, shown and saved whole, with the service's verdict and no other.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenarios } from "./player.js";

const scenario = scenarios("--max-detail-moves", "700");

const FAULTY =
  '[White "Team I"]\n[Black "Team J"]\n[Result "1-0"]\n[Variant "mwchess"]\n[Ending "resignation black"]\n\n1. e4 d5 2. e4xd5 a6 1-0\n\n';
const MATE = '[White "A"]\n[Black "B"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n';
const UNVERIFIED = '[White "C"]\n[Black "D"]\n\n1. Nf3 Nf6 1-0\n\n';

async function audit({ url }, pgn) {
  return (await (await fetch(`${url}/v1/pgn`, { method: "POST", body: pgn })).json()).games[0];
}

scenario("a bad move is named and stays marked, and its record is saved whole", {}, async (player) => {
  await player.load(FAULTY);
  assert.match(await player.text("#message"), /Illegal move 2\. e4xd5.*not suppressed/);
  await player.press("#first");
  await player.reload();
  assert.equal(await player.text("#moves .bad"), "2. e4xd5");
  await player.press("#moves .bad");
  await player.press("#flip");
  assert.deepEqual(await player.lit("fault"), ["d5", "e4"]);

  const saved = await player.save();
  assert.match(saved, /\[Ending "resignation black"\][^]*1\. e4 d5 2\. e4xd5 a6 1-0/);
  const { tags, replay } = await audit(player, saved);
  assert.deepEqual([tags.White, replay.valid, replay.violation.move], ["Team I", false, "e4xd5"]);
});

scenario("a faulty record that is played on no longer bears the players' names", {}, async (player) => {
  await player.load(FAULTY);
  await player.click("c2", "c4");
  assert.match(await player.text("#message"), /new line/);
  assert.doesNotMatch(await player.save(), /Team|1-0/);
  await player.back();
  assert.equal(await player.moves(), "1. e4 d5 2. e4xd5 a6");
});

scenario("the heading has the service's outcome, and the desk its word on the claim", {}, async (player) => {
  const record = (result, side, words) =>
    `[Variant "mwchess"]\n[FEN "r3k3/8/8/8/8/8/4P3/4K3 ${side}"]\n[Result "${result}"]\n[Termination "${words}"]\n\n${result}`;
  for (const pgn of [
    record("0-1", "w", "time forfeit"),
    record("1-0", "w", "time forfeit"),
    record("1/2-1/2", "w", "time forfeit"),
    record("1/2-1/2", "b", "Black ran out of time"),
  ]) {
    const { outcome, claim, warnings } = (await audit(player, pgn)).replay;
    await player.load(pgn);
    assert.equal(await player.text("#standing"), `${outcome.result} ${outcome.message}`);
    assert.equal(await player.page.getAttribute("#claim", "class"), `notice ${claim}`);
    assert.deepEqual(
      await player.page.locator("#message .warning").allTextContents(),
      warnings.map(({ message }) => message),
    );
  }
  // These words would give a win, and blame nobody.
  await player.load(record("1/2-1/2", "b", "time forfeit"));
  assert.equal(await player.text("#standing"), "Black to move");
  assert.equal(await player.page.getAttribute("#claim", "class"), "notice unverified");
  await player.load(UNVERIFIED);
  assert.equal(await player.text("#standing"), "White to move");
});

scenario(
  "every game of a long file is listed with its reason, and the invalid ones can be picked out",
  {},
  async (player) => {
    await player.load(MATE.repeat(250) + UNVERIFIED + FAULTY + '[Variant "go"]\n\n1. e4 *');
    const rows = player.page.locator("#pgn-games li:visible");
    assert.match(
      await player.text("#summary"),
      /Games: 253\. Valid: 251 \(with an unverified result: 1\)\. Invalid: 2\./,
    );
    assert.ok((await rows.count()) < 20, "only the rows in view are drawn");
    assert.match(await rows.first().textContent(), /^✓A – B 0-1.*checkmate/i);
    await player.page.$eval("#game-window", (list) => (list.scrollTop = list.scrollHeight));
    assert.match(await player.text('[data-game="250"]'), /^\?C – D 1-0.*not checkmated/);

    await player.page.check("#only-invalid");
    const [faulty, unreadable, ...others] = await rows.allTextContents();
    assert.match(faulty, /^✗Team I – Team J.*Illegal move 2\. e4xd5.*not suppressed/);
    assert.match(unreadable, /^✗.*We do not have the game "go"/);
    assert.deepEqual(others, []);
    await player.press('[data-game="251"]');
    assert.equal(await player.text("#players"), "Team I – Team J");
  },
);

scenario(
  "an untagged game is chess on every tab, unless the player names its game",
  { variant: "world-war" },
  async (player) => {
    await player.write("#pgn", "1. e4 d5 *");
    await player.press("#load-pgn");
    assert.equal((await player.address()).variant, "chess");
    await player.choose("#untagged", "mwchess");
    await player.press("#load-pgn");
    assert.equal((await player.address()).variant, "mwchess");
  },
);

scenario(
  "a game is stepped through by click and key, and keeps its moves and ending",
  { moves: "e2e4 d7d5 c2c4", ending: "resignation black" },
  async (player) => {
    const end = await player.snapshot();
    await player.press('#moves [data-ply="1"]');
    assert.match(await player.text("#standing"), /^Earlier position.*Black to move$/);
    await player.key("ArrowLeft");
    assert.match(await player.position(), / w - - 0 1$/);
    await player.click("e2", "e4");
    await player.key("ArrowRight");
    assert.equal(await player.text("#moves [aria-current]"), "d5");
    await player.key("ArrowRight");
    assert.deepEqual((await player.snapshot()).slice(1), end.slice(1));
    assert.equal((await player.address()).ending, "resignation black");
  },
);

scenario("a game of 20,000 moves, the most that the service takes, is stepped through", {}, async (player) => {
  await player.load(`[Variant "world-war"]\n\n${"b2-b3 b7-b6 b3-b2 b6-b7\n".repeat(5000)}*`);
  assert.equal(await player.text("#moves [aria-current]"), "b6-b7");
  await player.key("ArrowLeft");
  assert.match(await player.position(), / b - - 19999 10000$/);
  await player.reload();
  assert.match(await player.position(), / b - - 19999 10000$/);
});

scenario("each game of the sample round is saved with the verdict that it came with", {}, async (player) => {
  const round = readFileSync(new URL("../../examples/round1.pgn", import.meta.url), "utf8");
  await player.load(round);
  for (const [index, pgn] of round.split(/(?=\[Event )/).entries()) {
    await player.press('[data-tab="audit"]');
    await player.press(`[data-game="${index}"]`);
    const [was, is] = [await audit(player, pgn), await audit(player, await player.save())];
    const gist = ({ variant, options, tags, replay }) => [
      variant,
      options,
      tags.White,
      replay.position,
      replay.valid,
      replay.claim,
      replay.outcome,
    ];
    assert.deepEqual(gist(is), gist(was));
  }
});

const MARKUP = "<img src=x onerror=alert(1)>";
scenario("markup in a move, a position, a tag or a comment shows as text", {}, async (player) => {
  await player.type(MARKUP);
  assert.ok((await player.text("#message")).includes(MARKUP));
  await player.write("#position", "7k/8/8/8/8/8/8/K7 <img>");
  await player.press("#use-position");
  assert.ok((await player.text("#message")).includes("<img>"));
  await player.load(`[White "${MARKUP}"]\n\n1. e4 {${MARKUP}} *`);
  for (const part of ["#pgn-games", "#players", "#moves"]) assert.ok((await player.text(part)).includes(MARKUP), part);
  assert.equal(await player.page.locator("main img").count(), 0);
});

scenario("a game that cannot be read hides the one before it", {}, async (player) => {
  await player.load(MATE + '[Variant "go"]\n\n1. e4 *');
  await player.press('[data-game="1"]');
  assert.match(await player.text("#message"), /We do not have the game "go"/);
  assert.deepEqual(
    [await player.page.isVisible("#board .piece"), await player.page.isVisible("#moves")],
    [false, false],
  );
  await player.press("#leave-line");
  assert.ok(await player.page.isVisible("#moves"));
});

scenario("a file is judged again when its game or its encoding is chosen", {}, async (player) => {
  await player.load("1. e4 d5 2. exd5 *");
  assert.match(await player.text("#summary"), /Invalid: 0/);
  await player.choose("#untagged", "mwchess");
  assert.match(await player.text("#summary"), /Invalid: 1/);
  assert.equal((await player.address()).variant, "mwchess");

  const [opening, nameInGbk, rest] = ['[White "', [0xcd, 0xf5, 0xd0, 0xa1, 0xc3, 0xf7], '"]\n\n1. e4 *'];
  await player.load(Buffer.concat([opening, nameInGbk, rest].map((part) => Buffer.from(part))));
  await player.choose("#encoding", "gbk");
  assert.equal(await player.text("#players"), "王小明 – ?");
});
