// The menu of the special steps that have no button. It is no `select`, in which an arrow key would choose.

/** @import {Game} from "./types.js" */
import { ruleTitle } from "./catalog.js";
import { button, element } from "./dom.js";
import { toggleVerb } from "./play.js";
import { act } from "./store.js";
import { word } from "./words.js";

/**
 * Trying a verb that is not offered gets the service's reason.
 * @param {Game} game
 * @param {string[]} verbs
 * @param {string[]} offered
 */
export function verbMenu(game, verbs, offered) {
  const choose = (/** @type {string} */ verb) => () =>
    act((now) => (now.hand.verb === verb ? now : toggleVerb(now, verb)));
  const group = (/** @type {boolean} */ isOffered) => {
    const members = verbs.filter((verb) => offered.includes(verb) === isOffered);
    const label = word(isOffered ? "offered" : "notOffered");
    const items = members.map((verb) =>
      button({ role: "menuitem", "data-other": verb }, choose(verb), ruleTitle(game, verb)),
    );
    const heading = element("small", { "aria-hidden": "true" }, label);
    return items.length > 0 && element("div", { class: "row", role: "group", "aria-label": label }, heading, ...items);
  };
  const menu = element("div", { id: "verb-menu", role: "menu", hidden: "" }, group(true), group(false));
  const items = [...menu.querySelectorAll("button")];
  const setOpen = (/** @type {boolean} */ isOpen) => {
    menu.hidden = !isOpen;
    opener.ariaExpanded = String(isOpen);
    (isOpen ? items[0] : opener).focus();
  };
  const attributes = { id: "other-verbs", "aria-haspopup": "menu", "aria-expanded": "false" };
  const opener = button(attributes, () => setOpen(menu.hidden), word("otherActions"));
  /** @param {KeyboardEvent} event */
  const followKey = (event) => {
    const place = items.findIndex((item) => item === event.target);
    const [next, last] = [(place + 1) % items.length, Math.max(0, place) - 1];
    const wanted = { ArrowDown: next, ArrowRight: next, ArrowUp: last, ArrowLeft: last, Home: 0, End: -1 }[event.key];
    if (menu.hidden ? event.key !== "ArrowDown" : wanted === undefined && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (menu.hidden || wanted === undefined) setOpen(menu.hidden);
    else items.at(wanted)?.focus();
  };
  for (const part of [opener, menu]) part.addEventListener("keydown", followKey);
  return [opener, menu];
}
