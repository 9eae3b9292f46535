// The seats of a table that has not begun, and the names of those for whom they are kept.

/** @import {Table} from "./types.js" */

import { get, remove } from "../api/request.js";
import { me } from "../api/session.js";
import { avatar } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { nameOf } from "./seats.js";

/** @type {Map<string, string | undefined>} */
const names = new Map();

/**
 * A kept seat has only its player's id.
 * @param {string} id
 * @param {() => void} redraw
 */
export async function learnName(id, redraw) {
  if (names.has(id)) return;
  names.set(id, undefined);
  names.set(id, (await get(`/v1/players/${id}`).catch(() => null))?.name);
  redraw();
}

/** @param {string} id One that `learnName` was given. */
export const playerName = (id) => names.get(id) ?? "…";

/**
 * @param {Table} table
 * @param {boolean} mayRemove Whether the viewer may send guests away.
 */
export function chairs(table, mayRemove) {
  function chair(seat) {
    const vacancy = seat.reserved_for ? `Kept for ${playerName(seat.reserved_for)}` : "Open seat";
    const guest = !seat.bot && (seat.player ?? seat.reserved_for);
    const name = seat.name ? nameOf(table, seat.seat) : guest && playerName(guest);
    return h(
      "li",
      { class: [!seat.name && "vacant"] },
      avatar(seat),
      h("bdi", seat.name ? name : vacancy),
      mayRemove && guest && guest !== me()?.id && button("Remove", () => sendAway(guest, name)),
    );
  }
  const sendAway = (id, name) =>
    ask(`Remove ${name}?`, {
      fields: h("p", "The seat is open again, and they cannot come back to this table."),
      verb: "Remove",
      submit: () => remove(`/v1/tables/${table.id}/guests/${id}`),
    });
  return h("ol.chairs", table.seats.map(chair));
}
