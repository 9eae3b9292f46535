// Tell the user, in plain words, what went wrong or right.

import { Problem } from "../api/request.js";
import { h, patch } from "./dom.js";
import { capital } from "./words.js";

const SHOWN_MS = 7000;

// The service's own wording of these is meant for those who write clients.
const REWORDED = {
  unauthorized: "This browser is not signed in any more. Give your name to play again.",
  prompt_passed: "Too late for that move: the game has gone on.",
  private_table: "This table is private. Ask one of its players for the invite link.",
};

let timer;

export function inPlainWords(error) {
  if (!(error instanceof Problem)) {
    reportError(error);
    return "Something went wrong in this page. Reloading it loses nothing.";
  }
  return REWORDED[error.code] ?? capital(error.message).replace(/([^.!?])$/, "$1.");
}

export function toast(words) {
  const place = document.getElementById("toast");
  const close = () => patch(place);
  const button = h("button.quiet", { onclick: close, "aria-label": "Dismiss" }, "×");
  place.replaceChildren(h("p.notice", h("span", words), button));
  clearTimeout(timer);
  timer = setTimeout(close, SHOWN_MS);
}

/** An event handler that runs `work` once at a time, and reports its failure. */
export function attempt(work, report = toast) {
  return async (event) => {
    const control = event.currentTarget;
    event.preventDefault();
    if (control.inFlight) return;
    control.inFlight = true;
    control.setAttribute("aria-busy", "true");
    try {
      await work(control);
    } catch (error) {
      report(inPlainWords(error), control);
    } finally {
      control.inFlight = false;
      control.removeAttribute("aria-busy");
    }
  };
}
