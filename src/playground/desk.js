// The referee's desk: whose turn it is, and what there is to say.

/** @import {Child} from "./dom.js" */
/** @import {Effect, Game, Line, Notice, Piece, Review, Seated, State, Table} from "./types.js" */
import { badge, markName, pieceName } from "./board.js";
import { colorOfLetter, opponent, picture, pieceByLetter } from "./catalog.js";
import { button, byId, element, fill } from "./dom.js";
import { MISSING } from "./draft.js";
import { editInWords } from "./mending-panel.js";
import { badMove, numbered } from "./notices.js";
import { pieceOn } from "./play.js";
import { shownEntry } from "./records.js";
import { showRules } from "./rulebook.js";
import { verbOf } from "./steps.js";
import { current } from "./store.js";
import { awaitsComputer, legalSteps, shownOutcome } from "./table.js";
import { word } from "./words.js";

/** @type {Record<string, import("./words.js").Key>} */
const CLAIM_TITLES = { confirmed: "claimConfirmed", unverified: "claimUnverified", contradicted: "claimContradicted" };

/** @param {...Child} children */
function paragraph(...children) {
  return element("p", {}, ...children);
}

/** @param {Game} game @param {string[]} ids */
function ruleLink(game, ids) {
  const known = ids.filter((id) => game.rules.some((rule) => rule.id === id));
  return known.length > 0 && button({ class: "link show-rule" }, () => showRules(known), word("showRule"));
}

/** @param {Notice} notice @param {Table | null} table */
function noticeBox(notice, table) {
  const { tone, title, subject, text, rules, retry } = notice;
  const retryOnce = () => current().notice === notice && byId("page").ariaBusy !== "true" && retry?.();
  return element(
    "div",
    { class: `notice ${tone}` },
    title && element("strong", {}, word(title), subject && ` ${subject}`),
    paragraph(
      text,
      text && " ",
      retry && word(table ? "gameIsSafe" : "addressIsKept"),
      table && rules && ruleLink(table.game, rules),
    ),
    retry && button({ id: "retry", class: "primary" }, retryOnce, word("retry")),
    !table && element("a", { href: "#" }, word("newGame")),
  );
}

/** @param {Seated} state @param {Piece} piece */
function pieceCard({ table, report }, piece) {
  const { game, scene } = table;
  const steps = piece.color === scene.turn && !shownOutcome(table) ? legalSteps(table) : report?.steps;
  const isStuck = steps && !awaitsComputer(table) && !steps.some(({ from }) => from === piece.square);
  const obstacles = report?.obstacles.filter(({ kind }) => kind === "move" || isStuck) ?? [];
  const attackers = report?.attackers[opponent(piece.color)] ?? [];
  const list = (/** @type {string[]} */ items) => items.join(word("listComma"));
  const remarks = [
    piece.color !== scene.turn && word("notItsTurn"),
    isStuck && word("cannotMove"),
    ...obstacles.map(({ violation }) => violation.message),
    attackers.length > 0 && word("attackedFrom", list(attackers)),
  ];
  const marks = game.marks.filter(({ id }) => piece.marks.includes(id));
  return element(
    "div",
    { class: "entry" },
    picture(game, piece.color, piece.piece),
    element(
      "div",
      {},
      element("strong", {}, `${pieceName(game, piece)} · ${piece.square}`),
      paragraph(
        report?.description ?? game.pieces.find(({ id }) => id === piece.piece)?.description,
        " ",
        ruleLink(game, [piece.piece]),
      ),
      element("p", { class: "quiet" }, remarks.filter(Boolean).join(" ")),
      ...marks.map(({ id, description }) => element("p", { class: "quiet" }, badge(id), ` ${description}`)),
    ),
  );
}

/**
 * What a step would do, in words.
 * @param {Table} table
 * @param {Table} after
 * @param {Effect} effect
 */
function preview({ game, scene }, after, { removed, added, marked, notes }) {
  const { outcome, facts } = after.scene;
  const changed = facts.filter(
    ({ values, text }) => values.length > 0 && !scene.facts.some((fact) => fact.text === text),
  );
  const victim = (/** @type {Effect["removed"][0]} */ { square, piece }) => {
    const color = word(colorOfLetter(piece));
    return `${square} ${word("coloredPiece", color, pieceByLetter(game, piece)?.name ?? piece)}`;
  };
  const squaresMarked = (/** @type {string} */ id) =>
    marked.filter(({ mark }) => mark === id).map(({ square }) => square);
  /** @type {[string, string[]][]} */
  const lists = [
    [word("destroyed"), removed.map(victim)],
    [word("squaresLost"), added.filter(({ piece }) => piece === MISSING).map(({ square }) => square)],
    ...game.marks.map(({ id }) => /** @type {[string, string[]]} */ ([markName(game, id), squaresMarked(id)])),
  ];
  const rows = lists.filter(([, items]) => items.length > 0);
  return element(
    "div",
    { class: "notice warning" },
    outcome && element("strong", {}, word("wouldEnd", outcome.result, outcome.message)),
    changed.length > 0 && paragraph(word("wouldChange", changed.map(({ text }) => text).join(word("semicolon")))),
    ...rows.map(([label, items]) =>
      paragraph(element("b", {}, word("counted", label, items.length)), items.join(word("listComma"))),
    ),
    ...notes.map((note) => paragraph(note)),
  );
}

/** @param {Table} table @param {Line} line */
function lineBox(table, { message, remark, before, plies, shown, repair }) {
  if (repair) {
    const edits = repair.edits.map((edit) => paragraph(editInWords(edit, table.firstPly)));
    return element("div", { class: "notice warning" }, element("strong", {}, message), ...edits, paragraph(remark));
  }
  const first = table.firstPly + before.length;
  const moves = plies.map(({ notation }, index) => {
    const text = index === 0 || (first + index) % 2 === 0 ? numbered(first + index, notation) : notation;
    return element(index === shown - 1 ? "mark" : "span", {}, text);
  });
  return element(
    "div",
    { class: "notice good" },
    paragraph(remark),
    element("strong", {}, message),
    fill(element("p", { class: "line" }), moves),
  );
}

/**
 * What the service thinks of the record's result.
 * @param {Table} table
 * @returns {Child[]}
 */
function verdictBoxes({ link, verdict: { claim, claim_reason: reason, warnings } }) {
  if (link.ply !== null) return [];
  const title = claim && word(CLAIM_TITLES[claim], link.record.claim ?? "");
  return [
    title && element("div", { id: "claim", class: `notice ${claim}` }, element("strong", {}, title), paragraph(reason)),
    ...warnings.map(({ message }) => element("div", { class: "notice warning" }, paragraph(message))),
  ];
}

/** @param {Review} review @returns {Child[]} */
function faultBoxes({ faults }) {
  if (!faults) return [element("div", { class: "notice warning" }, paragraph(word("notChecked")))];
  if (faults.length === 0) return [element("div", { class: "notice good" }, paragraph(word("positionIsValid")))];
  return faults.map(({ message }) => element("div", { class: "notice bad" }, paragraph(message)));
}

/** Where the next step must be a special one, as in a succession, its rule says why. @param {Table} table */
function dueBox(table) {
  const verbs = [...new Set(legalSteps(table).map(verbOf))];
  const rule = verbs.length === 1 && table.game.rules.find(({ id }) => id === verbs[0]);
  return (
    rule &&
    element(
      "div",
      { id: "due", class: "notice warning" },
      element("strong", {}, word("dueNow", rule.title)),
      paragraph(rule.text),
    )
  );
}

/** @param {Table} table */
function endingBox({ scene: { ifEnded } }) {
  const text = ifEnded && word("endTurnWouldEnd", ifEnded.result, ifEnded.message);
  return text && element("div", { id: "if-ended", class: "notice warning" }, paragraph(text));
}

/** @param {Seated} state @returns {Child[]} */
function messages(state) {
  const { table, hand, notice, line } = state;
  const [told, piece] = [notice && noticeBox(notice, table), pieceOn(table, hand.from)];
  const effect = hand.unconfirmed?.table.scene.effects.at(-1);
  if (table.review) return notice ? [told] : faultBoxes(table.review);
  if (line) return [told, lineBox(table, line)];
  if (effect && hand.unconfirmed) return [told, preview(table, hand.unconfirmed.table, effect)];
  if (hand.choices || notice?.tone === "bad" || notice?.unreadable !== undefined) return [told];
  if (piece) return [told, dueBox(table), endingBox(table), pieceCard(state, piece)];
  if (hand.verb)
    return [told, element("p", { class: "quiet" }, table.game.rules.find(({ id }) => id === hand.verb)?.text)];

  if (notice?.advised) return [told];

  const bad = badMove(table);
  const notes = table.scene.effects
    .flatMap((step) => step.notes)
    .map((note) => element("div", { class: "notice good" }, paragraph(note)));
  const { otherResult, game } = shownEntry(state) ?? {};
  const twoResults =
    otherResult && noticeBox({ tone: "bad", text: word("twoResults", game?.tags.Result ?? "", otherResult) }, table);
  const said = [
    told,
    twoResults,
    bad && noticeBox(bad, table),
    dueBox(table),
    endingBox(table),
    ...notes,
    ...verdictBoxes(table),
  ];
  if (said.some(Boolean) || shownOutcome(table) || table.link.partial.length > 0) return said;
  return [element("p", { class: "quiet" }, table.plies.length === 0 && `${table.game.description} `, word("hint"))];
}

/** @param {Seated} state */
function standing({ table, line }) {
  if (table.review) return [word("editor")];
  const { turn, check_message: check, facts } = line?.scene ?? table.scene;
  const outcome = line ? line.scene.outcome : shownOutcome(table);
  const remark = line ? (line.repair ? "onlyAProposal" : "onlyALine") : table.link.ply !== null && "earlierPosition";
  const prefix = remark && element("small", {}, word(remark));
  // A setting such as the status bears on every move, so it stands here too.
  const settings = facts.filter((fact) => table.game.settings.some(({ id }) => id === fact.id));
  fill(
    byId("settings-now"),
    settings.map(({ values, text }) => element("li", { "data-value": values[0] }, text)),
  );
  if (outcome) return [prefix, element("b", { class: "result" }, outcome.result), ` ${outcome.message}`];
  return [
    prefix,
    element("span", { class: `stone ${turn}` }),
    word(`${turn}ToMove`),
    check && element("em", {}, ` ${check}`),
  ];
}

/** @param {State} state @param {State} previous */
export function drawDesk(state, previous) {
  const { table, notice } = state;
  const hadFocus = byId("message").contains(document.activeElement);
  fill(byId("settings-now"), []);
  fill(byId("standing"), table ? standing({ ...state, table }) : []);
  fill(byId("message"), table ? messages({ ...state, table }) : [notice && noticeBox(notice, null)]);
  // On a small screen, the control that was pressed may be far from its answer.
  if (notice && notice !== previous.notice) byId("desk").scrollIntoView({ block: "nearest" });
  if (hadFocus) byId("message").querySelector("button")?.focus({ preventScroll: true });
}
