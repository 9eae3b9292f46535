// The faces of Bambam's ingredients, items, recipes and characters.

/** @import {PieceMaker} from "../../table/types.js" */

import { card, explained, picture } from "../../table/cards.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { t, tc, tn } from "../../ui/language.js";
import { capital, listed } from "../../ui/words.js";

/** @type {Record<string, string>} */
const SUITS = { M: "meat", P: "potato", U: "mushroom", C: "cheese" };

/** @type {Record<string, string>} */
const INGREDIENTS = {
  meat: t("meat"),
  potato: t("potato"),
  mushroom: t("mushroom"),
  cheese: t("cheese"),
};

/**
 * Name, effect, and for an item that goes into a dish, its value.
 * @type {Record<string, [string, string, (number | string)?]>}
 */
const ITEMS = {
  spatula: [t("Spatula"), t("Replaces the row")],
  cook_book: [t("Cook book"), t("Takes a private recipe")],
  tongs: [t("Tongs"), t("Steal a card")],
  tote_bag: [t("Tote bag"), t("Steals an item")],
  cctv: [t("CCTV"), t("Stops a theft")],
  cloche: [t("Cloche"), t("Sends a dish back before the reveal")],
  gift_card: [t("Gift card"), t("Draws three cards")],
  condiment: [t("Condiment"), t("Adds a 5 or a 6 after the reveal")],
  ingredients: [tc("an item", "Ingredients"), t("A 6 of any type"), 6],
  wagyu: [t("Wagyu"), t("Meat of any value"), "★"],
  le_bonetto_potato: [t("Le Bonetto"), t("Potato of any value"), "★"],
  truffle: [t("Truffle"), t("Mushroom of any value"), "★"],
  pecorino_romano: [t("Pecorino"), t("Cheese of any value"), "★"],
};

export const CHARACTERS = {
  bambam: [t("Bambam"), t("May draw three cards blind")],
  sig_coro: [t("Sig. Coro"), t("Keeps eight cards")],
  cindy: [t("Cindy"), t("Starts with three private recipes")],
  pikpok: [t("PikPok"), t("Sees the deck's top card")],
  rangga: [t("Rangga"), t("Draws a card with each dish")],
  turtul: [t("Turtul"), t("Sees the initiator's dish")],
  mr_fox: [t("Mr Fox"), t("May move Mr Guguk")],
};

/** @param {Api.BambamRecipeView} recipe */
export const needsOf = (recipe) => recipe.ingredients.map((suit) => INGREDIENTS[suit]);

/** @param {number} points */
export const pointsLabel = (points) => tn("{count} point", "{count} points", points);

/** @param {string} item */
export const describeItem = (item) => ITEMS[item] && `${ITEMS[item][0]}: ${ITEMS[item][1]}`;

/**
 * An ingredient such as "M4", or an item. `piece` gives its attributes from its label.
 * @param {string} id
 */
export function face(id, piece = picture) {
  if (id in ITEMS) {
    const [name, , corner] = ITEMS[id];
    const look = { picture: art(`items#${id}`), name, corner, suit: "item" };
    return card(look, explained(piece(describeItem(id)), t("Unused, it is worth 2 points.")));
  }
  const [suit, corner] = [SUITS[id[0]], id[1]];
  const name = capital(INGREDIENTS[suit]);
  const look = { picture: art(`food#${suit}`), name, corner, suit };
  return card(
    look,
    explained(piece(`${name} ${corner}`), t("In a dish, equal numbers or a run win.")),
  );
}

/**
 * @param {Api.BambamRecipeView} recipe
 * @param {{piece?: PieceMaker, hasGuguk?: boolean}} look
 */
export function recipeCard(recipe, { piece = picture, hasGuguk } = {}) {
  const losers = t("Losers draw {count}", { count: recipe.losers_draw });
  const facts = [
    recipe.name,
    pointsLabel(recipe.points),
    t("Needs {ingredients}", { ingredients: listed(needsOf(recipe)) }),
    losers,
  ];
  return h(
    ".recipe",
    piece([...facts, ...(hasGuguk ? [t("Mr Guguk is here, for 2 more points")] : [])].join(". ")),
    h("b.medal", recipe.points),
    h("span.name", recipe.name),
    h(
      ".needs",
      recipe.ingredients.map((ingredient) => art(`food#${ingredient}`)),
    ),
    h("small", losers),
    hasGuguk && h(".guguk", art("characters#guguk"), h("b", "+2")),
  );
}

/**
 * @param {keyof typeof CHARACTERS} id
 * @param {PieceMaker} piece
 */
export function characterCard(id, piece) {
  const [name, power] = CHARACTERS[id];
  const attributes = piece(`${name}: ${power}`);
  return h(".character", attributes, art(`characters#${id}`), h("b", name), h("small", power));
}
