// A trade under way: what each side has put forward.

/** @import {Picker} from "../../table/picker.js" */
/** @import {Table} from "./types.js" */

import { cardBack } from "../../table/cards.js";
import { nameOf } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { t, th } from "../../ui/language.js";
import { face, icon, nameIn } from "./cards.js";

/**
 * @param {Table} table
 * @param {Picker} picker
 */
export function tradeMat(table, picker) {
  const { view } = table;
  const { trade } = view;
  if (!trade) return null;

  /**
   * @param {number} seat
   * @param {string[] | null} cards
   * @param {number} size
   */
  function side(seat, cards, size) {
    const faces =
      cards?.map((id) => face(view, id)) ?? Array.from({ length: size }, () => cardBack());
    const laid = faces.length ? faces : h(".card.gap");
    return h(".party", h("bdi", nameOf(table, seat)), h(".cards.small", laid));
  }
  /** @param {Api.TapasIngredientView} ingredient */
  const wish = ({ id, name }) =>
    h(
      ".topping",
      picker.piece(`wish:${id}`, t("Wish for {ingredient}", { ingredient: name })),
      icon(view, id),
    );
  const wishes = view.ingredients.filter(({ id }) => picker.wants(`wish:${id}`));

  return h(
    ".trade",
    side(trade.seat, trade.offered, trade.count),
    art("icons#order_exchange"),
    side(trade.partner, trade.answered, view.step === "accept" ? trade.count : 0),
    trade.wish &&
      h(
        "p.wish",
        th("Hoping for {ingredient}", {
          ingredient: [icon(view, trade.wish), nameIn(view, trade.wish)],
        }),
      ),
    wishes.length > 0 && h(".wish", t("Wish for"), h(".toppings", wishes.map(wish))),
  );
}
