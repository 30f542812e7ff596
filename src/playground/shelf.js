// What the browser keeps beside the address: the last few files with their corrections, and this tab's own notes.

/** @import {Source} from "./types.js" */

const FILES = "files";
const MOST_FILES = 20;

/** Notes that the browser would not store last until a reload. @type {Map<string, string>} */
const notes = new Map();

/** @param {string} name */
export function recall(name) {
  if (notes.has(name)) return notes.get(name);
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function note(name, value) {
  try {
    sessionStorage.setItem(name, value);
    notes.delete(name);
  } catch {
    notes.set(name, value);
  }
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>} once it is on disk
 */
async function withFiles(mode, use) {
  const opening = indexedDB.open("warchess-arbiter");
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(FILES, { keyPath: "id" }).createIndex("used", "used");
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  try {
    const transaction = opening.result.transaction(FILES, mode);
    const request = use(transaction.objectStore(FILES));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } finally {
    opening.result.close();
  }
}

/** @param {string} id @returns {Promise<Source | undefined>} */
export function fetchSource(id) {
  return withFiles("readonly", (files) => files.get(id)).catch(() => undefined);
}

/** @param {Source} source @returns {Promise<boolean>} whether the browser has kept it */
export function shelve(source) {
  const kept = withFiles("readwrite", (files) => {
    const put = files.put({ ...source, used: Date.now() });
    const oldestFirst = files.index("used").getAllKeys();
    oldestFirst.onsuccess = () => oldestFirst.result.slice(0, -MOST_FILES).forEach((id) => files.delete(id));
    return put;
  });
  return kept.then(Boolean, () => false);
}

/** The same bytes get the same id, so a file that is opened again finds its corrections. @param {ArrayBuffer} bytes */
export function idOf(bytes) {
  // FNV-1a, since browsers keep their own hashes from pages without TLS.
  const hash = new Uint8Array(bytes).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261);
  return `${(hash >>> 0).toString(36)}-${bytes.byteLength.toString(36)}`;
}
