// The shapes that every game's cards are made from.

import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

const LONG_WORD = /\S{8}/;

/** Its face always has both a picture and a name, so colour alone never tells two apart. */
export function card({ picture, name, corner, suit }, attributes = {}) {
  return h(
    ".card",
    { role: "img", "aria-label": name, "data-suit": suit, ...attributes },
    corner != null && h("b.corner", corner),
    picture,
    h("span.name", { class: [LONG_WORD.test(name) && "long"] }, name),
  );
}

export function cardBack(emblem = "icons#cutlery", attributes = {}) {
  return h(".card.back", { "data-back": emblem.split("#")[1], ...attributes }, art(emblem));
}

/** A face-down pile. `piece` gives its attributes from its label, if it can ever be touched. */
export function deck({ name, size, emblem, zone, about, piece = picture }) {
  const label = `${name}, ${count(size, "card")}`;
  const attributes = { ...explained(piece(label), about), "data-zone": zone };
  const pile = cardBack(emblem, { ...attributes, class: ["deck", size === 0 && "spent"] });
  pile.append(h("b.size", size), h("span.name", name));
  return pile;
}

/** How many of something a seat holds. */
export function tally(icon, number, noun, about) {
  return h("span.tally", explained(picture(count(number, noun)), about), art(icon), number);
}

/**
 * A piece's attributes, with more for it to say when it is touched or held.
 * @param {Record<string, any>} attributes
 * @param {string} [about]
 */
export function explained(attributes, about) {
  return about ? { ...attributes, title: `${attributes.title}. ${about}` } : attributes;
}

/** The attributes of something that is only to be looked at. */
export const picture = (label) => ({ role: "img", "aria-label": label, title: label });
