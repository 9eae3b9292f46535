// The Bambam table: recipes above, ingredients below, and the stove beside them.

/** @import {Picker} from "../../table/picker.js" */
/** @import {Table} from "./types.js" */

import { deck, picture } from "../../table/cards.js";
import { otherSeats } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/language.js";
import { characterCard, face, recipeCard } from "./cards.js";
import { opponent, ownHand, privateRecipes } from "./seats.js";
import { stove } from "./stove.js";

export { flightOf, questionOf, wayOf } from "./moves.js";
export { scoreOf } from "./seats.js";
export { hintsOf, tell } from "./telling.js";

export const blurb = t(
  "Gather ingredients, cook a recipe, and out-cook whoever dares to challenge.",
);
export const cover = () => ["M4", "P5", "cloche", "U6", "C3"].map((id) => face(id));
export const emblem = "characters#bambam";

/**
 * @param {Table} table
 * @param {Picker} picker
 */
export function draw(table, picker) {
  const { view } = table;
  const isCollecting = ["turn", "collect"].includes(table.prompt?.kind ?? "");
  const board = [
    h(
      ".opponents",
      otherSeats(table).map((seat) => opponent(table, seat, picker)),
    ),
    view.ending && !view.over && h("p.ribbon", t("Last turns! The game is about to end.")),
    view.question === "draft" && draft(view, picker),
    h(
      ".kitchen",
      recipes(view, picker, isCollecting),
      h(
        ".pantry",
        { "data-at-stake": isCollecting },
        ingredients(view, picker),
        privateRecipes(table, picker),
      ),
      stove(table),
    ),
  ];
  return { board, hand: table.you !== null && ownHand(table, table.you, picker) };
}

/**
 * @param {Api.BambamView} view
 * @param {Picker} picker
 */
function draft(view, picker) {
  const cast = view.spare_characters.map((id) =>
    characterCard(id, (label) => picker.piece(`character:${id}`, label)),
  );
  return h(".draft.zone", h("h2", t("Characters")), h(".cast", cast));
}

/**
 * @param {Api.BambamView} view
 * @param {Picker} picker
 * @param {boolean} isAtStake
 */
function recipes(view, picker, isAtStake) {
  /**
   * @param {Api.BambamRecipeView | null} recipe
   * @param {number} index
   */
  function slot(recipe, index) {
    if (!recipe) return h(".recipe.gap");
    return recipeCard(recipe, {
      piece: (label) => picker.piece(`recipe:${recipe.id}`, label),
      hasGuguk: index === view.guguk_slot,
    });
  }
  const pile = deck({
    name: t("Recipes"),
    size: view.recipe_deck_size,
    emblem: "icons#toque",
    about: t("When they run out, the game ends."),
  });
  const heading = h(
    "h2",
    t("Recipes"),
    view.round > 0 && h("small", t("Round {number}", { number: view.round })),
  );
  return h(
    ".menu.zone",
    { "data-at-stake": isAtStake },
    heading,
    h(".recipes", pile, view.recipe_row.map(slot)),
  );
}

/**
 * @param {Api.BambamView} view
 * @param {Picker} picker
 */
function ingredients(view, picker) {
  const pile = deck({
    name: t("Deck"),
    size: view.deck_size,
    zone: "deck",
    about: t("Ingredients, face down."),
    piece: (label) => picker.piece("deck", label),
  });
  if (view.deck_top) pile.append(h(".peek", face(view.deck_top)));
  const row = view.row.map((id) => face(id, (label) => picker.piece(`row:${id}`, label)));
  const [discard, used] = [view.discards.at(-1), view.used_items.at(-1)];
  // Until the items are dealt, the view has them all among the used ones.
  const hasItems = view.modules.includes("items") && view.question !== "draft";
  const stocks = [
    tn("{count} discarded", "{count} discarded", view.discards.length),
    hasItems && tn("{count} item left", "{count} items left", view.item_deck_size),
  ];
  return h(
    ".market",
    h(
      "header",
      h("h2", t("Ingredients")),
      h(
        ".piles",
        { "data-zone": "discards" },
        h("span", stocks.filter(Boolean).join(" · ")),
        h(
          ".cards.small",
          discard && face(discard, (card) => picture(t("Last discard: {card}", { card }))),
          hasItems && used && face(used, (item) => picture(t("Last item used: {item}", { item }))),
        ),
      ),
    ),
    h(".cards", { "data-zone": "row" }, pile, row),
    view.deck_top && h("small", t("PikPok sees the deck's top card.")),
  );
}
