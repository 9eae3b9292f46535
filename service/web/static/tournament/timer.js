// The round's timer, and the officials' hand on it.

import { serverNow } from "../api/server-time.js";
import { button, field } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h, patch } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { every } from "../ui/timers.js";
import { inUnit } from "./wording.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

const TICK_MS = 500;
const HURRY_SECONDS = 60;
const DAY = 86_400;

/** @param {Api.TournamentView} tournament */
export function roundTimer({ timer }) {
  if (!timer) return null;
  const attributes = { role: "timer", "aria-label": t("Time left in the round") };
  if (!timer.ends_at) {
    return h(
      "span.round-timer",
      attributes,
      t("Paused at {time}", { time: digits(timer.paused_seconds ?? 0) }),
    );
  }
  return tick(h("span.round-timer", { ...attributes, "data-ends-at": timer.ends_at }));
}

/** @param {AbortSignal} signal */
export function runTimers(signal) {
  every(TICK_MS, signal, () => document.querySelectorAll("[data-ends-at]").forEach(tick));
}

/** @param {LiveTournament} live */
export function timerButtons(live) {
  const { timer, rounds } = live.tournament;
  if (!rounds.at(-1)?.tables.some((table) => table.status === "playing")) return null;
  return [
    timer?.ends_at
      ? button(t("Pause the timer"), () => live.call("timer/pause"))
      : timer && button(t("Resume"), () => live.call("timer/resume")),
    button(timer ? t("Add time") : t("Start a timer"), () => addTime(live)),
  ];
}

/** @param {LiveTournament} live */
function addTime(live) {
  const { timer, play } = live.tournament;
  const input = h("input", { type: "number", name: "minutes", min: 1, value: 5, required: true });
  const ending = t("When it runs out, games in play end for good, and are scored as they stand.");
  const verb = timer ? t("Add the time") : t("Start the timer");
  return ask(t("The round's timer"), {
    fields: field(t("Minutes"), input, play === "online" && ending),
    verb,
    submit: (data) => live.call("timer/extend", { seconds: 60 * Number(data.get("minutes")) }),
  });
}

/** @param {Element} node */
function tick(node) {
  const left = Math.ceil(
    (Date.parse(node.getAttribute("data-ends-at") ?? "") - serverNow()) / 1000,
  );
  node.classList.toggle("hurry", left <= HURRY_SECONDS);
  patch(node, left > 0 ? digits(left) : t("Time is up"));
  return node;
}

/** @param {number} seconds */
function digits(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (seconds >= DAY)
    return `${inUnit(Math.floor(hours / 24), "day")}, ${inUnit(hours % 24, "hour")}`;
  /** @param {number} number */
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
