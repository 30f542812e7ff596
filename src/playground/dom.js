// Elements are built from text nodes alone, so nothing that a user sends can become markup.

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id @returns {HTMLInputElement} */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} action @param {Record<string, string>} [attributes] @returns {HTMLElement} */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {"good" | "bad"} tone @param {...(Node | string)} children no children clears the message */
export function tell(tone, ...children) {
  byId("message").className = tone;
  byId("message").replaceChildren(...children);
}

let queue = Promise.resolve();
let waiting = 0;

/**
 * Runs actions one after another, so that a quick second click acts on the answer to the first.
 * @param {() => void | Promise<void>} action
 */
export function run(action) {
  const main = document.querySelector("main");
  waiting += 1;
  main?.setAttribute("aria-busy", "true");
  queue = queue
    .then(action)
    .catch((error) => {
      tell("bad", error instanceof Error ? error.message : String(error));
      byId("message").scrollIntoView({ block: "nearest" });
    })
    .finally(() => {
      waiting -= 1;
      main?.setAttribute("aria-busy", String(waiting > 0));
    });
}
