// A name is all that it takes to become a player.

import { post } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { field } from "./controls.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { textOf } from "./form-data.js";
import { t } from "./language.js";
import { href } from "./router.js";

// Each is whole, since in many languages the adjective must agree with the snack.
const SUGGESTIONS = t(
  "Hungry Olive, Jolly Churro, Crafty Almond, Peckish Fig, Sunny Quince, Zesty Lemon, Toasty Saffron, Bold Caper, Jolly Olive, Toasty Churro, Bold Almond, Sunny Fig, Crafty Quince, Hungry Lemon, Zesty Saffron, Peckish Caper",
).split(",");

const suggestion = SUGGESTIONS[Math.floor(Math.random() * SUGGESTIONS.length)].trim();

export function nameField() {
  const input = { name: "name", id: "name", placeholder: suggestion, autocomplete: "nickname" };
  const returning = h("a", { href: href("/sign-in") }, t("I have played before"));
  return [field(t("Your name"), h("input", input)), h("small", returning)];
}

/** @param {string} name */
export async function signUp(name) {
  signIn(await post("/v1/players", { name: name.trim() || suggestion }));
}

/** Resolves to whether there is a player, after asking for a name if there was none. */
export async function hasPlayer() {
  if (me()) return true;
  /** @param {FormData} data */
  const submit = (data) => signUp(textOf(data, "name"));
  return ask(t("Who is playing?"), { fields: nameField(), verb: t("Continue"), submit });
}
