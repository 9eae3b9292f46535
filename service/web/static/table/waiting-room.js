// A table that still has open seats.

/** @import {Live} from "./types.js" */

import { titleOf } from "../api/games.js";
import { post, remove } from "../api/request.js";
import { me } from "../api/session.js";
import { postPledged } from "../fair/pledging.js";
import { cover } from "../games/drawings.js";
import { button, shareField } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fullLink, go } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { count, listed } from "../ui/words.js";
import { chairs, learnName, playerName } from "./chairs.js";
import { clock } from "./clock.js";
import { hasFreeSeat, isInvited } from "./list.js";
import { ordersButton } from "./orders.js";
import { rulesButton } from "./rules.js";
import { nameOf } from "./seats.js";
import { termsOf } from "./terms.js";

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
  const canSit =
    !isSeated && (isInvited(table) || (hasFreeSeat(table) && !wasRemoved(live.entries)));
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
      fields: h("p", `A bot takes the place of ${listed(keptFor.map(playerName))}.`),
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
    isFilling && [invitationNews(live, redraw), botsToCome(live)],
    h(
      ".cloth",
      { "data-game": table.game },
      cover(table.game),
      chairs(table, isFilling && isCreator),
    ),
    h(
      ".buttons",
      canSit && button("Take a seat", sit, "primary"),
      isInvited(table) && button("Decline", decline),
      isFilling &&
        (isCreator || (isSeated && !table.creator)) &&
        button("Start with bots", startWithBots),
      rulesButton(table.game, "", table),
      isFilling && isSeated && ordersButton(live),
      isFilling && isSeated && !isCreator && button("Leave", () => leave(`${path}/seats/me`)),
      isFilling && isCreator && button("Cancel the table", cancel),
    ),
    shareField("Invite link", fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite })),
    isFilling &&
      table.expires_at &&
      h("p.muted", `Unless it fills, the table closes on ${dateOf(table.expires_at)}.`),
  );
}

/** Each player's device adds to the shuffle. One that is asleep is waited for, but not for ever. */
function shuffling(table) {
  const { deal } = table;
  const names = listed(deal.awaiting.map((seat) => nameOf(table, seat)));
  return `Shuffling: waiting for ${names}, at most until ${dateOf(deal.until)}`;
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
 * What the viewer is asked, or what last became of an invitation.
 * @param {Live} live
 * @param {() => void} redraw
 */
function invitationNews({ table, entries }, redraw) {
  const say = (words) => h("p.panel.callout", { role: "status" }, words);
  if (isInvited(table)) {
    if (!table.creator) return say("A seat is kept for you.");
    learnName(table.creator, redraw);
    return say(`${playerName(table.creator)} has kept a seat for you.`);
  }
  if (wasRemoved(entries)) return say("You were removed from this table.");
  const events = entries.flatMap((entry) => entry.events);
  const isStillOpen = ({ type, seat }) => type === "invitation_declined" && !table.seats[seat].name;
  const declined = events.filter(isStillOpen).map(({ player }) => player);
  for (const id of declined) learnName(id, redraw);
  return declined.map((id) => say(`${playerName(id)} has declined the invitation.`));
}

const wasRemoved = (entries) =>
  entries.some(({ events }) =>
    events.some(({ type, player }) => type === "guest_removed" && player === me()?.id),
  );

const dateOf = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
