// The form for a game's result and tags, and the list of its corrections.

/** @import {Entry, Seated} from "./types.js" */
import { byId, element, field, fill, whenChanged } from "./dom.js";
import { apply } from "./mending.js";
import { shownEntry } from "./records.js";
import { changeInWords } from "./round.js";
import { act } from "./store.js";

const USUAL_TAGS = { White: "", Black: "", Event: "", Round: "", Date: "" };
const RESULTS = ["1-0", "0-1", "1/2-1/2", "*"];

/** @param {Record<string, string> | undefined} given @param {string} result "" where the game gives two */
function listTags(given, result) {
  const { Result: _, ...tags } = /** @type {Record<string, string>} */ ({ ...USUAL_TAGS, ...given });
  const row = (/** @type {[string, string]} */ [name, value]) =>
    element("label", {}, element("span", {}, name), element("input", { name, value, autocomplete: "off" }));
  fill(byId("tags"), Object.entries(tags).map(row));
  const choices = [...new Set([...RESULTS, result])];
  fill(
    byId("result"),
    choices.map((value) => new Option(value, value, value === result, value === result)),
  );
  field("tag-name").value = field("tag-value").value = "";
}

const drawFields = whenChanged(listTags);

const drawChanges = whenChanged((/** @type {Entry | undefined} */ entry) =>
  fill(byId("corrections"), entry?.changes.map((change) => element("li", {}, changeInWords(change))) ?? []),
);

/** @param {Seated} state */
export function drawTags(state) {
  const [entry, { tags, claim }] = [shownEntry(state), state.table.link.record];
  const result = entry ? (entry.game.claimed_result ?? entry.game.tags.Result) : claim;
  drawFields(entry?.game.tags ?? tags, entry?.otherResult ? "" : (result ?? "*"));
  drawChanges(entry);
}

function changedTags() {
  const changed = [...byId("tags").querySelectorAll("input")]
    .filter(({ value, defaultValue }) => value !== defaultValue.replace(/[\r\n]/g, ""))
    .map(({ name, value }) => [name, value.trim()]);
  const [result] = /** @type {HTMLSelectElement} */ (byId("result")).selectedOptions;
  if (!result.defaultSelected) changed.push(["Result", result.value]);
  const added = [field("tag-name").value, field("tag-value").value.trim()];
  return added.every(Boolean) ? [...changed, added] : changed;
}

export function listenToTags() {
  byId("tags-form").addEventListener("submit", (event) => {
    event.preventDefault();
    // The form is drawn anew once the tags are in the game, so a second press finds nothing to do.
    act((state) => {
      const tags = changedTags();
      return tags.length > 0 ? apply(state, { tags: Object.fromEntries(tags) }) : state;
    });
  });
}
