// A trade under way: what each side has put forward.

import { cardBack } from "../../table/cards.js";
import { nameOf } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { face, icon, nameIn } from "./cards.js";

export function tradeMat(table, picker) {
  const { view } = table;
  const { trade } = view;
  if (!trade) return null;

  function side(seat, cards, size) {
    const faces =
      cards?.map((id) => face(view, id)) ?? Array.from({ length: size }, () => cardBack());
    const laid = faces.length ? faces : h(".card.gap");
    return h(".party", h("bdi", nameOf(table, seat)), h(".cards.small", laid));
  }
  const wish = ({ id, name }) =>
    h(".topping", picker.piece(`wish:${id}`, `Wish for ${name}`), icon(id));
  const wishes = view.ingredients.filter(({ id }) => picker.wants(`wish:${id}`));

  return h(
    ".trade",
    side(trade.seat, trade.offered, trade.count),
    art("icons#order_exchange"),
    side(trade.partner, trade.answered, view.step === "accept" ? trade.count : 0),
    trade.wish && h("p.wish", "Hoping for ", icon(trade.wish), nameIn(view, trade.wish)),
    wishes.length > 0 && h(".wish", "Wish for", h(".toppings", wishes.map(wish))),
  );
}
