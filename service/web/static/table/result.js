// The final score, broken down.

import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { person } from "../ui/people.js";
import { label, listed, ordinal } from "../ui/words.js";
import { nameOf } from "./seats.js";

export function result(table, ...buttons) {
  const heading = h("h2", { tabindex: -1 }, verdict(table));
  return h(
    "section.result.panel",
    h("header", art(table.result ? "icons#trophy" : "icons#spill"), heading),
    table.result && scores(table),
    buttons.length > 0 && h(".buttons", buttons),
  );
}

function verdict(table) {
  if (!table.result) return "This table closed with no result";
  if (table.result.seats.every(({ presence }) => presence !== "present")) {
    return "Everyone has left, so nobody wins";
  }
  const winners = table.result.seats.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  if (winners.length === 1 && winners[0] === table.you) return "You win!";
  const names = listed(winners.map((seat) => nameOf(table, seat)));
  return winners.length > 1 ? `${names} share the win` : `${names} wins`;
}

function scores(table) {
  const rows = table.result.seats.toSorted((a, b) => a.rank - b.rank);
  const parts = [...new Set(rows.flatMap((row) => Object.keys(row.breakdown)))];
  const columns = [
    ["Place", (row) => ordinal(row.rank)],
    [
      "Player",
      (row) => person(table.seats[row.seat], row.presence !== "present" && row.presence),
      "wide",
    ],
    ...parts.map((part) => [label(part), (row) => row.breakdown[part] ?? 0]),
    ["Total", (row) => h("b", row.score)],
  ];
  return grid("Final score", columns, rows, (row) => row.seat === table.you);
}
