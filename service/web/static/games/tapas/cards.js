// The faces of the tapas game's ingredients, customers and lucky cards.

import { card, explained, picture } from "../../table/cards.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { capital, label, listed } from "../../ui/words.js";

const DRAWN = new Set([
  ...["bread", "casserole", "tomato", "cheese", "onion", "potato", "egg", "ham", "pepper"],
  ...["prawn", "anchovy", "meat", "mushroom"],
]);
const SKINS = ["#f6cfae", "#c98d5f", "#e8b48a", "#8d5a3b", "#f9dcc4"];
const HAIRS = ["#3a2a24", "#b5532a", "#e3b94f", "#d9d4cf", "#6b4226", "#27303f", "#8a3b5c"];
const SHIRTS = ["#c8452d", "#2f7f86", "#e9a93a", "#6c7f3b", "#7a559c", "#3867a8"];
const HEADS = ["toque", "beret", "cap", "bob", "hat", "curls", "beard", "bun", "glasses"];

export const nameIn = (view, id) => view.ingredients.find((kind) => kind.id === id)?.name ?? id;

/** An ingredient of an owner's own card set has no picture, so it goes by its first letters. */
export function icon(id) {
  if (DRAWN.has(id)) return art(`food#${id}`);
  const jar = art("food#jar");
  jar.append(h("text.initials", { x: 32, y: 46 }, capital(id.slice(0, 3))));
  return jar;
}

export function face(view, id, piece = picture) {
  const name = capital(nameIn(view, id));
  return card({ picture: icon(id), name, suit: id }, explained(piece(name), useOf(view, id)));
}

/**
 * @param {Record<string, any>} view
 * @param {string} id
 */
function useOf({ ingredients, menu = [] }, id) {
  if (ingredients.find((kind) => kind.id === id)?.base) return "It starts a tapa.";
  const dishes = menu.filter(({ cards }) => cards.includes(id)).map(({ name }) => name);
  return dishes.length > 0 ? `A topping for ${listed(dishes)}.` : undefined;
}

export function luckyFace(id, { name = label(id), effect } = {}) {
  const rotten = id.startsWith("rotten_") && icon(id.replace("rotten_", ""));
  if (rotten) rotten.append(...art("icons#stink").children);
  const look = { picture: rotten || art(`icons#${id}`), name, suit: "lucky" };
  return card(look, picture(effect ? `${name}: ${effect}` : name));
}

export function customerCard(view, customer, piece) {
  const banned = customer.off_limits.map((id) => nameIn(view, id));
  const diet = banned.length ? `No ${customer.cannot_take.join(", ")}` : "Eats anything";
  const spoken = banned.length ? `cannot take ${listed(banned)}` : "eats anything";
  return h(
    ".customer",
    piece(`${customer.name}, who ${spoken}`),
    portrait(customer.id),
    h("b.name", customer.name),
    h(
      ".bans",
      customer.off_limits.map((id) => h("span.ban", icon(id))),
    ),
    h("small", diet),
  );
}

/** The lists' lengths share few factors, so no two of a set's customers look alike. */
function portrait(id) {
  const from = (list) => list[id % list.length];
  const style = { "--skin": from(SKINS), "--hair": from(HAIRS), "--shirt": from(SHIRTS) };
  const bust = art("customers#body", { style });
  bust.append(...art(`customers#${from(HEADS)}`).children);
  return h(".window", bust);
}
