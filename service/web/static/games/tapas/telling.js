// Which of the tapas game's events make headlines, and the hints of a first game.

/** @import {Earlier, GameEvent, Table, Telling} from "../../table/types.js" */

import { nameOf } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { count } from "../../ui/words.js";
import { luckyFace } from "./cards.js";

/**
 * An answer to an offer is the partner's move, though its `seat` is the one who offered.
 * @param {GameEvent} event
 */
export const moverOf = (event) => (event.type === "trade_answered" ? event.partner : event.seat);

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @param {Earlier} earlier
 * @returns {Telling | undefined}
 */
export function tell(event, table, earlier) {
  const { view, you } = table;
  switch (event.type) {
    case "lucky_played": {
      const known = view.last_lucky?.id === event.card ? view.last_lucky : undefined;
      const picture = () => h(".cards.small", luckyFace(event.card, known));
      return { isHeadline: true, picture };
    }
    case "topping_rotted":
      return { isHeadline: true };
    case "tapa_rotted":
    case "tapas_swapped":
    case "topping_stolen":
      return { isHeadline: event.opponent === you };
    case "turn_started":
      return { isHeadline: event.extra };
    case "trade_made":
      return { isHeadline: event.partner === you };
    case "trade_declined":
      return tellRefusal(event, table, earlier);
  }
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @param {Earlier} earlier
 * @returns {Telling | undefined}
 */
function tellRefusal({ by }, table, earlier) {
  const { seat, partner } = earlier(({ type }) => type === "trade_opened");
  if (by === table.you && by === partner && earlier(() => true).type === "auto_passed") {
    const { count: size } = earlier(({ type }) => type === "trade_offered");
    return { isHeadline: true, text: `${nameOf(table, seat)} asked. ${tooFewToTrade(size)}` };
  }
  if (by === table.you || ![seat, partner].includes(table.you)) return;
  return { isHeadline: true, text: `${nameOf(table, by)} refuses the trade.` };
}

/**
 * Why an offer cannot be answered.
 * @param {number} size
 */
export const tooFewToTrade = (size) =>
  `You cannot give ${count(size, "card")} in return: bread is never traded.`;

/** @param {Table} table */
export function hintsOf({ prompt: { kind, actions }, view, you }) {
  const can = (type) => actions.some((action) => action.type === type);
  return {
    goal:
      kind === "turn" &&
      "Serve the most customers. Start a tapa with bread or a casserole, then add toppings until " +
        "it matches the Menu.",
    toppings:
      kind === "turn" &&
      view.seats[you].tapas.length > 0 &&
      "Under each of your plates are the toppings that fit it. If you hold none, discard or trade.",
    serve:
      can("serve") &&
      "A customer refuses what is crossed out on their card. A tapa that you serve is one point.",
    trade:
      ["offer", "answer"].includes(kind) &&
      "A trade is card for card, and never bread. Either of you can still say no.",
  };
}
