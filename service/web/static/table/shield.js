// Keep a touch that was meant for what was there a moment ago off what has taken its place.

import { h } from "../ui/dom.js";

const SPOT_MS = 500;
const EVERYWHERE_MS = 350;
const PRESSES = ["Enter", " "]; // untranslated: the names of keys

/**
 * `spot` covers the place of the last touch, against a double tap, and leaves the rest to a quick
 * player. `everywhere` is for a change that the player did not bring about.
 * @param {AbortSignal} signal
 */
export function shields(signal) {
  /** @type {Record<string, string> | undefined} */
  let lastTouch;
  let lastKey = "";
  let raised = 0;

  /** @param {PointerEvent} event */
  function onTouch({ clientX, clientY }) {
    lastTouch = { "--x": `${clientX}px`, "--y": `${clientY}px` };
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (raised > 0 && event.key === lastKey && PRESSES.includes(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    }
    [lastKey, lastTouch] = [event.key, undefined];
  }

  /**
   * @param {number} ms
   * @param {HTMLElement} [shield]
   */
  function raise(ms, shield) {
    raised++;
    if (shield) document.body.append(shield);
    setTimeout(() => {
      raised--;
      shield?.remove();
    }, ms);
  }

  addEventListener("pointerdown", onTouch, { signal, capture: true });
  addEventListener("keydown", onKey, { signal, capture: true });
  return {
    spot: () => raise(SPOT_MS, lastTouch && h(".shield.spot", { style: lastTouch })),
    everywhere: () => raise(EVERYWHERE_MS, h(".shield")),
  };
}
