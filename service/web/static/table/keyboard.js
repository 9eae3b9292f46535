// Play without a pointer: arrows go from one thing that can be touched to the next.

import { touched } from "./touched.js";

/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowRight: 1, ArrowLeft: -1 };

/** @param {{signal: AbortSignal, onEscape: () => void}} terms */
export function playByKeyboard({ signal, onEscape }) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    if (touched(event)?.closest("input, select")) return;
    if (event.key === "Escape") onEscape();
    const step = STEPS[event.key];
    const stops = focusable(document.querySelectorAll("[data-touch], .choices button"));
    if (!step || stops.length === 0) return;
    event.preventDefault();
    const here = stops.findIndex((stop) => stop.matches(":focus"));
    stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length)?.focus();
  }
  addEventListener("keydown", onKey, { signal });
}

/** The piece that had the focus may have left the table. */
export function rescueFocus() {
  if (document.activeElement !== document.body) return;
  const [title] = focusable(document.querySelectorAll(".prompt h2, .result h2"));
  title?.focus({ preventScroll: true });
}

/** @param {NodeListOf<Element>} nodes */
const focusable = (nodes) => [...nodes].filter((node) => node instanceof HTMLElement);
