// The faces of the tapas game's ingredients, customers and lucky cards.

/** @import {PieceMaker} from "../../table/types.js" */

import { card, explained, picture } from "../../table/cards.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/language.js";
import { capital, listed } from "../../ui/words.js";

/**
 * As much of a view as names the cards.
 * @typedef {{ingredients: {id: string, name: string, base?: boolean}[], menu: Api.TapasDishView[]}} CardSet
 */

const DRAWN = new Set([
  ...["bread", "casserole", "tomato", "cheese", "onion", "potato", "egg", "ham", "pepper"],
  ...["prawn", "anchovy", "meat", "mushroom"],
]);
const SKINS = ["#f6cfae", "#c98d5f", "#e8b48a", "#8d5a3b", "#f9dcc4"];
const HAIRS = ["#3a2a24", "#b5532a", "#e3b94f", "#d9d4cf", "#6b4226", "#27303f", "#8a3b5c"];
const SHIRTS = ["#c8452d", "#2f7f86", "#e9a93a", "#6c7f3b", "#7a559c", "#3867a8"];
const HEADS = ["toque", "beret", "cap", "bob", "hat", "curls", "beard", "bun", "glasses"];

/** For a card that has left the view, which names all the others. */
const LUCKY_NAMES = {
  rotten_bread: t("Rotten bread"),
  rotten_tomato: t("Rotten tomato"),
  rotten_cheese: t("Rotten cheese"),
  rotten_onion: t("Rotten onion"),
  extra_turn: t("Extra turn"),
  order_exchange: t("Order exchange"),
  ingredient_thief: t("Ingredient thief"),
};

/**
 * @param {CardSet} view
 * @param {string} id
 */
export const nameIn = (view, id) => view.ingredients.find((kind) => kind.id === id)?.name ?? id;

/**
 * An ingredient of an owner's own card set has no picture, so it goes by its first letters.
 * @param {CardSet} view
 * @param {string} id
 */
export function icon(view, id) {
  if (DRAWN.has(id)) return art(`food#${id}`);
  const jar = art("food#jar");
  jar.append(
    h("text.initials", { x: 32, y: 46 }, capital([...nameIn(view, id)].slice(0, 3).join(""))),
  );
  return jar;
}

/**
 * @param {CardSet} view
 * @param {string} id
 */
export function face(view, id, piece = picture) {
  const name = capital(nameIn(view, id));
  return card({ picture: icon(view, id), name, suit: id }, explained(piece(name), useOf(view, id)));
}

/**
 * @param {CardSet} view
 * @param {string} id
 */
function useOf({ ingredients, menu }, id) {
  if (ingredients.find((kind) => kind.id === id)?.base) return t("It starts a tapa.");
  const dishes = menu.filter(({ cards }) => cards.includes(id)).map(({ name }) => name);
  return dishes.length > 0 ? t("A topping for {dishes}.", { dishes: listed(dishes) }) : undefined;
}

/**
 * @param {Api.TapasLuckyView["id"]} id
 * @param {Partial<Api.TapasLuckyView>} known
 */
export function luckyFace(id, { name = LUCKY_NAMES[id], effect } = {}) {
  const rotten = id.startsWith("rotten_") && art(`food#${id.replace("rotten_", "")}`);
  if (rotten) rotten.append(...art("icons#stink").children);
  const look = { picture: rotten || art(`icons#${id}`), name, suit: "lucky" };
  return card(look, picture(effect ? `${name}: ${effect}` : name));
}

/**
 * @param {Api.TapasView} view
 * @param {Api.TapasCustomerView} customer
 * @param {PieceMaker} piece
 */
export function customerCard(view, customer, piece) {
  const banned = customer.off_limits.map((id) => nameIn(view, id));
  const diet = banned.length
    ? t("No {foods}", { foods: intolerances(view, customer) })
    : t("Eats anything");
  const { name } = customer;
  const spoken = banned.length
    ? t("{name}, who cannot take {foods}", { name, foods: listed(banned) })
    : t("{name}, who eats anything", { name });
  return h(
    ".customer",
    piece(spoken),
    portrait(customer.id),
    h("b.name", name),
    h(
      ".bans",
      customer.off_limits.map((id) => h("span.ban", icon(view, id))),
    ),
    h("small", diet),
  );
}

/**
 * @param {Api.TapasView} view
 * @param {Api.TapasCustomerView} customer
 */
function intolerances(view, customer) {
  return customer.cannot_take
    .map((id) => view.intolerance_names?.[id] ?? id)
    .reduce((first, second) =>
      tc("foods that a customer cannot take", "{first}, {second}", { first, second }),
    );
}

/**
 * The lists' lengths share few factors, so no two of a set's customers look alike.
 * @param {number} id
 */
function portrait(id) {
  /** @param {string[]} list */
  const from = (list) => list[id % list.length];
  const style = { "--skin": from(SKINS), "--hair": from(HAIRS), "--shirt": from(SHIRTS) };
  const bust = art("customers#body", { style });
  bust.append(...art(`customers#${from(HEADS)}`).children);
  return h(".window", bust);
}
