// The page's only source of rules: the public API.

/**
 * @typedef {Record<string, string | number>} Options
 * @typedef {{position?: string, moves: string[], options: Options}} Resume
 * @typedef {{rule: string, squares: string[], message: string}} Violation
 * @typedef {{result: string, message: string}} Outcome
 * @typedef {{position: string, turn: "white" | "black", check: boolean, outcome: Outcome | null}} State
 * @typedef {{move: string, notation: string, kind: string, from: string | null, to: string | null,
 *   becomes: string | null, ends_move: boolean}} Step
 * @typedef {{legal_moves: Step[], can_end: boolean}} Menu
 * @typedef {State & {facts: {values: string[], text: string}[]}} Report
 * @typedef {State & {move: string, notation: string, violation: Violation | null, resume: Resume,
 *   captured: {square: string, piece: string}[]}} Adjudication
 * @typedef {{move: string, notation: string}} Ply
 * @typedef {State & {valid: boolean, violation: Violation | null, claim: string | null, resume: Resume,
 *   detail: Ply[], pgn: string}} Replay
 * @typedef {{line: number, tags: Record<string, string>, variant: string, options: Options, moves: string[],
 *   replay: Replay | null, error: {detail: string} | null}} PgnGame
 * @typedef {{id: string, kind: string, source: string, title: string, text: string}} Rule
 * @typedef {{id: string, name: string, description: string, credit: string, start: string, defaults: Options,
 *   pieces: {letter: string, name: string}[],
 *   options: {name: string, description: string, choices: string[] | null}[]}} Variant
 */

import { byId } from "./dom.js";
import { language } from "./words.js";

/** @param {string} text @returns {string} */
function shellQuote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} path @param {Record<string, string | number>} query @returns {URL} */
function address(path, query) {
  const url = new URL(`v1/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url;
}

/** @param {URL} url @param {RequestInit} request @returns {Promise<Response>} */
async function send(url, request) {
  const response = await fetch(url, { ...request, headers: { ...request.headers, "Accept-Language": language() } });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `${response.status} ${response.statusText}` }));
  throw new Error(problem.faults?.join(" ") ?? problem.detail);
}

/** @param {URL} url @param {string} data */
function showCurl(url, data) {
  const header = language() === "en" ? "" : ` -H 'Accept-Language: ${language()}'`;
  byId("curl").textContent = `curl ${shellQuote(url.href)}${header} ${data}`;
}

/** @param {string} path @param {Record<string, string | number>} [query] @returns {Promise<Response>} */
export function get(path, query = {}) {
  return send(address(path, query), {});
}

/**
 * @template Answer
 * @param {string} path
 * @param {object} request
 * @param {{shown?: boolean}} [how] a request that only redraws the page is not shown as a curl command
 * @returns {Promise<Answer>}
 */
export async function post(path, request, { shown = true } = {}) {
  const [url, body] = [address(path, {}), JSON.stringify(request)];
  if (shown) showCurl(url, `-d ${shellQuote(body)}`);
  return (await send(url, { method: "POST", headers: { "Content-Type": "application/json" }, body })).json();
}

/** @param {Blob | string} file @param {string} variant @returns {Promise<PgnGame[]>} */
export async function audit(file, variant) {
  const url = address("pgn", { variant, with_moves: "true" });
  showCurl(url, "--data-binary @games.pgn");
  return (await (await send(url, { method: "POST", body: file })).json()).games;
}
