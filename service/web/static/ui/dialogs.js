// Modal dialogs.

import { button, form, submitButton } from "./controls.js";
import { h } from "./dom.js";

/** Shows something to read. */
export function tell(title, ...content) {
  open(title, (close) => [content, h(".buttons", button("Close", close, "primary"))]);
}

/** Shows a form. Resolves to true once `submit` has succeeded, or to false if it is cancelled. */
export function ask(title, { fields, verb, submit = () => {} }) {
  return open(title, (close) => {
    async function accept(data) {
      await submit(data);
      close("done");
    }
    return form(accept, fields, h(".buttons", submitButton(verb), button("Cancel", close)));
  });
}

function open(title, content) {
  const dialog = h("dialog.panel", { "aria-label": title }, h("h2", { tabindex: -1 }, title));
  dialog.append(
    h(
      "div",
      content((answer) => dialog.close(answer === "done" ? answer : "")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("input, select")?.focus();
  const leave = () => dialog.close();
  addEventListener("hashchange", leave);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener("hashchange", leave);
      dialog.remove();
      resolve(dialog.returnValue === "done");
    };
  });
}
