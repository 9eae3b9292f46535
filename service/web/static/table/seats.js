// The people round a table.

/** @import {Score, Table} from "./types.js" */

import { avatar } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { present } from "../ui/present.js";
import { picture } from "./cards.js";

const NUMBERED = /^(.*?)( #?\d)?$/s;

/** @type {Partial<Record<Api.Presence, string>>} */
export const ABSENCES = { away: t("away"), resigned: tc("a seat", "resigned") };

/**
 * Namesakes get their seat's number, as they do in the service's sentences.
 * @param {Table} table
 * @param {number} seat
 * @returns {string}
 */
export function nameOf({ seats }, seat) {
  const { name } = seats[seat];
  if (!name) return t("Seat {number}", { number: seat + 1 });
  const namesakes = seats.filter((other) => other.name?.toLowerCase() === name.toLowerCase());
  return namesakes.length > 1 ? `${name} #${seat + 1}` : name;
}

/**
 * The other seats' scores in one line. A name is cut before the number that tells it apart.
 * @param {Table} table
 * @param {(table: Table, seat: number) => Score} scoreOf
 */
export function scoreStrip(table, scoreOf) {
  /** @param {number} seat */
  function score(seat) {
    const [name, { value, label }] = [nameOf(table, seat), scoreOf(table, seat)];
    const [, start, number] = present(name.match(NUMBERED));
    return h("span", picture(`${name}: ${label}`), h("bdi", start), number, h("b.medal", value));
  }
  return h(".score-strip", otherSeats(table).map(score));
}

/**
 * The seats of everyone but the viewer, in the order in which they play after the viewer.
 * @param {Table} table
 */
export function otherSeats(table) {
  const numbers = table.seats.map(({ seat }) => seat);
  if (table.you === null) return numbers;
  return [...numbers.slice(table.you + 1), ...numbers.slice(0, table.you)];
}

/**
 * A seat's name plate, above whatever lies before it.
 * @param {Table} table
 * @param {number} number
 * @param {{portrait?: Dom.Child, note?: string | false | null, score?: Score}} parts
 * @param {...Dom.Child} belongings
 */
export function plaque(table, number, { portrait, note, score }, ...belongings) {
  const seat = table.seats[number];
  const isAsked = table.waiting_for.includes(number);
  const remarks = [ABSENCES[seat.presence], seat.outside_bot && t("a program"), note];
  return h(
    ".plaque",
    { key: `seat:${number}`, class: [isAsked && "asked"], "data-zone": `seat:${number}` },
    h(
      ".who",
      portrait ?? avatar(seat),
      h(
        ".names",
        h("bdi", { title: nameOf(table, number) }, nameOf(table, number)),
        h("small", remarks.filter(Boolean).join(" · ")),
      ),
      score && h("b.medal", picture(score.label), score.value),
    ),
    isAsked && h("span.to-play", t("to play")),
    belongings,
  );
}
