// What this browser keeps for fair deals. Each item has its own key, so tabs do not undo each other.

import { me } from "../api/session.js";

/**
 * By pledge: the `entropy`, and the `table` that it was made for. Once it has been sent, also the
 * signed `receipt` that it was sent on, its `keys`, and a tournament's `next` pledge.
 */
export const entropies = collection("entropy", 600);

/** By table: what records/own-game.js describes, with the seat's `pledge` in place of `reveal`. */
export const games = collection("game", 40);

/** By tournament: that a pledge has been made there. */
export const tournaments = collection("tournament", 60);

/** The current player's items of one kind. With storage off or full, they last for the page. */
function collection(kind, most) {
  const unsaved = new Map();
  const keyOf = (name) => `sobremesa.${kind}.${me()?.id}.${name}`;
  const saved = (key) => tried(() => JSON.parse(localStorage.getItem(key)));
  const read = (key) => unsaved.get(key) ?? saved(key) ?? undefined;

  function keysFrom(start) {
    const keys = new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  function makeRoom() {
    const ages = keysFrom(`sobremesa.${kind}.`).map((key) => [key, read(key)?.at ?? 0]);
    ages.sort(([, one], [, other]) => other - one);
    for (const [key] of ages.slice(most - 1)) localStorage.removeItem(key);
  }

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

  const all = () => keysFrom(keyOf("")).map(read).filter(Boolean);
  return { get: (name) => read(keyOf(name)), set, all };
}

function tried(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
