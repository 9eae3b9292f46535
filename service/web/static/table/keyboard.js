// Play without a pointer: arrows go from one thing that can be touched to the next.

const STEPS = { ArrowRight: 1, ArrowLeft: -1 };

export function playByKeyboard({ signal, onEscape }) {
  function onKey(event) {
    if (event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    if (event.target.closest("input, select")) return;
    if (event.key === "Escape") onEscape();
    const step = STEPS[event.key];
    const stops = [...document.querySelectorAll("[data-touch], .choices button")];
    if (!step || stops.length === 0) return;
    event.preventDefault();
    const here = stops.indexOf(document.activeElement);
    stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length).focus();
  }
  addEventListener("keydown", onKey, { signal });
}

/** The piece that had the focus may have left the table. */
export function rescueFocus() {
  if (document.activeElement !== document.body) return;
  document.querySelector(".prompt h2, .result h2")?.focus({ preventScroll: true });
}
