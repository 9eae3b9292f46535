// Ask what kind of game a player wants, and seat them with others who want the same.

import { postPledged } from "../fair/pledging.js";
import { checkbox, field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { exactly, forPeople, optionFields, readClock, readOptions } from "../ui/game-options.js";
import { go } from "../ui/router.js";

// Each different wish is a queue of its own, so few are offered.
const CLOCKS = [60, 86_400];
const WAITS = [45, 3600];

export function quickMatch(offered) {
  const game = forPeople(offered);
  async function submit(data) {
    const wait = data.get("wait");
    const table = await postPledged("/v1/matches", {
      game: game.id,
      seats: Number(data.get("seats")),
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
  const waits = WAITS.map((seconds) => [seconds, `A bot after ${exactly(seconds)}`]);
  const fields = [
    h("p.muted", "You meet only those who make the same choices."),
    h(
      ".fields",
      field("Players", select({ name: "seats" }, sizes.slice(game.min_seats))),
      field("Time for a move", select({ name: "clock" }, clocks)),
    ),
    checkbox("Rated", { name: "rated", checked: true }),
    h("details", h("summary", "Game options"), h(".form", optionFields(game))),
    field(
      "If nobody comes",
      select({ name: "wait" }, [...waits, ["", "Keep waiting"]]),
      "A game with a bot is never rated.",
    ),
  ];
  return ask("Quick match", { fields, verb: "Find a game", submit });
}
