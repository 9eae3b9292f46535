// Which of Bambam's events make headlines, and the hints of a first game.

/** @import {Earlier, GameEvent, Table, Telling} from "../../table/types.js" */

import { nameOf } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { face } from "./cards.js";
import { outcome } from "./stove.js";

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @param {Earlier} earlier
 * @returns {Telling | undefined}
 */
export function tell(event, table, earlier) {
  const { view, you } = table;
  switch (event.type) {
    case "claimed":
      return view.last_cooking?.recipe.id === event.recipe
        ? { isHeadline: true, picture: () => outcome(table, view.last_cooking) }
        : { isHeadline: true };
    case "abandoned":
    case "dish_spoiled":
    case "end_triggered":
      return { isHeadline: true };
    case "item_used": {
      const aim =
        event.item === "cctv" ? earlier(({ type }) => type === "item_used").seat : event.target;
      const picture = () => h(".cards.small", face(event.item));
      return you !== null && aim === you ? { isHeadline: true, picture } : undefined;
    }
    case "stole_card":
    case "stole_item":
      return { isHeadline: [event.seat, event.victim].includes(you) };
    case "guguk_placed":
      return { text: `Mr Guguk is placed on ${recipeAt(event.slot, view, earlier)}.` };
    case "guguk_moved": {
      const recipe = recipeAt(event.slot, view, earlier);
      return { text: `${nameOf(table, event.seat)} moves Mr Guguk to ${recipe}.` };
    }
  }
}

/**
 * The event has only a slot. The recipe that lay there then is still in the row, or has been won.
 * @param {number} slot
 * @param {Record<string, any>} view
 * @param {Earlier} earlier
 */
function recipeAt(slot, view, earlier) {
  const id = earlier((event) => event.type === "recipe_shown" && event.slot === slot)?.recipe;
  const seen = [...view.recipe_row, ...view.seats.flatMap((seat) => seat.recipes)];
  return seen.find((recipe) => recipe && recipe.id === id)?.name ?? "a recipe";
}

/** @param {Table} table */
export function hintsOf({ prompt: { kind, actions } }) {
  const can = (type) => actions.some((action) => action.type === type);
  return {
    goal:
      kind === "turn" &&
      "Collect the ingredients that a recipe shows, then cook it for its points. Equal numbers " +
        "make a stronger dish.",
    cook:
      can("cook") &&
      "You can cook a recipe with a gold ring. Others may challenge it, and the strongest dish " +
        "takes the points.",
    challenge:
      kind === "challenge" &&
      can("serve") &&
      "Beat their dish and the recipe is yours. Lose, and your cards are spent, but you draw new ones.",
    tricks:
      can("serve") &&
      "Numbers rank much as in poker: a pair, two pair, three of a kind and up. A run of four or " +
        "five is best.",
  };
}
