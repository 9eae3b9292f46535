// The layout that a live table and a replay share.

/** @import {Entry, Table} from "./types.js" */
/** @import {Picker} from "./picker.js" */

import { titleOf } from "../api/games.js";
import { drawingOf } from "../games/drawings.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { scoreStrip } from "./seats.js";
import { story } from "./story.js";

/**
 * `top` goes above the table and `tools` at the side. The dock has `briefing`, `bar` and the
 * viewer's hand, from the top down.
 * @param {{table: Table, entries: Entry[], picker: Picker, top?: Dom.Child,
 *   briefing?: Dom.Child, bar?: Dom.Child, tools?: Dom.Child}} parts
 */
export function scene({ table, entries, picker, top, briefing, bar, tools }) {
  picker.rewind();
  const { draw, scoreOf } = drawingOf(table.game);
  const { board, hand, aside } = draw(table, picker);
  const dock = [
    briefing && h(".briefing", scoreOf && scoreStrip(table, scoreOf), briefing),
    bar,
    hand,
  ];
  return h(
    ".scene",
    { "data-game": table.game, "data-version": table.version },
    h("h1.unseen", titleOf(table.game)),
    h(
      ".play",
      top,
      h("section.cloth", { "aria-label": t("The table") }, board),
      (bar || hand) && h("section.dock", { "aria-label": t("Your place") }, dock),
    ),
    h(".side", aside, story(table, entries), h(".buttons", tools)),
  );
}
