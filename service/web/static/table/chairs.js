// The seats of a table that has not begun, and the names of those for whom they are kept.

/** @import {Table} from "./types.js" */

import { get, remove } from "../api/request.js";
import { me } from "../api/session.js";
import { avatar } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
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
  /** @param {Api.SeatView} seat */
  function chair(seat) {
    const guest = !seat.bot && (seat.player ?? seat.reserved_for);
    const name = guest && !seat.name ? playerName(guest) : nameOf(table, seat.seat);
    const vacancy = guest ? t("Kept for {name}", { name }) : t("Open seat");
    return h(
      "li",
      { class: [!seat.name && "vacant"] },
      avatar(seat),
      h("bdi", seat.name ? name : vacancy),
      mayRemove &&
        guest &&
        guest !== me()?.id &&
        button(tc("a guest", "Remove"), () => sendAway(guest, name)),
    );
  }
  /** @type {(id: string, name: string) => unknown} */
  const sendAway = (id, name) =>
    ask(tc("a guest", "Remove {name}?", { name }), {
      fields: h("p", t("The seat is open again, and they cannot come back to this table.")),
      verb: tc("a guest", "Remove"),
      submit: () => remove(`/v1/tables/${table.id}/guests/${id}`),
    });
  return h("ol.chairs", table.seats.map(chair));
}
