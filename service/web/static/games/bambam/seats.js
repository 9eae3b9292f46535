// What lies before each of Bambam's seats.

import { explained, picture, tally } from "../../table/cards.js";
import { without } from "../../table/picker.js";
import { nameOf, plaque } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { count } from "../../ui/words.js";
import { CHARACTERS, face, recipeCard } from "./cards.js";

const RECIPES_TO_END = 4;

/**
 * @param {import("../../table/types.js").Table} table
 * @param {number} seat
 */
export function scoreOf({ view }, seat) {
  const { score } = view.seats[seat];
  return { value: score, label: count(score, "point") };
}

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
        [...seat.hand, ...seat.items].map((id) => face(id)),
      ),
    secrets.length > 0 && h("small", `Private: ${secrets.join(", ")}`),
    picker.wants(name) && h(".chip", picker.piece(name, nameOf(table, number)), "Choose"),
  );
}

/** The viewer's own cards. Those of a dish stay in the view's hand until the reveal. */
export function ownHand(table, picker) {
  const seat = table.view.seats[table.you];
  const held = without([...seat.hand, ...seat.items], laidBy(table));
  const touchable = (id) => face(id, (label) => picker.piece(`hand:${id}`, label));
  const cards = h(".cards.held", { style: { "--count": held.length } }, held.map(touchable));
  return h(".hand", seatPlaque(table, seat), cards);
}

export function privateRecipes(table, picker) {
  const recipes = table.view.seats[table.you]?.private_recipes ?? [];
  const touchable = (recipe) =>
    recipeCard(recipe, { piece: (label) => picker.piece(`recipe:${recipe.id}`, label) });
  if (recipes.length === 0) return null;
  return h(".private.zone", h("h2", "Your private recipes"), h(".recipes", recipes.map(touchable)));
}

/** The cards that the viewer has laid face down. */
export function laidBy({ view: { cooking }, you }) {
  if (!cooking || cooking.revealed) return [];
  return cooking.dishes.find((dish) => dish.seat === you)?.cards ?? [];
}

function seatPlaque(table, seat, ...more) {
  const [character, power] = CHARACTERS[seat.character] ?? [];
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
      count(seat.hand_size, "card"),
      `A turn ends with at most ${seat.hand_limit}.`,
    ),
    table.view.modules.includes("items") &&
      tally(
        "items#tote_bag",
        seat.item_count,
        count(seat.item_count, "item"),
        "Each one kept is worth 2 points.",
      ),
    seat.private_recipe_count > 0 &&
      tally(
        "items#cook_book",
        seat.private_recipe_count,
        count(seat.private_recipe_count, "private recipe"),
        "Only its holder can start to cook one.",
      ),
    seat.guguks > 0 &&
      tally(
        "characters#guguk",
        seat.guguks,
        count(seat.guguks, "Mr Guguk"),
        "Each is worth 2 points.",
      ),
    claimed(seat.recipes),
  );
  return plaque(table, seat.seat, { portrait, note, score }, tallies, more);
}

/** A dot for each recipe that it takes to end the game, filled with the points of those won. */
function claimed(recipes) {
  const names = recipes.map((recipe) => recipe.name).join(", ");
  const length = Math.max(RECIPES_TO_END, recipes.length);
  return h(
    "span.claimed",
    explained(
      picture(`${recipes.length} of ${RECIPES_TO_END} recipes${names && `: ${names}`}`),
      "A fourth brings on the last turns.",
    ),
    Array.from({ length }, (_, index) => h("i", recipes[index]?.points)),
  );
}
