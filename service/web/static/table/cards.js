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
export function deck({ name, size, emblem, zone, piece = picture }) {
  const attributes = { ...piece(`${name}, ${count(size, "card")}`), "data-zone": zone };
  const pile = cardBack(emblem, { ...attributes, class: ["deck", size === 0 && "spent"] });
  pile.append(h("b.size", size), h("span.name", name));
  return pile;
}

/** How many of something a seat holds. */
export function tally(icon, number, noun) {
  return h("span.tally", picture(count(number, noun)), art(icon), number);
}

/** The attributes of something that is only to be looked at. */
export const picture = (label) => ({ role: "img", "aria-label": label, title: label });
