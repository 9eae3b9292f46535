// The layout that a live table and a replay share.

import { titleOf } from "../api/games.js";
import { drawingOf } from "../games/drawings.js";
import { h } from "../ui/dom.js";
import { story } from "./story.js";

/** `top` goes above the table, `bar` over the viewer's hand, and `tools` at the side. */
export function scene({ table, entries, picker, top, bar, tools }) {
  picker.rewind();
  const { board, hand, aside } = drawingOf(table.game).draw(table, picker, entries);
  return h(
    ".scene",
    { "data-game": table.game, "data-version": table.version },
    h("h1.unseen", titleOf(table.game)),
    h(
      ".play",
      top,
      h("section.cloth", { "aria-label": "The table" }, board),
      (bar || hand) && h("section.dock", { "aria-label": "Your place" }, bar, hand),
    ),
    h(".side", aside, story(entries), h(".buttons", tools)),
  );
}
