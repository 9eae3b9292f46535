// The time left to answer, by the server's clock.

import { serverNow } from "../api/server-time.js";
import { h, patch } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { present } from "../ui/present.js";
import { every } from "../ui/timers.js";
import { duration } from "../ui/words.js";

const TICK_MS = 250;
const HURRY_SECONDS = 10;
const HOUR = 3600;

/** @param {string | null} deadline */
export function clock(deadline) {
  if (!deadline) return null;
  const attributes = { role: "timer", "aria-label": t("Time left"), "data-deadline": deadline };
  return tick(h("span.clock", attributes));
}

/** @param {AbortSignal} signal */
export function runClocks(signal) {
  every(TICK_MS, signal, () => document.querySelectorAll("[data-deadline]").forEach(tick));
}

/** @param {Element} node */
function tick(node) {
  const deadline = Date.parse(present(node.getAttribute("data-deadline")));
  const left = Math.max(0, Math.ceil((deadline - serverNow()) / 1000));
  const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  node.classList.toggle("hurry", left <= HURRY_SECONDS);
  patch(node, left < HOUR ? digits : duration(left));
  return node;
}
