// The buttons beside a live table.

/** @import {Live} from "./types.js" */

import { isOver } from "../api/tables.js";
import { button, field, linkButton, select, shareField } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t } from "../ui/language.js";
import { fullLink, href } from "../ui/router.js";
import { ordersButton } from "./orders.js";
import { PACES, paceMs } from "./playback.js";
import { prefer } from "./preferences.js";
import { rulesButton } from "./rules.js";

const ABOUT_PACE = t(
  "A tap skips to the newest move. Under a short clock you are never kept waiting.",
);

/**
 * @param {Live} live
 * @param {string} [invite]
 */
export function tools(live, invite) {
  const { table } = live;
  const link = fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite });
  const isPlaying =
    !isOver(table) && table.you !== null && table.seats[table.you].presence !== "resigned";
  const resign = () =>
    ask(t("Resign this game?"), {
      fields: h("p", t("You will rank behind all who play on, and a bot will take your seat.")),
      verb: t("Resign"),
      submit: () => live.call("resign"),
    });
  return [
    isOver(table) && rulesButton(table.game, "", table),
    isPlaying && ordersButton(live),
    button(t("Share"), () =>
      tell(t("Let others watch"), shareField(t("Link to this table"), link)),
    ),
    table.tournament && linkButton(t("Tournament"), href(`/tournaments/${table.tournament}`)),
    isPlaying && button(t("Resign"), resign),
  ];
}

export function paceButton() {
  const choices = [
    [PACES.slow, t("Slow")],
    [PACES.steady, t("Steady")],
    [PACES.none, t("As they come")],
  ];
  const choose = () =>
    ask(t("Pace"), {
      fields: field(
        t("Show the others' moves"),
        select({ name: "pace" }, choices, paceMs()),
        ABOUT_PACE,
      ),
      verb: t("Save"),
      submit: (data) => prefer({ paceMs: Number(textOf(data, "pace")) }),
    });
  return button(t("Pace"), choose, "quiet");
}
