// A sign-in link, made on another device or by an operator's own app.

import { get } from "../api/request.js";
import { me, signIn } from "../api/session.js";
import { avatar } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";

/** It takes a click, so that a stranger's link cannot quietly change who is playing. */
export async function signInByLink({ query: { token = "none" }, show }) {
  const { id, name } = await get("/v1/me", {}, { token });
  function accept() {
    location.replace(href("/"));
    signIn({ id, name, token });
  }
  const isAnother = me() && me().id !== id;
  const page = h(
    "section.panel.alone.profile",
    avatar({ player: id, name }),
    h("h1", "Play here as ", h("bdi", name), "?"),
    isAnother && h("p.muted", `You can go back to ${me().name} in the settings.`),
    button("Sign in", accept, "primary"),
  );
  show("Sign in", page);
}
