// The tapas table: customers at the bar, and everyone's plates before them.

import { cardBack, deck } from "../../table/cards.js";
import { otherSeats } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { count } from "../../ui/words.js";
import { customerCard, face, luckyFace } from "./cards.js";
import { chalkboard } from "./menu.js";
import { opponent, ownHand, ownPlates, plate } from "./seats.js";
import { tradeMat } from "./trade.js";

export { questionOf, wayOf } from "./moves.js";
export { scoreOf } from "./seats.js";
export { hintsOf, moverOf, tell } from "./telling.js";

const CLOSING_SOON = 10;

export const blurb = "Build little plates, haggle for toppings, and feed the fussiest bar in town.";
export const emblem = "food#prawn";
export const cover = () =>
  ["bread", "tomato", "prawn", "pepper", "egg"].map((id) => face({ ingredients: [] }, id));

export function draw(table, picker) {
  const { view } = table;
  const isSeated = table.you !== null;
  const isOwnTurn = table.prompt?.kind === "turn";
  const closing = `The bar closes in ${count(view.idle_turns_left, "turn")} unless someone is served.`;
  const board = [
    h(
      ".opponents",
      otherSeats(table).map((seat) => opponent(table, seat, picker)),
    ),
    view.step !== "over" && view.idle_turns_left <= CLOSING_SOON && h("p.ribbon", closing),
    customers(view, picker, isOwnTurn),
    h(
      ".counter",

      isSeated && ownPlates(table, picker),
      piles(view, picker),
    ),
    !isSeated && tradeMat(table, picker),
  ];
  const hand = isSeated && [tradeMat(table, picker), ownHand(table, picker)];
  return { board, hand, aside: chalkboard(view, picker.picked) };
}

function customers(view, picker, isAtStake) {
  const touchable = (customer) =>
    customerCard(view, customer, (label) => picker.piece(`customer:${customer.id}`, label));
  return h(
    ".bar.zone",
    { "data-at-stake": isAtStake },
    h("h2", "Customers", h("small", `${view.customer_deck} more to come`)),
    h(".customers", { "data-zone": "customers" }, view.customers.map(touchable)),
  );
}

function piles(view, picker) {
  const piece = (label) => picker.piece("deck", label);
  return h(
    ".cards.stock",
    deck({
      name: "Deck",
      size: view.deck,
      zone: "deck",
      about: "Your hand is refilled from here.",
      piece,
    }),
    view.lucky_deck + view.lucky_played.length > 0 &&
      deck({
        name: "Lucky",
        size: view.lucky_deck,
        emblem: "icons#clover",
        zone: "lucky",
        about: "Serve a tapa of four or more cards to draw one.",
      }),
    view.last_lucky && luckyFace(view.last_lucky.id, view.last_lucky),
  );
}

export function flightOf(event, view) {
  const [seat, plates] = [`seat:${event.seat}`, `plates:${event.seat}`];
  const theirs = `plates:${event.opponent}`;
  switch (event.type) {
    case "card_placed":
      return { from: seat, to: plates, card: face(view, event.card) };
    case "cards_drawn":
      return { from: "deck", to: seat, card: cardBack() };
    case "cards_discarded":
      return { from: seat, to: "deck", card: cardBack() };
    case "tapa_served":
      return { from: plates, to: "customers", card: plate(event.tapa) };
    case "trade_made":
      return { from: seat, to: `seat:${event.partner}`, card: cardBack() };
    case "lucky_drawn":
      return { from: "lucky", to: seat, card: cardBack("icons#clover") };
    case "lucky_played":
    case "lucky_discarded":
      return { from: seat, to: "lucky", card: luckyFace(event.card) };
    case "tapa_rotted":
      return { from: theirs, to: "deck", card: plate(event.theirs) };
    case "tapas_swapped":
      return { from: theirs, to: plates, card: plate(event.theirs) };
    case "topping_stolen":
      return { from: theirs, to: plates, card: face(view, event.topping) };
    default:
      return null;
  }
}
