// Reading PGN.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readGames } from "warchess-arbiter";
import { refusal } from "./refusal.js";

const GOOD = '[White "Zoë"]\n[Black "李"]\n[Termination "time forfeit"]\n\n1. e4 {best} e5 (1... c5) 2. Nf3 1-0\n\n';

test("a record has what is written, and its game, even after the reading has stopped", () => {
  const [record] = readGames(GOOD + GOOD);
  assert.deepEqual(Object.entries(record.tags).flat().slice(0, 4), ["White", "Zoë", "Black", "李"]);
  assert.deepEqual(record.moves, ["e4", "e5", "Nf3"]);
  assert.deepEqual(record.comments, ["best", null, null]);
  assert.ok(record.game() instanceof Game);
  assert.equal(record.game().pop(), "g1f3");
  const game = record.game();
  record.free();
  assert.deepEqual(game.state.ending, { kind: "timeout", by: "black" });
});

test("a broken record says so, and spoils no other", () => {
  for (const [text, code] of [
    ['[Event "a"]\n\n1. e4 e5 2. Ke3 *\n\n', "illegal-history"],
    ['[Variant "Go"]\n\n1. e4 *\n\n', "unknown-variant"],
    ['[Event "a"]\n\n1. e4 {never closed\n\n', "invalid-pgn"],
  ]) {
    const [before, record, after] = readGames(GOOD + text + GOOD);
    assert.deepEqual([record.line, refusal(() => record.game()).problem.code], [7, code]);
    assert.deepEqual([before.game().moves.length, after.game().moves.length], [3, 3]);
  }
});

test("no text has no games, and what is no text is refused at once", () => {
  assert.deepEqual([...readGames("")], []);
  assert.match(refusal(() => readGames(null)).message, /"text" must be a string/);
});

test("a tree has every annotation, and one that is too deep is refused", () => {
  const text = "{Go} 1. e4! {Best [%clk 0:03:00]} e5 (=) (1... c5 $14) *";
  const [record] = readGames(text);
  const { comments, moves } = record.tree();
  assert.deepEqual([record.text, comments, moves[0].nags, moves[0].commands], [text, ["Go"], [1], { clk: "0:03:00" }]);
  assert.deepEqual([moves[1].offers_draw, moves[1].variations[0][0].nags], [true, [14]]);
  const nested = (depth) => [...readGames(`1. e4 ${"(1. d4 ".repeat(depth)}${")".repeat(depth)} *`)][0];
  assert.equal(nested(100).tree().moves.length, 1);
  assert.throws(() => nested(101).tree(), /more than 100 deep/);
});
