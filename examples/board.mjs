// Plays chess and MWChess on cm-chessboard, with one request for each move and no rule of either game.

/** @import { MoveInput } from "cm-chessboard/src/Chessboard.js" */
import { Chessboard, INPUT_EVENT_TYPE } from "cm-chessboard/src/Chessboard.js";
import { MARKER_TYPE, Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import { PromotionDialog } from "cm-chessboard/src/extensions/promotion-dialog/PromotionDialog.js";
import { post } from "./client.mjs";

/**
 * @typedef {object} Answer
 * @property {string} position
 * @property {"white" | "black"} turn
 * @property {Record<string, string[]>} dests
 * @property {{message: string} | null} outcome
 * @property {{rule: string, message: string, squares: string[]} | null} [violation]
 * @property {object} resume
 */

const query = new URLSearchParams(location.search);
const service = query.get("service") ?? "http://localhost:8080";
const variant = query.get("variant") ?? "mwchess";
const isOffline = query.has("offline");

/**
 * The service and the package take the same requests, and give the same answers.
 * @param {string} route
 * @param {object} request
 */
async function ask(route, request) {
  if (!isOffline) return post(`${service}/v1/${variant}/${route}`, request);
  return (await import("warchess-arbiter")).call(`${variant}/${route}`, request);
}

/** @param {string} route */
async function pictureAt(route) {
  if (!isOffline) return `${service}/v1/${variant}/${route}`;
  return `data:image/svg+xml,${encodeURIComponent(await ask(route, {}))}`;
}

/** @param {string} selector */
const find = (selector) => /** @type {Element} */ (document.querySelector(selector));

/** @param {string} text */
function say(text) {
  find("[role=status]").textContent = text;
}

/** Fills the library's sprite with the referee's pictures. */
async function addPieces() {
  const { pieces } = await (isOffline ? ask("", {}) : (await fetch(`${service}/v1/${variant}`)).json());
  for (const color of ["white", "black"]) {
    for (const { id, letter } of pieces) {
      const image = document.createElementNS("http://www.w3.org/2000/svg", "image");
      const attributes = {
        id: color[0] + letter.toLowerCase(),
        href: await pictureAt(`pieces/${color}/${id}.svg`),
        width: "40",
        height: "40",
      };
      for (const [name, value] of Object.entries(attributes)) image.setAttribute(name, value);
      find("#cm-chessboard-sprite defs").append(image);
    }
  }
}

const board = new Chessboard(find("#board"), {
  assetsUrl: import.meta.resolve("cm-chessboard/assets/"),
  extensions: [{ class: Markers, props: { autoMarkers: null } }, { class: PromotionDialog }],
});

/**
 * The service says when a piece must be named, and the library asks which.
 * @param {Answer} last
 * @param {string} from
 * @param {string} to
 * @returns {Promise<Answer>}
 */
async function judge(last, from, to) {
  const send = (/** @type {string} */ move) => ask("adjudicate", { ...last.resume, move, include: ["dests"] });
  const answer = await send(from + to);
  if (answer.violation?.rule !== "promotion-required") return answer;
  /** @type {{piece?: string}} */
  const { piece } = await new Promise((chosen) => board.showPromotionDialog(to, last.turn[0], chosen));
  return piece ? send(from + to + piece[1]) : answer;
}

/** @param {Answer} last @param {MoveInput} input */
function onInput(last, { type, squareFrom, squareTo, legalMove }) {
  if (type === INPUT_EVENT_TYPE.moveInputStarted) {
    board.removeMarkers();
    for (const square of last.dests[squareFrom] ?? []) board.addMarker(MARKER_TYPE.dot, square);
  } else if (type === INPUT_EVENT_TYPE.moveInputFinished) {
    board.removeMarkers();
    if (legalMove) play(last, squareFrom, squareTo);
  }
  // Every drop is let through, so that a wrong one gets its reason.
  return true;
}

/** @param {Answer} last @param {string} from @param {string} to */
async function play(last, from, to) {
  board.disableMoveInput();
  try {
    await show(await judge(last, from, to));
  } catch (error) {
    await show(last);
    say(`The move was not played. ${error}`);
  }
}

/** After an illegal move the answer holds the position before it, so the piece goes back. @param {Answer} answer */
async function show(answer) {
  const { position, turn, violation, outcome } = answer;
  await board.setPosition(position, true);
  for (const square of violation?.squares ?? []) board.addMarker(MARKER_TYPE.frameDanger, square);
  say(violation?.message ?? outcome?.message ?? `${turn === "white" ? "White" : "Black"} to move.`);
  if (!outcome) board.enableMoveInput((input) => onInput(answer, input));
}

find("[name=service]").setAttribute("value", service);
find("[name=offline]").toggleAttribute("checked", isOffline);
try {
  const resume = { position: query.get("position") };
  const [start] = await Promise.all([ask("legal-moves", resume), addPieces()]);
  await show({ ...start, resume });
} catch (error) {
  say(`No game could be started ${isOffline ? "with the package in bindings/js" : `at ${service}`}. ${error}`);
}
