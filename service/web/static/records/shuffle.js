// The deal key, its random numbers and each game's first shuffle, as docs/records.md gives them.

import { canonical, hmac, sha256 } from "./hashes.js";

/** @type {Record<string, string>} */
const LETTERS = { meat: "M", potato: "P", mushroom: "U", cheese: "C" };

/** @typedef {Generator<number, never>} Words */

/** For each game: the type of the first shuffle's event, and the order that it must have. */
export const FIRST_SHUFFLES = new Map([
  ["bambam", bambam],
  ["tapas", tapas],
]);

/** @type {(seed: Uint8Array, entropies: string[]) => Uint8Array} */
export const dealKey = (seed, entropies) => hmac(seed, canonical(["deal", ...entropies]));

/**
 * @param {Uint8Array} key
 * @param {number} step
 * @returns {Words}
 */
export function* wordsOf(key, step) {
  for (let block = 0; ; block++) {
    const position = new DataView(new ArrayBuffer(8));
    position.setUint32(0, step);
    position.setUint32(4, block);
    const digest = new DataView(sha256(key, new Uint8Array(position.buffer)).buffer);
    for (let offset = 0; offset < 32; offset += 4) yield digest.getUint32(offset);
  }
}

/**
 * @param {Words} words
 * @param {number} bound
 */
export function below(words, bound) {
  for (;;) {
    const word = words.next().value;
    if (word < 2 ** 32 - (2 ** 32 % bound)) return word % bound;
  }
}

/**
 * @param {Words} words
 * @param {string[]} cards
 */
export function shuffled(words, cards) {
  const order = [...cards];
  for (let place = order.length - 1; place >= 1; place--) {
    const other = below(words, place + 1);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

/**
 * @param {Words} words
 * @param {Api.Setup} setup
 * @returns {[string, string[]]}
 */
function bambam(words, { cards, options, places }) {
  if (options.first_seat === null) below(words, places.length);
  const ingredients = /** @type {Record<string, number[]>} */ (cards.ingredients);
  const deck = Object.entries(ingredients).flatMap(([type, counts]) =>
    counts.flatMap((count, index) => copies(count, `${LETTERS[type]}${index + 1}`)),
  );
  return ["ingredients_shuffled", shuffled(words, deck.sort())];
}

/**
 * @param {Words} words
 * @param {Api.Setup} setup
 * @returns {[string, string[]]}
 */
function tapas(words, { cards }) {
  const ingredients = /** @type {{id: string, count: number}[]} */ (cards.ingredients);
  const deck = ingredients.flatMap(({ id, count }) => copies(count, id));
  return ["deck_shuffled", shuffled(words, deck)];
}

/**
 * A stranger's file must not fill the memory with one number.
 * @param {number} count
 * @param {string} card
 * @returns {string[]}
 */
function copies(count, card) {
  if (!(count <= 10_000)) throw new RangeError("no card set has that many cards");
  return Array(count).fill(card);
}
