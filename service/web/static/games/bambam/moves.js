// How Bambam's actions are made by touch, what its prompts ask, and which events move a card.

/** @import {Flight, Way} from "../../table/types.js" */
/** @import {Asked, GameEvent, Table} from "./types.js" */

import { cardBack } from "../../table/cards.js";
import { without } from "../../table/picker.js";
import { nameOf } from "../../table/seats.js";
import { t, tn } from "../../ui/language.js";
import { present } from "../../ui/present.js";
import { describeItem, face, recipeCard } from "./cards.js";
import { laidBy } from "./seats.js";

/** @param {string} id */
const inHand = (id) => `hand:${id}`;

/**
 * @param {Api.BambamAction} action
 * @param {Table} table
 * @returns {Way}
 */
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
      return { target: `recipe:${table.view.recipe_row[action.slot]?.id}` };
    case "discard":
      return { picks: [inHand(action.card)] };
    default:
      return {};
  }
}

/**
 * @param {Asked} table
 * @param {string[]} picked
 */
export function questionOf(table, picked) {
  const [title, hint] = question(table);
  const [zone, id] = picked.at(-1)?.split(":") ?? [];
  if (zone === "recipe") return [title, t("You lay a dish, and then the others may challenge it.")];
  return [title, describeItem(id) ?? hint];
}

/** @param {Asked} table */
function question(table) {
  const { cooking, theft, seats } = table.view;
  const { kind, actions } = table.prompt;
  const types = new Set(actions.map((action) => action.type));
  const hasChoice = actions.length > 1 || !types.has("pass");
  switch (kind) {
    case "draft":
      return [t("Choose your character"), t("Touch the one that you want to play.")];
    case "collect":
      return [t("Take one more card"), t("From the row, or the deck.")];
    case "end_turn":
      return types.has("use_item")
        ? [t("Anything else?"), t("Use an item, or keep it for 2 points.")]
        : [
            t("End your turn"),
            t("No item of yours works now. You are asked so that nobody can tell."),
          ];
    case "discard": {
      const { hand_size: size, hand_limit: limit } = seats[table.you];
      return [
        tn("Discard {count} card", "Discard {count} cards", size - limit),
        t("You may keep {count}.", { count: limit }),
      ];
    }
    case "dish":
      return [
        t("Make your {recipe}", { recipe: present(cooking).recipe.name }),
        t("Touch the cards that go into the dish."),
      ];
    case "challenge": {
      const { initiator, recipe } = present(cooking);
      return [
        t("{name} is cooking {recipe}", { name: nameOf(table, initiator), recipe: recipe.name }),
        hasChoice ? t("Touch cards to challenge with a dish.") : t("You cannot make this dish."),
      ];
    }
    case "move_guguk":
      return [t("Move Mr Guguk?"), t("Touch the recipe that he should step to.")];
    case "place_guguk":
      return [
        t("Place the next Mr Guguk"),
        t("Touch a recipe. He is worth 2 points to its winner."),
      ];
    case "cloche":
      return [
        t("Before the reveal"),
        hasChoice ? t("A Cloche sends a dish back.") : t("You hold no Cloche."),
      ];
    case "condiment":
      return [
        t("The dishes are up"),
        hasChoice ? t("A Condiment adds a 5 or a 6.") : t("You hold no Condiment."),
      ];
    case "cctv":
      return [
        t("{name} is robbing you", { name: nameOf(table, present(theft).thief) }),
        hasChoice ? t("A CCTV stops the theft.") : t("You hold no CCTV."),
      ];
    default:
      return [
        t("Your turn"),
        types.has("cook")
          ? t("Take two cards from the row or the deck, or touch a recipe to cook it.")
          : t("Take two cards from the row or the deck."),
      ];
  }
}

/**
 * @param {GameEvent} event
 * @param {Api.BambamView} view
 * @returns {Flight | null}
 */
export function flightOf(event, view) {
  if (!("seat" in event)) return null;
  const seat = `seat:${event.seat}`;
  /** @param {string | null} [id] */
  const seen = (id) => (id ? face(id) : cardBack());
  switch (event.type) {
    case "took":
      return { from: "row", to: seat, card: face(event.card) };
    case "picked":
      return { from: "deck", to: seat, card: seen(event.card) };
    case "drew":
    case "drew_blind":
      return { from: "deck", to: seat, card: seen(event.cards?.[0]) };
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
      return { from: `seat:${event.victim}`, to: seat, card: seen(event.card) };
    case "stole_item":
      return { from: `seat:${event.victim}`, to: seat, card: seen(event.item) };
    case "claimed":
      return { from: "stove", to: seat, card: recipeCard(present(view.last_cooking).recipe) };
    default:
      return null;
  }
}
