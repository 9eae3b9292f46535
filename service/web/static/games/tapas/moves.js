// How the tapas game's actions are made by touch, and what its prompts ask.

import { nameOf } from "../../table/seats.js";
import { count } from "../../ui/words.js";
import { tooFewToTrade } from "./telling.js";

// Actions name a tapa by its cards, so two equal tapas are one piece.
export const tapaPiece = (seat, cards) => `tapa:${seat}:${cards}`;
export const toppingPiece = (seat, cards, topping) => `topping:${seat}:${cards}:${topping}`;
const inHand = (id) => `hand:${id}`;

export function wayOf(action, { you, prompt }) {
  const mine = (cards) => tapaPiece(you, cards);
  const theirs = tapaPiece(action.opponent, action.theirs);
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
    case "offer":
    case "answer":
      return {
        picks: [...action.cards.map(inHand), ...(action.wish ? [`wish:${action.wish}`] : [])],
      };
    case "move":
      return {
        picks: [toppingPiece(you, action.source, action.topping)],
        target: mine(action.onto),
      };
    case "rot":
      return { target: theirs };
    case "swap":
      return { picks: [mine(action.tapa)], target: theirs };
    case "steal": {
      const topping = toppingPiece(action.opponent, action.theirs, action.topping);
      return { picks: [topping], target: mine(action.onto) };
    }
    default:
      return {};
  }
}

function turnHint({ actions }, picked) {
  const [kind, card] = picked[0]?.split(":") ?? [];
  const can = (type) => actions.some((action) => action.type === type);
  if (kind === "tapa") return "Touch the customer who gets it.";
  if (kind === "topping") return "Touch the plate that it moves to.";
  if (picked.length > 1) return "Touch the deck to discard these.";
  if (kind === "hand") {
    return actions.some((action) => action.type === "place" && action.card === card)
      ? "Touch a plate to put it there, or the deck to discard."
      : "It fits none of your plates. Touch the deck to discard it.";
  }
  if (can("pass") && can("play_lucky")) return "Play your lucky card, or pass.";
  if (can("pass")) return "You have no move to make.";
  if (can("play_lucky")) return "You may play your lucky card first. Or touch a card or a tapa.";
  if (can("serve")) return "Touch a finished tapa to serve it, or a card to play it.";
  return can("place") ? "Touch a card to play it." : "No card fits. Discard some, or trade.";
}

function luckyHint({ lucky_waits: waits, seats, turn }) {
  if (!waits) return "If you draw it, you must play it next turn.";
  return seats[turn].lucky ? "It would replace the one you hold." : "Play it on any later turn.";
}

export function questionOf(table, picked) {
  const { trade, last_lucky: lucky } = table.view;
  const [asker, partner] = trade ? [trade.seat, trade.partner].map((s) => nameOf(table, s)) : [];
  return {
    turn: ["Your turn", turnHint(table.prompt, picked)],
    serve: ["Your tapa is ready", "Touch a customer to serve it now."],
    offer: [`Your offer to ${partner}`, "Touch the cards to give, and a wish if you have one."],
    answer: [
      `${asker} wants to trade`,
      table.prompt.actions.length > 1
        ? `Touch ${count(trade?.count, "card")} to give in return.`
        : tooFewToTrade(trade?.count),
    ],
    accept: [`${partner} has answered`, "Is it a deal?"],
    draw_lucky: ["You earned a lucky card", luckyHint(table.view)],
    rot: [lucky?.name, "Touch an opponent's tapa on bread."],
    swap: [lucky?.name, "Touch one of your tapas, then one of an opponent's."],
    steal: [lucky?.name, "Touch an opponent's topping, then one of your tapas."],
  }[table.prompt.kind];
}
