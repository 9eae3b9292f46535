// The Bambam table: recipes above, ingredients below, and the stove beside them.

import { deck, picture } from "../../table/cards.js";
import { otherSeats } from "../../table/seats.js";
import { h } from "../../ui/dom.js";
import { count } from "../../ui/words.js";
import { characterCard, face, recipeCard } from "./cards.js";
import { opponent, ownHand, privateRecipes } from "./seats.js";
import { stove } from "./stove.js";

export { flightOf, questionOf, wayOf } from "./moves.js";
export { scoreOf } from "./seats.js";
export { hintsOf, tell } from "./telling.js";

export const blurb = "Gather ingredients, cook a recipe, and out-cook whoever dares to challenge.";
export const cover = () => ["M4", "P5", "cloche", "U6", "C3"].map((id) => face(id));
export const emblem = "characters#bambam";

export function draw(table, picker) {
  const { view } = table;
  const isCollecting = ["turn", "collect"].includes(table.prompt?.kind);
  const board = [
    h(
      ".opponents",
      otherSeats(table).map((seat) => opponent(table, seat, picker)),
    ),
    view.ending && !view.over && h("p.ribbon", "Last turns! The game is about to end."),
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
  return { board, hand: table.you !== null && ownHand(table, picker) };
}

function draft(view, picker) {
  const touchable = (id) => characterCard(id, (label) => picker.piece(`character:${id}`, label));
  return h(".draft.zone", h("h2", "Characters"), h(".cast", view.spare_characters.map(touchable)));
}

function recipes(view, picker, isAtStake) {
  function slot(recipe, index) {
    if (!recipe) return h(".recipe.gap");
    const piece = (label) => picker.piece(`recipe:${recipe.id}`, label);
    return recipeCard(recipe, { piece, hasGuguk: index === view.guguk_slot });
  }
  const pile = deck({
    name: "Recipes",
    size: view.recipe_deck_size,
    emblem: "icons#toque",
    about: "When they run out, the game ends.",
  });
  const heading = h("h2", "Recipes", view.round > 0 && h("small", `Round ${view.round}`));
  return h(
    ".menu.zone",
    { "data-at-stake": isAtStake },
    heading,
    h(".recipes", pile, view.recipe_row.map(slot)),
  );
}

function ingredients(view, picker) {
  const piece = (label) => picker.piece("deck", label);
  const pile = deck({
    name: "Deck",
    size: view.deck_size,
    zone: "deck",
    about: "Ingredients, face down.",
    piece,
  });
  if (view.deck_top) pile.append(h(".peek", face(view.deck_top)));
  const inRow = (id) => face(id, (label) => picker.piece(`row:${id}`, label));
  const lastOf = (cards, name) =>
    cards.length > 0 && face(cards.at(-1), (label) => picture(`Last ${name}: ${label}`));
  // Until the items are dealt, the view has them all among the used ones.
  const hasItems = view.modules.includes("items") && view.question !== "draft";
  const stocks = [
    `${view.discards.length} discarded`,
    hasItems && `${count(view.item_deck_size, "item")} left`,
  ];
  return h(
    ".market",
    h(
      "header",
      h("h2", "Ingredients"),
      h(
        ".piles",
        { "data-zone": "discards" },
        h("span", stocks.filter(Boolean).join(" · ")),
        h(
          ".cards.small",
          lastOf(view.discards, "discard"),
          hasItems && lastOf(view.used_items, "item used"),
        ),
      ),
    ),
    h(".cards", { "data-zone": "row" }, pile, view.row.map(inRow)),
    view.deck_top && h("small", "PikPok sees the deck's top card."),
  );
}
