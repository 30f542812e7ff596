// Looking at a game, asking about its moves, and ending it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, call } from "warchess-arbiter";
import { refusal } from "./refusal.js";

/** @param {string[]} moves */
const chessAfter = (...moves) => new Game("chess", { moves });

test("a square", () => {
  const game = chessAfter();
  assert.deepEqual(game.pieceAt("g8"), { square: "g8", color: "black", letter: "n", name: "Knight", marks: [] });
  assert.equal(game.pieceAt("e4"), null);
  assert.match(refusal(() => game.pieceAt("i9")).message, /from a1 to h8/);
  assert.match(refusal(() => game.pieceAt(28)).message, /"square" must be a string/);
  assert.equal(refusal(() => game.attackers("green", "e4")).problem.field, "color");
});

for (const { id } of call("variants").variants) {
  test(`${id} answers as the service does`, () => {
    const game = new Game(id);
    for (let ply = 0; ply < 30 && !game.outcome; ply++) {
      const moves = game.legalSteps().filter((step) => game.canEnd(step));
      const move = moves[(ply * 7919) % moves.length];
      const ruling = call(`${id}/adjudicate`, { ...game.state, move, include: ["pieces"] });
      assert.deepEqual([game.isLegal(move), game.notation(move)], [true, ruling.notation]);
      game.push(move);
      const pieces = ruling.pieces.map(({ piece, ...rest }) => rest);
      assert.deepEqual(game.pieces(), pieces);
      const piece = pieces[ply % pieces.length];
      const { attackers } = call(`${id}/square`, { ...game.state, square: piece.square });
      assert.deepEqual(game.pieceAt(piece.square), piece);
      for (const color of ["white", "black"]) assert.deepEqual(game.attackers(color, piece.square), attackers[color]);
    }
    game.end({ kind: "resignation", by: "black" });
    const tags = { White: 'Ann "A" 李' };
    assert.equal(game.pgn(tags), call(`${id}/replay`, { ...game.state, tags }).pgn);
  });
}

test("a key is of the position alone", () => {
  assert.equal(typeof chessAfter().key, "bigint");
  assert.equal(chessAfter("Nf3", "Nf6", "Ng1", "Ng8").key, chessAfter().key);
  assert.notEqual(chessAfter("Nf3").key, chessAfter().key);
});

test("asking about a move does not play it", () => {
  const game = chessAfter("e4", "a6", "e5", "d5");
  assert.deepEqual([game.isLegal("exd6"), game.isLegal("Ke3"), game.isLegal("?")], [true, false, false]);
  assert.deepEqual([game.notation("e5d6"), game.notation("f1b5")], ["exd6", "Bb5+"]);
  assert.deepEqual([game.isCapture("e5d6"), game.isCapture("f1b5")], [true, false]);
  assert.deepEqual([game.canEnd(""), game.canEnd("f1b5")], [false, true]);
  assert.equal(refusal(() => game.notation("Ke3")).violation.rule, "movement");
  assert.equal(refusal(() => game.isCapture("Ke3")).violation.rule, "movement");
  assert.equal(refusal(() => game.canEnd("Ke3")).problem.code, "illegal-partial");
  assert.equal(game.moves.length, 4);
});

test("the state and copies carry an ending, and pop takes it back with the move", () => {
  const [game, ending] = [chessAfter("e4"), { kind: "adjudication", result: "0-1", reason: "A telephone rang." }];
  const outcome = game.end(ending);
  assert.deepEqual([outcome.winner, call("chess/position", game.state).outcome], ["black", outcome]);
  for (const other of [game, game.copy(), new Game("chess", game.state)])
    assert.deepEqual([other.outcome, other.state.ending, other.legalMoves()], [outcome, ending, []]);
  assert.deepEqual([game.pop(), game.outcome, game.state], ["e2e4", null, chessAfter().state]);
  game.end({ kind: "abort" });
  refusal(() => game.pop());
  assert.equal(game.outcome.reason, "abort");
});

test("suggest gives the route's move, and none when the game is over", () => {
  for (const variant of ["chess", "mwchess", "world-war", "engagement", "unconventional"]) {
    const player = { level: 4, seed: 7, max_nodes: 5000 };
    assert.equal(new Game(variant).suggest(player), call(`${variant}/suggest`, player).suggestions[0].move);
  }
  const game = chessAfter("f3", "e5", "g4");
  assert.equal(game.push(game.suggest()), "d8h4");
  assert.equal(game.suggest(), null);
  assert.equal(refusal(() => game.suggest({ level: 9 })).problem.field, "level");
});

test("bad endings and tags are refused, and change nothing", () => {
  const game = chessAfter();
  assert.equal(refusal(() => game.end({ kind: "draw-claim" })).problem.code, "invalid-ending");
  for (const ending of [undefined, "", 7, { kind: "resignation" }, { kind: "agreement", who: "us" }])
    assert.equal(refusal(() => game.end(ending)).problem.code, "invalid-request");
  for (const tags of [{ Result: "1-0" }, { White: "a\nb" }, new Map(), "White"])
    assert.equal(refusal(() => game.pgn(tags)).problem.field, "tags");
  assert.match(game.pgn(), /\[Result "\*"\]/);
});

test("a name that is a brace does not make text JSON", () => {
  assert.match(call("pgn", { pgn: '[White "{"]\n\n1. e5 *', format: "text" }), /Illegal move/);
});
