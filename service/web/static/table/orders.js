// A seat's standing orders: the questions that the service answers for it.

/** @import {Live} from "./types.js" */

import { gameOf } from "../api/games.js";
import { button, checkbox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textsOf } from "../ui/form-data.js";
import { t } from "../ui/language.js";

const ABOUT = t(
  "These questions are answered for you at once, whatever you hold. The others see that you have set orders, but not which.",
);

/** @param {Live} live */
export function ordersButton(live) {
  const { game, orders = [] } = live.table;
  const offered = gameOf(game)?.standing_orders ?? [];
  if (offered.length === 0) return null;

  async function choose() {
    /** @param {Api.OrderName} order */
    const box = ({ id, text }) =>
      checkbox(text, { name: "order", value: id, checked: orders.includes(id) });
    await ask(t("Standing orders"), {
      fields: [h("p.muted", ABOUT), offered.map(box)],
      verb: t("Save"),
      submit: (data) => live.setOrders(textsOf(data, "order")),
    });
  }
  return button(
    orders.length ? t("Standing orders ({count})", { count: orders.length }) : t("Standing orders"),
    choose,
  );
}
