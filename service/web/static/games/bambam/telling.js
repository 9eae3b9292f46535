// Which of Bambam's events make headlines, and the hints of a first game.

/** @import {Earlier, Telling} from "../../table/types.js" */
/** @import {Asked, GameEvent, Table} from "./types.js" */

import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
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
    case "claimed": {
      const cooking = view.last_cooking;
      return cooking?.recipe.id === event.recipe
        ? { isHeadline: true, picture: () => outcome(table, cooking) }
        : { isHeadline: true };
    }
    case "abandoned":
    case "dish_spoiled":
    case "end_triggered":
      return { isHeadline: true };
    case "item_used": {
      const aim =
        event.item === "cctv" ? earlier((use) => use.type === "item_used")?.seat : event.target;
      const picture = () => h(".cards.small", face(event.item));
      return you !== null && aim === you ? { isHeadline: true, picture } : undefined;
    }
    case "stole_card":
    case "stole_item":
      return { isHeadline: event.seat === you || event.victim === you };
  }
}

/** @param {Asked} table */
export function hintsOf({ prompt: { kind, actions } }) {
  const types = new Set(actions.map((action) => action.type));
  return {
    goal:
      kind === "turn" &&
      t(
        "Collect the ingredients that a recipe shows, then cook it for its points. Equal numbers make a stronger dish.",
      ),
    cook:
      types.has("cook") &&
      t(
        "You can cook a recipe with a gold ring. Others may challenge it, and the strongest dish takes the points.",
      ),
    challenge:
      kind === "challenge" &&
      types.has("serve") &&
      t(
        "Beat their dish and the recipe is yours. Lose, and your cards are spent, but you draw new ones.",
      ),
    tricks:
      types.has("serve") &&
      t(
        "Numbers rank much as in poker: a pair, two pair, three of a kind and up. A run of four or five is best.",
      ),
  };
}
