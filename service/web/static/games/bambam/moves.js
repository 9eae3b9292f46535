// How Bambam's actions are made by touch, what its prompts ask, and which events move a card.

import { cardBack } from "../../table/cards.js";
import { without } from "../../table/picker.js";
import { nameOf } from "../../table/seats.js";
import { count } from "../../ui/words.js";
import { describeItem, face, recipeCard } from "./cards.js";
import { laidBy } from "./seats.js";

const inHand = (id) => `hand:${id}`;

export function wayOf(action, table) {
  switch (action.type) {
    case "draft":
      return { target: `character:${action.character}` };
    case "collect":
      return { target: action.card ? `row:${action.card}` : "deck" };
    case "cook":
      return { picks: [`recipe:${action.recipe}`] };
    case "serve":
      return { picks: without(action.dish, laidBy(table)).map(inHand) };
    case "use_item":
      return {
        picks: [inHand(action.item)],
        target: "target" in action && `seat:${action.target}`,
      };
    case "place_guguk":
      return { target: `recipe:${table.view.recipe_row[action.slot].id}` };
    case "discard":
      return { picks: [inHand(action.card)] };
    default:
      return {};
  }
}

export function questionOf(table, picked) {
  const { cooking, theft, seats } = table.view;
  const { kind, actions } = table.prompt;
  const { hand_size: size, hand_limit: limit } = seats[table.you];
  const can = (type) => actions.some((action) => action.type === type);
  const either = (hint, lack) => (actions.length > 1 || !can("pass") ? hint : lack);
  const cook = cooking && `${nameOf(table, cooking.initiator)} is cooking ${cooking.recipe.name}`;
  const [title, hint] = {
    draft: ["Choose your character", "Touch the one that you want to play."],
    turn: [
      "Your turn",
      `Take two cards from the row or the deck${can("cook") ? ", or touch a recipe to cook it" : ""}.`,
    ],
    collect: ["Take one more card", "From the row, or the deck."],
    end_turn: can("use_item")
      ? ["Anything else?", "Use an item, or keep it for 2 points."]
      : ["End your turn", "No item of yours works now. You are asked so that nobody can tell."],
    discard: [`Discard ${count(size - limit, "card")}`, `You may keep ${limit}.`],
    dish: [`Make your ${cooking?.recipe.name}`, "Touch the cards that go into the dish."],
    challenge: [
      cook,
      either("Touch cards to challenge with a dish.", "You cannot make this dish."),
    ],
    move_guguk: ["Move Mr Guguk?", "Touch the recipe that he should step to."],
    place_guguk: ["Place the next Mr Guguk", "Touch a recipe. He is worth 2 points to its winner."],
    cloche: ["Before the reveal", either("A Cloche sends a dish back.", "You hold no Cloche.")],
    condiment: [
      "The dishes are up",
      either("A Condiment adds a 5 or a 6.", "You hold no Condiment."),
    ],
    cctv: [
      theft && `${nameOf(table, theft.thief)} is robbing you`,
      either("A CCTV stops the theft.", "You hold no CCTV."),
    ],
  }[kind];
  const [zone, id] = picked.at(-1)?.split(":") ?? [];
  if (zone === "recipe") return [title, "You lay a dish, and then the others may challenge it."];
  return [title, describeItem(id) ?? hint];
}

export function flightOf(event, view) {
  const seat = `seat:${event.seat}`;
  const seen = (id) => (id ? face(id) : cardBack());
  switch (event.type) {
    case "took":
      return { from: "row", to: seat, card: face(event.card) };
    case "picked":
    case "drew":
    case "drew_blind":
      return { from: "deck", to: seat, card: seen(event.card ?? event.cards?.[0]) };
    case "discarded":
      return { from: seat, to: "discards", card: face(event.card) };
    case "served":
      return { from: seat, to: "stove", card: cardBack() };
    case "item_used":
      return {
        from: seat,
        to: event.target === null ? "row" : `seat:${event.target}`,
        card: face(event.item),
      };
    case "stole_card":
    case "stole_item":
      return { from: `seat:${event.victim}`, to: seat, card: seen(event.card ?? event.item) };
    case "claimed":
      return { from: "stove", to: seat, card: recipeCard(view.last_cooking.recipe) };
    default:
      return null;
  }
}
