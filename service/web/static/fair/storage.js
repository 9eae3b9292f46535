// What this browser keeps for fair deals. Each item has its own key, so tabs do not undo each other.

import { me } from "../api/session.js";

/**
 * @typedef {{entropy: string, table?: string, receipt?: string, keys?: Api.PublicKey[], next?: string}} Secret
 * @typedef {Omit<Records.Kept, "reveal"> & {pledge: string | null, pledgedAgain?: boolean}} Game
 */

/**
 * @template Item
 * @typedef {{get(name: string): Item | undefined, set(name: string, item: Item): Item, all(): Item[]}} Collection
 */

/**
 * By pledge: the `entropy`, and the `table` that it was made for. Once it has been sent, also the
 * signed `receipt` that it was sent on, its `keys`, and a tournament's `next` pledge.
 * @type {Collection<Secret>}
 */
export const entropies = collection("entropy", 600);

/**
 * By table: what its record is held to, with the seat's `pledge` in place of `reveal`.
 * @type {Collection<Game>}
 */
export const games = collection("game", 40);

/**
 * By tournament: that a pledge has been made there.
 * @type {Collection<object>}
 */
export const tournaments = collection("tournament", 60);

/**
 * The current player's items of one kind. With storage off or full, they last for the page.
 * @template {object} Item
 * @param {string} kind
 * @param {number} most
 * @returns {Collection<Item>}
 */
function collection(kind, most) {
  const unsaved = new Map();
  /** @param {string} name */
  const keyOf = (name) => `sobremesa.${kind}.${me()?.id}.${name}`;
  /** @param {string} key */
  const saved = (key) => tried(() => JSON.parse(localStorage.getItem(key) ?? "null"));
  /** @type {(key: string) => Item & {at: number} | undefined} */
  const read = (key) => unsaved.get(key) ?? saved(key) ?? undefined;

  /** @param {string} start */
  function keysFrom(start) {
    const keys = new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  function makeRoom() {
    const ages = keysFrom(`sobremesa.${kind}.`).map((key) => ({ key, at: read(key)?.at ?? 0 }));
    ages.sort((one, other) => other.at - one.at);
    for (const { key } of ages.slice(most - 1)) localStorage.removeItem(key);
  }

  /**
   * @param {string} name
   * @param {Item} value
   */
  function set(name, value) {
    const [key, item] = [keyOf(name), { ...value, at: Date.now() }];
    try {
      if (!read(key)) makeRoom();
      localStorage.setItem(key, JSON.stringify(item));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, item);
    }
    return item;
  }

  const all = () => keysFrom(keyOf("")).flatMap((key) => read(key) ?? []);
  return { get: (name) => read(keyOf(name)), set, all };
}

/**
 * @template T
 * @param {() => T} work
 */
function tried(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
