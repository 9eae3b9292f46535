// The buttons beside a live table.

/** @import {Live} from "./types.js" */

import { isOver } from "../api/tables.js";
import { button, field, linkButton, select, shareField } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fullLink, href } from "../ui/router.js";
import { ordersButton } from "./orders.js";
import { PACES, pace } from "./playback.js";
import { prefer } from "./preferences.js";
import { rulesButton } from "./rules.js";

const ABOUT_PACE =
  "A tap skips to the newest move. Under a short clock you are never kept waiting.";

/**
 * @param {Live} live
 * @param {string} [invite]
 */
export function tools(live, invite) {
  const { table } = live;
  const link = fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite });
  const isPlaying =
    !isOver(table) && ["present", "away"].includes(table.seats[table.you]?.presence);
  const resign = () =>
    ask("Resign this game?", {
      fields: h("p", "You will rank behind all who play on, and a bot will take your seat."),
      verb: "Resign",
      submit: () => live.call("resign"),
    });
  return [
    isOver(table) && rulesButton(table.game, "", table),
    isPlaying && ordersButton(live),
    button("Share", () => tell("Let others watch", shareField("Link to this table", link))),
    table.tournament && linkButton("Tournament", href(`/tournaments/${table.tournament}`)),
    isPlaying && button("Resign", resign),
  ];
}

export function paceButton() {
  const choices = Object.keys(PACES).map((name) => [name, name]);
  const choose = () =>
    ask("Pace", {
      fields: field(
        "Show the others' moves",
        select({ name: "pace" }, choices, pace()),
        ABOUT_PACE,
      ),
      verb: "Save",
      submit: (data) => prefer({ pace: data.get("pace") }),
    });
  return button("Pace", choose, "quiet");
}
