// Buttons, forms and their fields.

import { send } from "../api/request.js";
import { h, patch } from "./dom.js";
import { t } from "./language.js";
import { attempt, toast } from "./notices.js";
import { present } from "./present.js";

/**
 * @param {Dom.Child} text
 * @param {(control: HTMLButtonElement) => unknown} work If it fails, the user is told why.
 */
export function button(text, work, kind = "") {
  return h("button.button", { type: "button", class: [kind], onclick: attempt(work) }, text);
}

/**
 * @param {Dom.Child} text
 * @param {string} href
 */
export const linkButton = (text, href, kind = "") => h("a.button", { href, class: [kind] }, text);

/**
 * A failure stays in the form, and so does what was typed.
 * @param {(data: FormData, form: HTMLFormElement) => unknown} submit
 * @param {...Dom.Child} children
 */
export function form(submit, ...children) {
  /** @type {(words: string, node: HTMLFormElement) => void} */
  const report = (words, node) => patch(present(node.querySelector(".fault")), words);
  const onsubmit = attempt(async (node) => {
    report("", node);
    await submit(new FormData(node), node);
  }, report);
  return h("form.form", { onsubmit }, children, h("p.fault", { role: "alert", "data-keep": true }));
}

/** @param {Dom.Child} text */
export const submitButton = (text) => h("button.button.primary", { type: "submit" }, text);

/**
 * @param {Dom.Child} text
 * @param {Dom.Child} control
 * @param {Dom.Child} [hint]
 */
export function field(text, control, hint) {
  return h("label.field", h("span", text), control, hint && h("small", hint));
}

/**
 * @param {Dom.Attributes<HTMLSelectElement>} attributes
 * @param {readonly (readonly Dom.Value[])[]} choices Each is [value, text].
 * @param {unknown} [chosen]
 */
export function select(attributes, choices, chosen) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, `${text}`),
  );
  return h("select", attributes, options);
}

/**
 * @param {Dom.Child} text
 * @param {Dom.Attributes<HTMLInputElement>} attributes
 * @param {Dom.Child} [hint]
 */
export function checkbox(text, attributes, hint) {
  const box = h("input", { type: "checkbox", ...attributes });
  return h("label.check", box, h("span", text, hint && h("small", hint)));
}

/**
 * A link to pass on.
 * @param {string} text
 * @param {string} link
 */
export function shareField(text, link) {
  const input = h("input", {
    value: link,
    readonly: true,
    "aria-label": text,
    onfocus: (event) => event.currentTarget.select(),
  });
  const copy = copyButton(link, (control) => control.parentNode?.querySelector("input")?.select(), {
    copied: t("The link is copied."),
    selected: t("The link is selected: copy it from there."),
  });
  return h(".field", h("span", text), h(".share", input, copy));
}

/**
 * Plain HTTP has no clipboard to write to, so the text is also selected where it is shown.
 * @param {string} text
 * @param {(control: HTMLButtonElement) => void} selectShown
 * @param {{copied: string, selected: string}} words
 */
export function copyButton(text, selectShown, { copied, selected }) {
  return button(t("Copy"), async (control) => {
    selectShown(control);
    const writing = navigator.clipboard?.writeText(text).then(() => copied);
    toast((await writing?.catch(() => selected)) ?? selected);
  });
}

/**
 * A plain link would not carry the token.
 * @param {string} text
 * @param {string} path
 * @param {string} fileName
 */
export function downloadButton(text, path, fileName) {
  return button(text, async () => saveFile((await send("GET", path)).body, fileName));
}

/**
 * @param {Blob} blob
 * @param {string} fileName
 */
export function saveFile(blob, fileName) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
