// What this browser remembers about how its player likes a table: the pace, and the hints seen.

import { allTabs } from "../api/browser-storage.js";

const KEY = "sobremesa.table";

/** Whether the device asks for less motion. */
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{paceMs?: number, hintsSeen?: string[]}} Preferences */

export const preferences = stored();

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  allTabs.set(KEY, JSON.stringify({ ...stored(), ...changes }));
}

/** @returns {Preferences} */
function stored() {
  try {
    return { ...JSON.parse(allTabs.get(KEY) ?? "{}") };
  } catch {
    return {};
  }
}
