// What lies before each seat of the tapas game: its plates, and its cards.

import { picture, tally } from "../../table/cards.js";
import { nameOf, plaque } from "../../table/seats.js";
import { button } from "../../ui/controls.js";
import { tell } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { capital, count, listed } from "../../ui/words.js";
import { face, icon, luckyFace, nameIn } from "./cards.js";
import { chalkboard } from "./menu.js";
import { tapaPiece, toppingPiece } from "./moves.js";

export function opponent(table, number, picker) {
  const { view } = table;
  const seat = view.seats[number];
  const trade = `seat:${number}`;
  return plaque(
    table,
    number,
    { score: scoreOf(table, number) },
    h(
      ".tallies",
      tally("icons#cards", seat.hand_size, count(seat.hand_size, "card")),
      seat.has_lucky &&
        tally("icons#clover", 1, count(1, "lucky card"), "It is hidden until it is played."),
      picker.wants(trade) && h(".chip", picker.piece(trade, nameOf(table, number)), "Trade"),
    ),
    seat.hand &&
      h(
        ".cards.small",
        seat.hand.map((id) => face(view, id)),
        luckyOf(seat),
      ),
    h(".plates", { "data-zone": `plates:${number}` }, plates(table, number, picker)),
  );
}

export function ownPlates(table, picker) {
  const empty = h(".plate.empty", picker.piece(tapaPiece(table.you, []), "An empty plate"), "+");
  const showMenu = () => tell("What can be served", chalkboard(table.view, picker.picked));
  return h(
    ".own",
    { "data-at-stake": table.prompt?.kind === "turn" },
    h("header", h("h2", "Your tapas"), button("Menu", showMenu)),
    h(
      ".plates",
      { "data-zone": `plates:${table.you}` },
      plates(table, table.you, picker),
      h(".tapa", { key: "new" }, empty, h("small", "Bread or casserole")),
    ),
  );
}

export function ownHand(table, picker) {
  const seat = table.view.seats[table.you];
  const touchable = (id) => face(table.view, id, (label) => picker.piece(`hand:${id}`, label));
  const when = table.view.lucky_waits ? "When you choose" : "Next turn";
  const note = seat.lucky && `${when}: ${seat.lucky.effect}`;
  return h(
    ".hand",
    plaque(table, table.you, { score: scoreOf(table, table.you), note }),
    h(".cards", seat.hand.map(touchable), luckyOf(seat)),
  );
}

/** A base, with its toppings heaped on it. */
export function plate([base, ...toppings], attributes = {}) {
  const heap = h(".heap", { style: { "--count": toppings.length } }, toppings.map(icon));
  return h(".plate", attributes, icon(base), heap);
}

const luckyOf = ({ lucky }) => lucky && luckyFace(lucky.id, lucky);

/**
 * @param {import("../../table/types.js").Table} table
 * @param {number} seat
 */
export function scoreOf({ view }, seat) {
  const { length } = view.seats[seat].served;
  return { value: length, label: `${count(length, "customer")} served` };
}

function plates(table, seat, picker) {
  const { view } = table;
  const names = (ids) => ids.map((id) => nameIn(view, id));
  return view.seats[seat].tapas.map(({ cards, dish, fits }) => {
    const label = `${dish ? `${dish}, complete: ` : ""}${listed(names(cards))}`;
    const loose = cards.slice(1).filter((id) => picker.wants(toppingPiece(seat, cards, id)));
    const topping = (id) =>
      h(
        ".topping",
        picker.piece(toppingPiece(seat, cards, id), `The ${nameIn(view, id)} of ${label}`),
        icon(id),
      );
    const wanted = picture(`Takes ${names(fits).join(" or ")}`);
    return h(
      ".tapa",
      { key: cards.join(), class: [dish && "complete"] },
      plate(cards, picker.piece(tapaPiece(seat, cards), label)),
      loose.length > 0 && h(".toppings", loose.map(topping)),
      h("b.name", dish ?? capital(names(cards).join(", "))),
      seat === table.you && fits.length > 0 && h(".fits", wanted, "+", fits.map(icon)),
    );
  });
}
