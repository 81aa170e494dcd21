// All markup is made here, so a text can only ever be text.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {Element} element
 * @param {Attributes} attributes those that are false or undefined are left out
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  furnish(element, attributes, children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  furnish(element, attributes, children);
  return element;
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => {
    if (element.ariaDisabled !== "true") action();
  });
  return element;
}

/**
 * Unlike a disabled one, the button keeps the focus.
 * @param {HTMLButtonElement} element
 * @param {boolean} isAvailable
 */
export function offer(element, isAvailable) {
  element.setAttribute("aria-disabled", String(!isAvailable));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "1 puzzle", "2,000 puzzles".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} level */
export function levelBadge(level) {
  return el("span", { class: "level", "data-level": level }, capitalised(level));
}

/** @type {Map<string, string>} In a frame on another site, a browser may keep nothing. */
const unkept = new Map();

/**
 * What this browser has kept under a name, or null.
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(unkept.get(name) ?? localStorage.getItem(`gridsmith ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null forgets it
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`gridsmith ${name}`);
    else localStorage.setItem(`gridsmith ${name}`, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, JSON.stringify(value));
  }
}
