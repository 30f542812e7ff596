// This compiles only if the package's types are found, and are not `any`.

import { ArbiterError, Game, type Outcome, call } from "warchess-arbiter";

const game = new Game("chess", { options: { repetition: 3 } });
export const moves: string[] = game.legalMoves();
export const outcome: Outcome | null = game.copy().outcome;
export const verdict: string = call<{ verdict: string }>("chess/forced-win", game.state).verdict;
export const ruleOf = (error: ArbiterError): string | undefined => error.violation?.rule;
// @ts-expect-error: a move is a string
game.push(4);
