// The tapas table: customers at the bar, and everyone's plates before them.

/** @import {Picker} from "../../table/picker.js" */
/** @import {Flight} from "../../table/types.js" */
/** @import {GameEvent, Table} from "./types.js" */

import { cardBack, deck } from "../../table/cards.js";
import { otherSeats } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { t, tc, tn } from "../../ui/language.js";
import { customerCard, face, luckyFace } from "./cards.js";
import { chalkboard } from "./menu.js";
import { opponent, ownHand, ownPlates, plate } from "./seats.js";
import { tradeMat } from "./trade.js";

export { questionOf, wayOf } from "./moves.js";
export { scoreOf } from "./seats.js";
export { hintsOf, moverOf, tell } from "./telling.js";

const CLOSING_SOON = 10;
const ON_THE_COVER = [
  { id: "bread", name: t("bread") },
  { id: "tomato", name: t("tomato") },
  { id: "prawn", name: t("prawn") },
  { id: "pepper", name: t("pepper") },
  { id: "egg", name: t("egg") },
];

export const blurb = t(
  "Build little plates, haggle for toppings, and feed the fussiest bar in town.",
);
export const emblem = "food#prawn";
export const cover = () =>
  ON_THE_COVER.map(({ id }) => face({ ingredients: ON_THE_COVER, menu: [] }, id));

/**
 * @param {Table} table
 * @param {Picker} picker
 */
export function draw(table, picker) {
  const { view, you } = table;
  const isSeated = you !== null;
  const isOwnTurn = table.prompt?.kind === "turn";
  const closing = tn(
    "The bar closes in {count} turn unless someone is served.",
    "The bar closes in {count} turns unless someone is served.",
    view.idle_turns_left,
  );
  const board = [
    h(
      ".opponents",
      otherSeats(table).map((seat) => opponent(table, seat, picker)),
    ),
    view.step !== "over" && view.idle_turns_left <= CLOSING_SOON && h("p.ribbon", closing),
    customers(view, picker, isOwnTurn),
    h(".counter", isSeated && ownPlates(table, you, picker), piles(view, picker)),
    !isSeated && tradeMat(table, picker),
  ];
  const hand = isSeated && [tradeMat(table, picker), ownHand(table, you, picker)];
  return { board, hand, aside: chalkboard(view, picker.picked) };
}

/**
 * @param {Api.TapasView} view
 * @param {Picker} picker
 * @param {boolean} isAtStake
 */
function customers(view, picker, isAtStake) {
  /** @param {Api.TapasCustomerView} customer */
  const touchable = (customer) =>
    customerCard(view, customer, (label) => picker.piece(`customer:${customer.id}`, label));
  return h(
    ".bar.zone",
    { "data-at-stake": isAtStake },
    h(
      "h2",
      t("Customers"),
      h("small", tn("{count} more to come", "{count} more to come", view.customer_deck)),
    ),
    h(".customers", { "data-zone": "customers" }, view.customers.map(touchable)),
  );
}

/**
 * @param {Api.TapasView} view
 * @param {Picker} picker
 */
function piles(view, picker) {
  return h(
    ".cards.stock",
    deck({
      name: t("Deck"),
      size: view.deck,
      zone: "deck",
      about: t("Your hand is refilled from here."),
      piece: (label) => picker.piece("deck", label),
    }),
    view.lucky_deck + view.lucky_played.length > 0 &&
      deck({
        name: tc("the deck of lucky cards", "Lucky"),
        size: view.lucky_deck,
        emblem: "icons#clover",
        zone: "lucky",
        about: t("Serve a tapa of four or more cards to draw one."),
      }),
    view.last_lucky && luckyFace(view.last_lucky.id, view.last_lucky),
  );
}

/**
 * @param {GameEvent} event
 * @param {Api.TapasView} view
 * @returns {Flight | null}
 */
export function flightOf(event, view) {
  if (!("seat" in event)) return null;
  const [seat, plates] = [`seat:${event.seat}`, `plates:${event.seat}`];
  switch (event.type) {
    case "card_placed":
      return { from: seat, to: plates, card: face(view, event.card) };
    case "cards_drawn":
      return { from: "deck", to: seat, card: cardBack() };
    case "cards_discarded":
      return { from: seat, to: "deck", card: cardBack() };
    case "tapa_served":
      return { from: plates, to: "customers", card: plate(view, event.tapa) };
    case "trade_made":
      return { from: seat, to: `seat:${event.partner}`, card: cardBack() };
    case "lucky_drawn":
      return { from: "lucky", to: seat, card: cardBack("icons#clover") };
    case "lucky_played":
    case "lucky_discarded":
      return { from: seat, to: "lucky", card: luckyFace(event.card) };
    case "tapa_rotted":
      return { from: `plates:${event.opponent}`, to: "deck", card: plate(view, event.theirs) };
    case "tapas_swapped":
      return { from: `plates:${event.opponent}`, to: plates, card: plate(view, event.theirs) };
    case "topping_stolen":
      return { from: `plates:${event.opponent}`, to: plates, card: face(view, event.topping) };
    default:
      return null;
  }
}
