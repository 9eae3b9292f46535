// The dialogs that officials' tasks share: a choice of what to do, and a ruling with its reason.

import { button, field } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

const LONGEST_REASON = 500;

/** A choice is [text, what it does, work]. A false one is left out. */
export function offer(title, choices) {
  function choice([text, meaning, work]) {
    async function pick(control) {
      control.closest("dialog").close();
      await work();
    }
    return h("li", button(text, pick), h("small.muted", meaning));
  }
  tell(title, h("ul.offers", choices.filter(Boolean).map(choice)));
}

/** Asks for a reason and any `fields`, which `read` makes into the rest of the route's body. */
export function askRuling(live, route, { title, verb, fields, read = () => ({}) }) {
  const reason = field(
    "Reason",
    h("input", { name: "reason", required: true, maxlength: LONGEST_REASON, autocomplete: "off" }),
    "Everyone can read it, and it cannot be erased, so leave names out.",
  );
  const submit = (data) => live.call(route, { reason: data.get("reason"), ...read(data) });
  return ask(title, { fields: [fields, reason], verb, submit });
}
