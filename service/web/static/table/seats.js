// The people round a table.

import { avatar } from "../ui/art.js";
import { h } from "../ui/dom.js";

const ABSENCES = { away: "away", resigned: "resigned" };

export const nameOf = (table, seat) => table.seats[seat].name ?? `Seat ${seat + 1}`;

/** The seats of everyone but the viewer, in the order in which they play after the viewer. */
export function otherSeats(table) {
  const numbers = table.seats.map(({ seat }) => seat);
  if (table.you === null) return numbers;
  return [...numbers.slice(table.you + 1), ...numbers.slice(0, table.you)];
}

/** A seat's name plate, above whatever lies before it. */
export function plaque(table, number, { portrait, note, score }, ...belongings) {
  const seat = table.seats[number];
  const isAsked = table.waiting_for.includes(number);
  const remarks = [ABSENCES[seat.presence], seat.outside_bot && "a program", note];
  return h(
    ".plaque",
    { key: `seat ${number}`, class: [isAsked && "asked"], "data-zone": `seat:${number}` },
    h(
      ".who",
      portrait ?? avatar(seat),
      h(
        ".names",
        h("bdi", { title: seat.name }, nameOf(table, number)),
        h("small", remarks.filter(Boolean).join(" · ")),
      ),
      score &&
        h("b.medal", { role: "img", "aria-label": score.label, title: score.label }, score.value),
    ),
    isAsked && h("span.to-play", "to play"),
    belongings,
  );
}
