// A game's rules in brief, as the service words them.

import { get } from "../api/request.js";
import { button } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

const CONTROLS =
  "Whatever you can touch has a gold ring. By keyboard, the left and right arrows go from one " +
  "to the next, Enter touches it, and Escape puts your picks back.";

export function rulesButton(gameId, kind) {
  async function showRules() {
    const game = await get(`/v1/games/${gameId}`);
    const notes = [CONTROLS, game.cards.note].filter(Boolean);
    tell(
      game.title,
      game.summary.map((paragraph) => h("p", paragraph)),
      notes.map((note) => h("p.muted", note)),
    );
  }
  return button("Rules", showRules, kind);
}
