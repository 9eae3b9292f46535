// Open a table: who has each seat, the game's options, and the clock.

import { get, post } from "../api/request.js";
import { postPledged } from "../fair/pledging.js";
import { checkbox, field, form, linkButton, select, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clockField, optionFields, readClock, readOptions } from "../ui/game-options.js";
import { go, href } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { capital } from "../ui/words.js";

/** The pause before each bot move, in milliseconds. */
export const BOT_PACES = { Leisurely: 1600, Steady: 800, Brisk: 300, "At once": 0 };

export async function newTable({ params, show }) {
  const game = await get(`/v1/games/${params.game}`);

  async function open(data) {
    if (!(await hasPlayer())) return;
    const seats = data.getAll("seat").filter(Boolean);
    const first = data.get("first") ? { first_seat: Number(data.get("first")) } : {};
    const table = await (seats.includes("me") ? postPledged : post)("/v1/tables", {
      game: game.id,
      seats,
      options: { ...readOptions(game, data), ...first },
      clock: readClock(data),
      private: data.has("private"),
      bot_pace_ms: BOT_PACES[data.get("pace")],
    });
    go(`/tables/${table.id}`);
  }

  const paces = Object.keys(BOT_PACES).map((pace) => [pace, pace]);
  const starters = [
    ["", "Drawn by lot"],
    ["0", "Seat 1"],
  ];
  const fields = form(
    open,
    h("section.panel", h("h2", "Seats"), h(".fields", seatFields(game))),
    h("section.panel", h("h2", "The game"), optionFields(game)),
    h(
      "section.panel",
      h("h2", "The table"),
      h(
        ".fields",
        clockField(),
        field("Bots play", select({ name: "pace" }, paces, "Steady")),
        field("First to play", select({ name: "first" }, starters)),
      ),
      checkbox("Private", { name: "private" }, "Only those with the invite link can sit or watch."),
    ),
    h(".buttons", submitButton("Open the table"), linkButton("Back", href("/"))),
  );
  const heading = h("header", h("h1", "Open a table"), h("p.muted", game.title));
  show("Open a table", h(".page.narrow", heading, fields));
}

function seatFields(game) {
  const others = [
    ["open", "A friend"],
    ...game.bots.map((bot) => [`bot:${bot}`, `${capital(bot)} bot`]),
  ];
  return Array.from({ length: game.max_seats }, (_, seat) => {
    const me = seat === 0 ? [["me", "Me"]] : [];
    const nobody = seat >= game.min_seats ? [["", "Nobody"]] : [];
    return field(`Seat ${seat + 1}`, select({ name: "seat" }, [...me, ...nobody, ...others]));
  });
}
