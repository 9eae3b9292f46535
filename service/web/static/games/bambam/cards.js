// The faces of Bambam's ingredients, items, recipes and characters.

import { card, explained, picture } from "../../table/cards.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { capital, count, listed } from "../../ui/words.js";

const INGREDIENTS = { M: "meat", P: "potato", U: "mushroom", C: "cheese" };

// Name, effect, and for an item that goes into a dish, its value.
const ITEMS = {
  spatula: ["Spatula", "Replaces the row"],
  cook_book: ["Cook book", "Takes a private recipe"],
  tongs: ["Tongs", "Steal a card"],
  tote_bag: ["Tote bag", "Steals an item"],
  cctv: ["CCTV", "Stops a theft"],
  cloche: ["Cloche", "Sends a dish back before the reveal"],
  gift_card: ["Gift card", "Draws three cards"],
  condiment: ["Condiment", "Adds a 5 or a 6 after the reveal"],
  ingredients: ["Ingredients", "A 6 of any type", 6],
  wagyu: ["Wagyu", "Meat of any value", "★"],
  le_bonetto_potato: ["Le Bonetto", "Potato of any value", "★"],
  truffle: ["Truffle", "Mushroom of any value", "★"],
  pecorino_romano: ["Pecorino", "Cheese of any value", "★"],
};

export const CHARACTERS = {
  bambam: ["Bambam", "May draw three cards blind"],
  sig_coro: ["Sig. Coro", "Keeps eight cards"],
  cindy: ["Cindy", "Starts with three private recipes"],
  pikpok: ["PikPok", "Sees the deck's top card"],
  rangga: ["Rangga", "Draws a card with each dish"],
  turtul: ["Turtul", "Sees the initiator's dish"],
  mr_fox: ["Mr Fox", "May move Mr Guguk"],
};

export const describeItem = (item) => ITEMS[item] && `${ITEMS[item][0]}: ${ITEMS[item][1]}`;

/** An ingredient such as "M4", or an item. `piece` gives its attributes from its label. */
export function face(id, piece = picture) {
  if (id in ITEMS) {
    const [name, , corner] = ITEMS[id];
    const look = { picture: art(`items#${id}`), name, corner, suit: "item" };
    return card(look, explained(piece(describeItem(id)), "Unused, it is worth 2 points."));
  }
  const [suit, corner] = [INGREDIENTS[id[0]], id[1]];
  const look = { picture: art(`food#${suit}`), name: capital(suit), corner, suit };
  return card(
    look,
    explained(piece(`${capital(suit)} ${corner}`), "In a dish, equal numbers or a run win."),
  );
}

export function recipeCard(recipe, { piece = picture, hasGuguk } = {}) {
  const losers = `Losers draw ${recipe.losers_draw}`;
  const facts = [
    recipe.name,
    count(recipe.points, "point"),
    `Needs ${listed(recipe.ingredients)}`,
    losers,
  ];
  return h(
    ".recipe",
    piece([...facts, ...(hasGuguk ? ["Mr Guguk is here, for 2 more points"] : [])].join(". ")),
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

export function characterCard(id, piece) {
  const [name, power] = CHARACTERS[id];
  const attributes = piece(`${name}: ${power}`);
  return h(".character", attributes, art(`characters#${id}`), h("b", name), h("small", power));
}
