// Makes elements. A string becomes text and never markup, so users' text stays text.

/**
 * @typedef {Record<string, string | number>} Attributes
 * @typedef {(Node | string | null | false)[]} Children Those that are blank are left out.
 */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function furnish(node, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function html(tag, attributes = {}, children = []) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function svg(tag, attributes, children = []) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * One of gridfall's own sentences, in which what stands between backticks is code.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? html("code", {}, [part]) : part));
}

/** @param {string} d A path in a box of 24 by 24. */
export function icon(d) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, [svg("path", { d })]);
}

/**
 * @param {string} name Its class.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [picture] The path of an icon to show in place of the label.
 */
export function button(name, label, action, picture) {
  const spoken = picture ? { "aria-label": label, title: label } : undefined;
  const face = picture ? icon(picture) : label;
  const node = html("button", { type: "button", class: name, ...spoken }, [face]);
  node.addEventListener("click", action);
  return node;
}

/**
 * @param {number} value
 * @param {number} most
 */
export function clamp(value, most) {
  return Math.max(0, Math.min(value, most));
}
