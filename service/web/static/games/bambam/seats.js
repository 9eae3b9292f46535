// What lies before each of Bambam's seats.

/** @import {Picker} from "../../table/picker.js" */
/** @import {Table} from "./types.js" */

import { explained, picture, tally } from "../../table/cards.js";
import { without } from "../../table/picker.js";
import { nameOf, plaque } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/language.js";
import { present } from "../../ui/present.js";
import { CHARACTERS, face, pointsLabel, recipeCard } from "./cards.js";

const RECIPES_TO_END = 4;

/**
 * @param {Table} table
 * @param {number} seat
 */
export function scoreOf({ view }, seat) {
  const { score } = view.seats[seat];
  return { value: score, label: pointsLabel(score) };
}

/**
 * @param {Table} table
 * @param {number} number
 * @param {Picker} picker
 */
export function opponent(table, number, picker) {
  const seat = table.view.seats[number];
  const name = `seat:${number}`;
  const secrets = seat.private_recipes?.map((recipe) => recipe.name) ?? [];
  return seatPlaque(
    table,
    seat,
    seat.hand &&
      h(
        ".cards.small",
        [...seat.hand, ...(seat.items ?? [])].map((id) => face(id)),
      ),
    secrets.length > 0 && h("small", t("Private: {recipes}", { recipes: secrets.join(", ") })),
    picker.wants(name) && h(".chip", picker.piece(name, nameOf(table, number)), t("Choose")),
  );
}

/**
 * The viewer's own cards. Those of a dish stay in the view's hand until the reveal.
 * @param {Table} table
 * @param {number} you
 * @param {Picker} picker
 */
export function ownHand(table, you, picker) {
  const seat = table.view.seats[you];
  const held = without([...present(seat.hand), ...present(seat.items)], laidBy(table));
  const faces = held.map((id) => face(id, (label) => picker.piece(`hand:${id}`, label)));
  const cards = h(".cards.held", { style: { "--count": held.length } }, faces);
  return h(".hand", seatPlaque(table, seat), cards);
}

/**
 * @param {Table} table
 * @param {Picker} picker
 */
export function privateRecipes(table, picker) {
  const recipes = table.you === null ? null : table.view.seats[table.you].private_recipes;
  if (!recipes?.length) return null;
  const cards = recipes.map((recipe) =>
    recipeCard(recipe, { piece: (label) => picker.piece(`recipe:${recipe.id}`, label) }),
  );
  return h(".private.zone", h("h2", t("Your private recipes")), h(".recipes", cards));
}

/**
 * The cards that the viewer has laid face down.
 * @param {Table} table
 */
export function laidBy({ view: { cooking }, you }) {
  if (!cooking || cooking.revealed) return [];
  return cooking.dishes.find((dish) => dish.seat === you)?.cards ?? [];
}

/**
 * @param {Table} table
 * @param {Api.BambamSeatView} seat
 * @param {...Dom.Child} more
 */
function seatPlaque(table, seat, ...more) {
  const [character, power] = seat.character ? CHARACTERS[seat.character] : [];
  const portrait =
    character &&
    h(
      "span.avatar.portrait",
      picture(`${character}: ${power}`),
      art(`characters#${seat.character}`),
    );
  const note = character && seat.seat === table.you ? `${character}: ${power}` : character;
  const score = scoreOf(table, seat.seat);
  const tallies = h(
    ".tallies",
    tally(
      "icons#cards",
      seat.hand_size,
      tn("{count} card", "{count} cards", seat.hand_size),
      t("A turn ends with at most {count}.", { count: seat.hand_limit }),
    ),
    table.view.modules.includes("items") &&
      tally(
        "items#tote_bag",
        seat.item_count,
        tn("{count} item", "{count} items", seat.item_count),
        t("Each one kept is worth 2 points."),
      ),
    seat.private_recipe_count > 0 &&
      tally(
        "items#cook_book",
        seat.private_recipe_count,
        tn("{count} private recipe", "{count} private recipes", seat.private_recipe_count),
        t("Only its holder can start to cook one."),
      ),
    seat.guguks > 0 &&
      tally(
        "characters#guguk",
        seat.guguks,
        tn("{count} Mr Guguk", "{count} Mr Guguks", seat.guguks),
        t("Each is worth 2 points."),
      ),
    claimed(seat.recipes),
  );
  return plaque(table, seat.seat, { portrait, note, score }, tallies, ...more);
}

/**
 * A dot for each recipe that it takes to end the game, filled with the points of those won.
 * @param {Api.BambamRecipeView[]} recipes
 */
function claimed(recipes) {
  const names = recipes.map((recipe) => recipe.name).join(", ");
  const won = t("{count} of {needed} recipes", { count: recipes.length, needed: RECIPES_TO_END });
  const length = Math.max(RECIPES_TO_END, recipes.length);
  return h(
    "span.claimed",
    explained(picture(names ? `${won}: ${names}` : won), t("A fourth brings on the last turns.")),
    Array.from({ length }, (_, index) => h("i", recipes[index]?.points)),
  );
}
