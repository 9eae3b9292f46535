// A table that still has open seats.

/** @import {Live, Table} from "./types.js" */

import { titleOf } from "../api/games.js";
import { get, post, remove } from "../api/request.js";
import { me } from "../api/session.js";
import { postPledged } from "../fair/pledging.js";
import { cover } from "../games/drawings.js";
import { avatar } from "../ui/art.js";
import { button, shareField } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fullLink, go } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { count, listed } from "../ui/words.js";
import { clock } from "./clock.js";
import { ordersButton } from "./orders.js";
import { rulesButton } from "./rules.js";
import { nameOf } from "./seats.js";
import { termsOf } from "./terms.js";

/** @type {Map<string, string | undefined>} */
const guestNames = new Map();

/**
 * @param {Live} live
 * @param {string | undefined} invite
 * @param {() => void} redraw
 */
export function waitingRoom(live, invite, redraw) {
  const { table, call } = live;
  const path = `/v1/tables/${table.id}`;
  const open = table.seats.filter((seat) => !seat.name);
  const isSeated = table.you !== null;
  const isCreator = Boolean(table.creator) && table.creator === me()?.id;
  const isFilling = open.length > 0;
  const canSit = !isSeated && open.some((seat) => [null, me()?.id].includes(seat.reserved_for));
  const keptFor = open.flatMap((seat) => seat.reserved_for ?? []);
  for (const id of keptFor) learnName(id, redraw);

  async function sit() {
    if (await hasPlayer()) await postPledged(`${path}/seats`, { invite });
  }
  async function leave(route) {
    await remove(route);
    go("/");
  }
  async function decline() {
    await post(`${path}/decline`);
    go("/");
  }
  function cancel() {
    const guests = table.seats.filter(
      ({ seat, player, bot }) => player && !bot && seat !== table.you,
    );
    if (guests.length === 0) return leave(path);
    const names = listed(guests.map(({ seat }) => nameOf(table, seat)));
    return ask("Close this table?", {
      fields: h("p", `It closes for ${names} too.`),
      verb: "Close the table",
      submit: () => leave(path),
    });
  }
  function startWithBots() {
    if (keptFor.length === 0) return call("bots");
    return ask("Start without them?", {
      fields: h("p", `A bot takes the place of ${listed(keptFor.map(guestName))}.`),
      verb: "Start",
      submit: () => call("bots"),
    });
  }

  const state = table.deal.until
    ? shuffling(table)
    : `Waiting for ${count(open.length, "more player")}`;
  return h(
    "section.panel.waiting-room",
    h("h1", titleOf(table.game)),
    h("p.muted", { role: "status" }, [state, ...termsOf(table)].join(" · ")),
    isFilling && botsToCome(live),
    h(
      ".cloth",
      { "data-game": table.game },
      cover(table.game),
      h(
        "ol.chairs",
        table.seats.map((seat) => chair(table, seat)),
      ),
    ),
    shareField("Invite link", fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite })),
    h(
      ".buttons",
      canSit && button("Take a seat", sit, "primary"),
      isFilling &&
        (isCreator || (isSeated && !table.creator)) &&
        button("Start with bots", startWithBots),
      keptFor.includes(me()?.id) && button("Decline", decline),
      rulesButton(table.game, "", table),
      isFilling && isSeated && ordersButton(live),
      isFilling && isSeated && !isCreator && button("Leave", () => leave(`${path}/seats/me`)),
      isFilling && isCreator && button("Cancel the table", cancel),
    ),
  );
}

/** Each player's device adds to the shuffle. One that is asleep is waited for, but not for ever. */
function shuffling({ deal, seats }) {
  const names = listed(deal.awaiting.map((seat) => seats[seat].name));
  const until = new Date(deal.until).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  return `Shuffling: waiting for ${names}, at most until ${until}`;
}

/**
 * A player who sits down by quick match may ask for bots after a while.
 * @param {Live} live
 */
function botsToCome({ table, entries }) {
  const dueTimes = table.seats.flatMap(({ seat, player }) => {
    const sits = (event) => event.type === "player_seated" && event.seat === seat;
    const entry = player && entries.findLast(({ events }) => events.some(sits));
    const fill = entry?.events.find(sits).fill;
    return fill ? Date.parse(entry.at) + 1000 * fill.after_seconds : [];
  });
  if (dueTimes.length === 0) return null;
  const due = new Date(Math.min(...dueTimes, Date.parse(table.expires_at))).toISOString();
  const words = "If nobody comes in time, a bot takes each open seat, and the game is unrated.";
  return h("p.panel.callout", words, clock(due));
}

/**
 * A kept seat has only its player's id.
 * @param {string} id
 * @param {() => void} redraw
 */
async function learnName(id, redraw) {
  if (guestNames.has(id)) return;
  guestNames.set(id, undefined);
  guestNames.set(id, (await get(`/v1/players/${id}`).catch(() => null))?.name);
  redraw();
}

/** @param {string} id */
const guestName = (id) => guestNames.get(id) ?? "a player";

/**
 * @param {Table} table
 * @param {Record<string, any>} seat
 */
function chair(table, seat) {
  const vacancy = seat.reserved_for ? `Kept for ${guestName(seat.reserved_for)}` : "Open seat";
  const name = seat.name ? nameOf(table, seat.seat) : vacancy;
  return h("li", { class: [!seat.name && "vacant"] }, avatar(seat), h("bdi", name));
}
