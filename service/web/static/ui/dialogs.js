// Modal dialogs. Each closes when the page changes, or the player for whom it was opened.

import { me, session } from "../api/session.js";
import { button, form, submitButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";

/**
 * Shows something to read.
 * @param {string} title
 * @param {...Dom.Child} content
 */
export function tell(title, ...content) {
  open(title, (close) => [
    content,
    h(
      ".buttons",
      button(t("Close"), () => close(), "primary"),
    ),
  ]);
}

/**
 * Shows a form. Resolves to true once `submit` has succeeded, or to false if it is cancelled.
 * @param {string} title
 * @param {{fields?: Dom.Child, verb: string, submit?: (data: FormData) => unknown}} parts
 */
export function ask(title, { fields, verb, submit = () => {} }) {
  return open(title, (close) => {
    /** @param {FormData} data */
    async function accept(data) {
      await submit(data);
      close("done");
    }
    const cancel = button(t("Cancel"), () => close());
    return form(accept, fields, h(".buttons", submitButton(verb), cancel));
  });
}

/**
 * @param {string} title
 * @param {(close: (answer?: "done") => void) => Dom.Child} content
 * @returns {Promise<boolean>}
 */
function open(title, content) {
  const dialog = h("dialog.panel", { "aria-label": title }, h("h2", { tabindex: -1 }, title));
  const close = (answer = "") => dialog.close(answer);
  dialog.append(h("div", content(close)));
  ignoreSecondTap(dialog);
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector("input, select"))?.focus();
  const closing = new AbortController();
  const { signal } = closing;
  addEventListener("hashchange", () => close(), { signal });
  // A spectator's dialog may be the one that signs them up.
  if (me()) session.addEventListener("switch", () => close(), { signal });
  return new Promise((resolve) => {
    dialog.onclose = () => {
      closing.abort();
      dialog.remove();
      resolve(dialog.returnValue === "done");
    };
  });
}

/**
 * The first half of a double tap opens the dialog, and the second must not answer it.
 * @param {HTMLElement} dialog
 */
function ignoreSecondTap(dialog) {
  /** @param {MouseEvent} event */
  function onFirstClick(event) {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }
  dialog.addEventListener("click", onFirstClick, { capture: true, once: true });
}
