// Elements are built from text nodes alone, so nothing that a user sends can become markup.

/** @typedef {Node | string | false | null | undefined} Child anything falsy is left out */

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @template {Element} E @param {E} parent @param {Child[]} children @returns {E} */
export function fill(parent, children) {
  const content = new DocumentFragment();
  for (const child of children) if (child) content.append(child);
  parent.replaceChildren(content);
  return parent;
}

/** @param {string} tag @param {Record<string, string | false>} attributes @param {...Child} children */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) made.setAttribute(name, value);
  return fill(made, children);
}

/**
 * The second click of a double click lands on whatever the first brought up, so it is dropped.
 * @param {HTMLElement} target
 * @param {(event: MouseEvent) => void} listener
 */
export function onSingleClick(target, listener) {
  target.addEventListener("click", (event) => event.detail <= 1 && listener(event));
}

/** @param {Record<string, string | false>} attributes @param {() => void} listener @param {...Child} children */
export function button(attributes, listener, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  onSingleClick(made, listener);
  return made;
}

/**
 * The value of a `data-` attribute on or above an event's target.
 * @param {EventTarget | null} target
 * @param {string} name
 */
export function dataAt(target, name) {
  return (target instanceof Element && target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`)) || null;
}

/**
 * Makes a drawing function skip calls with the arguments of the last, which keeps focus, scrolling and typed text.
 * @template {unknown[]} Inputs
 * @template Drawn
 * @param {(...inputs: Inputs) => Drawn} draw
 * @returns {(...inputs: Inputs) => Drawn}
 */
export function whenChanged(draw) {
  /** @type {{inputs: Inputs, drawn: Drawn} | undefined} */
  let last;
  return (...inputs) => {
    if (!last || last.inputs.some((input, index) => input !== inputs[index])) last = { inputs, drawn: draw(...inputs) };
    return last.drawn;
  };
}
