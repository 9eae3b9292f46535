// Any game with no drawing: its view as labelled lists, and its actions as buttons.

/** @import {Table} from "../table/types.js" */

import { cardBack } from "../table/cards.js";
import { otherSeats, plaque } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital } from "../ui/words.js";

export const blurb = "";
export const emblem = "icons#cards";
export const cover = () => Array.from({ length: 5 }, () => cardBack());
export const wayOf = () => ({});
export const questionOf = () => [t("Your turn"), t("Choose a move.")];

/** @param {Table} table */
export function draw(table) {
  const seats = [table.you ?? [], otherSeats(table)].flat();
  const plaques = seats.map((seat) =>
    plaque(table, seat, { note: t("Seat {number}", { number: seat + 1 }) }),
  );
  return { board: [h(".opponents", plaques), h(".panel.facts", shown(table.view))] };
}

/**
 * @param {unknown} value
 * @returns {Dom.Child}
 */
function shown(value) {
  if (value === null || value === "" || (Array.isArray(value) && value.length === 0)) return "–";
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  if (typeof value !== "object") return spaced(value);
  if (Array.isArray(value))
    return h(
      "ul",
      value.map((item) => h("li", shown(item))),
    );
  return h(
    "dl",
    Object.entries(value).map(([name, inner]) => [h("dt", spaced(name)), h("dd", shown(inner))]),
  );
}

/**
 * A game's own id or word, such as "hand_sizes", which no catalogue has.
 * @param {unknown} word
 */
const spaced = (word) => capital(String(word).replaceAll("_", " "));
