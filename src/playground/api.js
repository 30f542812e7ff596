// The page's only source of rules: the public API.

/** @import {Voice} from "./types.js" */
import { word } from "./words.js";

const PATIENCE_MS = 10_000;
/** For a search, or a whole file. */
export const LONG_PATIENCE_MS = 60_000;

/** The service understood the request and turned it down, so that sending it again cannot help. */
export class Refusal extends Error {
  /**
   * @param {{code: string, detail: string, field: string | null, faults: string[] | null, fault_squares?: string[][],
   *   candidates: string[] | null}} problem
   */
  constructor(problem) {
    super(problem.faults?.join(" ") ?? problem.detail);
    this.problem = problem;
  }
}

/** The page itself turns an action down, in words that name its own controls. */
export class Objection extends Error {
  /** @param {import("./words.js").Key} key @param {...string} values */
  constructor(key, ...values) {
    super(word(key, ...values));
  }
}

/** No answer came, or none that can be used. */
export class Outage extends Error {
  /** @param {"unreachable" | "timedOut" | "cancelled"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @type {(command: string) => void} */
let showCurl = () => {};

/** @param {(command: string) => void} listener gets each request for a ruling, as a shell command */
export function onCurl(listener) {
  showCurl = listener;
}

/** The long requests that are under way. @type {Set<AbortController>} */
const cancellable = new Set();
/** @type {(isSearching: boolean) => void} */
let showSearch = () => {};

/** @param {typeof showSearch} listener hears whether there is a request to cancel */
export function onSearch(listener) {
  showSearch = listener;
}

/** The service stops its work when the connection closes. */
export function cancelSearch() {
  for (const request of cancellable) request.abort("cancelled");
}

/** @param {string} text */
function shellQuote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} path @param {Record<string, string>} query */
function address(path, query) {
  const url = new URL(`v1/${path}`, document.baseURI);
  url.search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return url;
}

/** @param {URL} url @param {RequestInit} request @param {number} patience @returns {Promise<any>} JSON, or else text */
async function send(url, request, patience) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort("timedOut"), patience);
  request.signal?.addEventListener("abort", () => timeout.abort("cancelled"));
  if (patience === LONG_PATIENCE_MS && !request.signal) showSearch(cancellable.add(timeout).size > 0);
  try {
    const response = await fetch(url, { ...request, signal: timeout.signal });
    const body = await (url.pathname.endsWith(".svg") && response.ok ? response.text() : response.json());
    if (response.ok) return body;
    const mayPass = response.status >= 500 || response.status === 408 || !body.code;
    throw mayPass ? new Outage("unreachable") : new Refusal(body);
  } catch (error) {
    throw error instanceof Refusal ? error : new Outage(timeout.signal.reason ?? "unreachable");
  } finally {
    if (cancellable.delete(timeout)) showSearch(cancellable.size > 0);
    clearTimeout(timer);
  }
}

/** @param {string} path @param {Record<string, string>} [query] */
export function get(path, query = {}) {
  return send(address(path, query), {}, PATIENCE_MS);
}

/**
 * @param {string} path
 * @param {Voice} voice
 * @param {object} request
 * @param {{quiet?: boolean, patience?: number, signal?: AbortSignal}} [how] a quiet request only fills in the page,
 *   and is not shown. One with a signal is its caller's to cancel.
 */
export function post(path, { lang, letters }, request, { quiet = false, patience = PATIENCE_MS, signal } = {}) {
  const [url, body] = [address(path, { lang, letters }), JSON.stringify(request)];
  if (!quiet) showCurl(`curl ${shellQuote(url.href)} -d ${shellQuote(body)}`);
  return send(url, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal }, patience);
}

/** @param {string} path @param {BodyInit} file @param {Record<string, string>} query */
export function postFile(path, file, query) {
  const url = address(path, query);
  if (path === "pgn") showCurl(`curl ${shellQuote(url.href)} --data-binary @games.pgn`);
  return send(url, { method: "POST", body: file }, LONG_PATIENCE_MS);
}
