// Any game with no drawing: its view as labelled lists, and its actions as buttons.

import { cardBack } from "../table/cards.js";
import { otherSeats, plaque } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { label } from "../ui/words.js";

export const blurb = "";
export const emblem = "icons#cards";
export const cover = () => Array.from({ length: 5 }, () => cardBack());
export const wayOf = () => ({});
export const questionOf = () => ["Your turn", "Choose a move."];

export function draw(table) {
  const seats = [table.you ?? [], otherSeats(table)].flat();
  const plaques = seats.map((seat) => plaque(table, seat, { note: `Seat ${seat + 1}` }));
  return { board: [h(".opponents", plaques), h(".panel.facts", shown(table.view))] };
}

function shown(value) {
  if (value === null || value.length === 0) return "–";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "object") return label(value);
  if (Array.isArray(value))
    return h(
      "ul",
      value.map((item) => h("li", shown(item))),
    );
  const fact = ([name, inner]) => [h("dt", label(name)), h("dd", shown(inner))];
  return h("dl", Object.entries(value).map(fact));
}
