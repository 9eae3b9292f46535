// Tables as the rows of a list.

import { titleOf } from "../api/games.js";
import { me } from "../api/session.js";
import { drawingOf } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { ago, count, ordinal } from "../ui/words.js";

const isFree = ({ name, reserved_for }) => !name && !reserved_for;

/** Whether anyone may sit down. */
export const hasFreeSeat = (table) => table.status === "open" && table.seats.some(isFree);

/** Whether a seat waits for this browser's player to take it. */
export const isInvited = ({ status, seats }) =>
  status === "open" && seats.some(({ name, reserved_for }) => !name && reserved_for === me()?.id);

/** Whether the table waits for this browser's player, to move or to sit down. */
export const isWanted = (table) => table.waiting_for.includes(table.you) || isInvited(table);

/** A finished table says where `player` came. */
export function tableList(tables, player) {
  const row = (table) =>
    listRow(href(`/tables/${table.id}`), table.game, {
      title: table.seats.flatMap((seat) => seat.name ?? []).join(", ") || "An empty table",
      note: `${ago(table.updated_at)} · ${titleOf(table.game)}`,
      tag: state(table, player),
      isUrgent: isWanted(table),
    });
  return h("ul.rows", tables.map(row));
}

export function listRow(link, game, { title, note, tag, isUrgent }) {
  return h(
    "li",
    { key: link },
    h(
      "a",
      { href: link },
      h("span.emblem", { "data-game": game }, art(drawingOf(game).emblem)),
      h("span.about", h("b", title), h("small.muted", note)),
      h("span.tag", { class: [isUrgent && "urgent"] }, tag),
    ),
  );
}

function state(table, player) {
  const { status, seats, waiting_for, you, result } = table;
  if (isInvited(table)) return "Invitation";
  if (hasFreeSeat(table)) return `${count(seats.filter(isFree).length, "seat")} open`;
  if (status === "open") return seats.every(({ name }) => name) ? "Shuffling" : "Waiting";
  if (status === "playing") return waiting_for.includes(you) ? "Your turn" : "In play";
  const own = result?.seats.find(({ seat }) => seats[seat].player === player);
  if (own) return `${ordinal(own.rank)} of ${seats.length}`;
  return result ? "Finished" : "Abandoned";
}
