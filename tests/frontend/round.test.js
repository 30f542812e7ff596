// A round is the file as it was written, with corrections over it. Nothing else in it changes.

import assert from "node:assert/strict";
import { PHONE, assertInView, scenarios } from "./player.js";

const scenario = scenarios();

const ANNOTATED = `Club night, round 3

[White "Ann"]
[Black "Bo"]
[Result "1-0"]
[Termination "called home"]
[TimeControl "180+2"]

{Board 1} 1. e4 {[%clk 0:03:00]} e5 $1 (1... c5 {Sharper} (1... e6)) 2. Ng3 {[%clk 0:02:55] Develops} Nc6!? ; so usual
3. Bb5 {[%clk 0:02:40]} a6 $14 1-0

[White "Cy"]
[Black "Di"]

1.d4   d5 2.c4 {Untouched} *

Board three

[White "Ed"]
[Black "Flo"]
[Result "1-0"]

1. f3 e5 2. g4 $4 Qh4# 1-0
`.replaceAll("\n", "\r\n");
const SHEET = "1. d4 d5 2. Nh3 Nf6 3. e3 e6 4. Nbd2 c5 5. c3 Nc6 6. Bd3 Bd6 7. Ne5 O-O";

const texts = (player, selector) => player.page.locator(selector).allTextContents();
const values = (player, ...ids) => Promise.all(ids.map((id) => player.page.inputValue(id)));

async function replace(player, move) {
  await player.write("#correction", move);
  await player.press("#replace-move");
}

scenario(
  "an annotated round is mended as a whole, outlasts a reload, and is saved with nothing lost",
  {},
  async (player) => {
    await player.load(ANNOTATED, "round 3.pgn");
    assert.equal(await player.save("#save-round"), ANNOTATED);
    assert.match(await player.text("#message"), /still invalid: 2/);
    assert.deepEqual(await texts(player, "#moves .clock"), ["0:03:00", "0:02:55", "0:02:40"]);
    assert.deepEqual(await texts(player, "#moves .note"), [
      "Board 1",
      "$1",
      "(1... c5 {Sharper} (1... e6))",
      "Develops",
      "so usual",
      "$14",
    ]);

    await player.press("#propose-now");
    await player.press('#repairs button:has-text("Nf3") >> nth=0');
    await player.doubleClick("#accept");
    await player.press('[data-game="2"]');
    await player.doubleClick('[data-result="0-1"]');
    await player.reload();
    assert.match(await player.text("#summary"), /Invalid: 0\..*Corrected: 2\./);
    assert.deepEqual(await texts(player, "#pgn-games .corrected"), Array(2).fill("corrections: 1 · "));
    await player.press('[data-game="0"]');
    assert.match(await player.moves(), /2\. Nf3 Nc6!\? 3\. Bb5 a6$/);
    assert.match(await player.text("#corrections"), /Ng3.*Nf3/);

    const download = player.page.waitForEvent("download");
    const mended = ANNOTATED.replace("Ng3", "Nf3 {was Ng3}")
      .replace('"Flo"]\r\n[Result "1-0"]', '"Flo"]\r\n[Result "0-1"]')
      .replace("Qh4# 1-0", "Qh4# {result was 1-0} 0-1");
    assert.equal(await player.save("#save-round"), mended);
    assert.equal((await download).suggestedFilename(), "round 3.pgn");
  },
);

scenario("corrections outlast a new game and another file, and Undo takes back one at a time", {}, async (player) => {
  await player.load(ANNOTATED);
  await replace(player, "Nf3");
  await player.press('[data-ply="6"]');
  await replace(player, "Nf6");
  await player.press("#new-game");
  await player.reload();
  assert.match(await player.text("#summary"), /Corrected: 1/);
  await player.load("1. a3 *");
  await player.load(ANNOTATED);
  assert.match(await player.moves(), /Nf3.*Nf6$/);
  await player.press("#undo");
  assert.match(await player.moves(), /Nf3.*a6$/);
  await player.press("#undo");
  assert.equal(await player.save("#save-round"), ANNOTATED);
  await player.press("#redo");
  assert.match(await player.moves(), /Nf3.*a6$/);
});

scenario("a correction that is illegal, or behind a bad move, is refused in the page's words", {}, async (player) => {
  await player.load(ANNOTATED);
  await replace(player, "Nf4");
  assert.match(await player.text("#message"), /Illegal move: .*f4/);
  await player.press('[data-ply="6"]');
  await replace(player, "Nf6");
  assert.match(await player.text("#message"), /Correct 2\. Ng3 first/);
  assert.match(await player.text("#summary"), /Corrected: 0/);
});

for (const [source, link] of Object.entries({ file: {}, link: { variant: "chess", moves: SHEET } })) {
  scenario(
    `the proposals for a ${source}'s sheet are the service's, and its doubts are marked`,
    link,
    async (player) => {
      if (source === "file") await player.load(`${SHEET} *`);
      const body = new URLSearchParams({ moves: SHEET });
      const { repairs, doubtful, message } = await (
        await fetch(`${player.url}/v1/chess/repair`, { method: "POST", body })
      ).json();
      await player.press("#propose-now");
      const listed = await texts(player, "#repairs span");
      assert.equal(listed[0], "2. Nh3 becomes Nf3");
      assert.deepEqual(
        listed.map((text) => text.match(/(?<=becomes )[^;]+/g) ?? []),
        repairs.map(({ edits }) => edits.filter(({ kind }) => kind === "replace").map(({ notation }) => notation)),
      );
      assert.equal(await player.text("#repair-note"), message);
      assert.notEqual(doubtful.length, 0);
      assert.deepEqual(
        await player.page.$$eval("#moves .doubtful", (all) => all.map(({ dataset }) => dataset.ply - 1)),
        doubtful,
      );
    },
  );
}

scenario("a ? for an unreadable move keeps its place, and an annotator's does not take one", {}, async (player) => {
  await player.load("1. e4 ? e5 2. ? {Smudged} Nc6 3. Bb5 ? 4. Ba4 *");
  assert.equal(await player.moves(), "1. e4 e5 2. ? Nc6 3. Bb5 ? 4. Ba4");
  assert.match(await player.text("#pgn-games"), /^✗.*written as \?/);
  await replace(player, "Nf3");
  assert.equal(await player.text("#moves .bad"), "3... ?");
  await replace(player, "a6");
  assert.equal(await player.save("#save-round"), "1. e4 ? e5 2. Nf3 {was ?} {Smudged} Nc6 3. Bb5 a6 {was ?} 4. Ba4 *");
});

scenario("a game with two results is opened, and its result and tags are corrected", {}, async (player) => {
  await player.load('[White "An"]\n[Site "x"]\n[Result "1-0"]\n\n1. e4 e5 0-1\n');
  assert.equal(await player.moves(), "1. e4 e5");
  assert.match(await player.text("#message"), /result 1-0, but the moves end in 0-1/);
  assert.match(await player.text("#summary"), /Invalid: 1/);
  await player.press('[data-result="1-0"]');
  await player.write('#tags [name="White"]', 'Ann "A" \\');
  await player.write('#tags [name="Site"]', "");
  await player.write("#tag-name", "Board");
  await player.write("#tag-value", "4");
  await player.choose("#result", "1/2-1/2");
  await player.doubleClick("#set-tags");
  assert.equal(await player.text("#players"), 'Ann "A" \\ – ?');
  assert.equal(
    await player.save("#save-round"),
    '[White "Ann \\"A\\" \\\\"]\n[Result "1/2-1/2"]\n[Board "4"]\n\n1. e4 e5 {result was 0-1} {result was 1-0} 1/2-1/2\n',
  );
});

scenario(
  "a game that cannot be read is mended by its tag, though it shares a line with another",
  {},
  async (player) => {
    const joined = '[White "A"] 1. e4 *[White "B"] [Variant "chss"] 1. d4 *';
    await player.load(joined);
    await player.press('[data-game="1"]');
    await player.write('#tags [name="Variant"]', "chess");
    await player.press("#set-tags");
    assert.equal(await player.moves(), "1. d4");
    assert.equal(await player.save("#save-round"), joined.replace("chss", "chess"));
    await player.write('#tags [name="Variant"]', "go");
    await player.press("#set-tags");
    await player.press("#undo");
    assert.equal(await player.page.inputValue('#tags [name="Variant"]'), "chess");
  },
);

scenario("a file in an old encoding keeps its names when it is corrected", {}, async (player) => {
  await player.load(Buffer.from('[White "Müller, Jürgen"]\n[Black "Schäfer"]\n\n1. e4 e5 2. Ng3 {Schön} *', "latin1"));
  await replace(player, "Nf3");
  assert.match(await player.save("#save-round"), /Müller, Jürgen[^]*Nf3 \{was Ng3\} \{Schön\}/);
  assert.match(await player.text("#message"), /now in UTF-8/);
});

scenario("the second sheet, the letters and the encoding stay with their file", {}, async (player) => {
  const controls = ["#letters", "#encoding", "#second-sheet"];
  const [first, second] = ["1. Sf3 a6 2. d3 a5 3. Sd2 a4 *", '[White "Ann"]\n\n1. Sf3 a6 2. d3 a5 3. Sbd2 a4 *'];
  await player.load(first);
  await player.choose("#letters", "de");
  await player.choose("#encoding", "gbk");
  await player.write("#second-sheet", second);
  await player.press("#propose");
  assert.match(await player.text("#repairs button >> nth=0"), /^1.*Sbd2$/);
  await player.load("1. Nf3 *");
  assert.deepEqual(await values(player, ...controls), ["", "", ""]);
  assert.match(await player.text("#summary"), /Invalid: 0/);
  await player.back();
  assert.deepEqual(await values(player, ...controls), ["de", "gbk", second]);

  await player.write("#pgn", "1. Cf3 *");
  assert.deepEqual(await values(player, ...controls), ["", "", ""]);
  await player.choose("#letters", "fr");
  await player.press("#load-pgn");
  assert.match(await player.text("#summary"), /Invalid: 0/);
  await player.press("#new-game");
  await player.type("Nf3");
  assert.equal(await player.moves(), "1. Nf3");
});

scenario(
  "a link to a file's game opens in a browser that lacks the file",
  { variant: "chess", moves: "e4 e5", file: "x", game: "3" },
  async (player) => {
    assert.equal(await player.moves(), "1. e4 e5");
    assert.doesNotMatch(await player.text("#message"), /ignored/);
  },
);

for (const [screen, settings] of Object.entries({ laptop: {}, phone: PHONE })) {
  scenario(
    `on a ${screen} the audit is in view once it is loaded, and so is the first proposal`,
    {},
    async (player) => {
      await player.load(ANNOTATED);
      await assertInView(player.page, '#summary, #save-round, [data-game="0"], #board, #standing');
      await player.press("#propose-now");
      await assertInView(player.page, "#repairs li:first-child");
      await player.press("#repairs button >> nth=0");
      await assertInView(player.page, "#board, #accept");
    },
    settings,
  );
}

const WILD = {
  "a byte-order mark and old line ends": '\ufeff[White "A"]\r\r1. e4 e5 2. Ng3 *\r\r[White "B"]\r\r1. d4 *\r',
  "a forum's fences": '[pgn]\n[White "A"]\n1.e4 e5 2.Ng3 1 - 0\n[/pgn]\n\n[pgn]\n[White "B"]\n1.d4 *\n[/pgn]\n',
  "games without tags": "1. e4 e5 2. Ng3 ½-½\n\n1. d4 *\n",
  "signs and an escaped line":
    '% export\n[Site "C:\\"]\n\n1. e4 N 1... e5 +- (=) 2. Ng3 {1-0 (} 0-1 {End}\n\n[White "B"]\n[Result "+:-"]\n\n+:-\n',
};
for (const [name, file] of Object.entries(WILD)) {
  scenario(`a file with ${name} is corrected in place`, {}, async (player) => {
    await player.load(file);
    assert.equal(await player.moves(), "1. e4 e5 2. Ng3");
    await replace(player, "Nf3");
    assert.equal(await player.save("#save-round"), file.replace("Ng3", "Nf3 {was Ng3}"));
    await player.press('[data-game="1"]');
    await player.choose("#result", "0-1");
    await player.press("#set-tags");
    await player.load(await player.save("#save-round"));
    assert.match(await player.text("#summary"), /Games: 2\..*Invalid: 0/);
    assert.match(await player.text('[data-game="1"] strong'), /0-1$/);
  });
}
