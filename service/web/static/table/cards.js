// The shapes that every game's cards are made from.

/** @import {Piece, PieceMaker} from "./types.js" */

import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { tn } from "../ui/language.js";

const LONG_WORD = 7;

/**
 * Its face always has both a picture and a name, so colour alone never tells two apart.
 * @param {{picture: Dom.Child, name: string, corner?: Dom.Child, suit?: string}} face
 * @param {Dom.Attributes} attributes
 */
export function card({ picture, name, corner, suit }, attributes = {}) {
  return h(
    ".card",
    { role: "img", "aria-label": name, "data-suit": suit, ...attributes },
    corner != null && h("b.corner", corner),
    picture,
    nameplate(name),
  );
}

/**
 * A long word is drawn narrower, since a smaller one could not be read.
 * @param {string} name
 */
function nameplate(name) {
  const letters = Math.max(...name.split(" ").map((word) => word.length));
  if (letters < LONG_WORD) return h("span.name", name);
  return h("span.name.long", { style: { "--letters": letters } }, h("span", name));
}

/** @param {Dom.Attributes} attributes */
export function cardBack(emblem = "icons#cutlery", attributes = {}) {
  return h(".card.back", { "data-back": emblem.split("#")[1], ...attributes }, art(emblem));
}

/**
 * A face-down pile. `piece` gives its attributes from its label, if it can ever be touched.
 * @param {{name: string, size: number, emblem?: string, zone?: string, about?: string,
 *   piece?: PieceMaker}} pile
 */
export function deck({ name, size, emblem, zone, about, piece = picture }) {
  const label = tn("{name}, {count} card", "{name}, {count} cards", size, { name });
  const attributes = { ...explained(piece(label), about), "data-zone": zone };
  const pile = cardBack(emblem, { ...attributes, class: ["deck", size === 0 && "spent"] });
  pile.append(h("b.size", size), nameplate(name));
  return pile;
}

/**
 * How many of something a seat holds.
 * @param {string} icon
 * @param {number} number
 * @param {string} label Such as "3 cards".
 * @param {string} [about]
 */
export function tally(icon, number, label, about) {
  return h("span.tally", explained(picture(label), about), art(icon), number);
}

/**
 * A piece's attributes, with more for it to say when it is touched or held.
 * @param {Piece} attributes
 * @param {string | false} [about]
 * @returns {Piece}
 */
export function explained(attributes, about) {
  return about ? { ...attributes, title: `${attributes.title}. ${about}` } : attributes;
}

/**
 * The attributes of something that is only to be looked at.
 * @type {PieceMaker}
 */
export const picture = (label) => ({ role: "img", "aria-label": label, title: label });
