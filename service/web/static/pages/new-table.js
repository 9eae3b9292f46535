// Open a table: who has each seat, the game's options, and the table's terms.

/** @import {Guest} from "../table/guests.js" */
/** @import {Visit} from "../ui/router.js" */

import { get, post } from "../api/request.js";
import { postPledged } from "../fair/pledging.js";
import { possibleGuests } from "../table/guests.js";
import { checkbox, field, form, linkButton, select, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf, textsOf } from "../ui/form-data.js";
import {
  clockField,
  exactly,
  forPeople,
  optionFields,
  readClock,
  readOptions,
} from "../ui/game-options.js";
import { t, tc } from "../ui/language.js";
import { go, href } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";

/** The usual pause before each bot move. */
export const BOT_PACE_MS = 800;
const BOT_PACES = [
  [1600, t("Leisurely")],
  [BOT_PACE_MS, t("Steady")],
  [300, t("Brisk")],
  [0, t("At once")],
];
const OPEN_SECONDS = [1, 24, 3 * 24, 7 * 24, 30 * 24].map((hours) => hours * 3600);

/** @param {Visit} visit */
export async function newTable({ params, query: { invite }, show }) {
  const [game, guests] = await Promise.all([
    get(`/v1/games/${params.game}`).then(forPeople),
    possibleGuests(invite),
  ]);
  const invited = guests.find(({ id }) => id === invite);

  /** @param {FormData} data */
  async function open(data) {
    if (!(await hasPlayer())) return;
    const [first, wait] = [textOf(data, "first"), textOf(data, "wait")];
    const wish = {
      game: game.id,
      seats: textsOf(data, "seat").filter(Boolean),
      options: { ...readOptions(game, data), ...(first && { first_seat: Number(first) }) },
      clock: readClock(data),
      private: data.has("private"),
      rated: data.has("rated"),
      auto_pass: data.has("auto_pass"),
      bot_pace_ms: Number(textOf(data, "pace")),
      ...(wait && { open_seconds: Number(wait) }),
    };
    const sits = wish.seats.includes("me");
    const table = await (sits ? postPledged("/v1/tables", wish) : post("/v1/tables", wish));
    go(`/tables/${table.id}`);
  }

  const fields = form(
    open,
    h(
      "section.panel",
      h("h2", t("Seats")),
      invite && !invited && h("p.muted", t("The player in this link cannot be invited.")),
      h(".fields", seatFields(game, guests, invited)),
    ),
    h("section.panel", h("h2", t("The game")), optionFields(game)),
    h("section.panel", h("h2", t("The table")), termFields({ isPrivate: Boolean(invited) })),
    h(".buttons", submitButton(t("Open the table")), linkButton(t("Back"), href("/"))),
  );
  const heading = h("header", h("h1", t("Open a table")), h("p.muted", game.title));
  show(t("Open a table"), h(".page.narrow", heading, fields));
}

/**
 * @param {Api.GameDetail} game
 * @param {Guest[]} guests
 * @param {Guest} [invited]
 */
function seatFields(game, guests, invited) {
  const others = [
    ["open", t("A friend")],
    ...guests.map(({ id, name }) => [`player:${id}`, t("Invite {name}", { name })]),
    ...game.bots.map((bot) => [`bot:${bot}`, game.bot_names[bot]]),
  ];
  return Array.from({ length: game.max_seats }, (_, seat) => {
    const me = seat === 0 ? [["me", tc("in a seat", "Me")]] : [];
    const nobody = seat >= game.min_seats ? [["", t("Nobody")]] : [];
    const chosen = seat === 1 && invited && `player:${invited.id}`;
    const choice = select({ name: "seat" }, [...me, ...nobody, ...others], chosen);
    return field(t("Seat {number}", { number: seat + 1 }), choice);
  });
}

/** @param {{isPrivate: boolean}} usual */
function termFields({ isPrivate }) {
  const waits = [["", t("As usual")], ...OPEN_SECONDS.map((wait) => [wait, exactly(wait)])];
  const starters = [
    ["", t("Drawn by lot")],
    ["0", t("Seat {number}", { number: 1 })],
  ];
  return [
    h(
      ".fields",
      clockField(),
      field(t("Wait for players"), select({ name: "wait" }, waits)),
      field(t("Bots play"), select({ name: "pace" }, BOT_PACES, BOT_PACE_MS)),
      field(t("First to play"), select({ name: "first" }, starters)),
    ),
    checkbox(
      tc("a table", "Private"),
      { name: "private", checked: isPrivate },
      t("Only those who are invited, or have the link, can sit or watch."),
    ),
    checkbox(t("Rated"), { name: "rated", checked: true }, t("A game with a bot is never rated.")),
    checkbox(
      t("Pass for players who have no choice"),
      { name: "auto_pass", checked: true },
      t("Quicker, but the others can tell."),
    ),
  ];
}
