// Who plays in this tab. The browser keeps earlier players too, since a token cannot be made again.
//
// A tab keeps its player until it is told to take another. One whose player goes has nobody.

import { allTabs, thisTab } from "./browser-storage.js";

/** @typedef {{id: string, name: string, token: string}} Player */
/** @typedef {"this_tab" | "another_tab" | "service"} Cause */

const PLAYERS = "sobremesa.players";
// A player's id, or "" for nobody. A new tab starts with the last one that any tab chose.
const CHOSEN = "sobremesa.chosen";

/** Sends "change" when this tab's player, or their name or token, changes. */
export const session = new EventTarget();

/** Sent as "switch", after "change", when this tab's player is no longer the same person. */
export class Switch extends Event {
  /**
   * @param {Player | undefined} before
   * @param {Cause} cause
   */
  constructor(before, cause) {
    super("switch");
    this.before = before;
    this.cause = cause;
  }
}

let current = storedPlayer(thisTab.get(CHOSEN) ?? allTabs.get(CHOSEN) ?? stored()[0]?.id);
if (current) thisTab.set(CHOSEN, current.id);

addEventListener("storage", ({ key, newValue }) => {
  if (key === CHOSEN && !current) become(newValue, "another_tab");
  else if (key === PLAYERS || key === null) become(current?.id, "another_tab");
});

/** This tab's player, or undefined for a spectator. */
export const me = () => current;

export const otherPlayers = () => stored().filter(({ id }) => id !== current?.id);

/** @param {string | null | undefined} id */
export function storedPlayer(id) {
  return stored().find((player) => player.id === id);
}

/** @param {Player} player */
export function signIn({ id, name, token }) {
  store([{ id, name, token }, ...stored().filter((player) => player.id !== id)]);
  allTabs.set(CHOSEN, id);
  become(id, "this_tab");
}

/** @param {{id: string, name: string}} profile */
export function noteName({ id, name }) {
  store(stored().map((player) => (player.id === id ? { ...player, name } : player)));
  become(current?.id, "service");
}

/**
 * @param {string | null | undefined} token
 * @param {Cause} cause
 */
export function forget(token, cause = "service") {
  const [before, gone] = [stored(), stored().find((player) => player.token === token)];
  if (!gone) return;
  if ((allTabs.get(CHOSEN) ?? before[0].id) === gone.id) allTabs.set(CHOSEN, "");
  store(before.filter((player) => player.token !== token));
  become(current?.id, cause);
}

/**
 * @param {string | null | undefined} id
 * @param {Cause} cause
 */
function become(id, cause) {
  const before = current;
  current = storedPlayer(id);
  if (JSON.stringify(current) === JSON.stringify(before)) return;
  thisTab.set(CHOSEN, current?.id ?? "");
  session.dispatchEvent(new Event("change"));
  if (current?.id !== before?.id) session.dispatchEvent(new Switch(before, cause));
}

/** @param {Player[]} players */
function store(players) {
  allTabs.set(PLAYERS, JSON.stringify(players));
}

/** @returns {Player[]} */
function stored() {
  try {
    return JSON.parse(allTabs.get(PLAYERS) ?? "[]").filter((/** @type {Player} */ p) => p.token);
  } catch {
    return [];
  }
}
