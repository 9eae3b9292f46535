// The dialogs that officials' tasks share: a choice of what to do, and a ruling with its reason.

import { Problem } from "../api/request.js";
import { button, field } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

const LONGEST_REASON = 500;

export const FOR_GOOD = "This cannot be undone for a game in play, though its result can be set.";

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
export function askRuling(
  live,
  route,
  { title, verb, fields, read = () => ({}), required = true },
) {
  const reason = field(
    required ? "Reason" : "Reason, if you like",
    h("input", { name: "reason", required, maxlength: LONGEST_REASON, autocomplete: "off" }),
    "Everyone can read it, and it cannot be erased, so leave names out.",
  );
  const submit = (data) =>
    live.call(route, { reason: data.get("reason") || undefined, ...read(data) });
  return ask(title, { fields: [fields, reason], verb, submit });
}

export function playerField(text, hint) {
  const input = h("input", { name: "player", required: true, autocomplete: "off" });
  return field(text, input, [
    "They reach it by their name at the top of any page.",
    hint && ` ${hint}`,
  ]);
}

/** A link to a player's page, or their id alone. */
export function readPlayer(data) {
  const id = data
    .get("player")
    .trim()
    .match(/(?:^|\/players\/)(\w+)$/)?.[1];
  if (!id) throw new Problem({ title: "That is not a link to a player's page." });
  return id;
}
