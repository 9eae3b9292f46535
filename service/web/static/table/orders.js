// A seat's standing orders: the questions that the service answers for it.

/** @import {Live} from "./types.js" */

import { gameOf } from "../api/games.js";
import { button, checkbox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

const ABOUT =
  "These questions are answered for you at once, whatever you hold. The others see that you have " +
  "set orders, but not which.";

/** @param {Live} live */
export function ordersButton(live) {
  const { game, orders } = live.table;
  const offered = gameOf(game)?.standing_orders ?? [];
  if (offered.length === 0) return null;

  async function choose() {
    const box = ({ id, text }) =>
      checkbox(text, { name: "order", value: id, checked: orders.includes(id) });
    await ask("Standing orders", {
      fields: [h("p.muted", ABOUT), offered.map(box)],
      verb: "Save",
      submit: (data) => live.setOrders(data.getAll("order")),
    });
  }
  return button(orders.length ? `Standing orders (${orders.length})` : "Standing orders", choose);
}
