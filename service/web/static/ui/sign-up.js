// A name is all that it takes to become a player.

import { post } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { field } from "./controls.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";

const MOODS = ["Hungry", "Jolly", "Crafty", "Peckish", "Sunny", "Zesty", "Toasty", "Bold"];
const SNACKS = ["Olive", "Churro", "Almond", "Fig", "Quince", "Saffron", "Caper", "Lemon"];

const anyOf = (words) => words[Math.floor(Math.random() * words.length)];
const suggestion = `${anyOf(MOODS)} ${anyOf(SNACKS)}`;

export function nameField() {
  const input = { name: "name", id: "name", placeholder: suggestion, autocomplete: "nickname" };
  return field("Your name", h("input", input));
}

export async function signUp(name) {
  signIn(await post("/v1/players", { name: name.trim() || suggestion }));
}

/** Resolves to whether there is a player, after asking for a name if there was none. */
export async function hasPlayer() {
  if (me()) return true;
  const submit = (data) => signUp(data.get("name"));
  return ask("Who is playing?", { fields: nameField(), verb: "Continue", submit });
}
