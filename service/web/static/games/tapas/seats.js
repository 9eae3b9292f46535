// What lies before each seat of the tapas game: its plates, and its cards.

/** @import {Picker} from "../../table/picker.js" */
/** @import {Table} from "./types.js" */

import { picture, tally } from "../../table/cards.js";
import { nameOf, plaque } from "../../table/seats.js";
import { button } from "../../ui/controls.js";
import { tell } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { t, tc, tn } from "../../ui/language.js";
import { capital, listed } from "../../ui/words.js";
import { face, icon, luckyFace, nameIn } from "./cards.js";
import { chalkboard } from "./menu.js";
import { tapaPiece, toppingPiece } from "./moves.js";

/**
 * @param {Table} table
 * @param {number} number
 * @param {Picker} picker
 */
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
      tally("icons#cards", seat.hand_size, tn("{count} card", "{count} cards", seat.hand_size)),
      seat.has_lucky &&
        tally("icons#clover", 1, t("1 lucky card"), t("It is hidden until it is played.")),
      picker.wants(trade) &&
        h(".chip", picker.piece(trade, nameOf(table, number)), tc("to propose", "Trade")),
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

/**
 * @param {Table} table
 * @param {number} you
 * @param {Picker} picker
 */
export function ownPlates(table, you, picker) {
  const empty = h(".plate.empty", picker.piece(tapaPiece(you, []), t("An empty plate")), "+");
  const showMenu = () => tell(t("What can be served"), chalkboard(table.view, picker.picked));
  return h(
    ".own",
    { "data-at-stake": table.prompt?.kind === "turn" },
    h("header", h("h2", t("Your tapas")), button(t("Menu"), showMenu)),
    h(
      ".plates",
      { "data-zone": `plates:${you}` },
      plates(table, you, picker),
      h(".tapa", { key: "new" }, empty, h("small", t("Bread or casserole"))),
    ),
  );
}

/**
 * @param {Table} table
 * @param {number} you
 * @param {Picker} picker
 */
export function ownHand(table, you, picker) {
  const seat = table.view.seats[you];
  const faces = seat.hand?.map((id) =>
    face(table.view, id, (label) => picker.piece(`hand:${id}`, label)),
  );
  const effect = seat.lucky?.effect;
  const note =
    effect &&
    (table.view.lucky_waits
      ? t("When you choose: {effect}", { effect })
      : t("Next turn: {effect}", { effect }));
  return h(
    ".hand",
    plaque(table, you, { score: scoreOf(table, you), note }),
    h(".cards", faces, luckyOf(seat)),
  );
}

/**
 * A base, with its toppings heaped on it.
 * @param {Api.TapasView} view
 * @param {string[]} cards
 * @param {Dom.Attributes} attributes
 */
export function plate(view, [base, ...toppings], attributes = {}) {
  const heap = h(
    ".heap",
    { style: { "--count": toppings.length } },
    toppings.map((id) => icon(view, id)),
  );
  return h(".plate", attributes, icon(view, base), heap);
}

/** @param {Api.TapasSeatView} seat */
const luckyOf = ({ lucky }) => lucky && luckyFace(lucky.id, lucky);

/**
 * @param {Table} table
 * @param {number} seat
 */
export function scoreOf({ view }, seat) {
  const { length } = view.seats[seat].served;
  return {
    value: length,
    label: tn("{count} customer served", "{count} customers served", length),
  };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Picker} picker
 */
function plates(table, seat, picker) {
  const { view } = table;
  /** @param {string[]} ids */
  const names = (ids) => ids.map((id) => nameIn(view, id));
  return view.seats[seat].tapas.map(({ cards, dish, fits }) => {
    const parts = listed(names(cards));
    const label = dish ? t("{dish}, complete: {cards}", { dish, cards: parts }) : parts;
    const loose = cards.slice(1).filter((id) => picker.wants(toppingPiece(seat, cards, id)));
    /** @param {string} id */
    const topping = (id) =>
      h(
        ".topping",
        picker.piece(
          toppingPiece(seat, cards, id),
          t("The {topping} of {tapa}", { topping: nameIn(view, id), tapa: label }),
        ),
        icon(view, id),
      );
    return h(
      ".tapa",
      { key: cards.join(), class: [dish && "complete"] },
      plate(view, cards, picker.piece(tapaPiece(seat, cards), label)),
      loose.length > 0 && h(".toppings", loose.map(topping)),
      h("b.name", dish ?? capital(names(cards).join(", "))),
      seat === table.you && fits.length > 0 && fitting(view, fits),
    );
  });
}

/**
 * The toppings that a tapa can take next.
 * @param {Api.TapasView} view
 * @param {string[]} fits
 */
function fitting(view, fits) {
  const toppings = fits
    .map((id) => nameIn(view, id))
    .reduce((first, second) => t("{first} or {second}", { first, second }));
  return h(
    ".fits",
    picture(t("Takes {toppings}", { toppings })),
    "+",
    fits.map((id) => icon(view, id)),
  );
}
