// The other players that this browser holds.

import { otherPlayers, signIn } from "../api/session.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

export function switchingPanel() {
  const others = otherPlayers().map((other) =>
    button(t("Play as {name}", { name: other.name }), () => {
      go("/");
      signIn(other);
    }),
  );
  if (others.length === 0) return null;
  return h("section.panel", h("h2", t("Other players in this browser")), h(".buttons", others));
}
