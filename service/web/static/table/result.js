// The final score, broken down.

/** @import {Entry, Table} from "./types.js" */

import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { person } from "../ui/people.js";
import { label, listed, ordinal } from "../ui/words.js";
import { nameOf } from "./seats.js";

const CLOSURES = {
  cancelled: "It was cancelled before the game began.",
  idle: "Nobody moved for too long.",
  never_filled: "Its seats were not filled in time.",
  voided: "The operator has voided it.",
};

/**
 * @param {Table} table One that is over.
 * @param {Entry[]} entries
 */
export function result(table, entries, ...buttons) {
  const why = !table.result && CLOSURES[entries.at(-1)?.events.at(-1)?.cause];
  const heading = h("h2", { tabindex: -1 }, verdict(table));
  return h(
    "section.result.panel",
    h("header", art(table.result ? "icons#trophy" : "icons#spill"), heading),
    why && h("p.offer", why),
    table.result && [absences(table), scores(table)],
    buttons.length > 0 && h(".buttons", buttons),
  );
}

function verdict(table) {
  if (!table.result) return "This table closed with no result";
  if (table.result.seats.every(({ presence }) => presence !== "present")) {
    return "Everyone has left, so nobody wins";
  }
  const winners = table.result.seats.filter(({ rank }) => rank === 1);
  const winner = ({ seat, presence }) =>
    presence === "present" ? nameOf(table, seat) : `${nameOf(table, seat)}'s stand-in`;
  if (winners.length > 1) return `${listed(winners.map(winner))} share the win`;
  const [only] = winners;
  return only.seat === table.you && only.presence === "present"
    ? "You win!"
    : `${winner(only)} wins`;
}

/**
 * Why the places are not those of the scores.
 * @param {Table} table
 */
function absences(table) {
  const { seats } = table.result;
  const present = seats.filter(({ presence }) => presence === "present");
  const matters = ({ presence, score }) =>
    presence !== "present" && present.some((other) => other.score <= score);
  function why({ seat, presence }) {
    const did = presence === "away" ? "was away at the end" : "left the game";
    return `${nameOf(table, seat)} ${did}, and so counts as behind all who played on, whatever the score.`;
  }
  return seats.filter(matters).map((row) => h("p.muted", why(row)));
}

function scores(table) {
  const rows = table.result.seats.toSorted((a, b) => a.rank - b.rank);
  const parts = [...new Set(rows.flatMap((row) => Object.keys(row.breakdown)))];
  const columns = [
    ["Place", (row) => ordinal(row.rank)],
    [
      "Player",
      (row) =>
        person(
          { ...table.seats[row.seat], name: nameOf(table, row.seat) },
          row.presence !== "present" && row.presence,
        ),
      "wide",
    ],
    ...parts.map((part) => [label(part), (row) => row.breakdown[part] ?? 0]),
    ["Total", (row) => h("b", row.score)],
  ];
  return grid("Final score", columns, rows, (row) => row.seat === table.you);
}
