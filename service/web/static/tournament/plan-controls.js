// The kinds of field that a tournament's settings are made of.

import { checkbox, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Values } from "./plan-values.js" */

/**
 * @param {string} title
 * @param {Dom.Child} fields
 */
export const more = (title, fields) =>
  h("details.panel.folded", { key: title }, h("summary", title), h(".form", fields));

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 * @param {...Dom.Child} content
 */
export function tile(name, value, checked, ...content) {
  return h("label.tile", h("input", { type: "radio", name, value, checked }), content);
}

/** @type {(values: Values, text: string, name: string, hint: string) => Node} */
export const flag = (values, text, name, hint) =>
  keyed(name, checkbox(text, { name, checked: values[name] }, hint));

/**
 * @param {Values} values
 * @param {string} text
 * @param {string} name
 * @param {Record<string, Dom.Value>} range
 * @param {string} [hint]
 */
export function numberField(values, text, name, range, hint) {
  const input = h("input", { type: "number", name, value: values[name], ...range });
  return keyed(name, field(text, input, hint));
}

/**
 * With other choices it is another field, which starts again from the usual one.
 * @param {string} text
 * @param {string} name
 * @param {number} least
 * @param {number} most
 * @param {number} chosen
 */
export function seatsField(text, name, least, most, chosen) {
  const sizes = Array.from({ length: most - least + 1 }, (_, more) => [least + more, least + more]);
  return keyed(`${name} ${least} ${most}`, field(text, select({ name }, sizes, chosen)));
}

/**
 * Fields come and go, and what was typed in one must not move to its neighbour.
 * @param {string} key
 * @param {HTMLElement} node
 */
export function keyed(key, node) {
  node.dataset.key = key;
  return node;
}
