// Which of the tapas game's events make headlines, and the hints of a first game.

/** @import {Earlier, Telling} from "../../table/types.js" */
/** @import {Asked, GameEvent, Table} from "./types.js" */

import { nameOf } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/language.js";
import { present } from "../../ui/present.js";
import { luckyFace } from "./cards.js";

/**
 * An answer to an offer is the partner's move, though its `seat` is the one who offered.
 * @param {GameEvent} event
 */
export function moverOf(event) {
  if (event.type === "trade_answered") return event.partner;
  return "seat" in event ? event.seat : null;
}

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
 * @param {Api.TapasTradeDeclinedEvent} event
 * @param {Table} table
 * @param {Earlier} earlier
 * @returns {Telling | undefined}
 */
function tellRefusal({ by }, table, earlier) {
  const { seat, partner } = present(earlier((event) => event.type === "trade_opened"));
  if (by === table.you && by === partner && earlier(() => true)?.type === "auto_passed") {
    const { count } = present(earlier((event) => event.type === "trade_offered"));
    const asked = t("{name} asked.", { name: nameOf(table, seat) });
    return { isHeadline: true, text: `${asked} ${tooFewToTrade(count)}` };
  }
  if (by === table.you || (seat !== table.you && partner !== table.you)) return;
  return { isHeadline: true, text: t("{name} refuses the trade.", { name: nameOf(table, by) }) };
}

/**
 * Why an offer cannot be answered.
 * @param {number} size
 */
export const tooFewToTrade = (size) =>
  tn(
    "You cannot give {count} card in return: bread is never traded.",
    "You cannot give {count} cards in return: bread is never traded.",
    size,
  );

/** @param {Asked} table */
export function hintsOf({ prompt: { kind, actions }, view, you }) {
  const types = new Set(actions.map((action) => action.type));
  return {
    goal:
      kind === "turn" &&
      t(
        "Serve the most customers. Start a tapa with bread or a casserole, then add toppings until it matches the Menu.",
      ),
    toppings:
      kind === "turn" &&
      view.seats[you].tapas.length > 0 &&
      t(
        "Under each of your plates are the toppings that fit it. If you hold none, discard or trade.",
      ),
    serve:
      types.has("serve") &&
      t(
        "A customer refuses what is crossed out on their card. A tapa that you serve is one point.",
      ),
    trade:
      ["offer", "answer"].includes(kind) &&
      t("A trade is card for card, and never bread. Either of you can still say no."),
  };
}
