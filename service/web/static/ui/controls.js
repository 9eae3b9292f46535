// Buttons, forms and their fields.

import { send } from "../api/request.js";
import { h, patch } from "./dom.js";
import { attempt, toast } from "./notices.js";

/** `work` may be async. If it fails, the user is told why. */
export function button(text, work, kind = "") {
  return h("button.button", { type: "button", class: [kind], onclick: attempt(work) }, text);
}

export const linkButton = (text, href, kind = "") => h("a.button", { href, class: [kind] }, text);

/** `submit` is given the FormData. A failure stays in the form, and so does what was typed. */
export function form(submit, ...children) {
  const report = (words, node) => patch(node.querySelector(".fault"), words);
  const onsubmit = attempt(async (node) => {
    report("", node);
    await submit(new FormData(node), node);
  }, report);
  return h("form.form", { onsubmit }, children, h("p.fault", { role: "alert", "data-keep": true }));
}

export const submitButton = (text) => h("button.button.primary", { type: "submit" }, text);

export function field(text, control, hint) {
  return h("label.field", h("span", text), control, hint && h("small", hint));
}

/** `choices` is a list of [value, text]. */
export function select(attributes, choices, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("select", attributes, choices.map(option));
}

export function checkbox(text, attributes, hint) {
  const box = h("input", { type: "checkbox", ...attributes });
  return h("label.check", box, h("span", text, hint && h("small", hint)));
}

/** A link to pass on. It is a field too, since plain HTTP has no clipboard to write to. */
export function shareField(text, link) {
  const input = h("input", {
    value: link,
    readonly: true,
    "aria-label": text,
    onfocus: (event) => event.target.select(),
  });
  async function copy(control) {
    control.previousElementSibling.select();
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(copied ? "The link is copied." : "The link is selected: copy it from there.");
  }
  return h(".field", h("span", text), h(".share", input, button("Copy", copy)));
}

/** A plain link would not carry the token. */
export function downloadButton(text, path, fileName) {
  return button(text, async () => saveFile((await send("GET", path)).body, fileName));
}

export function saveFile(blob, fileName) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
