// The page's only source of rules: the public API.

/** @import {Language} from "./types.js" */

const PATIENCE_MS = 10_000;
/** For a search, or a whole file. */
export const LONG_PATIENCE_MS = 60_000;

/** The service understood the request and turned it down, so that sending it again cannot help. */
export class Refusal extends Error {
  /** @param {{code: string, detail: string, faults: string[] | null}} problem */
  constructor({ code, detail, faults }) {
    super(faults?.join(" ") ?? detail);
    this.code = code;
  }
}

/** No answer came, or none that can be used. */
export class Outage extends Error {
  /** @param {"unreachable" | "timedOut"} reason */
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

/** @param {string} text */
function shellQuote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} path @param {Record<string, string>} query */
function address(path, query) {
  const url = new URL(`v1/${path}`, document.baseURI);
  url.search = String(new URLSearchParams(query));
  return url;
}

/** @param {URL} url @param {RequestInit} request @param {number} patience @returns {Promise<any>} JSON, or else text */
async function send(url, request, patience) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  try {
    const response = await fetch(url, { ...request, signal: timeout.signal });
    const body = await (url.pathname.endsWith(".svg") && response.ok ? response.text() : response.json());
    if (response.ok) return body;
    const mayPass = response.status >= 500 || response.status === 408 || !body.code;
    throw mayPass ? new Outage("unreachable") : new Refusal(body);
  } catch (error) {
    throw error instanceof Refusal ? error : new Outage(timeout.signal.aborted ? "timedOut" : "unreachable");
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path @param {Record<string, string>} [query] */
export function get(path, query = {}) {
  return send(address(path, query), {}, PATIENCE_MS);
}

/**
 * @param {string} path
 * @param {Language} lang
 * @param {object} request
 * @param {{quiet?: boolean, patience?: number}} [how] a quiet request only fills in the page, and is not shown
 */
export function post(path, lang, request, { quiet = false, patience = PATIENCE_MS } = {}) {
  const [url, body] = [address(path, { lang }), JSON.stringify(request)];
  if (!quiet) showCurl(`curl ${shellQuote(url.href)} -d ${shellQuote(body)}`);
  return send(url, { method: "POST", headers: { "Content-Type": "application/json" }, body }, patience);
}

/** @param {Blob} file @param {Record<string, string>} query */
export function postPgn(file, query) {
  const url = address("pgn", query);
  showCurl(`curl ${shellQuote(url.href)} --data-binary @games.pgn`);
  return send(url, { method: "POST", body: file }, LONG_PATIENCE_MS);
}
