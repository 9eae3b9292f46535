// Whatever has a title says it when it is touched. A piece that a touch would play says it when held.

import { h } from "../ui/dom.js";
import { touched } from "./touched.js";

const HOLD_MS = 450;
const MARGIN = 8;

/** @param {AbortSignal} signal */
export function explainByTouch(signal) {
  let timer = 0;
  let wasHeld = false;
  /** @type {HTMLElement | undefined} */
  let tip;

  /** @param {Event} event */
  const subjectOf = (event) => touched(event)?.closest(".scene [title]");
  const stopWaiting = () => clearTimeout(timer);
  const hide = () => tip?.remove();

  /** @param {Element} subject */
  function explain(subject) {
    hide();
    tip = h("p.tip", { role: "status" }, subject.getAttribute("title"));
    document.body.append(tip);
    const [box, { width, height }] = [subject, tip].map((node) => node.getBoundingClientRect());
    const furthest = document.documentElement.clientWidth - width - MARGIN;
    const left = Math.max(MARGIN, Math.min(box.x + (box.width - width) / 2, furthest));
    const above = box.top - height - MARGIN;
    const top = above < MARGIN ? box.bottom + MARGIN : above;
    tip.style.translate = `${left}px ${top}px`; // untranslated: CSS
  }

  /** @type {Record<string, (event: Event) => unknown>} */
  const listeners = {
    pointerdown(event) {
      const subject = subjectOf(event);
      hide();
      stopWaiting();
      wasHeld = false;
      if (!subject) return;
      timer = setTimeout(() => {
        wasHeld = true;
        explain(subject);
      }, HOLD_MS);
    },
    click(event) {
      const subject = subjectOf(event);
      if (subject && wasHeld) event.stopPropagation();
      else if (subject && !touched(event)?.closest("[data-touch]")) explain(subject);
      wasHeld = false;
    },
    contextmenu: (event) => subjectOf(event) && event.preventDefault(),
    pointerup: stopWaiting,
    pointercancel: stopWaiting,
    keydown: hide,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, listener, { signal, capture: true });
  }
  addEventListener("scroll", hide, { signal });
  signal.addEventListener("abort", hide);
}
