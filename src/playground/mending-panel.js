// The panel for mending a record.

/** @import {Edit, Repair, Seated, State} from "./types.js" */
import { revealBoard } from "./board.js";
import { button, byId, element, field, fill, onSingleClick, whenChanged } from "./dom.js";
import { chosenPly, correct, currentProposals, lookAtRepair, proposeRepairs } from "./mending.js";
import { numbered } from "./notices.js";
import { showScreen } from "./screens.js";
import { act } from "./store.js";
import { word } from "./words.js";

/** @param {Edit} edit @param {number} firstPly */
export function editInWords({ kind, ply, written, notation }, firstPly) {
  return word(`edit-${kind}`, numbered(firstPly + ply, written ?? notation ?? ""), notation ?? "");
}

/** @param {State["proposals"]} proposals @param {number} firstPly @param {string} lang */
function listRepairs(proposals, firstPly, lang) {
  const repairs = proposals?.repairs ?? [];
  const item = (/** @type {Repair} */ repair) => {
    // Equal costs share a place, as in a tournament.
    const place = 1 + repairs.findIndex(({ cost }) => cost === repair.cost);
    const isTied = repairs.some((other) => other !== repair && other.cost === repair.cost);
    const edits = repair.edits.map((edit) => editInWords(edit, firstPly)).join(word("semicolon"));
    const look = () => {
      revealBoard();
      act((state) => (currentProposals(state) === proposals ? lookAtRepair(state, repair) : state));
    };
    const remarks = [isTied && word("tied"), !repair.complete && word("incomplete")].filter(Boolean).join(" ");
    const content = [element("b", {}, `${isTied ? "=" : ""}${place}`), element("span", {}, edits || word("asWritten"))];
    return element("li", {}, button({}, look, ...content, remarks && element("small", {}, remarks)));
  };
  byId("repair-note").textContent = proposals?.message ?? "";
  fill(byId("repairs"), repairs.map(item)).lang = lang;
}

const drawRepairs = whenChanged(listRepairs);

/** @param {Seated} state */
export function drawMending(state) {
  const { table, line } = state;
  const [proposals, ply] = [currentProposals(state), chosenPly(state)];
  drawRepairs(proposals, table.firstPly, table.link.lang);
  for (const [index, item] of byId("repairs").querySelectorAll("button").entries())
    item.ariaPressed = String(Boolean(line) && proposals?.repairs[index] === line?.repair);
  const move = table.plies[ply]?.notation ?? table.link.record.moves[ply];
  byId("correcting").textContent = move
    ? word("correcting", numbered(table.firstPly + ply, move))
    : word("pickToCorrect");
  byId("correction-fields").toggleAttribute("disabled", !move || Boolean(line));
  field("propose").disabled = table.link.record.moves.length === 0;
}

/** Asks for repairs, and brings their list into view. */
export function askForRepairs() {
  const second = field("second-sheet").value.trim();
  showScreen("audit");
  act((state) => proposeRepairs(state, second));
  act((state) => {
    const first = byId("repairs").querySelector("button");
    first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "nearest" });
    return state;
  });
}

export function listenToMending() {
  onSingleClick(byId("propose"), askForRepairs);
  onSingleClick(byId("remove-move"), () => act((state) => correct(state, "delete", "")));
  byId("correction-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const kind = event.submitter?.id === "insert-move" ? "insert" : "replace";
    // The field is emptied when the move is in the record, so a second press finds nothing to do.
    act(async (state) => {
      const text = field("correction").value.trim();
      const next = text ? await correct(state, kind, text) : state;
      if (field("correction").value.trim() === text) field("correction").value = "";
      return next;
    });
  });
}
