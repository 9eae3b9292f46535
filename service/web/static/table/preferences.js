// What this browser remembers about how its player likes a table: the pace, and the hints seen.

const KEY = "sobremesa.table";

/** Whether the device asks for less motion. */
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{paceMs?: number, hintsSeen?: string[]}} Preferences */

export const preferences = stored();

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // With storage switched off, they last as long as the page.
  }
}

/** @returns {Preferences} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}
