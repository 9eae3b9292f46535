// The round's timer, and the officials' hand on it.

import { serverNow } from "../api/server-time.js";
import { button, field } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h, patch } from "../ui/dom.js";
import { every } from "../ui/timers.js";
import { count } from "../ui/words.js";

const TICK_MS = 500;
const HURRY_SECONDS = 60;
const DAY = 86_400;

export function roundTimer({ timer }) {
  if (!timer) return null;
  const attributes = { role: "timer", "aria-label": "Time left in the round" };
  if (!timer.ends_at) {
    return h("span.round-timer", attributes, `Paused at ${digits(timer.paused_seconds)}`);
  }
  return tick(h("span.round-timer", { ...attributes, "data-ends-at": timer.ends_at }));
}

export function runTimers(signal) {
  every(TICK_MS, signal, () => document.querySelectorAll("[data-ends-at]").forEach(tick));
}

export function timerButtons(live) {
  const { timer, rounds } = live.tournament;
  if (!rounds.at(-1)?.tables.some((table) => table.status === "playing")) return null;
  const [text, route] = timer?.ends_at ? ["Pause the timer", "pause"] : ["Resume", "resume"];
  return [
    timer && button(text, () => live.call(`timer/${route}`)),
    button(timer ? "Add time" : "Start a timer", () => addTime(live)),
  ];
}

function addTime(live) {
  const { timer, play } = live.tournament;
  const input = h("input", { type: "number", name: "minutes", min: 1, value: 5, required: true });
  const ending = "When it runs out, games in play end for good, and are scored as they stand.";
  const verb = timer ? "Add the time" : "Start the timer";
  return ask("The round's timer", {
    fields: field("Minutes", input, play === "online" && ending),
    verb,
    submit: (data) => live.call("timer/extend", { seconds: 60 * data.get("minutes") }),
  });
}

function tick(node) {
  const left = Math.ceil((Date.parse(node.dataset.endsAt) - serverNow()) / 1000);
  node.classList.toggle("hurry", left <= HURRY_SECONDS);
  patch(node, left > 0 ? digits(left) : "Time is up");
  return node;
}

function digits(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (seconds >= DAY)
    return `${count(Math.floor(hours / 24), "day")}, ${count(hours % 24, "hour")}`;
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
