// Pictures, from sheets of SVG symbols. They are decoration: whatever holds one also names it.

import { h } from "./dom.js";

const HUES = 8;

/** @typedef {{player?: string | null, name?: string | null, bot?: string | boolean | null}} Someone */

/**
 * art("food#tomato") draws that symbol of art/food.svg.
 * @param {string} name
 * @param {Dom.Attributes<SVGSVGElement>} attributes
 */
export function art(name, attributes = {}) {
  const symbol = `/web/art/${name.replace("#", ".svg#")}`;
  return h(
    "svg.art",
    { viewBox: "0 0 64 64", "aria-hidden": true, ...attributes },
    h("use", { href: symbol }),
  );
}

/**
 * A seat's, or a player's, initial on a colour of their own.
 * @param {Someone} someone
 */
export function avatar({ player, name, bot }) {
  if (bot) return h("span.avatar.bot", art("icons#bot"));
  if (!name) return h("span.avatar.vacant", art("icons#chair"));
  const sum = [...(player ?? name)].reduce((total, one) => total + (one.codePointAt(0) ?? 0), 0);
  const style = { "--hue": ((sum % HUES) * 360) / HUES };
  return h("span.avatar", { style, "aria-hidden": true }, [...name][0].toUpperCase());
}
