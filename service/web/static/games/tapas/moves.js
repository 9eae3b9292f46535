// How the tapas game's actions are made by touch, and what its prompts ask.

/** @import {Way} from "../../table/types.js" */
/** @import {Asked} from "./types.js" */

import { nameOf } from "../../table/seats.js";
import { t, tn } from "../../ui/language.js";
import { present } from "../../ui/present.js";
import { tooFewToTrade } from "./telling.js";

/**
 * Actions name a tapa by its cards, so two equal tapas are one piece.
 * @param {number} seat
 * @param {string[]} cards
 */
export const tapaPiece = (seat, cards) => `tapa:${seat}:${cards}`;

/**
 * @param {number} seat
 * @param {string[]} cards
 * @param {string} topping
 */
export const toppingPiece = (seat, cards, topping) => `topping:${seat}:${cards}:${topping}`;

/** @param {string} id */
const inHand = (id) => `hand:${id}`;

/**
 * @param {Api.TapasAction} action
 * @param {Asked} table
 * @returns {Way}
 */
export function wayOf(action, { you, prompt }) {
  /** @param {string[]} cards */
  const mine = (cards) => tapaPiece(you, cards);
  switch (action.type) {
    case "place":
      return { picks: [inHand(action.card)], target: mine(action.onto) };
    case "serve": {
      const picks = prompt.kind === "serve" ? [] : [mine(action.tapa)];
      return { picks, target: `customer:${action.customer}` };
    }
    case "discard":
      return { picks: action.cards.map(inHand), target: "deck" };
    case "approach":
      return { target: `seat:${action.opponent}` };
    case "answer":
      return { picks: action.cards.map(inHand) };
    case "offer":
      return {
        picks: [...action.cards.map(inHand), ...(action.wish ? [`wish:${action.wish}`] : [])],
      };
    case "move":
      return {
        picks: [toppingPiece(you, action.source, action.topping)],
        target: mine(action.onto),
      };
    case "rot":
      return { target: tapaPiece(action.opponent, action.theirs) };
    case "swap":
      return { picks: [mine(action.tapa)], target: tapaPiece(action.opponent, action.theirs) };
    case "steal": {
      const topping = toppingPiece(action.opponent, action.theirs, action.topping);
      return { picks: [topping], target: mine(action.onto) };
    }
    default:
      return {};
  }
}

/**
 * @param {Api.TapasPrompt} prompt
 * @param {string[]} picked
 */
function turnHint({ actions }, picked) {
  const [kind, card] = picked[0]?.split(":") ?? [];
  const types = new Set(actions.map((action) => action.type));
  if (kind === "tapa") return t("Touch the customer who gets it.");
  if (kind === "topping") return t("Touch the plate that it moves to.");
  if (picked.length > 1) return t("Touch the deck to discard these.");
  if (kind === "hand") {
    return actions.some((action) => action.type === "place" && action.card === card)
      ? t("Touch a plate to put it there, or the deck to discard.")
      : t("It fits none of your plates. Touch the deck to discard it.");
  }
  if (types.has("pass") && types.has("play_lucky")) return t("Play your lucky card, or pass.");
  if (types.has("pass")) return t("You have no move to make.");
  if (types.has("play_lucky"))
    return t("You may play your lucky card first. Or touch a card or a tapa.");
  if (types.has("serve")) return t("Touch a finished tapa to serve it, or a card to play it.");
  return types.has("place")
    ? t("Touch a card to play it.")
    : t("No card fits. Discard some, or trade.");
}

/** @param {Api.TapasView} view */
function luckyHint({ lucky_waits: waits, seats, turn }) {
  if (!waits) return t("If you draw it, you must play it next turn.");
  return seats[turn].lucky
    ? t("It would replace the one you hold.")
    : t("Play it on any later turn.");
}

/**
 * @param {Asked} table
 * @param {string[]} picked
 */
export function questionOf(table, picked) {
  const { trade, last_lucky: lucky } = table.view;
  switch (table.prompt.kind) {
    case "serve":
      return [t("Your tapa is ready"), t("Touch a customer to serve it now.")];
    case "offer":
      return [
        t("Your offer to {name}", { name: nameOf(table, present(trade).partner) }),
        t("Touch the cards to give, and a wish if you have one."),
      ];
    case "answer": {
      const { seat, count } = present(trade);
      return [
        t("{name} wants to trade", { name: nameOf(table, seat) }),
        table.prompt.actions.length > 1
          ? tn(
              "Touch {count} card to give in return.",
              "Touch {count} cards to give in return.",
              count,
            )
          : tooFewToTrade(count),
      ];
    }
    case "accept":
      return [
        t("{name} has answered", { name: nameOf(table, present(trade).partner) }),
        t("Is it a deal?"),
      ];
    case "draw_lucky":
      return [t("You earned a lucky card"), luckyHint(table.view)];
    case "rot":
      return [lucky?.name, t("Touch an opponent's tapa on bread.")];
    case "swap":
      return [lucky?.name, t("Touch one of your tapas, then one of an opponent's.")];
    case "steal":
      return [lucky?.name, t("Touch an opponent's topping, then one of your tapas.")];
    default:
      return [t("Your turn"), turnHint(table.prompt, picked)];
  }
}
