// Tables as the rows of a list.

import { titleOf } from "../api/games.js";
import { me } from "../api/session.js";
import { drawingOf } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { href } from "../ui/router.js";
import { ago, ordinal } from "../ui/words.js";

/** @param {Api.SeatView} seat */
const isFree = ({ name, reserved_for }) => !name && !reserved_for;

/**
 * Whether anyone may sit down.
 * @param {Api.TableSummary} table
 */
export const hasFreeSeat = (table) => table.status === "open" && table.seats.some(isFree);

/**
 * Whether a seat waits for this browser's player to take it.
 * @param {Api.TableSummary} table
 */
export const isInvited = ({ status, seats }) =>
  status === "open" && seats.some(({ name, reserved_for }) => !name && reserved_for === me()?.id);

/**
 * Whether the table waits for this browser's player, to move or to sit down.
 * @param {Api.TableSummary} table
 */
export const isWanted = (table) =>
  table.waiting_for.some((seat) => seat === table.you) || isInvited(table);

/**
 * @param {Api.TableSummary[]} tables
 * @param {string} [player] A finished table says where they came.
 */
export function tableList(tables, player) {
  const rows = tables.map((table) => {
    const names = table.seats.flatMap((seat) => seat.name ?? []).join(", ");
    return listRow(href(`/tables/${table.id}`), table.game, {
      title: names ? h("bdi", names) : t("An empty table"),
      note: `${ago(table.updated_at)} · ${titleOf(table.game)}`,
      tag: state(table, player),
      isUrgent: isWanted(table),
    });
  });
  return h("ul.rows", rows);
}

/**
 * @param {string} link
 * @param {string} game
 * @param {{title: Dom.Child, note: Dom.Child, tag: Dom.Child, isUrgent?: boolean}} parts
 */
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

/**
 * @param {Api.TableSummary} table
 * @param {string} [player]
 */
function state(table, player) {
  const { status, seats, result } = table;
  const free = seats.filter(isFree).length;
  if (isInvited(table)) return t("Invitation");
  if (hasFreeSeat(table)) return tn("{count} seat open", "{count} seats open", free);
  if (status === "open")
    return seats.every(({ name }) => name) ? t("Shuffling") : tc("a table", "Waiting");
  if (status === "playing") return isWanted(table) ? t("Your turn") : t("In play");
  const own = result?.seats.find(({ seat }) => seats[seat].player === player);
  if (own) return t("{place} of {seats}", { place: ordinal(own.rank), seats: seats.length });
  return result ? tc("a table", "Finished") : tc("a table", "Abandoned");
}
