// A table that still has open seats.

/** @import {Entry, Live, Table} from "./types.js" */

import { titleOf } from "../api/games.js";
import { post, remove } from "../api/request.js";
import { me } from "../api/session.js";
import { tablePath } from "../api/tables.js";
import { postPledged } from "../fair/pledging.js";
import { cover } from "../games/drawings.js";
import { button, shareField } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { fullLink, go } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { dayAndTime, listed } from "../ui/words.js";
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
  const path = tablePath(table.id);
  const open = table.seats.filter((seat) => !seat.name);
  const isSeated = table.you !== null;
  const isCreator = table.creator === me()?.id;
  const isFilling = open.length > 0;
  const isWelcome = isInvited(table) || (hasFreeSeat(table) && !wasRemoved(live.entries));
  const keptFor = open.flatMap((seat) => seat.reserved_for ?? []);
  for (const id of keptFor) learnName(id, redraw);

  async function sit() {
    if (await hasPlayer()) await postPledged(`${path}/seats`, { invite });
  }
  const leave = () => remove(`${path}/seats/me`).then(() => go("/"));
  const close = () => remove(path).then(() => go("/"));
  const decline = () => post(`${path}/decline`).then(() => go("/"));
  function cancel() {
    const guests = table.seats.filter(({ seat, name, bot }) => name && !bot && seat !== table.you);
    if (guests.length === 0) return close();
    const names = listed(guests.map(({ seat }) => nameOf(table, seat)));
    return ask(t("Close this table?"), {
      fields: h("p", t("It closes for {names} too.", { names })),
      verb: t("Close the table"),
      submit: close,
    });
  }
  function startWithBots() {
    if (keptFor.length === 0) return call("bots");
    const names = listed(keptFor.map(playerName));
    return ask(t("Start without them?"), {
      fields: h("p", t("A bot takes the place of {names}.", { names })),
      verb: t("Start"),
      submit: () => call("bots"),
    });
  }

  const state =
    shuffling(table) ??
    tn("Waiting for {count} more player", "Waiting for {count} more players", open.length);
  const link = fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite });
  const bots = isFilling && botsToCome(live);
  const time = isFilling && !bots && table.expires_at && dayAndTime(table.expires_at);
  return h(
    "section.panel.waiting-room",
    h("h1", titleOf(table.game)),
    h("p.muted", { role: "status" }, [state, ...termsOf(table)].join(" · ")),
    isFilling && [invitationNews(live, redraw), bots],
    h(
      ".cloth",
      { "data-game": table.game },
      cover(table.game),
      chairs(table, isFilling && isCreator),
    ),
    h(
      ".buttons",
      !isSeated && isWelcome && button(t("Take a seat"), sit, "primary"),
      isInvited(table) && button(tc("an invitation", "Decline"), decline),
      isFilling &&
        (isCreator || (isSeated && !table.creator)) &&
        button(t("Start with bots"), startWithBots),
      rulesButton(table.game, "", table),
      isFilling && isSeated && ordersButton(live),
      isFilling && isSeated && !isCreator && button(tc("a table", "Leave"), leave),
      isFilling && isCreator && button(t("Cancel the table"), cancel),
    ),
    shareField(t("Invite link"), link),
    time && h("p.muted", t("Unless it fills, the table closes on {time}.", { time })),
  );
}

/**
 * Each player's device adds to the shuffle. One that is asleep is waited for, but not for ever.
 * @param {Table} table
 */
function shuffling(table) {
  if (!table.deal?.until) return;
  const names = listed(table.deal.awaiting.map((seat) => nameOf(table, seat)));
  const time = dayAndTime(table.deal.until);
  return t("Shuffling: waiting for {names}, at most until {time}", { names, time });
}

/**
 * A player who sits down by quick match may ask for bots after a while.
 * @param {Live} live
 */
function botsToCome({ table, entries }) {
  const sittings = entries.flatMap(({ at, events }) =>
    events.filter((event) => event.type === "player_seated").map((event) => ({ ...event, at })),
  );
  const dueTimes = table.seats.flatMap(({ player }) => {
    const own = sittings.findLast((sitting) => sitting.player === player);
    return own?.fill ? Date.parse(own.at) + 1000 * own.fill.after_seconds : [];
  });
  if (dueTimes.length === 0) return null;
  if (table.expires_at) dueTimes.push(Date.parse(table.expires_at));
  const words = t("If nobody comes in time, a bot takes each open seat, and the game is unrated.");
  return h("p.panel.callout", words, clock(new Date(Math.min(...dueTimes)).toISOString()));
}

/**
 * What the viewer is asked, or what became of the invitations.
 * @param {Live} live
 * @param {() => void} redraw
 */
function invitationNews({ table, entries }, redraw) {
  /** @param {string} words */
  const say = (words) => h("p.panel.callout", { role: "status" }, words);
  if (isInvited(table)) {
    if (!table.creator) return say(t("A seat is kept for you."));
    learnName(table.creator, redraw);
    return say(t("{name} has kept a seat for you.", { name: playerName(table.creator) }));
  }
  if (wasRemoved(entries)) return say(t("You were removed from this table."));
  return entries
    .flatMap(({ events }) => events.filter((event) => event.type === "invitation_declined"))
    .filter(({ seat }) => !table.seats[seat].name)
    .map(({ player }) => {
      learnName(player, redraw);
      return say(t("{name} has declined the invitation.", { name: playerName(player) }));
    });
}

/** @param {Entry[]} entries */
const wasRemoved = (entries) =>
  entries.some(({ events }) =>
    events.some((event) => event.type === "guest_removed" && event.player === me()?.id),
  );
