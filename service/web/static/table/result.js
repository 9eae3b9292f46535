// The final score, broken down.

/** @import {Column} from "../ui/grid.js" */
/** @import {Entry, Table} from "./types.js" */

import { gameOf } from "../api/games.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { t, tc } from "../ui/language.js";
import { person } from "../ui/people.js";
import { listed, ordinal } from "../ui/words.js";
import { ABSENCES, nameOf } from "./seats.js";

/** @type {Record<Api.Abandonment, string>} */
const CLOSURES = {
  cancelled: t("It was cancelled before the game began."),
  idle: t("Nobody moved for too long."),
  never_filled: t("Its seats were not filled in time."),
  voided: t("The operator has voided it."),
};

/**
 * @param {Table} table One that is over.
 * @param {Entry[]} entries
 * @param {Dom.Child} [buttons]
 */
export function result(table, entries, buttons) {
  const rows = table.result?.seats;
  const last = entries.at(-1)?.events.at(-1);
  const title = rows ? verdict(table, rows) : t("This table closed with no result");
  return h(
    "section.result.panel",
    h("header", art(rows ? "icons#trophy" : "icons#spill"), h("h2", { tabindex: -1 }, title)),
    last?.type === "table_abandoned" && h("p.offer", CLOSURES[last.cause]),
    rows && [absences(table, rows), scores(table, rows)],
    buttons && h(".buttons", buttons),
  );
}

/** @param {Api.SeatResult} row */
const isPresent = ({ presence }) => presence === "present";

/**
 * Only a game from before absent players were placed last can have been won by a stand-in.
 * @param {Table} table
 * @param {Api.SeatResult[]} rows
 */
function verdict(table, rows) {
  if (!rows.some(isPresent)) return t("Everyone has left, so nobody wins");
  const winners = rows.filter(({ rank }) => rank === 1);
  const names = winners.map((row) => {
    const name = nameOf(table, row.seat);
    return isPresent(row) ? name : t("{name}'s stand-in", { name });
  });
  if (winners.length > 1) return t("{names} share the win", { names: listed(names) });
  const isOwn = winners[0].seat === table.you && isPresent(winners[0]);
  return isOwn ? t("You win!") : t("{name} wins", { name: names[0] });
}

/**
 * Why the places are not those of the scores.
 * @param {Table} table
 * @param {Api.SeatResult[]} rows
 */
function absences(table, rows) {
  const stayed = rows.filter(isPresent);
  return rows
    .filter((row) => !isPresent(row) && stayed.some(({ score }) => score <= row.score))
    .map(({ seat, presence }) => {
      const name = nameOf(table, seat);
      const why =
        presence === "away"
          ? t(
              "{name} was away at the end, and so counts as behind all who played on, whatever the score.",
              { name },
            )
          : t(
              "{name} left the game, and so counts as behind all who played on, whatever the score.",
              { name },
            );
      return h("p.muted", why);
    });
}

/**
 * @param {Table} table
 * @param {Api.SeatResult[]} rows
 */
function scores(table, rows) {
  const parts = [...new Set(rows.flatMap((row) => Object.keys(row.breakdown)))];
  const names = gameOf(table.game)?.score_parts;
  /** @type {(part: string) => Column<Api.SeatResult>} */
  const columnOf = (part) => [names?.[part] ?? part, (row) => row.breakdown[part] ?? 0];
  /** @param {Api.SeatResult} row */
  const player = ({ seat, presence }) =>
    person({ ...table.seats[seat], name: nameOf(table, seat) }, ABSENCES[presence]);
  /** @type {Column<Api.SeatResult>[]} */
  const columns = [
    [tc("in a ranking", "Place"), (row) => ordinal(row.rank)],
    [t("Player"), player, "wide"],
    ...parts.map(columnOf),
    [t("Total"), (row) => h("b", row.score)],
  ];
  const ranked = rows.toSorted((a, b) => a.rank - b.rank);
  return grid(t("Final score"), columns, ranked, (row) => row.seat === table.you);
}
