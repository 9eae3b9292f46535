// Ask what kind of game a player wants, and seat them with others who want the same.

import { postPledged } from "../fair/pledging.js";
import { checkbox, field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { exactly, forPeople, optionFields, readClock, readOptions } from "../ui/game-options.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

// Each different wish is a queue of its own, so few are offered.
const CLOCKS = [60, 86_400];
const WAITS = [45, 3600];

/** @param {Api.GameSummary} offered */
export function quickMatch(offered) {
  const game = forPeople(offered);
  /** @param {FormData} data */
  async function submit(data) {
    const wait = textOf(data, "wait");
    const table = await postPledged("/v1/matches", {
      game: game.id,
      seats: Number(textOf(data, "seats")),
      options: readOptions(game, data),
      clock: readClock(data),
      rated: data.has("rated"),
      auto_pass: true,
      ...(wait && { bots_after_seconds: Number(wait) }),
    });
    go(`/tables/${table.id}`);
  }

  const sizes = Array.from({ length: game.max_seats + 1 }, (_, size) => [size, size]);
  const clocks = CLOCKS.map((seconds) => [seconds, exactly(seconds)]);
  const waits = WAITS.map((seconds) => [
    seconds,
    t("A bot after {time}", { time: exactly(seconds) }),
  ]);
  const fields = [
    h("p.muted", t("You meet only those who make the same choices.")),
    h(
      ".fields",
      field(t("Players"), select({ name: "seats" }, sizes.slice(game.min_seats))),
      field(t("Time for a move"), select({ name: "clock" }, clocks)),
    ),
    checkbox(t("Rated"), { name: "rated", checked: true }),
    h("details", h("summary", t("Game options")), h(".form", optionFields(game))),
    field(
      t("If nobody comes"),
      select({ name: "wait" }, [...waits, ["", t("Keep waiting")]]),
      t("A game with a bot is never rated."),
    ),
  ];
  return ask(t("Quick match"), { fields, verb: t("Find a game"), submit });
}
