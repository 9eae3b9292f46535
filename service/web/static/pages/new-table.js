// Open a table: who has each seat, the game's options, and the table's terms.

import { get, post } from "../api/request.js";
import { postPledged } from "../fair/pledging.js";
import { possibleGuests } from "../table/guests.js";
import { checkbox, field, form, linkButton, select, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import {
  clockField,
  exactly,
  forPeople,
  optionFields,
  readClock,
  readOptions,
} from "../ui/game-options.js";
import { go, href } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { capital } from "../ui/words.js";

/** The pause before each bot move, in milliseconds. */
export const BOT_PACES = { Leisurely: 1600, Steady: 800, Brisk: 300, "At once": 0 };
const OPEN_SECONDS = [1, 24, 3 * 24, 7 * 24, 30 * 24].map((hours) => hours * 3600);

export async function newTable({ params, query: { invite }, show }) {
  const [game, guests] = await Promise.all([
    get(`/v1/games/${params.game}`).then(forPeople),
    possibleGuests(invite),
  ]);
  const invited = guests.find(({ id }) => id === invite);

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
      rated: data.has("rated"),
      auto_pass: data.has("auto_pass"),
      ...(data.get("open") && { open_seconds: Number(data.get("open")) }),
      bot_pace_ms: BOT_PACES[data.get("pace")],
    });
    go(`/tables/${table.id}`);
  }

  const paces = Object.keys(BOT_PACES).map((pace) => [pace, pace]);
  const starters = [
    ["", "Drawn by lot"],
    ["0", "Seat 1"],
  ];
  const waits = [["", "As usual"], ...OPEN_SECONDS.map((wait) => [wait, exactly(wait)])];
  const fields = form(
    open,
    h(
      "section.panel",
      h("h2", "Seats"),
      invite && !invited && h("p.fault", "The player in this link cannot be invited."),
      h(".fields", seatFields(game, guests, invited)),
    ),
    h("section.panel", h("h2", "The game"), optionFields(game)),
    h(
      "section.panel",
      h("h2", "The table"),
      h(
        ".fields",
        clockField(),
        field("Wait for players", select({ name: "open" }, waits)),
        field("Bots play", select({ name: "pace" }, paces, "Steady")),
        field("First to play", select({ name: "first" }, starters)),
      ),
      checkbox(
        "Private",
        { name: "private", checked: Boolean(invited) },
        "Only those who are invited, or have the link, can sit or watch.",
      ),
      checkbox("Rated", { name: "rated", checked: true }, "A game with a bot is never rated."),
      checkbox(
        "Pass for players who have no choice",
        { name: "auto_pass", checked: true },
        "Quicker, but the others can tell.",
      ),
    ),
    h(".buttons", submitButton("Open the table"), linkButton("Back", href("/"))),
  );
  const heading = h("header", h("h1", "Open a table"), h("p.muted", game.title));
  show("Open a table", h(".page.narrow", heading, fields));
}

function seatFields(game, guests, invited) {
  const others = [
    ["open", "A friend"],
    ...guests.map(({ id, name }) => [`player:${id}`, `Invite ${name}`]),
    ...game.bots.map((bot) => [`bot:${bot}`, `${capital(bot)} bot`]),
  ];
  return Array.from({ length: game.max_seats }, (_, seat) => {
    const me = seat === 0 ? [["me", "Me"]] : [];
    const nobody = seat >= game.min_seats ? [["", "Nobody"]] : [];
    const chosen = seat === 1 && invited ? `player:${invited.id}` : undefined;
    const choices = [...me, ...nobody, ...others];
    return field(`Seat ${seat + 1}`, select({ name: "seat" }, choices, chosen));
  });
}
