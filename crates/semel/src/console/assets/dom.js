// The only way in which the console makes elements. Text stays text, since no markup is ever parsed.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function listens to the event of that name.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. Those that are false or absent are left out.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child != null && child !== "");
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * A link to another page of the console.
 * @param {string[]} path
 * @param {...Child} children
 */
export function link(path, ...children) {
  return el("a", { href: address(path) }, ...children);
}

/** @param {string[]} path */
export function address(path) {
  return `#/${path.map(encodeURIComponent).join("/")}`;
}

/**
 * A form that is handled here, and never sent by the browser.
 * @param {Attributes} attributes
 * @param {() => unknown} submitted
 * @param {...Child} children
 */
export function form(attributes, submitted, ...children) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    submitted();
  };
  return el("form", { ...attributes, submit }, ...children);
}
