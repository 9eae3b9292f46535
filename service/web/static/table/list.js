// Tables as the rows of a list.

import { titleOf } from "../api/games.js";
import { drawingOf } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { ago, count, ordinal } from "../ui/words.js";

/** A finished table says where `player` came. */
export function tableList(tables, player) {
  const row = (table) =>
    listRow(href(`/tables/${table.id}`), table.game, {
      title: table.seats.flatMap((seat) => seat.name ?? []).join(", ") || "An empty table",
      note: `${ago(table.updated_at)} · ${titleOf(table.game)}`,
      tag: state(table, player),
      isUrgent: table.waiting_for.includes(table.you),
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

function state({ status, seats, waiting_for, you, result }, player) {
  const open = seats.filter((seat) => !seat.name).length;
  if (status === "open") return open ? `${count(open, "seat")} open` : "Shuffling";
  if (status === "playing") return waiting_for.includes(you) ? "Your turn" : "In play";
  const own = result?.seats.find(({ seat }) => seats[seat].player === player);
  if (own) return `${ordinal(own.rank)} of ${seats.length}`;
  return result ? "Finished" : "Abandoned";
}
