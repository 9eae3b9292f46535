// A game's rules in brief, as the service words them.

/** @import {Table} from "./types.js" */

import { get } from "../api/request.js";
import { button } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { termsOf } from "./terms.js";

const CONTROLS = t(
  "Whatever you can play has a gold ring. Touch anything else to learn what it is, or hold your finger on what has a ring. By keyboard, the left and right arrows go from one ring to the next, Enter plays it, and Escape puts your picks back.",
);

/**
 * @param {string} gameId
 * @param {string} [kind]
 * @param {Table} [table] Its own terms are told too.
 */
export function rulesButton(gameId, kind, table) {
  async function showRules() {
    const game = await get(`/v1/games/${gameId}`);
    const notes = [CONTROLS, game.cards.note].filter(Boolean);
    tell(
      game.title,
      table && h("p", h("b", t("At this table:")), " ", termsOf(table).join(" · ")),
      game.summary.map((paragraph) => h("p", paragraph)),
      notes.map((note) => h("p.muted", note)),
    );
  }
  return button(t("Rules"), showRules, kind);
}
