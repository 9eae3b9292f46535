// The dialogs that officials' tasks share: a choice of what to do, and a ruling with its reason.

import { Problem } from "../api/request.js";
import { button, field, select } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t } from "../ui/language.js";

const LONGEST_REASON = 500;

export const FOR_GOOD = t(
  "This cannot be undone for a game in play, though its result can be set.",
);

/** @typedef {[text: string, meaning: string, work: () => unknown] | false | undefined} Choice */

/**
 * A false choice is left out.
 * @param {string} title
 * @param {Choice[]} choices
 */
export function offer(title, choices) {
  const lines = choices
    .filter((choice) => !!choice)
    .map(([text, meaning, work]) => h("li", leavingButton(text, work), h("small.muted", meaning)));
  tell(title, h("ul.offers", lines));
}

/**
 * It closes the dialog that it is in, and then does its work.
 * @param {string} text
 * @param {() => unknown} work
 */
export function leavingButton(text, work) {
  return button(text, (control) => {
    control.closest("dialog")?.close();
    return work();
  });
}

/**
 * Asks for a reason and any `fields`, and gives them to `submit`.
 * @param {string} title
 * @param {object} dialog
 * @param {string} dialog.verb
 * @param {Dom.Child} dialog.fields
 * @param {(reason: string, data: FormData) => unknown} dialog.submit
 * @param {boolean} [dialog.required] If not, the reason may be "".
 */
export function askRuling(title, { verb, fields, submit, required = true }) {
  const reason = field(
    required ? t("Reason") : t("Reason, if you like"),
    h("input", { name: "reason", required, maxlength: LONGEST_REASON, autocomplete: "off" }),
    t("Everyone can read it, and it cannot be erased, so leave names out."),
  );
  return ask(title, {
    fields: [fields, reason],
    verb,
    submit: (data) => submit(textOf(data, "reason"), data),
  });
}

/**
 * A choice that must be made, with none made at first.
 * @param {string} name
 * @param {string[][]} choices Each is [value, text].
 */
export const requiredSelect = (name, choices) =>
  select({ name, required: true }, [["", t("Choose")], ...choices]);

/**
 * @param {string} title
 * @param {(player: string) => unknown} handOver
 */
export function askNewHost(title, handOver) {
  const fields = [
    playerField(t("Link to the new host's page")),
    h("p.caution", t("You cannot undo this: only the new host can hand it back.")),
  ];
  return ask(title, {
    fields,
    verb: t("Hand it over"),
    submit: (data) => handOver(readPlayer(data)),
  });
}

/**
 * @param {string} text
 * @param {string} [hint]
 */
export function playerField(text, hint) {
  const input = h("input", { name: "player", required: true, autocomplete: "off" });
  return field(text, input, [
    t("They reach it by their name at the top of any page."),
    hint && ` ${hint}`,
  ]);
}

/**
 * A link to a player's page, or their id alone.
 * @param {FormData} data
 */
export function readPlayer(data) {
  const id = textOf(data, "player")
    .trim()
    .match(/(?:^|\/players\/)(\w+)\/?(?:\?.*)?$/)?.[1];
  if (!id) throw new Problem({ title: t("That is not a link to a player's page.") });
  return id;
}
