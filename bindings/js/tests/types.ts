// This compiles only if the package's types are found, and are not `any`.

import { ArbiterError, Game, call, readGames } from "warchess-arbiter";
import type { AdjudicateRequest, Adjudication, ForcedWinReport, Outcome, PgnAnswer } from "warchess-arbiter";
import type { Piece, Problem, Rule, State, VariantInfo } from "warchess-arbiter";

/** `is<Wanted>()(value, true)` compiles only if the value has just that type. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Wanted>(): <Found>(value: Found, same: Same<Found, Wanted>) => void;

const game = new Game("chess", { options: { repetition: 3 } });
export const moves: string[] = game.legalMoves();
export const outcome: Outcome | null = game.copy().outcome;
export const ruleOf = (error: ArbiterError): string | undefined => error.violation?.rule;
export const problemOf = (error: ArbiterError): Problem => error.problem;
export const state: State = new Game("chess", game.state).state;
export const games: Game[] = [...readGames("1. e4 *")].map((record) => record.game());
is<Piece | null>()(game.pieceAt("e4"), true);
is<Outcome>()(game.end({ kind: "resignation", by: game.turn }), true);
// @ts-expect-error: a move is a string
game.push(4);
// @ts-expect-error: there is no such ending
game.end({ kind: "surrender" });

const request: AdjudicateRequest = { moves: ["e4"], move: "e5", lang: "zh" };
const ruling = call("chess/adjudicate", request);
is<Adjudication>()(ruling, true);
is<Outcome | null>()(ruling.outcome, true);
const win = call(`${game.variant}/forced-win`, { ...game.state, within: 2 });
is<ForcedWinReport>()(win, true);
const [audit, rule, variant] = [call("pgn", { pgn: "1. e4 *" }), call("chess/rules/position"), call("chess")];
is<PgnAnswer>()(audit, true);
is<Rule>()(rule, true);
is<VariantInfo>()(variant, true);
// @ts-expect-error: there is no such field
ruling.legl;
// @ts-expect-error: a move is a string
export const wrong: AdjudicateRequest = { move: 4 };

// Any other path or request is loose.
declare const path: string;
export const verdict: string = call<{ verdict: string }>("chess/forced-win", game.state).verdict;
export const text: string = call("chess/position", { ...game.state, format: "text" });
export const anything: number[] = [call(path).a, call(path, request).b, call("chess/position", { fen: "startpos" }).c];
export const ofAnyPath: number = call(JSON.parse(path), {}).d;
