// Tell the user, in plain words, what went wrong or right.

import { Problem } from "../api/request.js";
import { h, patch } from "./dom.js";
import { t } from "./language.js";
import { present } from "./present.js";
import { capital } from "./words.js";

const SHOWN_MS = 7000;

/**
 * The service's own wording of these is meant for those who write clients.
 * @type {Record<string, string>}
 */
const REWORDED = {
  unauthorized: t("This browser is not signed in any more. Give your name to play again."),
  prompt_passed: t("Too late for that move: the game has gone on."),
  private_table: t("This table is private. Ask one of its players for the invite link."),
};

/** @type {number | undefined} */
let timer;

/**
 * One of the places in index.html.
 * @param {string} id
 */
export const place = (id) => present(document.getElementById(id));

/** @param {unknown} error */
export function inPlainWords(error) {
  if (!(error instanceof Problem)) {
    reportError(error);
    return t("Something went wrong in this page. Reloading it loses nothing.");
  }
  return REWORDED[error.code ?? ""] ?? capital(error.message).replace(/([^.!?])$/, "$1.");
}

/**
 * For work in the background, which will be tried again: the open page reports any trouble.
 * @param {unknown} error
 * @returns {undefined}
 */
export function letPass(error) {
  if (!(error instanceof Problem)) throw error;
}

/**
 * Shows something for a few seconds.
 * @param {Dom.Child} words
 */
export function toast(words) {
  const close = () => patch(place("toast"));
  place("toast").replaceChildren(h("p.notice", h("span", words), dismissButton(close)));
  clearTimeout(timer);
  timer = setTimeout(close, SHOWN_MS);
}

/**
 * Shows something until it is dismissed, or the next call takes its place.
 * @param {Dom.Child} [words]
 * @param {Dom.Child} [control]
 */
export function announce(words, control) {
  const dismiss = dismissButton(() => announce());
  patch(place("announcement"), words && h(".alert", h("span", words), control, dismiss));
}

/** @param {() => void} onclick */
export function dismissButton(onclick) {
  return h("button.dismiss", { onclick, "aria-label": t("Dismiss") }, "×");
}

/** @type {WeakSet<Element>} */
const inFlight = new WeakSet();

/**
 * An event handler that runs `work` once at a time, and reports its failure.
 * @template {Element} Control
 * @param {(control: Control) => unknown} work
 * @param {(words: string, control: Control) => void} report
 * @returns {(event: Event & {currentTarget: Control}) => Promise<void>}
 */
export function attempt(work, report = toast) {
  return async (event) => {
    const control = event.currentTarget;
    event.preventDefault();
    if (inFlight.has(control)) return;
    inFlight.add(control);
    control.setAttribute("aria-busy", "true");
    try {
      await work(control);
    } catch (error) {
      report(inPlainWords(error), control);
    } finally {
      inFlight.delete(control);
      control.removeAttribute("aria-busy");
    }
  };
}
