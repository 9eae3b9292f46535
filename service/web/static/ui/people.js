// Players by name: in a line of text, and on a podium.

/** @import {Someone} from "./art.js" */

import { avatar } from "./art.js";
import { h } from "./dom.js";
import { href } from "./router.js";
import { ordinal } from "./words.js";

/**
 * A link to their page, unless they are a house bot.
 * @param {Someone} someone
 * @param {Dom.Child} [remark]
 */
export function person({ player, name, bot }, remark) {
  const text = h("bdi", name);
  return h(
    "span.person",
    avatar({ player, name, bot }),
    player && !bot ? h("a", { href: href(`/players/${player}`) }, text) : text,
    remark && h("span.tag", remark),
  );
}

/**
 * The first three of rows that are in order.
 * @template {Someone} Row
 * @param {Row[]} rows
 * @param {(row: Row) => number} rankOf
 */
export function podium(rows, rankOf) {
  /** @param {Row} row */
  const step = (row) => h("li", avatar(row), h("bdi", row.name), h(".step", ordinal(rankOf(row))));
  return h("ol.podium", rows.slice(0, 3).map(step));
}
